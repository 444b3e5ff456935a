#pragma once

#include <vector>

#include "banzuke/analysis/chance.hpp"
#include "banzuke/analysis/games.hpp"
#include "banzuke/analysis/simulation/population.hpp"

namespace banzuke::analysis::simulation {

/// Who is in a seat.
struct Entrant {
  double skill = 0;
  Habit habit = Habit::honest;
  Chance luck;
};

/// A match takes from 1 less this to 1 plus this times the scenario's length.
inline constexpr double length_variation = 0.25;

/// The moves that play an open match to its end, to be made by their times and then in this order.
/// Leavers may end it sooner.
///
/// Heartbeats would outnumber all the other calls, and change nothing while everyone is there. So
/// the script has them, and lets the clock act, only where somebody leaves. The match's deadlines
/// must not be acted on at any other time.
std::vector<Cue> script_of(const LiveMatch& match, std::vector<Entrant> entrants,
                           const Rules& rules, const Scenario& scenario);

}  // namespace banzuke::analysis::simulation
