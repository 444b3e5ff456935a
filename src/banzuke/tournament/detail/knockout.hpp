#pragma once

#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "banzuke/tournament/detail/field.hpp"
#include "banzuke/tournament/plan.hpp"

namespace banzuke::tournament {

inline constexpr int still_in = std::numeric_limits<int>::max();

/// A group's bracket, filled in as far as its fixtures go. A fixture counts only if the results
/// before it lead to its very seats.
class Knockout {
 public:
  Knockout(const Field& field, const Group& group);

  /// The first in which a slot has its entrants, and no fixture.
  [[nodiscard]] std::optional<int> next_round() const;
  [[nodiscard]] std::vector<Fixture> draw(int round) const;
  /// The fixtures that do not count.
  [[nodiscard]] const std::vector<const Fixture*>& stale() const { return stale_; }
  /// For each member, a number that is larger the later they went out, or `still_in`.
  [[nodiscard]] std::vector<int> lasted() const;
  /// `fixtures` is the snapshot that the group points into.
  [[nodiscard]] std::vector<BracketSlot> bracket(std::span<const Fixture> fixtures) const;

 private:
  /// In place of a member.
  static constexpr int no_one = -1;
  static constexpr int unknown = -2;

  struct State {
    /// Members in seat order, once both sources are known.
    std::vector<int> seated;
    const Fixture* fixture = nullptr;
    bool skipped = false;
    int winner = unknown;
    int loser = unknown;
  };

  [[nodiscard]] int member_from(const Source& source) const;
  [[nodiscard]] State state_of(const BracketSlot& slot, const Fixture* fixture) const;

  const Field& field_;
  const Group& group_;
  std::vector<BracketSlot> slots_;
  std::vector<State> states_;
  std::vector<const Fixture*> stale_;
};

}  // namespace banzuke::tournament
