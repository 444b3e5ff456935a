#include "banzuke/tournament/check.hpp"

#include <algorithm>
#include <string>

#include "banzuke/base/limits.hpp"
#include "banzuke/tournament/detail/check_stage.hpp"
#include "banzuke/tournament/detail/field.hpp"

namespace banzuke::tournament {
namespace {

Result<void> check_league(const Format& format) {
  if (format.stages.size() != 1) return invalid("stages", "a league has one stage");
  const Stage& stage = format.stages.front();
  if (stage.kind != StageKind::round_robin && stage.kind != StageKind::tables) {
    return invalid("stages[0].kind", "a league plays round_robin or tables");
  }
  if (stage.groups != 1) return invalid("stages[0].groups", "a league's groups are its divisions");
  const int largest = stage.kind == StageKind::tables ? limits::entrants : largest_round_robin;
  BANZUKE_TRY(check_range("league.promote", format.league->promote, 0, largest / 2));
  return check_range("league.division_size", format.league->division_size,
                     std::max(fewest_seats(stage), 2 * format.league->promote), largest);
}

Result<void> check_round_robin_size(int index, const Stage& stage, std::span<const int> sizes) {
  std::int64_t fixtures = 0;
  for (const int size : sizes) {
    if (size > largest_round_robin) {
      return invalid(stage_field(index, "groups"),
                     "a round robin is for at most " + std::to_string(largest_round_robin) +
                         " entrants in a group, not " + std::to_string(size));
    }
    fixtures += std::int64_t{rounds_for(stage, size)} * ((size + 1) / 2);
  }
  if (fixtures > most_round_robin_fixtures) {
    return invalid(stage_field(index, "groups"),
                   "the stage would have " + std::to_string(fixtures) + " fixtures, and may have " +
                       std::to_string(most_round_robin_fixtures));
  }
  return {};
}

/// Checks a stage against the sizes of its groups.
Result<void> check_sizes(int index, const Stage& stage, std::span<const int> sizes) {
  const int smallest = std::ranges::min(sizes);
  const std::string among = std::to_string(smallest) + " entrants";
  if (stage.advance > smallest) {
    return invalid(stage_field(index, "advance"),
                   std::to_string(*stage.advance) + " cannot advance from a group of " + among);
  }
  if (stage.kind == StageKind::round_robin) return check_round_robin_size(index, stage, sizes);
  const int fresh_rounds = smallest - 1 + smallest % 2;
  if (stage.kind == StageKind::swiss && rounds_for(stage, std::ranges::max(sizes)) > fresh_rounds) {
    return invalid(stage_field(index, "rounds"), "must be at most " + std::to_string(fresh_rounds) +
                                                     " for " + among + " to have no rematch");
  }
  return {};
}

Result<void> check_divisions(const Format& format, std::span<const Entrant> entrants) {
  for (std::size_t at = 0; at < entrants.size(); ++at) {
    BANZUKE_TRY(check_range("entrants[" + std::to_string(at) + "].division", entrants[at].division,
                            0, most_groups - 1));
  }
  const Stage& stage = format.stages.front();
  const std::vector<int> sizes = sizes_of(field_of(format, entrants, {}, 0));
  for (std::size_t at = 0; at < sizes.size(); ++at) {
    const std::string has =
        "division " + std::to_string(at + 1) + " has " + std::to_string(sizes[at]) + ", and needs ";
    if (sizes[at] < fewest_seats(stage)) {
      return invalid("entrants", has + std::to_string(fewest_seats(stage)) + " to play");
    }
    const int movers =
        format.league->promote * ((at > 0 ? 1 : 0) + (at + 1 < sizes.size() ? 1 : 0));
    if (sizes[at] < movers) {
      return invalid("league.promote", has + std::to_string(movers) + " to send up and down");
    }
  }
  return check_sizes(0, stage, sizes);
}

}  // namespace

Result<Format> check_format(Format format, const MatchRules& match) {
  const int stages = static_cast<int>(format.stages.size());
  if (stages < 1 || stages > most_stages) {
    return invalid("stages", "must have 1 to " + std::to_string(most_stages) + " stages");
  }
  for (int index = 0; index < stages; ++index) {
    Stage& stage = format.stages[index];
    if (const Result<void> fitted = fit_stage(stage, match); !fitted) {
      return invalid(stage_field(index, fitted.error().field), fitted.error().message);
    }
  }
  if (format.league) BANZUKE_TRY(check_league(format));
  if (format.stages.back().advance) {
    return invalid(stage_field(stages - 1, "advance"), "no stage follows this one");
  }
  for (int index = 1; index < stages; ++index) {
    const Stage& before = format.stages[index - 1];
    const Stage& stage = format.stages[index];
    const std::string field = stage_field(index - 1, "advance");
    if (!before.advance) return invalid(field, "is needed, as another stage follows");
    const int arriving = *before.advance * before.groups;
    const int needed = stage.groups * fewest_seats(stage);
    if (arriving < needed || arriving > limits::entrants) {
      return invalid(field, "sends on " + std::to_string(arriving) + ", and the next stage takes " +
                                std::to_string(needed) + " to " + std::to_string(limits::entrants));
    }
    BANZUKE_TRY(check_sizes(index, stage, group_sizes(stage, arriving)));
  }
  return format;
}

Result<void> check_start(const Format& format, std::span<const Entrant> entrants) {
  const Stage& stage = format.stages.front();
  const auto active = std::ranges::count(entrants, Status::active, &Entrant::status);
  const int needed = stage.groups * fewest_seats(stage);
  if (active < needed || active > limits::entrants) {
    return invalid("entrants", "the format takes " + std::to_string(needed) + " to " +
                                   std::to_string(limits::entrants) + " entrants, not " +
                                   std::to_string(active));
  }
  if (format.league) return check_divisions(format, entrants);
  return check_sizes(0, stage, group_sizes(stage, static_cast<int>(active)));
}

Result<void> check_late_entry(const Format& format, std::span<const Entrant> entrants,
                              std::span<const Fixture> fixtures, const Entrant& entrant) {
  if (fixtures.empty()) return {};
  const auto too_late = [](const std::string& why) {
    return Error{ErrorCode::wrong_state, "", "it is too late to enter: " + why};
  };
  if (!is_drawn_by_round(format.stages.front())) {
    return too_late("the first stage was drawn as a whole at the start");
  }
  const Field field = field_of(format, entrants, fixtures, 0);
  if (latest_stage(fixtures) > 0 || field.rounds_drawn() >= field.planned_rounds()) {
    return too_late("the first stage has no round left to draw");
  }
  if (!format.league) return {};
  return check_range("division", entrant.division, 0, static_cast<int>(field.groups.size()) - 1);
}

}  // namespace banzuke::tournament
