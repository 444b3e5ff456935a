#include "banzuke/ladder/inactivity.hpp"

#include <algorithm>
#include <array>

namespace banzuke {

std::string_view name_of(Idleness idleness) {
  constexpr std::array names{"active", "warned", "inactive"};
  return names.at(static_cast<std::size_t>(idleness));
}

std::optional<Instant> next_idle_step_at(const InactivityRules& rules, const Standing& standing) {
  if (standing.tally.matches == 0 || standing.last_played == Instant{}) return std::nullopt;
  const bool can_decay = rules.decay && standing.rating > rules.decay->floor;
  if (standing.idleness == Idleness::inactive) {
    return can_decay ? std::optional(standing.idle_since + rules.decay->every) : std::nullopt;
  }
  if (!can_decay && !rules.unlist) return std::nullopt;
  const Instant idle_at = standing.last_played + rules.after;
  if (standing.idleness == Idleness::active) return idle_at - rules.notice;
  return std::max(idle_at, standing.idle_since + rules.notice);
}

IdleStep next_idle_step(const InactivityRules& rules, const Standing& standing) {
  if (standing.idleness == Idleness::active) return {Idleness::warned};
  const Decay decay = rules.decay.value_or(Decay{});
  return {Idleness::inactive, decay.points, decay.floor};
}

Standing after_idle_step(const Rules& rules, Standing standing, IdleStep step, Instant now) {
  standing.idleness = step.to;
  standing.idle_since = now;
  if (step.points == 0 || standing.rating <= step.floor || !standing.started) return standing;
  const int rating = std::max(standing.rating - step.points, step.floor);
  standing.last_change = rating - standing.rating;
  standing.protected_matches = 0;
  move_rating(rules, standing, rating);
  return standing;
}

}  // namespace banzuke
