#pragma once

#include <string>
#include <vector>

#include "core/queue_referee.hpp"

namespace banzuke::testing {

using Names = std::vector<std::string>;

/// The rules of wishes at `pass_time`, beside the Referee's. By name, and by trying everything.
struct WishReferee {
  const Rules& rules;
  const std::vector<Waiting>& pool;
  Referee basic{rules, pool};
  Wishes no_wishes{};

  static bool lists(const auto& list, const auto& item) {
    return std::ranges::find(list, item) != list.end();
  }

  [[nodiscard]] const Wishes& wishes(std::size_t ticket) const {
    return pool[ticket].wishes != nullptr ? *pool[ticket].wishes : no_wishes;
  }

  /// -1 if the ticket refuses the region.
  [[nodiscard]] int latency(std::size_t ticket, const std::string& region) const {
    if (wishes(ticket).latencies.empty()) return 0;
    double limit = std::numeric_limits<double>::infinity();
    for (const LatencyStep& step : rules.queue.latency) {
      if (basic.waited(ticket) >= step.after) limit = step.ms;
    }
    for (const Latency& given : wishes(ticket).latencies) {
      if (given.region == region && given.ms <= limit) return given.ms;
    }
    return -1;
  }

  /// -1 if any of them refuses the region.
  [[nodiscard]] int worst_latency(const Indexes& tickets, const std::string& region) const {
    int worst = 0;
    for (const std::size_t ticket : tickets) {
      if (latency(ticket, region) < 0) return -1;
      worst = std::max(worst, latency(ticket, region));
    }
    return worst;
  }

  /// How many of them asked for the value, or -1 if any refuses it.
  [[nodiscard]] int votes(const Indexes& tickets, const Attribute& attribute,
                          const std::string& value) const {
    int sum = 0;
    for (const std::size_t ticket : tickets) {
      for (const Choice& choice : wishes(ticket).choices) {
        if (choice.attribute != attribute.id || choice.values.empty()) continue;
        if (lists(choice.values, value)) {
          ++sum;
        } else if (basic.waited(ticket) < attribute.prefer_for.value_or(Duration::max())) {
          return -1;
        }
      }
    }
    return sum;
  }

  [[nodiscard]] bool may_meet(std::size_t a, std::size_t b) const {
    const auto avoids = [&](std::size_t one, std::size_t other) {
      return std::ranges::any_of(wishes(other).players, [&](std::int64_t each) {
        return lists(wishes(one).avoids, each);
      });
    };
    return a == b || (wishes(a).tier_room == wishes(b).tier_room && !avoids(a, b) && !avoids(b, a));
  }

  /// Whether they may all meet, at some venue.
  [[nodiscard]] bool agree(const Indexes& tickets) const {
    for (const std::size_t a : tickets) {
      if (!std::ranges::all_of(tickets, [&](std::size_t b) { return may_meet(a, b); }))
        return false;
    }
    for (const Attribute& attribute : rules.queue.attributes) {
      const auto suits = [&](const std::string& value) {
        return votes(tickets, attribute, value) >= 0;
      };
      if (std::ranges::none_of(attribute.values, suits)) return false;
    }
    return rules.queue.regions.empty() ||
           std::ranges::any_of(rules.queue.regions, [&](const std::string& region) {
             return worst_latency(tickets, region) >= 0;
           });
  }

  /// For each player of a side and then each bot, the roles that they will play: empty for any.
  [[nodiscard]] std::vector<Names> roles_wanted(const TableSide& side) const {
    std::vector<Names> wanted;
    for (const std::size_t ticket : side.tickets) {
      const bool insists =
          basic.waited(ticket) < rules.queue.prefer_roles_for.value_or(Duration::max());
      const std::size_t end = wanted.size() + pool[ticket].size;
      if (insists) std::ranges::copy(wishes(ticket).roles, std::back_inserter(wanted));
      wanted.resize(end);
    }
    wanted.resize(wanted.size() + side.bots);
    return wanted;
  }

  [[nodiscard]] bool can_fill_roles(const TableSide& side) const {
    const std::vector<Names> wanted = roles_wanted(side);
    std::vector<RoleRow> left = rules.queue.roles;
    const std::function<bool(std::size_t)> fill_from = [&](std::size_t next) {
      if (next == wanted.size()) return true;
      for (RoleRow& role : left) {
        if (role.seats == 0 || !(wanted[next].empty() || lists(wanted[next], role.id))) continue;
        --role.seats;
        if (fill_from(next + 1)) return true;
        ++role.seats;
      }
      return false;
    };
    return left.empty() || fill_from(0);
  }

