#pragma once

#include <optional>
#include <span>
#include <vector>

#include "banzuke/tournament/fixture.hpp"
#include "banzuke/tournament/format.hpp"

namespace banzuke::tournament {

/// Counts decided fixtures only.
struct Row {
  int entrant = 0;
  /// In this stage.
  int seed = 0;
  /// In the group: 1, 2, 2, 4. By points, or in a knockout by how far they got; then by the
  /// tie-breaks. The disqualified are last.
  int rank = 1;
  double points = 0;
  /// Fixtures, with walkovers and without byes. At tables a win is first place alone, a draw is a
  /// share of it, and the rest are losses.
  int wins = 0;
  int draws = 0;
  int losses = 0;
  int byes = 0;
  /// A value for each of the stage's, in its order.
  std::vector<double> tie_breaks;
  bool knocked_out = false;
  /// Is in the next stage, or would be if this one ended now.
  bool advances = false;
};

/// Each group's rows, by rank and then by seed. A later stage has no groups until it is drawn.
std::vector<std::vector<Row>> standings_of(const Format& format, std::span<const Entrant> entrants,
                                           std::span<const Fixture> fixtures, int stage);

struct Placement {
  int entrant = 0;
  /// In the event: 1, 2, 2, 4.
  int rank = 1;
  /// The last that they reached. Unset, if they are in none.
  std::optional<int> stage;
  /// In that stage.
  int group = 0;
  /// Not the disqualified, nor those who were never drawn.
  bool takes_prize = false;
};

/// Every entrant as things stand, by rank and then by index. Later stages come first, and within
/// one the rank in the group counts; a league goes division by division. Those who were never drawn
/// follow, and the disqualified share the last rank.
std::vector<Placement> ranking_of(const Format& format, std::span<const Entrant> entrants,
                                  std::span<const Fixture> fixtures);

}  // namespace banzuke::tournament
