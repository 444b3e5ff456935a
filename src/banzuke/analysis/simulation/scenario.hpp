#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>

#include "banzuke/base/result.hpp"
#include "banzuke/ladder/rules.hpp"

namespace banzuke::analysis::simulation {

inline constexpr int hours_in_day = 24;
/// How many come in each hour of the day, beside the other hours.
using Arrivals = std::array<double, hours_in_day>;

inline constexpr Arrivals evening_arrivals{5, 3, 1.5, 0.8, 0.5, 0.6, 1,   2, 2,  2,  2.5, 3,
                                           5, 4, 3,   3,   3.5, 4.5, 5.5, 7, 10, 12, 11,  8};

/// Who plays, when and how well. Each member is the option of `simulate` with its name.
struct Scenario {
  int players = 300;
  int days = 14;
  int runs = 4;
  std::int64_t seed = 1;
  /// Standard deviations: of the members' skills, and of one player's showing in one game.
  double spread = 1;
  double luck = 1;
  /// Beside the members' mean of 0.
  double bot_skill = -0.5;
  /// Means: a member's visits in a week, and the matches that they come for.
  double visits = 5;
  double matches = 4;
  Arrivals arrivals = evening_arrivals;
  Duration length = std::chrono::minutes{8};
  Duration patience = std::chrono::minutes{10};
  /// The chance that a player loses their connection in a match.
  double leavers = 0.02;
  /// The share of the members who give way to newcomers in 30 days.
  double turnover = 0.1;
  /// Leaves out the runs in which some members cheat.
  bool honest = false;
};

/// A ladder to try.
struct Candidate {
  std::string name;
  std::string text;
  /// What `text` parses to.
  std::shared_ptr<const Rules> rules;
};

/// An error's field is the option.
Result<void> check(const Scenario& scenario);

}  // namespace banzuke::analysis::simulation
