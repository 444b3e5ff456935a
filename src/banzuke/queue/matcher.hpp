#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "banzuke/ladder/rules.hpp"
#include "banzuke/match/venue.hpp"
#include "banzuke/queue/wishes.hpp"

namespace banzuke {

/// A match that one of a ticket's players was in lately.
struct RecentMatch {
  /// The same number for everyone who played in it.
  std::int64_t match = 0;
  Instant ended_at;
};

/// A ticket as the matcher sees it: one player, or a party that is never split.
struct Waiting {
  Instant since;
  /// The visible rating, which windows are measured in. For a party, the mean.
  double rating = 0;
  /// The sum of its players' mu, which teams are balanced by.
  double skill = 0;
  int size = 1;
  /// Whether any of its players is in placement.
  bool provisional = false;
  std::span<const RecentMatch> recent;
  /// Null for none.
  const Wishes* wishes = nullptr;
};

struct TableSide {
  /// Indexes into the pool.
  std::vector<std::size_t> tickets;
  int bots = 0;
  /// On a ladder with roles: one for each player of the tickets, in order, and then each bot.
  std::vector<std::string> roles;
};

struct Table {
  /// The side with the oldest ticket comes first.
  std::vector<TableSide> sides;
  Venue venue;
};

/// The rating gap that a ticket accepts at this time. May be infinite.
double window_of(const QueueRules& rules, const Waiting& ticket, Instant now);

/// The tables to open now, in the order of their oldest tickets. No ticket is at two. Of tickets
/// that have waited equally long, the one earlier in the pool counts as older. Every table has a
/// shape that the ladder's rules allow.
std::vector<Table> match_tickets(const Rules& rules, std::span<const Waiting> pool, Instant now);

}  // namespace banzuke
