#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "banzuke/queue/matcher.hpp"

namespace banzuke {

/// A leaver's seat in a running match.
struct OpenSeat {
  const Venue* venue = nullptr;
  /// Empty on a ladder without roles.
  std::string role;
  /// The mean of the table as it opened.
  double rating = 0;
  /// As in `Wishes`, for everyone who has sat at the table.
  std::vector<std::int64_t> players;
  std::vector<std::int64_t> avoids;
};

/// For each seat in turn, the longest waiting lone ticket that refills and that accepts the seat's
/// rating, venue, role and players, as an index into the pool. No ticket is given twice, and no two
/// that avoid each other are given seats with the same `venue` pointer. Nobody returns to a
/// table that they have sat at.
std::vector<std::optional<std::size_t>> fill_seats(const Rules& rules,
                                                   std::span<const Waiting> pool,
                                                   std::span<const OpenSeat> seats, Instant now);

}  // namespace banzuke
