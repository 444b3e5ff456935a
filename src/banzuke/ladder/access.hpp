#pragma once

#include <span>
#include <string>
#include <string_view>

#include "banzuke/base/result.hpp"
#include "banzuke/ladder/standing.hpp"

// Whom grades and plans let in.
namespace banzuke {

/// The ids of the plans that a player holds now.
using PlansHeld = std::span<const std::string>;

/// What keeps a player out of a tier room. The pointers are into the rules, and may be null.
struct Lack {
  /// The room's lowest grade, and how far the rating is under it.
  const Grade* grade = nullptr;
  int rating = 0;
  /// The room's highest grade, where the player is above it.
  const Grade* outgrown = nullptr;
  /// Matches until a hidden grade is shown.
  int placement = 0;
  const MemberPlan* plan = nullptr;

  [[nodiscard]] bool any() const {
    return grade != nullptr || outgrown != nullptr || placement > 0 || plan != nullptr;
  }
};

/// Null if `plan` is empty, or is held.
const MemberPlan* plan_lacked(const Rules& rules, const std::string& plan, PlansHeld held);

Lack lack_for(const Rules& rules, const TierRoom& room, const Standing& standing, PlansHeld held);

/// `grade_required` or `plan_required`, naming all that is lacking for `what`.
Result<void> check_lack(const Lack& lack, std::string_view player, std::string_view what);

}  // namespace banzuke
