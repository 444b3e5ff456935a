#include "banzuke/ladder/access.hpp"

#include <algorithm>

#include "banzuke/base/text.hpp"
#include "banzuke/ladder/honours.hpp"

namespace banzuke {

const MemberPlan* plan_lacked(const Rules& rules, const std::string& plan, PlansHeld held) {
  if (plan.empty() || std::ranges::count(held, plan) > 0) return nullptr;
  return row_named(rules.plans, plan);
}

Lack lack_for(const Rules& rules, const TierRoom& room, const Standing& standing, PlansHeld held) {
  Lack lack{.plan = plan_lacked(rules, room.plan, held)};
  if (rules.placement.hide_grade && in_placement(rules, standing, false)) {
    lack.placement = rules.placement.matches - standing.tally.matches;
    return lack;
  }
  const auto grade = grade_of(rules, standing.rating, false) - rules.grades.data();
  if (grade < room.grades.min) {
    lack.grade = &rules.grades[room.grades.min];
    lack.rating = lack.grade->from - standing.rating;
  } else if (grade > room.grades.max) {
    lack.outgrown = &rules.grades[room.grades.max];
  }
  return lack;
}

Result<void> check_lack(const Lack& lack, std::string_view player, std::string_view what) {
  std::string needs;
  if (lack.grade != nullptr) {
    needs = "the grade " + in_quotes(lack.grade->name) + ", which is " +
            std::to_string(lack.rating) + " points away";
  } else if (lack.outgrown != nullptr) {
    needs = "a grade no higher than " + in_quotes(lack.outgrown->name);
  } else if (lack.placement > 0) {
    needs = "a grade, which takes " + std::to_string(lack.placement) + " more placement matches";
  }
  const ErrorCode code = needs.empty() ? ErrorCode::plan_required : ErrorCode::grade_required;
  if (lack.plan != nullptr) {
    needs += (needs.empty() ? "the plan " : ", and the plan ") + in_quotes(lack.plan->name);
  }
  if (needs.empty()) return {};
  return Error{code, "player",
               "for " + std::string(what) + ", " + in_quotes(player) + " needs " + needs};
}

}  // namespace banzuke
