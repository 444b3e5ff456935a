#pragma once

#include <string_view>

#include <gmock/gmock.h>

#include "core/queue_referee.hpp"
#include "support/ladders.hpp"

namespace banzuke::testing {

using namespace std::chrono_literals;

/// The tickets at each table, in rising order.
using Seated = std::vector<Indexes>;

inline Waiting party(int size, double rating, Duration waited) {
  return {.since = pass_time - waited, .rating = rating, .skill = 25.0 * size, .size = size};
}

inline Waiting player(double rating, Duration waited) { return party(1, rating, waited); }

inline Waiting after(std::span<const RecentMatch> matches, Waiting ticket) {
  ticket.recent = matches;
  return ticket;
}

inline Rules teams_of(int size, std::string_view more = "") {
  return rules_from("match = { sides = 2, side_size = " + std::to_string(size) + " }\n" +
                    std::string(more));
}

/// A pass that the referee has checked.
inline std::vector<Table> tables_of(const Rules& rules, const std::vector<Waiting>& pool) {
  std::vector<Table> tables = match_tickets(rules, pool, pass_time);
  EXPECT_EQ((Referee{rules, pool}.fault_of(tables)), "");
  return tables;
}

inline Seated seats_of(const Rules& rules, const std::vector<Waiting>& pool) {
  Seated seats;
  for (const Table& table : tables_of(rules, pool)) {
    std::ranges::sort(seats.emplace_back(tickets_at(table)));
  }
  return seats;
}

}  // namespace banzuke::testing
