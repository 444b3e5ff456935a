#include <array>
#include <deque>
#include <numeric>

#include "core/wish_scene.hpp"

namespace banzuke::testing {
namespace {

/// A random ladder with wishes, a pool that has them, and the matcher's answer.
struct WishTrial {
  WishTrial(int seed, int most_tickets, int most_sides, int largest_side)
      : source(seed), rules(source.ladder(most_sides, largest_side)) {
    add_rules();
    const int tickets = source.between(1, most_tickets);
    pool = source.crowd(tickets, 70, source.between(1, rules.match.side_size.max + 1));
    source.add_recent_matches(pool, 1 + tickets / 3);
    for (int i = 0; i < tickets; ++i) {
      // Closer ratings leave more for the wishes to decide, and whole seconds meet the limits.
      pool[i].rating = std::floor(pool[i].rating / 4);
      pool[i].since = std::chrono::floor<std::chrono::seconds>(pool[i].since);
      if (!source.one_in(8)) pool[i].wishes = &wishes.emplace_back(wishes_of(i, tickets));
    }
    tables = match_tickets(rules, pool, pass_time);
  }

  std::optional<Duration> maybe_a_wait() {
    return source.one_in(2) ? std::optional<Duration>(source.between(10, 70) * 1s) : std::nullopt;
  }

  void add_rules() {
    QueueRules& queue = rules.queue;
    if (source.one_in(4)) rules.tier_rooms = {{.id = "jade"}};
    if (!source.one_in(3)) {
      queue.regions = {"north", "south", "west"};
      queue.latency = {{0s, 60}, {source.between(10, 60) * 1s, 80}};
    }
    if (source.one_in(2)) queue.attributes.push_back({"platform", {"pc", "tv"}, maybe_a_wait()});
    if (source.one_in(2)) queue.attributes.push_back({"map", {"a", "b", "c"}, maybe_a_wait()});
    if (!source.one_in(3)) return;
    rules.match.sides.max = rules.match.sides.min;
    queue.side_size = queue.side_size.value_or(rules.match.side_size.max);
    for (int left = *queue.side_size; left > 0; left -= queue.roles.back().seats) {
      queue.roles.push_back({std::to_string(left), source.between(1, std::min(left, 2))});
      role_names.push_back(queue.roles.back().id);
    }
    queue.prefer_roles_for = maybe_a_wait();
  }

  Names some_of(Names names) {
    std::erase_if(names, [this](const std::string&) { return source.one_in(2); });
    return names;
  }

  Wishes wishes_of(int ticket, int tickets) {
    Wishes made{.players = {ticket}};
    if (!rules.tier_rooms.empty() && source.one_in(3)) made.tier_room = "jade";
    while (source.one_in(4)) made.avoids.push_back(source.between(0, tickets));
    for (const std::string& region : rules.queue.regions) {
      if (!source.one_in(5)) made.latencies.push_back({region, 10 * source.between(1, 9)});
    }
    for (const Attribute& attribute : rules.queue.attributes) {
      if (source.one_in(2)) made.choices.push_back({attribute.id, some_of(attribute.values)});
    }
    made.roles.resize(role_names.empty() ? 0 : pool[ticket].size);
    for (Names& roles : made.roles) roles = some_of(role_names);
    return made;
  }

  [[nodiscard]] Indexes everyone() const {
    Indexes all(pool.size());
    std::iota(all.begin(), all.end(), 0);
    return all;
  }

  [[nodiscard]] Indexes left_over() const {
    Indexes left = everyone();
    for (const Table& table : tables) {
      for (const std::size_t ticket : tickets_at(table)) std::erase(left, ticket);
    }
    return left;
  }

