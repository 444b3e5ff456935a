#include "banzuke/ladder/honours.hpp"

#include <algorithm>

namespace banzuke {

const Grade* grade_of(const Rules& rules, int rating, bool provisional) {
  static const Grade unranked{.id = "unranked", .name = "Unranked"};
  if (provisional && rules.placement.hide_grade) return &unranked;
  if (rules.grades.empty()) return nullptr;
  const auto above = std::ranges::upper_bound(rules.grades, rating, {}, &Grade::from);
  return above == rules.grades.begin() ? &*above : &*std::prev(above);
}

std::vector<std::string> titles_held(const Rules& rules, const Grants& grants, int season) {
  std::vector<std::string> held = grants.titles;
  if (season <= grants.season) return held;
  std::erase_if(held, [&](const std::string& id) {
    const Title* title = row_named(rules.titles, id);
    return title == nullptr || !title->permanent;
  });
  return held;
}

const Title* title_of(const Rules& rules, const Grants& grants, int season) {
  const std::vector<std::string> ids = titles_held(rules, grants, season);
  const auto held = std::ranges::find_first_of(rules.titles, ids, {}, &Title::id);
  return held == rules.titles.end() ? nullptr : &*held;
}

int confidence_of(const Rules& rules, const Standing& overall) {
  const auto met = std::ranges::count_if(rules.confidence.stars, [&](const StarRow& row) {
    return overall.tally.matches >= row.matches &&
           (!row.sigma || overall.skill.sigma <= *row.sigma);
  });
  return 1 + static_cast<int>(met);
}

}  // namespace banzuke
