#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "banzuke/base/result.hpp"
#include "banzuke/ladder/rules.hpp"
#include "banzuke/match/report.hpp"

namespace banzuke {

/// Why a match is not rated for everyone.
enum class UnratedReason : std::uint8_t {
  none,
  /// Under `min_duration`, or left before its first game ended: rated for its leavers alone.
  too_short,
  /// Someone disconnected, on a ladder with `disconnect = "unrated"`.
  disconnect,
  /// Nobody stayed, on a ladder with no penalty to give them.
  all_left,
};

/// As in the API, such as `too-short`; empty for `none`.
std::string_view name_of(UnratedReason reason);

struct PlacedSeat {
  /// Sides are numbered from 0 as they first appear.
  std::size_t side = 0;
  /// A competition rank. For every leaver, the number of sides.
  int place = 0;
  /// As reported, or the total of the games.
  std::optional<double> score;
  bool bot = false;
  bool left = false;
  bool rated = true;
  /// Stayed, and took a first place that no other side shares.
  bool won = false;
  /// Left a paired lobby, which fixes a place as an elimination does.
  bool keeps_place = false;
};

/// A checked result: who finished where, and for whom it counts.
struct Placing {
  /// In the report's order.
  std::vector<PlacedSeat> seats;
  /// A side that everyone left is last.
  std::vector<int> side_places;
  /// The sides on which someone stayed.
  int sides_that_stayed = 0;
  int bots = 0;
  UnratedReason reason = UnratedReason::none;
  // As the report has them.
  std::optional<Instant> played_at;
  bool neutral = false;
  /// A position among the ladder's.
  std::optional<std::size_t> tier_room;
};

/// Whether a tie for first place is refused where the ladder allows no draws.
enum class Draws : std::uint8_t {
  as_the_ladder_says,
  /// For a match that has ended whether or not anyone leads, as after a concede.
  allowed,
};

/// Whether a score is a number within 2^53.
bool is_usable_score(double score);

/// Checks a report against the ladder's rules, and places its players. Needs no standings.
Result<Placing> place(const Rules& rules, const Report& report,
                      Draws draws = Draws::as_the_ladder_says);

}  // namespace banzuke