  PoolSource source;
  Rules rules;
  Names role_names;
  std::deque<Wishes> wishes;
  std::vector<Waiting> pool;
  WishReferee referee{rules, pool};
  std::vector<Table> tables;
};

constexpr int wish_seeds = 1000;

TEST(WishProperties, NoPassBreaksAHardRule) {
  int with_regions = 0;
  int with_roles = 0;
  int with_bots = 0;
  for (int seed = 0; seed < wish_seeds; ++seed) {
    const WishTrial trial =
        seed % 125 == 0 ? WishTrial(seed, 400, 7, 9) : WishTrial(seed, 40, 4, 4);
    ASSERT_EQ(trial.referee.fault_of(trial.tables), "") << "seed " << seed;
    for (const Table& table : trial.tables) {
      with_regions += table.venue.region.empty() ? 0 : 1;
      with_roles += table.sides[0].roles.empty() ? 0 : 1;
      with_bots += bots_at(table) > 0 ? 1 : 0;
    }
  }
  EXPECT_GT(with_regions, 1000);
  EXPECT_GT(with_roles, 500);
  EXPECT_GT(with_bots, 200);
}

TEST(WishProperties, TheOldestTicketThatCanBeSeatedIs) {
  int with_a_table = 0;
  for (int seed = 0; seed < wish_seeds; ++seed) {
    const WishTrial trial(seed, 10, 3, 3);
    const Indexes seatable = trial.referee.seatable(trial.everyone());
    ASSERT_EQ(trial.tables.empty(), seatable.empty()) << "seed " << seed;
    if (seatable.empty()) continue;
    ++with_a_table;
    ASSERT_FALSE(WishReferee::lists(trial.left_over(), trial.referee.basic.oldest(seatable)))
        << "seed " << seed;
  }
  EXPECT_GT(with_a_table, 300);
}

TEST(WishProperties, ThoseLeftOverMakeNoTableAndTakeNoBotsSeat) {
  for (int seed = 0; seed < wish_seeds; ++seed) {
    const WishTrial trial(seed, 14, 3, 3);
    const Indexes left = trial.left_over();
    ASSERT_EQ(trial.referee.seatable(left), Indexes{}) << "seed " << seed;
    for (const Table& table : trial.tables) {
      for (const std::size_t ticket : bots_at(table) > 0 ? left : Indexes{}) {
        Indexes joined = tickets_at(table);
        joined.push_back(ticket);
        ASSERT_FALSE(trial.referee.any_deal(joined,
                                            [&](const Table& other) {
                                              return bots_at(other) + trial.pool[ticket].size ==
                                                         bots_at(table) &&
                                                     other.sides.size() == table.sides.size();
                                            }))
            << "seed " << seed;
      }
    }
  }
}

TEST(WishProperties, AnExplanationAgreesWithThePassAndCountsEachPlayerOnce) {
  for (int seed = 0; seed < wish_seeds / 2; ++seed) {
    const WishTrial trial(seed, 12, 3, 3);
    const Explanation told = explain(trial.rules, trial.pool, 0, pass_time);
    ASSERT_EQ(told.obstacle != Obstacle::none, WishReferee::lists(trial.left_over(), 0U))
        << "seed " << seed;
    const int largest = trial.rules.queue.side_size.value_or(trial.rules.match.side_size.max);
    int others = 0;
    int fitting = 0;
    for (std::size_t i = 1; i < trial.pool.size() && trial.pool[0].size <= largest; ++i) {
      const int size = trial.pool[i].size <= largest ? trial.pool[i].size : 0;
      if (trial.referee.wishes(i).tier_room == trial.referee.wishes(0).tier_room) others += size;
      if (trial.referee.agree({0, i}) && trial.referee.basic.fit(0, i)) fitting += size;
    }
    ASSERT_EQ(told.fitting, fitting) << "seed " << seed;
    ASSERT_EQ(told.fitting + told.outside_window + told.recent_opponents + told.blocked +
                  told.other_attributes + told.other_regions,
              others)
        << "seed " << seed;
  }
}

TEST(WishProperties, VenuesThatNobodyCaresAboutChangeNoSeat) {
  const auto sides_of = [](const std::vector<Table>& tables) {
    Seated sides;
    for (const Table& table : tables) {
      for (const TableSide& side : table.sides) sides.push_back(side.tickets);
    }
    return sides;
  };
  for (int seed = 0; seed < 40; ++seed) {
    PoolSource source(seed);
    Rules rules = source.ladder(4, 4);
    std::vector<Waiting> pool = source.crowd(40, 70, 3);
    source.add_recent_matches(pool, 20);
    const Seated without = sides_of(match_tickets(rules, pool, pass_time));
    rules.queue.regions = {"north", "south"};
    rules.queue.attributes = {{"map", {"a", "b", "c"}}};
    ASSERT_EQ(sides_of(match_tickets(rules, pool, pass_time)), without) << "seed " << seed;
  }
}

TEST(WishProperties, NoOtherDealOfTwoTeamsWithRolesIsCloser) {
  const Rules rules = tank_and_two("queue.bots = [{ after = '30s', up_to = 1 }]");
  const std::array wishes = {playing({{"tank"}}), playing({{"damage"}}), playing({{"damage"}}),
                             playing({{}})};
  int tables = 0;
  for (int seed = 0; seed < 100; ++seed) {
    PoolSource source(seed);
    std::vector<Waiting> pool = source.crowd(14, 40);
    for (Waiting& ticket : pool) ticket.wishes = &wishes.at(source.between(0, 3));
    const auto lead_of = [&](const Table& table) {
      double lead = (table.sides[0].bots - table.sides[1].bots) * rules.skill.initial.mu;
      for (const std::size_t ticket : table.sides[0].tickets) lead += pool[ticket].skill;
      for (const std::size_t ticket : table.sides[1].tickets) lead -= pool[ticket].skill;
      return std::abs(lead);
    };
    const WishReferee referee{rules, pool};
    for (const Table& table : match_tickets(rules, pool, pass_time)) {
      ++tables;
      const auto is_closer = [&](const Table& other) {
        return lead_of(other) < lead_of(table) - 1e-9;
      };
      ASSERT_FALSE(referee.any_deal(tickets_at(table), is_closer)) << "seed " << seed;
    }
  }
  EXPECT_GT(tables, 100);
}

}  // namespace
}  // namespace banzuke::testing
