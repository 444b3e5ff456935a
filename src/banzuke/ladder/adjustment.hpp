#pragma once

#include <optional>
#include <string>
#include <vector>

#include "banzuke/base/result.hpp"
#include "banzuke/ladder/standing.hpp"

namespace banzuke {

/// An operator's change to one standing. Each value is absolute; what is unset stays.
struct Adjustment {
  std::optional<int> rating;
  std::optional<int> matches;
  std::optional<int> wins;
  std::optional<double> average_place;
  std::optional<rating::Skill> skill;
  /// Empty takes the tier away.
  std::optional<std::string> start_tier;
  std::optional<std::vector<std::string>> titles;
};

struct Adjusted {
  Standing standing;
  Grants grants;
  /// The start tier was recorded but moved nothing, as the player already had matches.
  bool tier_came_late = false;
};

/// On a ladder without points, a rating given alone moves the skill with it, and a skill given
/// alone moves the rating.
Result<Adjusted> adjust(const Rules& rules, const Standing& standing, const Grants& grants,
                        const Adjustment& adjustment);

/// An adjustment that was accepted once, for a tally that a correction may have changed since. What
/// it sets stands, but there are never more wins than matches, nor an average of none.
Adjustment fitted(Adjustment adjustment, const Tally& tally);

}  // namespace banzuke
