#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "banzuke/base/time.hpp"

namespace banzuke {

/// How a player left before the end.
enum class Exit : std::uint8_t { none, disconnect, concede };

/// `disconnect` or `concede`; empty for a player who stayed.
std::string_view name_of(Exit exit);
std::optional<Exit> exit_named(std::string_view name);

/// One player's part in a result. The first of `place`, `game_scores` and `score` that is given
/// decides, and everyone who stayed needs it. A leaver needs none of them.
struct SeatReport {
  std::string player;
  /// Players with the same team are one side. Empty, the player is a side alone.
  std::string team;
  /// Lower is better, from 1. Gaps do not matter.
  std::optional<int> place;
  /// Higher is better.
  std::optional<double> score;
  std::optional<std::vector<double>> game_scores;
  Exit exit = Exit::none;
  /// For a leaver whose `place` stands, as in a paired lobby. Any other leaver is last.
  bool keeps_place = false;
};

/// A result as a host or a file tells it, not yet checked.
struct Report {
  std::string id;
  std::optional<Instant> played_at;
  std::optional<Duration> duration;
  std::vector<SeatReport> seats;
  /// The side that is listed first has no advantage, as on neutral ground.
  bool neutral = false;
  /// The id of one of the ladder's, or empty.
  std::string tier_room;
};

}  // namespace banzuke
