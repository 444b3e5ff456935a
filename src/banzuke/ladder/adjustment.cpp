#include "banzuke/ladder/adjustment.hpp"

#include <algorithm>
#include <cmath>

#include "banzuke/base/text.hpp"

namespace banzuke {
namespace {

Result<void> check_range(const char* field, double value, int min, int max) {
  if (value >= min && value <= max) return {};
  return invalid(field, "must be from " + std::to_string(min) + " to " + std::to_string(max));
}

/// Refuses an id that is not among the ladder's `known` titles or tiers.
template <class Named>
Result<void> check_known(const char* field, const std::string& id,
                         const std::vector<Named>& known) {
  if (std::ranges::find(known, id, &Named::id) != known.end()) return {};
  std::vector<std::string_view> ids;
  ids.reserve(known.size());
  for (const Named& each : known) ids.emplace_back(each.id);
  return invalid(field, "the ladder has no " + in_quotes(id) + suggestion(id, ids));
}

Result<Grants> adjust_grants(const Rules& rules, Grants grants, const Adjustment& adjustment) {
  if (adjustment.start_tier) {
    grants.start_tier = *adjustment.start_tier;
    if (!grants.start_tier.empty()) {
      if (!rules.points) return invalid("start_tier", "the ladder has no start tiers");
      BANZUKE_TRY(check_known("start_tier", grants.start_tier, rules.points->start_tiers));
    }
  }
  if (adjustment.titles) {
    grants.titles.clear();
    for (const std::string& title : *adjustment.titles) {
      BANZUKE_TRY(check_known("titles", title, rules.titles));
      if (std::ranges::count(grants.titles, title) == 0) grants.titles.push_back(title);
    }
  }
  return grants;
}

Result<Tally> adjust_tally(Tally tally, const Adjustment& adjustment) {
  tally.matches = adjustment.matches.value_or(tally.matches);
  if (adjustment.matches) tally.opponents_needed = 0;
  tally.wins = adjustment.wins.value_or(tally.wins);
  BANZUKE_TRY(check_range("matches", tally.matches, 0, limits::matches));
  if (tally.wins < 0 || tally.wins > tally.matches) {
    return invalid("wins", std::to_string(tally.wins) + " is not from 0 to the player's " +
                               std::to_string(tally.matches) + " matches");
  }
  tally.over_max_bots = std::min(tally.over_max_bots, tally.matches);

  std::optional<double> average = adjustment.average_place;
  if (average) {
    BANZUKE_TRY(check_range("average_place", *average, 1, limits::players_in_match));
    if (tally.matches == 0) return invalid("average_place", "needs a player who has matches");
    tally.over_max_bots = 0;
  } else if (tally.placed > tally.matches - tally.over_max_bots) {
    average = tally.average_place();
  }
  if (average) {
    tally.placed = tally.matches - tally.over_max_bots;
    tally.place_micros = std::llround(*average * tally.placed * Tally::micros_per_place);
  }
  return tally;
}

Result<Standing> adjust_rating(const Rules& rules, Standing standing,
                               const Adjustment& adjustment) {
  if (adjustment.rating) {
    BANZUKE_TRY(check_range("rating", *adjustment.rating, rating_floor(rules), limits::rating));
    standing.rating = *adjustment.rating;
    standing.protected_matches = 0;
    standing.started = true;
  }
  if (adjustment.skill) {
    if (const auto usable = rating::check_skill(rules.skill.model, *adjustment.skill); !usable) {
      return invalid("skill." + usable.error().field, usable.error().message);
    }
    standing.skill = *adjustment.skill;
    // A part that the model lacks is not written out, so it could not be read back.
    const rating::SkillNames names = rating::skill_names(rules.skill.model);
    if (names.sigma.empty()) standing.skill.sigma = 0;
    if (names.volatility.empty()) standing.skill.volatility = 0;
  }
  if (rules.points || (!adjustment.rating && !adjustment.skill)) return standing;

  standing.started = true;
  const SkillRules& skill = rules.skill;
  if (!adjustment.rating) {
    standing.rating = std::max(scaled_rating(skill, standing.skill), rating_floor(rules));
  }
  if (!adjustment.skill || shows_elo(rules)) {
    const double mu =
        skill.initial.mu + (static_cast<double>(standing.rating) - skill.start) / skill.scale;
    standing.skill.mu = std::clamp<double>(mu, -limits::rating, limits::rating);
  }
  return standing;
}

}  // namespace

Result<Adjusted> adjust(const Rules& rules, const Standing& standing, const Grants& grants,
                        const Adjustment& adjustment) {
  Adjusted adjusted{.standing = standing};
  BANZUKE_ASSIGN(adjusted.grants, adjust_grants(rules, grants, adjustment));
  if (adjustment.titles) adjusted.grants.season = adjustment.titles->empty() ? 0 : standing.season;
  if (adjustment.start_tier && rules.points) {
    adjusted.tier_came_late = standing.tally.matches > 0;
    // Only a new tier replaces a rating that an operator has set.
    const bool new_tier =
        !adjustment.start_tier->empty() && *adjustment.start_tier != grants.start_tier;
    if (new_tier && !adjusted.tier_came_late) adjusted.standing.started = false;
  }
  adjusted.standing = under_rules(rules, adjusted.standing, adjusted.grants);

  BANZUKE_ASSIGN(adjusted.standing.tally, adjust_tally(standing.tally, adjustment));
  if (adjusted.standing.tally.matches > 0) adjusted.standing.started = true;
  BANZUKE_ASSIGN(adjusted.standing, adjust_rating(rules, adjusted.standing, adjustment));
  return adjusted;
}

Adjustment fitted(Adjustment adjustment, const Tally& tally) {
  const int matches = adjustment.matches.value_or(tally.matches);
  if (adjustment.wins.value_or(tally.wins) > matches) adjustment.wins = matches;
  if (matches == 0) adjustment.average_place.reset();
  return adjustment;
}

}  // namespace banzuke