  /// Whether `wanted` holds for any allowed table of exactly these tickets.
  bool any_deal(const Indexes& tickets, const std::function<bool(const Table&)>& wanted) const {
    return agree(tickets) && basic.any_deal(tickets, [&](const Table& table) {
      const auto has_roles = [&](const TableSide& side) { return can_fill_roles(side); };
      return wanted(table) && std::ranges::all_of(table.sides, has_roles);
    });
  }

  [[nodiscard]] std::string fault_of_roles(const TableSide& side) const {
    if (rules.queue.roles.empty()) return side.roles.empty() ? "" : "roles without a rule";
    const std::vector<Names> wanted = roles_wanted(side);
    if (side.roles.size() != wanted.size()) return "not one role for each seat";
    for (std::size_t seat = 0; seat < wanted.size(); ++seat) {
      if (!wanted[seat].empty() && !lists(wanted[seat], side.roles[seat])) return "unwanted role";
    }
    for (const RoleRow& role : rules.queue.roles) {
      if (std::ranges::count(side.roles, role.id) != role.seats) return "wrong mix of roles";
    }
    return "";
  }

  [[nodiscard]] std::string fault_of_venue(const Indexes& tickets, const Venue& venue) const {
    const QueueRules& queue = rules.queue;
    if (venue.tier_room != wishes(tickets.front()).tier_room) return "wrong tier room";
    if (queue.regions.empty() ? !venue.region.empty() : !lists(queue.regions, venue.region)) {
      return "unknown region";
    }
    for (const std::string& region : queue.regions) {
      const int chosen = worst_latency(tickets, venue.region);
      if (chosen < 0) return "refused region";
      const int other = worst_latency(tickets, region);
      if (other >= 0 && other < chosen) return "not the nearest region";
    }
    if (venue.settings.size() != queue.attributes.size()) return "not one value for each attribute";
    for (std::size_t i = 0; i < venue.settings.size(); ++i) {
      const Attribute& attribute = queue.attributes[i];
      const auto& [name, value] = venue.settings[i];
      if (name != attribute.id || !lists(attribute.values, value)) return "unknown setting";
      const int chosen = votes(tickets, attribute, value);
      if (chosen < 0) return "refused value";
      for (const std::string& other : attribute.values) {
        if (votes(tickets, attribute, other) > chosen) return "not the favourite value";
      }
    }
    return "";
  }

  /// Empty if the table is allowed.
  [[nodiscard]] std::string fault_of(const Table& table) const {
    if (std::string fault = basic.fault_of(table); !fault.empty()) return fault;
    if (!agree(tickets_at(table))) return "tickets do not agree";
    for (const TableSide& side : table.sides) {
      if (std::string fault = fault_of_roles(side); !fault.empty()) return fault;
    }
    return fault_of_venue(tickets_at(table), table.venue);
  }

  /// Empty if every table is allowed, they are in order, and nobody sits twice.
  [[nodiscard]] std::string fault_of(const std::vector<Table>& tables) const {
    std::vector<bool> is_seated(pool.size());
    std::pair<Instant, std::size_t> before{Instant::min(), 0};
    for (const Table& table : tables) {
      if (std::string fault = fault_of(table); !fault.empty()) return fault;
      const std::size_t oldest = basic.oldest(tickets_at(table));
      if (!lists(table.sides[0].tickets, oldest)) return "oldest not on the first side";
      if (std::pair(pool[oldest].since, oldest) < before) return "tables out of order";
      before = {pool[oldest].since, oldest};
      for (const std::size_t ticket : tickets_at(table)) {
        if (is_seated[ticket]) return "seated twice";
        is_seated[ticket] = true;
      }
    }
    return "";
  }

  /// Those of these few tickets that are at any allowed table among them.
  [[nodiscard]] Indexes seatable(const Indexes& tickets) const {
    Indexes found;
    Indexes chosen;
    const std::function<void(std::size_t)> extend = [&](std::size_t first) {
      const MatchRules& match = rules.match;
      if (basic.players(chosen) > match.sides.max * match.side_size.max) return;
      const bool has_new = std::ranges::any_of(chosen, [&](auto i) { return !lists(found, i); });
      if (has_new && any_deal(chosen, [](const Table&) { return true; })) {
        std::ranges::copy(chosen, std::back_inserter(found));
      }
      for (std::size_t next = first; next < tickets.size(); ++next) {
        chosen.push_back(tickets[next]);
        if (basic.fits_all(tickets[next], chosen) && agree(chosen)) extend(next + 1);
        chosen.pop_back();
      }
    };
    extend(0);
    return found;
  }
};

}  // namespace banzuke::testing
