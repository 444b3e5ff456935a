#pragma once

#include <optional>
#include <span>
#include <vector>

#include "banzuke/base/result.hpp"
#include "banzuke/tournament/fixture.hpp"
#include "banzuke/tournament/format.hpp"

namespace banzuke::tournament {

struct Undo {
  /// Rising indexes into the fixtures. The corrected one is never among them.
  std::vector<int> fixtures;
  /// The first round among them. Unset, nothing depends on the change.
  std::optional<int> from_round;
};

/// What must be deleted when `corrected` replaces its namesake among `fixtures`, which are as they
/// stand. Its games and forfeits may differ, and may leave it undecided. draw_next goes on from
/// what is left.
///
/// Refuses a fixture that was never drawn, other entrants, and what check_fixture does.
Result<Undo> undo_for(const Format& format, std::span<const Entrant> entrants,
                      std::span<const Fixture> fixtures, const Fixture& corrected);

}  // namespace banzuke::tournament
