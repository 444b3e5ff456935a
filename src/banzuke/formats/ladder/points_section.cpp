#include <fmt/core.h>

#include "banzuke/base/text.hpp"
#include "banzuke/formats/ladder/sections.hpp"

namespace banzuke::formats::ladder {
namespace {

void read_factor(const Field& field, Fraction& factor) {
  field.read(factor, limits::factor, limits::factor_denominator);
}

std::optional<GapRules> read_gap(const Field& table) {
  GapRules gap;
  table["per"].required().read(gap.per, 1, limits::points);
  read_factor(table["boost"].required(), gap.boost);
  table["cap"].required().read(gap.cap, 1, limits::factor_denominator);
  return table ? std::optional(gap) : std::nullopt;
}

void read_start_points(const Field& field, int& start, std::optional<int> floor) {
  if (field.read(start, -limits::rating, limits::rating) && floor && start < *floor) {
    field.fault(fmt::format("{} is under the floor of {}", start, *floor));
  }
}

void read_start_tier(const Field& start, const Field& tiers, PointsRules& points) {
  std::string id;
  if (!start.read(id)) return;
  const auto tier = std::ranges::find(points.start_tiers, id, &StartTier::id);
  if (tier != points.start_tiers.end()) {
    points.start = tier->points;
  } else if (tiers.is_sound() || !points.start_tiers.empty()) {
    std::vector<std::string_view> ids;
    ids.reserve(points.start_tiers.size());
    for (const StartTier& other : points.start_tiers) ids.push_back(other.id);
    start.fault(fmt::format("{} is neither a number nor one of points.start_tiers{}", in_quotes(id),
                            suggestion(id, ids)));
  }
}

void read_start(const Field& section, PointsRules& points) {
  const Field start = section["start"];
  const Field tiers = section["start_tiers"];
  for (const Field& entry : tiers.entries(most_rows)) {
    if (!entry.has_valid_id()) continue;
    points.start_tiers.push_back({entry.key()});
    read_start_points(entry, points.start_tiers.back().points, points.floor);
  }
  if (start.is(Node::Kind::string)) {
    read_start_tier(start, tiers, points);
  } else if (start) {
    read_start_points(start, points.start, points.floor);
  } else if (start.is_sound() && points.floor && points.start < *points.floor) {
    section["floor"].fault(
        fmt::format("is above the default start of {}; set points.start", points.start));
  }
}

}  // namespace

void read_by_place(const Field& list, std::vector<int>& by_place) {
  std::optional<int> above;
  for (const Field& item : list.items(2, limits::players_in_match)) {
    int& points = by_place.emplace_back();
    if (!item.read(points, -limits::points, limits::points)) continue;
    if (by_place.size() == 1 && points < 0) {
      item.fault("first place must not lose points");
      continue;
    }
    if (above && points > *above) {
      item.fault(fmt::format("{} is more than the {} of a better place", points, *above));
    }
    above = points;
  }
}

void read_points(const Field& file, Rules& rules) {
  const Field section = file["points"].table();
  PointsRules points;
  read_by_place(section["by_place"].required(), points.by_place);
  section["floor"].read(points.floor, -limits::rating, limits::rating);
  points.gap = read_gap(section["gap"].table());
  read_factor(section["in_placement"], points.in_placement);
  read_factor(section["against_placement"], points.against_placement);
  for (const Field& item : section["with_bots"].items(0, limits::players_in_match + 1)) {
    read_factor(item, points.with_bots.emplace_back());
  }
  read_start(section, points);
  if (section) rules.points = std::move(points);
}

}  // namespace banzuke::formats::ladder
