#include "banzuke/tournament/draw.hpp"

#include <deque>
#include <iterator>
#include <string>

#include "banzuke/tournament/detail/advancing.hpp"
#include "banzuke/tournament/detail/field.hpp"
#include "banzuke/tournament/detail/rounds.hpp"

namespace banzuke::tournament {

Result<Draw> draw_next(const Format& format, std::span<const Entrant> entrants,
                       std::span<const Fixture> fixtures, std::uint64_t seed) {
  Field field = field_of(format, entrants, fixtures, latest_stage(fixtures));
  std::optional<int> in_play = round_in_play(format, fixtures);
  // The field points into it as it grows.
  std::deque<Fixture> drawn;
  for (;;) {
    const std::optional<int> round = next_round_of(field);
    if (in_play && (!round || *in_play < *round)) {
      if (!drawn.empty()) break;
      return Error{ErrorCode::wrong_state, "round",
                   "round " + std::to_string(*in_play) + " still has an undecided fixture"};
    }
    if (!round) {
      const int next = field.stage + 1;
      if (next == std::ssize(format.stages)) break;
      field = new_field(format, next, field.first_round + field.rounds_drawn(),
                        advancing_from(field, format.stages[next]), entrants.size());
      continue;
    }
    BANZUKE_ASSIGN(std::vector<Fixture> missing, draw_missing(field, *round, seed));
    require(!missing.empty(), "a round that lacks fixtures gets some");
    const bool has_play = round_in_play(format, missing).has_value();
    for (Fixture& fixture : missing) field.add(drawn.emplace_back(std::move(fixture)));
    if (has_play) {
      in_play = round;
      break;
    }
  }
  return Draw{{std::move_iterator(drawn.begin()), std::move_iterator(drawn.end())}, in_play};
}

bool lacks_fresh_pairing(const Error& error) {
  return error.code == ErrorCode::wrong_state && error.field.ends_with("].rounds");
}

std::optional<int> round_in_play(const Format& format, std::span<const Fixture> fixtures) {
  std::optional<int> round;
  for (const Fixture& fixture : fixtures) {
    if (round && *round <= fixture.round) continue;
    if (!progress_of(format.stages[fixture.stage], fixture).decided) round = fixture.round;
  }
  return round;
}

Result<Format> end_stage_early(Format format, std::span<const Entrant> entrants,
                               std::span<const Fixture> fixtures) {
  if (fixtures.empty()) return Error{ErrorCode::wrong_state, "", "no round has been drawn"};
  const int stage = latest_stage(fixtures);
  if (is_knockout(format.stages[stage])) {
    return Error{ErrorCode::wrong_state, "", "a knockout cannot be ended early"};
  }
  format.stages[stage].rounds = field_of(format, entrants, fixtures, stage).rounds_drawn();
  return format;
}

}  // namespace banzuke::tournament
