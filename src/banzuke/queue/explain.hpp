#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "banzuke/queue/matcher.hpp"

namespace banzuke {

/// The main thing that keeps a ticket from a table.
enum class Obstacle : std::uint8_t {
  /// The next pass seats it.
  none,
  too_few_players,
  rating_gap,
  recent_opponents,
  /// There are players enough, but their parties do not add up to whole sides.
  party_sizes,
  /// It is holding out for parties of a like size.
  unlike_parties,
  /// It is holding out for a full table, until `short_handed_after`.
  short_handed,
  /// Those who fit it do not fit each other, or go to older tickets.
  others_do_not_fit,
  /// Too few, without those whom it avoids or who avoid it.
  blocked,
  /// Too few accept a region that it does, or it accepts none yet.
  latency,
  /// Too few accept the values that it does.
  attributes,
  /// There are players enough, but not for every role.
  roles,
};

/// As in the API, such as `rating-gap`.
std::string_view name_of(Obstacle obstacle);

struct Explanation {
  Obstacle obstacle = Obstacle::none;
  /// The players that the smallest table takes, this ticket's among them.
  int players_needed = 0;
  // The other players in its tier room, by how they stand to this ticket. Each is counted once, by
  // the first that holds of blocks, attributes, regions, windows and rematches.
  int fitting = 0;
  int outside_window = 0;
  int recent_opponents = 0;
  /// To the nearest other ticket.
  std::optional<double> nearest_gap;
  /// When its window next widens, it accepts more regions, values or roles, bots come, or a hold
  /// ends.
  std::optional<Instant> next_change;
  int blocked = 0;
  int other_attributes = 0;
  int other_regions = 0;
};

/// Why `match_tickets` does not seat the ticket at that index now.
Explanation explain(const Rules& rules, std::span<const Waiting> pool, std::size_t ticket,
                    Instant now);

}  // namespace banzuke
