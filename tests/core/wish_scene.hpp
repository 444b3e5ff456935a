#pragma once

#include <deque>
#include <utility>

#include "banzuke/queue/explain.hpp"
#include "core/queue_scene.hpp"
#include "core/wish_referee.hpp"

namespace banzuke::testing {

inline constexpr std::string_view three_regions = R"(
  queue.regions = ["tokyo", "seoul", "sydney"]
  queue.latency = [{ after = "0s", ms = 50 }, { after = "20s", ms = 120 }]
)";

inline constexpr std::string_view platform_and_map = R"(
  queue.attributes.platform = { values = ["pc", "console"] }
  queue.attributes.map = { values = ["dunes", "harbour", "keep"], prefer_for = "20s" }
)";

inline Rules table_for(int players, std::string_view more = "") {
  return rules_from("match = { sides = " + std::to_string(players) + ", side_size = 1 }\n" +
                    std::string(more));
}

/// Two sides, each of a tank and two damage dealers.
inline Rules tank_and_two(std::string_view more = "") {
  return teams_of(3, "queue.roles = { tank = 1, damage = 2 }\n" + std::string(more));
}

inline Wishes pinging(std::vector<Latency> latencies) {
  return {.latencies = std::move(latencies)};
}
inline Wishes on_map(Names maps) { return {.choices = {{"map", std::move(maps)}}}; }
inline Wishes on_platform(Names names) { return {.choices = {{"platform", std::move(names)}}}; }
inline Wishes playing(std::vector<Names> roles) { return {.roles = std::move(roles)}; }

/// A pool that owns its tickets' wishes.
class WishScene : public ::testing::Test {
 protected:
  Waiting& add(Wishes wishes, Duration waited = 0s, double rating = 0) {
    const int size = std::max(static_cast<int>(wishes.roles.size()), 1);
    Waiting& ticket = waiting.emplace_back(party(size, rating, waited));
    ticket.wishes = &wishes_.emplace_back(std::move(wishes));
    return ticket;
  }

  /// A pass that the referee has checked.
  [[nodiscard]] std::vector<Table> pass(const Rules& rules) const {
    std::vector<Table> tables = match_tickets(rules, waiting, pass_time);
    EXPECT_EQ((WishReferee{rules, waiting}.fault_of(tables)), "");
    return tables;
  }

  [[nodiscard]] Seated seated(const Rules& rules) const {
    Seated all;
    for (const Table& table : pass(rules)) std::ranges::sort(all.emplace_back(tickets_at(table)));
    return all;
  }

  /// Of the first ticket.
  [[nodiscard]] Explanation why(const Rules& rules) const {
    return explain(rules, waiting, 0, pass_time);
  }

  std::vector<Waiting> waiting;

 private:
  std::deque<Wishes> wishes_;
};

}  // namespace banzuke::testing
