#include "banzuke/tournament/standings.hpp"

#include <algorithm>
#include <tuple>

#include "banzuke/tournament/detail/field.hpp"
#include "banzuke/tournament/detail/rows.hpp"

namespace banzuke::tournament {

std::vector<std::vector<Row>> standings_of(const Format& format, std::span<const Entrant> entrants,
                                           std::span<const Fixture> fixtures, int stage) {
  const Field field = field_of(format, entrants, fixtures, stage);
  std::vector<std::vector<Row>> groups;
  groups.reserve(field.groups.size());
  for (const Group& group : field.groups) groups.push_back(rows_of(field, group));
  if (latest_stage(fixtures) > stage) {
    const Field next = field_of(format, entrants, fixtures, stage + 1);
    for (std::vector<Row>& rows : groups) {
      for (Row& row : rows) row.advances = next.member_index[row.entrant] >= 0;
    }
  }
  return groups;
}

std::vector<Placement> ranking_of(const Format& format, std::span<const Entrant> entrants,
                                  std::span<const Fixture> fixtures) {
  std::vector<Placement> ranking(entrants.size());
  for (int entrant = 0; entrant < std::ssize(entrants); ++entrant) {
    ranking[entrant].entrant = entrant;
  }
  std::vector<int> rank_in_group(entrants.size());
  for (int stage = 0, latest = latest_stage(fixtures); stage <= latest; ++stage) {
    const Field field = field_of(format, entrants, fixtures, stage);
    for (const Group& group : field.groups) {
      for (const Row& row : rows_of(field, group)) {
        ranking[row.entrant].stage = stage;
        ranking[row.entrant].group = group.number;
        rank_in_group[row.entrant] = row.rank;
      }
    }
  }
  for (const Fixture& fixture : fixtures) {
    for (const Seat& seat : fixture.seats) {
      ranking[seat.entrant].takes_prize = entrants[seat.entrant].status != Status::disqualified;
    }
  }

  const auto standing = [&](const Placement& placement) {
    if (entrants[placement.entrant].status == Status::disqualified) return std::tuple(2, 0, 0);
    if (!placement.stage) return std::tuple(1, 0, 0);
    return std::tuple(-*placement.stage, format.league ? placement.group : 0,
                      rank_in_group[placement.entrant]);
  };
  std::ranges::sort(ranking, {}, [&](const Placement& placement) {
    return std::pair(standing(placement), placement.entrant);
  });
  for (int at = 1; at < std::ssize(ranking); ++at) {
    const bool ties = standing(ranking[at]) == standing(ranking[at - 1]);
    ranking[at].rank = ties ? ranking[at - 1].rank : at + 1;
  }
  return ranking;
}

}  // namespace banzuke::tournament
