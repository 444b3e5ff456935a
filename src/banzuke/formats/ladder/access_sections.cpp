// [plans], [tier_rooms] and [replays]: what is open to whom.
#include <fmt/core.h>

#include "banzuke/formats/ladder/sections.hpp"
#include "banzuke/ladder/standing.hpp"

namespace banzuke::formats::ladder {
namespace {

Range read_grade_range(const Field& row, const Field& file, const Rules& rules) {
  const std::vector<Grade>& grades = rules.grades;
  const Field table = file["grades"]["table"];
  const Grade* lowest = read_reference(row["from_grade"].required(), table, grades);
  const Grade* highest = read_reference(row["to_grade"], table, grades);
  if (lowest == nullptr) return {};
  if (highest == nullptr) highest = &grades.back();
  if (highest < lowest) {
    row["to_grade"].fault(fmt::format("{} is under from_grade, {}, so no grade can enter the room",
                                      in_quotes(highest->id), in_quotes(lowest->id)));
  } else if (highest != &grades.back() && highest[1].from <= rating_floor(rules)) {
    row["to_grade"].fault(fmt::format("{} is under the floor, so no player can enter the room",
                                      in_quotes(highest->id)));
  }
  return {static_cast<int>(lowest - grades.data()), static_cast<int>(highest - grades.data())};
}

void read_room_points(const Field& list, const Field& file, const Rules& rules, TierRoom& room) {
  read_by_place(list, room.by_place);
  if (!list || !list.is_sound() || !file["points"].is_sound()) return;
  if (!rules.points) {
    list.fault("needs a section [points]");
  } else if (room.by_place.size() != rules.points->by_place.size()) {
    list.fault(fmt::format("has {} entries, and points.by_place has {}", room.by_place.size(),
                           rules.points->by_place.size()));
  }
}

}  // namespace

void read_plans(const Field& file, Rules& rules) {
  for (const Field& entry : file["plans"].entries(most_rows)) {
    const Field row = entry.table();
    MemberPlan& plan = rules.plans.emplace_back();
    if (row.has_valid_id()) plan.id = row.key();
    row["name"].required().read(plan.name, limits::name_bytes);
    plan.names = read_translations(row["names"]);
  }
}

std::string read_plan(const Field& table, const Field& file, const Rules& rules) {
  const MemberPlan* plan = read_reference(table["plan"], file["plans"], rules.plans);
  return plan != nullptr ? plan->id : "";
}

void read_tier_rooms(const Field& file, Rules& rules) {
  for (const Field& entry : file["tier_rooms"].entries(limits::choices)) {
    const Field row = entry.table();
    TierRoom& room = rules.tier_rooms.emplace_back();
    if (row.has_valid_id()) room.id = row.key();
    row["name"].required().read(room.name, limits::name_bytes);
    room.names = read_translations(row["names"]);
    room.grades = read_grade_range(row, file, rules);
    read_room_points(row["by_place"], file, rules, room);
    room.plan = read_plan(row, file, rules);
  }
}

void read_replays(const Field& file, Rules& rules) {
  const Field section = file["replays"].table();
  ReplayRules replays;
  section["keep"].read(replays.keep, Duration{1});
  section["visible_to"].read_word(replays.visible_to, {"anyone", "players", "hosts"});
  replays.plan = read_plan(section, file, rules);
  if (section) rules.replays = std::move(replays);
}

}  // namespace banzuke::formats::ladder
