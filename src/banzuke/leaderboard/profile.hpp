#pragma once

#include <optional>
#include <string_view>

#include "banzuke/leaderboard/board.hpp"

namespace banzuke {

/// A standing with everything that is shown beside it. It points into the rules, the player and
/// the grants that it was made from.
struct Profile {
  std::string_view player;
  /// The player's id, if they have no name.
  std::string_view name;
  Standing standing;
  std::optional<int> rank;
  const Grade* grade = nullptr;
  const Title* title = nullptr;
  const Grants* grants = nullptr;
  bool provisional = false;
  int confidence = 1;
  bool bot = false;
  bool banned = false;
  /// How many seasons have ended, which decides the titles that are held.
  int season = 0;
};

/// `ranked` may be a month's standing. Placement and confidence always follow `overall`.
Profile profile_of(const Rules& rules, const Ranked& ranked, const Standing& overall,
                   const Grants* grants);

}  // namespace banzuke
