#include "banzuke/tournament/correction.hpp"

#include <algorithm>
#include <string>
#include <tuple>

#include "banzuke/tournament/detail/advancing.hpp"
#include "banzuke/tournament/detail/field.hpp"
#include "banzuke/tournament/detail/knockout.hpp"
#include "banzuke/tournament/detail/tables.hpp"
#include "banzuke/tournament/detail/tally.hpp"

namespace banzuke::tournament {
namespace {

/// The order in which a round of tables was seated, or would be now.
std::vector<int> seating_before(const Field& field, Group group, int round) {
  std::erase_if(group.fixtures, [&](const Fixture* fixture) { return fixture->round >= round; });
  group.rounds_drawn = round - field.first_round;
  // Those who have left since may have been in it.
  for (Seat& member : group.members) member.forfeit = Forfeit::none;
  return seating_order(field, group);
}

/// The fixtures of the same stage that rest on the old result.
std::vector<const Fixture*> resting_on(const Field& before, const Field& after, const Fixture& old,
                                       const Fixture& corrected) {
  const Stage& stage = *after.rules;
  const Group& group = after.groups[old.group];
  if (is_knockout(stage)) return Knockout(after, group).stale();
  if (!is_drawn_by_round(stage) || stage.seating == Seating::fewest_repeats) return {};

  int round = old.round + 1;
  if (points_in(stage, old) == points_in(stage, corrected)) {
    if (stage.kind == StageKind::swiss) return {};
    // Tables are seated by the tie-breaks too.
    while (round < after.first_round + group.rounds_drawn &&
           seating_before(before, before.groups[old.group], round) ==
               seating_before(after, group, round)) {
      ++round;
    }
  }
  std::vector<const Fixture*> later = group.fixtures;
  std::erase_if(later, [&](const Fixture* fixture) { return fixture->round < round; });
  return later;
}

/// Whether the next stage would have begun with other entrants, or other seeds.
bool changes_seeds(Field before, Field after, const Field& next) {
  for (Field* field : {&before, &after}) {
    for (Group& group : field->groups) {
      for (Seat& member : group.members) {
        // They were active when it was drawn, whatever they are now.
        if (next.member_of(member) >= 0) member.forfeit = Forfeit::none;
      }
    }
  }
  return advancing_from(before, *next.rules) != advancing_from(after, *next.rules);
}

Result<const Fixture*> find_original(const Format& format, std::span<const Fixture> fixtures,
                                     const Fixture& corrected) {
  const auto key = [](const Fixture& fixture) {
    return std::tuple(fixture.stage, fixture.round, fixture.group, fixture.part, fixture.slot);
  };
  const auto found = std::ranges::find(fixtures, key(corrected), key);
  if (found == fixtures.end()) {
    return invalid("fixture", "round " + std::to_string(corrected.round) + " has no such fixture");
  }
  const auto occupant = [](const Seat& seat) { return std::pair(seat.entrant, seat.seed); };
  if (!std::ranges::equal(found->seats, corrected.seats, {}, occupant, occupant)) {
    return invalid("seats", "must be those that were drawn");
  }
  BANZUKE_TRY(check_fixture(format.stages[corrected.stage], corrected));
  return &*found;
}

}  // namespace

Result<Undo> undo_for(const Format& format, std::span<const Entrant> entrants,
                      std::span<const Fixture> fixtures, const Fixture& corrected) {
  BANZUKE_ASSIGN(const Fixture* old, find_original(format, fixtures, corrected));
  const Field before = field_of(format, entrants, fixtures, old->stage);
  Field after = before;
  Group& group = after.groups[old->group];
  std::ranges::replace(group.fixtures, old, &corrected);

  std::vector<const Fixture*> undone = resting_on(before, after, *old, corrected);
  if (latest_stage(fixtures) > old->stage) {
    const bool reopens = !undone.empty() || !progress_of(*after.rules, corrected).decided ||
                         (is_knockout(*after.rules) && Knockout(after, group).next_round());
    if (reopens ||
        changes_seeds(before, after, field_of(format, entrants, fixtures, old->stage + 1))) {
      for (const Fixture& fixture : fixtures) {
        if (fixture.stage > old->stage) undone.push_back(&fixture);
      }
    }
  }

  Undo undo;
  undo.fixtures.reserve(undone.size());
  for (const Fixture* fixture : undone) {
    undo.fixtures.push_back(static_cast<int>(fixture - fixtures.data()));
    undo.from_round = std::min(fixture->round, undo.from_round.value_or(fixture->round));
  }
  std::ranges::sort(undo.fixtures);
  return undo;
}

}  // namespace banzuke::tournament
