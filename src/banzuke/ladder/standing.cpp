#include "banzuke/ladder/standing.hpp"

#include <algorithm>
#include <cmath>

namespace banzuke {

double Tally::win_rate() const { return matches == 0 ? 0 : static_cast<double>(wins) / matches; }

std::optional<double> Tally::average_place() const {
  if (placed == 0) return std::nullopt;
  return static_cast<double>(place_micros) / static_cast<double>(placed * micros_per_place);
}

Standing newcomer(const Rules& rules) {
  return {.rating = rules.points ? rules.points->start : rules.skill.start,
          .skill = rules.skill.initial};
}

Standing under_rules(const Rules& rules, const Standing& stored, const Grants& grants) {
  if (stored.started) return stored;
  Standing standing = newcomer(rules);
  standing.last_played = stored.last_played;
  standing.season = stored.season;
  if (!rules.points) return standing;

  // Beside points, an operator may have set the skill without fixing the rating.
  standing.skill = stored.skill;
  const auto& tiers = rules.points->start_tiers;
  const auto tier = std::ranges::find(tiers, grants.start_tier, &StartTier::id);
  if (tier != tiers.end()) standing.rating = tier->points;
  return standing;
}

int scaled_rating(const SkillRules& rules, const rating::Skill& skill) {
  const double scaled = rules.start + (skill.mu - rules.initial.mu) * rules.scale;
  return static_cast<int>(std::lround(std::clamp<double>(scaled, -limits::rating, limits::rating)));
}

void move_rating(const Rules& rules, Standing& standing, int rating) {
  if (!rules.points) {
    standing.skill.mu += (static_cast<double>(rating) - standing.rating) / rules.skill.scale;
  }
  standing.rating = rating;
}

int rating_floor(const Rules& rules) {
  return (rules.points ? rules.points->floor : rules.skill.floor).value_or(-limits::rating);
}

bool in_placement(const Rules& rules, const Standing& overall, bool bot) {
  return !bot && overall.tally.matches < rules.placement.matches;
}

bool shows_elo(const Rules& rules) {
  return !rules.points && std::holds_alternative<rating::Elo>(rules.skill.model);
}

}  // namespace banzuke
