#pragma once

#include <span>

#include "banzuke/base/result.hpp"
#include "banzuke/ladder/rules.hpp"
#include "banzuke/tournament/fixture.hpp"
#include "banzuke/tournament/format.hpp"

namespace banzuke::tournament {

/// Gives the format to store: this one, with what it leaves to the ladder filled in (`table_size`,
/// `smallest_table` and `by_place`). An error's field is like `stages[1].advance`.
Result<Format> check_format(Format format, const MatchRules& match);

/// Refuses a format that the active entrants are too few or too many for. For use before round 1:
/// draw_next itself makes do with any number.
Result<void> check_start(const Format& format, std::span<const Entrant> entrants);

/// Whether an entrant who is appended now would be drawn: before the start, or while a first stage
/// of Swiss or tables has a round left to draw. If not, it gives `wrong_state`.
Result<void> check_late_entry(const Format& format, std::span<const Entrant> entrants,
                              std::span<const Fixture> fixtures, const Entrant& entrant);

}  // namespace banzuke::tournament
