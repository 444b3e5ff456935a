#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "banzuke/analysis/games.hpp"

// How the demo's matches go. The same table always goes the same way, so a match that was under
// way at a start can be taken up.
namespace banzuke::cli::demo {

struct Table {
  std::string ladder;
  std::string id;
  /// Their players and teams.
  std::vector<LiveSeat> seats;
};

/// Luck and hidden strengths decide, in the form that suits the rules.
std::vector<SeatReport> result_of(const Table& table, const Rules& rules);

/// Places alone, with no tie and no leaver, as an organiser would type them in.
std::vector<SeatReport> typed_result_of(const Table& table);

using analysis::Cue;

/// The moves that play a live match to its end, in order, in about a minute. A leaver may end it
/// sooner.
std::vector<Cue> script_of(const Table& table, const Rules& rules);

/// The same for a player-hosted match whose loser claims to have won.
std::vector<Cue> disputed_script_of(const Table& table, const Rules& rules);

}  // namespace banzuke::cli::demo
