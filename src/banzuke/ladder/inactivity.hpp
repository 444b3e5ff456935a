#pragma once

#include <optional>
#include <string_view>

#include "banzuke/ladder/standing.hpp"

// What not playing does to a standing: a notice, then inactivity, then decay at intervals. Each
// step is timed from the one before, so nobody loses anything without the whole notice.
namespace banzuke {

std::string_view name_of(Idleness idleness);

struct IdleStep {
  Idleness to = Idleness::warned;
  /// Taken from the rating, down to `floor`.
  int points = 0;
  int floor = 0;
};

/// Unset if there is no next step.
std::optional<Instant> next_idle_step_at(const InactivityRules& rules, const Standing& standing);
IdleStep next_idle_step(const InactivityRules& rules, const Standing& standing);

Standing after_idle_step(const Rules& rules, Standing standing, IdleStep step, Instant now);

}  // namespace banzuke
