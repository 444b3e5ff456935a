#include "banzuke/tournament/detail/tally.hpp"

#include <algorithm>

namespace banzuke::tournament {
namespace {

std::int64_t units_of(Fraction points) {
  return points.numerator * (units_in_point / points.denominator);
}

/// The mean of `tied` places from `place` on. A short table's places are spread evenly over the
/// scale, so that its first and last get what a full table's do.
std::int64_t units_for_places(std::span<const Fraction> by_place, int seats, int place, int tied) {
  const int steps = seats - 1;
  std::int64_t sum = 0;
  for (int at = place - 1; at < place - 1 + tied; ++at) {
    const int along = at * (static_cast<int>(by_place.size()) - 1);
    const int beyond = along % steps;
    sum += units_of(by_place[along / steps]) * (steps - beyond);
    if (beyond > 0) sum += units_of(by_place[along / steps + 1]) * beyond;
  }
  return sum / (std::int64_t{steps} * tied);
}

std::int64_t units_for_bye(const Stage& stage) {
  if (stage.points.bye) return units_of(*stage.points.bye);
  if (stage.kind == StageKind::round_robin) return 0;
  if (stage.kind != StageKind::tables) return units_of(stage.points.win);
  return units_for_places(stage.points.by_place, *stage.table_size, 1, *stage.table_size);
}

/// How many hold a place, leaving out those who forfeit.
int holders_of(const Fixture& fixture, std::span<const int> places, int place) {
  int holders = 0;
  for (std::size_t seat = 0; seat < places.size(); ++seat) {
    if (places[seat] == place && fixture.seats[seat].forfeit == Forfeit::none) ++holders;
  }
  return holders;
}

std::int64_t units_for_seat(const Stage& stage, const Fixture& fixture, std::span<const int> places,
                            std::size_t seat) {
  const Points& points = stage.points;
  const bool forfeits = fixture.seats[seat].forfeit != Forfeit::none;
  if (places.size() == 1) return forfeits ? 0 : units_for_bye(stage);
  const int tied = holders_of(fixture, places, places[seat]);
  if (stage.kind == StageKind::tables) {
    if (forfeits) return units_of(points.by_place.back());
    return units_for_places(points.by_place, static_cast<int>(places.size()), places[seat], tied);
  }
  if (places[seat] > 1) return units_of(points.loss);
  return units_of(tied == 1 ? points.win : points.draw);
}

void add_points_for_missed_rounds(const Field& field, const Group& group,
                                  std::vector<Tally>& tallies) {
  const std::int64_t each = units_of(field.rules->points.late);
  if (each == 0) return;
  std::vector<int> missed(tallies.size(), group.rounds_drawn);
  for (const Fixture* fixture : group.fixtures) {
    for (const Seat& seat : fixture->seats) {
      int& rounds = missed[field.member_of(seat)];
      rounds = std::min(rounds, fixture->round - field.first_round);
    }
  }
  for (std::size_t at = 0; at < tallies.size(); ++at) tallies[at].points += each * missed[at];
}

}  // namespace

std::vector<Decided> decided_in(const Stage& stage, const Group& group) {
  std::vector<Decided> decided;
  decided.reserve(group.fixtures.size());
  for (const Fixture* fixture : group.fixtures) {
    Progress progress = progress_of(stage, *fixture);
    if (progress.decided) decided.push_back({fixture, std::move(progress.places)});
  }
  return decided;
}

std::vector<std::int64_t> points_in(const Stage& stage, const Fixture& fixture) {
  const std::vector<int> places = progress_of(stage, fixture).places;
  std::vector<std::int64_t> points(places.size());
  for (std::size_t seat = 0; seat < places.size(); ++seat) {
    points[seat] = units_for_seat(stage, fixture, places, seat);
  }
  return points;
}

std::vector<Tally> tallies_of(const Field& field, const Group& group,
                              std::span<const Decided> decided) {
  std::vector<Tally> tallies(group.members.size());
  for (const auto& [fixture, places] : decided) {
    const bool first_is_shared = holders_of(*fixture, places, 1) > 1;
    for (std::size_t seat = 0; seat < places.size(); ++seat) {
      Tally& tally = tallies[field.member_of(fixture->seats[seat])];
      tally.points += units_for_seat(*field.rules, *fixture, places, seat);
      if (places.size() == 1) {
        tally.byes += places[seat] == 1 ? 1 : 0;
      } else if (places[seat] > 1) {
        ++tally.losses;
      } else {
        ++(first_is_shared ? tally.draws : tally.wins);
      }
    }
  }
  add_points_for_missed_rounds(field, group, tallies);
  return tallies;
}

}  // namespace banzuke::tournament
