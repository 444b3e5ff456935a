#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "banzuke/match/live_play.hpp"

// The parts of an invented match, for the simulator and the demo.
namespace banzuke::analysis {

/// A move at its time.
struct Cue {
  /// From the match's start.
  Duration at{0};
  /// Unset for the host.
  std::optional<std::string> player;
  Move move;
};

inline bool is_player_hosted(const Rules& rules) {
  return rules.match.reported_by == ReportedBy::players;
}

/// By seat, the number of its side, from 0.
std::vector<std::size_t> sides_of(std::span<const LiveSeat> seats);

/// By seat, its side's place in a game in which each seat does this well. A side does as its
/// players' mean, and neighbours within `margin` of each other tie.
std::vector<int> places_by(std::span<const std::size_t> sides, std::span<const double> performances,
                           double margin = 0);

/// A result that names the seats, and places nobody yet.
std::vector<SeatReport> blank_result(std::span<const LiveSeat> seats);

/// Adds a game to a set's result. Each seat scores the number of places below its own.
void add_game(std::vector<SeatReport>& result, std::span<const int> places);

/// One game of a set's result, from 1, as a host reports it.
move::Game game_of(std::span<const SeatReport> result, int number);

}  // namespace banzuke::analysis
