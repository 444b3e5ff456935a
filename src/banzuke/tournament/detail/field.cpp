#include "banzuke/tournament/detail/field.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace banzuke::tournament {
namespace {

Group& group_numbered(Field& field, int number) {
  require(number >= 0 && number < most_groups, "a group's number is within the limit");
  while (std::ssize(field.groups) <= number) {
    field.groups.push_back({.number = static_cast<int>(field.groups.size())});
  }
  return field.groups[number];
}

void index_members(Field& field) {
  for (Group& group : field.groups) {
    std::ranges::sort(group.members, {}, &Seat::seed);
    for (int at = 0; at < std::ssize(group.members); ++at) {
      field.member_index[group.members[at].entrant] = at;
    }
  }
}

/// Active, and not in the field yet. In the first stage, an entrant's seed is their index.
std::vector<Seat> still_outside(const Field& field, std::span<const Entrant> entrants) {
  std::vector<Seat> outside;
  for (int entrant = 0; entrant < std::ssize(entrants); ++entrant) {
    if (entrants[entrant].status != Status::active || field.member_index[entrant] >= 0) continue;
    outside.push_back({.entrant = entrant, .seed = entrant});
  }
  return outside;
}

void admit_late_entrants(const Format& format, std::span<const Entrant> entrants, Field& field) {
  const int rounds = field.planned_rounds();
  for (const Seat& seat : still_outside(field, entrants)) {
    Group* smallest = nullptr;
    for (Group& group : field.groups) {
      if (group.rounds_drawn >= rounds) continue;
      if (format.league && group.number != entrants[seat.entrant].division) continue;
      if (smallest == nullptr || group.members.size() < smallest->members.size()) smallest = &group;
    }
    if (smallest != nullptr) smallest->members.push_back(seat);
  }
}

void read_fixtures(std::span<const Entrant> entrants, std::span<const Fixture> fixtures,
                   Field& field) {
  std::vector<int> opening_sizes;
  for (const Fixture& fixture : fixtures) {
    if (fixture.stage != field.stage) continue;
    Group& group = group_numbered(field, fixture.group);
    field.add(fixture);
    opening_sizes.resize(field.groups.size());
    for (const Seat& seat : fixture.seats) {
      require(seat.entrant >= 0 && seat.entrant < std::ssize(entrants), "a seat holds an entrant");
      if (fixture.round == field.first_round) {
        field.opening_size = std::max(field.opening_size, ++opening_sizes[fixture.group]);
      }
      if (field.member_of(seat) >= 0) continue;
      field.member_index[seat.entrant] = 0;
      group.members.push_back({seat.entrant, seat.seed, forfeit_of(entrants[seat.entrant].status)});
    }
  }
}

}  // namespace

std::vector<int> Group::active() const {
  std::vector<int> indexes;
  for (int at = 0; at < std::ssize(members); ++at) {
    if (members[at].forfeit == Forfeit::none) indexes.push_back(at);
  }
  return indexes;
}

int Field::rounds_drawn() const {
  int rounds = 0;
  for (const Group& group : groups) rounds = std::max(rounds, group.rounds_drawn);
  return rounds;
}

int Field::planned_rounds() const { return rounds_for(*rules, opening_size); }

void Field::add(const Fixture& fixture) {
  Group& group = groups[fixture.group];
  group.fixtures.push_back(&fixture);
  group.rounds_drawn = std::max(group.rounds_drawn, fixture.round - first_round + 1);
}

Fixture Field::next_fixture(const Group& group, int slot, std::span<const int> members) const {
  Fixture fixture{.stage = stage,
                  .round = first_round + group.rounds_drawn,
                  .group = group.number,
                  .slot = slot};
  fixture.seats.reserve(members.size());
  for (const int member : members) fixture.seats.push_back(group.members[member]);
  return fixture;
}

Field field_of(const Format& format, std::span<const Entrant> entrants,
               std::span<const Fixture> fixtures, int stage) {
  require(stage >= 0 && stage < std::ssize(format.stages), "the format has the stage");
  Field field{.rules = &format.stages[stage],
              .stage = stage,
              .member_index = std::vector<int>(entrants.size(), -1)};
  if (fixtures.empty() && stage == 0) {
    const std::vector<Seat> seeded = still_outside(field, entrants);
    if (!format.league) return new_field(format, 0, 1, seeded, entrants.size());
    for (const Seat& seat : seeded) {
      Group& division = group_numbered(field, entrants[seat.entrant].division);
      division.members.push_back(seat);
      field.opening_size = std::max(field.opening_size, static_cast<int>(division.members.size()));
    }
  } else {
    field.first_round = std::numeric_limits<int>::max();
    for (const Fixture& fixture : fixtures) {
      if (fixture.stage == stage) field.first_round = std::min(field.first_round, fixture.round);
    }
    read_fixtures(entrants, fixtures, field);
    if (stage == 0 && is_drawn_by_round(*field.rules) && latest_stage(fixtures) == 0) {
      admit_late_entrants(format, entrants, field);
    }
  }
  index_members(field);
  return field;
}

Field new_field(const Format& format, int stage, int first_round, std::span<const Seat> seeded,
                std::size_t entrants) {
  Field field{.rules = &format.stages[stage],
              .stage = stage,
              .first_round = first_round,
              .member_index = std::vector<int>(entrants, -1)};
  if (seeded.empty()) return field;
  const std::vector<int> sizes = group_sizes(*field.rules, static_cast<int>(seeded.size()));
  field.opening_size = std::ranges::max(sizes);
  for (int at = 0; at < std::ssize(seeded); ++at) {
    group_numbered(field, snake(at, static_cast<int>(sizes.size()))).members.push_back(seeded[at]);
  }
  index_members(field);
  return field;
}

int latest_stage(std::span<const Fixture> fixtures) {
  int stage = 0;
  for (const Fixture& fixture : fixtures) stage = std::max(stage, fixture.stage);
  return stage;
}

int snake(int card, int hands) {
  return card / hands % 2 == 0 ? card % hands : hands - 1 - card % hands;
}

std::vector<int> group_sizes(const Stage& stage, int entrants) {
  if (entrants == 0) return {};
  const int groups = std::clamp(entrants / fewest_seats(stage), 1, stage.groups);
  std::vector<int> sizes(groups);
  for (int at = 0; at < entrants; ++at) ++sizes[snake(at, groups)];
  return sizes;
}

std::vector<int> sizes_of(const Field& field) {
  std::vector<int> sizes;
  sizes.reserve(field.groups.size());
  for (const Group& group : field.groups) sizes.push_back(static_cast<int>(group.members.size()));
  return sizes;
}

int halvings(int size) {
  return std::countr_zero(std::bit_ceil(static_cast<unsigned>(std::max(size, 2))));
}

int rounds_for(const Stage& stage, int size) {
  if (size == 0) return 0;
  if (is_drawn_by_round(stage)) return stage.rounds.value_or(halvings(size));
  if (stage.kind == StageKind::single_elimination) return halvings(size);
  if (stage.kind == StageKind::double_elimination)
    return 2 * halvings(size) + (stage.reset ? 1 : 0);
  const int whole = stage.legs * (size - 1 + size % 2);
  return std::min(whole, stage.rounds.value_or(whole));
}

}  // namespace banzuke::tournament
