#include "banzuke/tournament/plan.hpp"

#include <algorithm>
#include <tuple>

#include "banzuke/tournament/detail/field.hpp"
#include "banzuke/tournament/detail/knockout.hpp"
#include "banzuke/tournament/detail/round_robin.hpp"
#include "banzuke/tournament/detail/rounds.hpp"
#include "banzuke/tournament/detail/skeleton.hpp"
#include "banzuke/tournament/draw.hpp"

namespace banzuke::tournament {

std::vector<StagePlan> plan_of(const Format& format, std::span<const Entrant> entrants,
                               std::span<const Fixture> fixtures) {
  const int latest = latest_stage(fixtures);
  std::vector<StagePlan> plans(format.stages.size());
  int first_round = 1;
  int arriving = 0;
  for (int index = 0; index < std::ssize(plans); ++index) {
    const Stage& stage = format.stages[index];
    StagePlan& plan = plans[index];
    plan.first_round = first_round;
    const int advance = stage.advance.value_or(0);
    if (index <= latest) {
      const Field field = field_of(format, entrants, fixtures, index);
      plan.group_sizes = sizes_of(field);
      plan.rounds_drawn = field.rounds_drawn();
      const bool is_over =
          index < latest || (!next_round_of(field) && !round_in_play(format, fixtures));
      plan.rounds = std::max(plan.rounds_drawn, is_over ? 0 : field.planned_rounds());
      arriving = 0;
      for (const Group& group : field.groups) {
        arriving += std::min(advance, static_cast<int>(group.active().size()));
      }
    } else {
      plan.group_sizes = group_sizes(stage, arriving);
      arriving = 0;
      for (const int size : plan.group_sizes) {
        plan.rounds = std::max(plan.rounds, rounds_for(stage, size));
        arriving += std::min(advance, size);
      }
    }
    first_round += plan.rounds;
  }
  return plans;
}

int planned_rounds(const Format& format, std::span<const Entrant> entrants,
                   std::span<const Fixture> fixtures) {
  const std::vector<StagePlan> plans = plan_of(format, entrants, fixtures);
  return plans.back().first_round + plans.back().rounds - 1;
}

std::vector<std::vector<BracketSlot>> brackets_of(const Format& format,
                                                  std::span<const Entrant> entrants,
                                                  std::span<const Fixture> fixtures, int stage) {
  const Field field = field_of(format, entrants, fixtures, stage);
  std::vector<std::vector<BracketSlot>> brackets;
  if (!is_knockout(*field.rules)) return brackets;
  if (field.groups.empty()) {
    const std::vector<StagePlan> plans = plan_of(format, entrants, fixtures);
    brackets.reserve(plans[stage].group_sizes.size());
    for (const int size : plans[stage].group_sizes) {
      brackets.push_back(skeleton_of(*field.rules, size, plans[stage].first_round));
    }
    return brackets;
  }
  brackets.reserve(field.groups.size());
  for (const Group& group : field.groups) {
    brackets.push_back(Knockout(field, group).bracket(fixtures));
  }
  return brackets;
}

std::vector<Fixture> schedule_of(const Format& format, std::span<const Entrant> entrants,
                                 std::span<const Fixture> fixtures, int stage) {
  Field field = field_of(format, entrants, fixtures, stage);
  std::vector<Fixture> schedule;
  if (field.rules->kind != StageKind::round_robin) return schedule;
  for (Group& group : field.groups) {
    for (; next_round_of(field, group); ++group.rounds_drawn) {
      std::ranges::move(draw_round_robin(field, group), std::back_inserter(schedule));
    }
  }
  std::ranges::sort(schedule, {}, [](const Fixture& fixture) {
    return std::tuple(fixture.round, fixture.group, fixture.slot);
  });
  return schedule;
}

}  // namespace banzuke::tournament
