#pragma once

#include <span>
#include <vector>

#include "banzuke/tournament/fixture.hpp"
#include "banzuke/tournament/format.hpp"

// One stage of a snapshot, sorted into its groups. It points into the snapshot.
namespace banzuke::tournament {

struct Group {
  int number = 0;
  /// By seed. Each has the forfeit that their status would give them now.
  std::vector<Seat> members;
  /// In no order.
  std::vector<const Fixture*> fixtures;
  int rounds_drawn = 0;

  /// Indexes into `members`.
  [[nodiscard]] std::vector<int> active() const;
};

struct Field {
  const Stage* rules = nullptr;
  int stage = 0;
  int first_round = 1;
  /// Of the largest group in the first round, so that late entries add no rounds.
  int opening_size = 0;
  /// None, if the stage has nobody yet.
  std::vector<Group> groups;
  /// For each entrant, their index in their group's `members`, or -1.
  std::vector<int> member_index;

  [[nodiscard]] int member_of(const Seat& seat) const { return member_index[seat.entrant]; }
  [[nodiscard]] int rounds_drawn() const;
  [[nodiscard]] int planned_rounds() const;
  void add(const Fixture& fixture);
  /// A fixture of these members, in the group's next round.
  [[nodiscard]] Fixture next_fixture(const Group& group, int slot,
                                     std::span<const int> members) const;
};

/// A stage's first round seats everyone in it, so the fixtures say who is where. The first stage
/// also has those who are about to be drawn: everyone before the start, and late entrants after.
Field field_of(const Format& format, std::span<const Entrant> entrants,
               std::span<const Fixture> fixtures, int stage);

/// A stage that is about to begin with `seeded`, best first.
Field new_field(const Format& format, int stage, int first_round, std::span<const Seat> seeded,
                std::size_t entrants);

/// The last with a fixture, or 0.
int latest_stage(std::span<const Fixture> fixtures);

/// The hand that a card goes to, when they are dealt there and back.
int snake(int card, int hands);

/// There are fewer than the stage asks for, if withdrawals have left too few to fill them.
std::vector<int> group_sizes(const Stage& stage, int entrants);
std::vector<int> sizes_of(const Field& field);

/// How many times a field must be halved to leave one, and at least once.
int halvings(int size);

/// The most rounds that a group of that size plays.
int rounds_for(const Stage& stage, int size);

}  // namespace banzuke::tournament
