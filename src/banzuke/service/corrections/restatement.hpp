#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "banzuke/service/played.hpp"
#include "banzuke/service/rows.hpp"

namespace banzuke::service {

/// One match of a correction.
struct Revision {
  /// As it is stored.
  MatchRow was;
  /// As it is to stand.
  Played played;
  /// Laid out from `played`. Its ratings are filled in as the history is recomputed.
  MatchRow is;
};

/// All that a correction changes, but for the seats that it has staged.
struct Restatement {
  struct Move {
    MoveRow row;
    /// Ids.
    std::string grade_before;
    std::string grade_after;
  };

  /// In the history's order.
  std::vector<Revision> matches;
  std::vector<RestatedSeat> seats;
  std::vector<StandingRow> standings;
  std::vector<StandingRow> removed_standings;
  /// Those that a player can see, the largest first.
  std::vector<Move> moves;
  /// How many other matches were rated again.
  std::int64_t recomputed = 0;
};

}  // namespace banzuke::service
