#include "banzuke/tournament/detail/rounds.hpp"

#include <algorithm>
#include <string>

#include "banzuke/tournament/detail/check_stage.hpp"
#include "banzuke/tournament/detail/knockout.hpp"
#include "banzuke/tournament/detail/round_robin.hpp"
#include "banzuke/tournament/detail/swiss.hpp"
#include "banzuke/tournament/detail/tables.hpp"

namespace banzuke::tournament {
namespace {

std::optional<std::vector<Fixture>> draw_group(const Field& field, const Group& group, int round,
                                               std::uint64_t seed) {
  if (is_knockout(*field.rules)) return Knockout(field, group).draw(round);
  if (field.rules->kind == StageKind::round_robin) return draw_round_robin(field, group);
  Random random =
      Random::stream(seed, static_cast<std::uint64_t>(round) * most_groups + group.number);
  if (field.rules->kind == StageKind::tables) return draw_tables(field, group, random);
  return draw_swiss(field, group, random);
}

}  // namespace

std::optional<int> next_round_of(const Field& field, const Group& group) {
  const Stage& stage = *field.rules;
  if (group.members.empty()) return std::nullopt;
  if (is_knockout(stage)) return Knockout(field, group).next_round();
  int rounds = rounds_for(stage, static_cast<int>(group.members.size()));
  if (is_drawn_by_round(stage)) {
    // Too few to play still get a first round, of byes, which records that they came this far.
    rounds = std::ssize(group.active()) < fewest_seats(stage) ? 1 : field.planned_rounds();
  }
  if (group.rounds_drawn >= rounds) return std::nullopt;
  return field.first_round + group.rounds_drawn;
}

std::optional<int> next_round_of(const Field& field) {
  std::optional<int> first;
  for (const Group& group : field.groups) {
    const std::optional<int> round = next_round_of(field, group);
    if (round && (!first || *round < *first)) first = round;
  }
  return first;
}

Result<std::vector<Fixture>> draw_missing(const Field& field, int round, std::uint64_t seed) {
  std::vector<Fixture> fixtures;
  for (const Group& group : field.groups) {
    if (next_round_of(field, group) != round) continue;
    std::optional<std::vector<Fixture>> drawn = draw_group(field, group, round, seed);
    if (!drawn) {
      const std::string where =
          field.groups.size() > 1 ? " in group " + std::to_string(group.number + 1) : "";
      return Error{ErrorCode::wrong_state, stage_field(field.stage, "rounds"),
                   "no fresh pairing exists for round " + std::to_string(round) + where +
                       ": every way to pair it has a rematch; the stage can be ended early"};
    }
    std::ranges::move(*drawn, std::back_inserter(fixtures));
  }
  return fixtures;
}

}  // namespace banzuke::tournament
