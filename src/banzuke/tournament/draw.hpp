#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "banzuke/base/result.hpp"
#include "banzuke/tournament/fixture.hpp"
#include "banzuke/tournament/format.hpp"

namespace banzuke::tournament {

struct Draw {
  /// To be stored, even if the event is finished. Byes and walkovers come decided, and a round with
  /// nothing else is followed at once by the next, so these can be of several rounds and stages.
  std::vector<Fixture> fixtures;
  /// The one to play now. Unset, the event is finished.
  std::optional<int> round;

  [[nodiscard]] bool finished() const { return !round; }
};

/// Draws the first round that lacks fixtures: the next one, or what a correction took out of an
/// earlier one. The same snapshot and seed give the same draw, and one seed serves a whole event.
///
/// It gives `wrong_state` while a round before that one has an undecided fixture, and where no
/// fresh Swiss pairing exists.
Result<Draw> draw_next(const Format& format, std::span<const Entrant> entrants,
                       std::span<const Fixture> fixtures, std::uint64_t seed);

/// Tells the second of those errors from the first. end_stage_early is the way on.
bool lacks_fresh_pairing(const Error& error);

/// The first round with an undecided fixture.
std::optional<int> round_in_play(const Format& format, std::span<const Fixture> fixtures);

/// The format, with the present stage's `rounds` cut to those drawn. A knockout cannot be cut.
Result<Format> end_stage_early(Format format, std::span<const Entrant> entrants,
                               std::span<const Fixture> fixtures);

}  // namespace banzuke::tournament
