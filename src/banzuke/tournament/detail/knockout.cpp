#include "banzuke/tournament/detail/knockout.hpp"

#include <algorithm>
#include <tuple>

#include "banzuke/tournament/detail/skeleton.hpp"

namespace banzuke::tournament {

Knockout::Knockout(const Field& field, const Group& group)
    : field_(field),
      group_(group),
      slots_(skeleton_of(*field.rules, static_cast<int>(group.members.size()), field.first_round)) {
  const auto key = [](const auto* at) { return std::tuple(at->round, at->part, at->slot); };
  std::vector<const Fixture*> sorted = group.fixtures;
  std::ranges::sort(sorted, {}, key);
  states_.reserve(slots_.size());
  for (const BracketSlot& slot : slots_) {
    const auto found = std::ranges::lower_bound(sorted, key(&slot), {}, key);
    const Fixture* fixture = found != sorted.end() && key(*found) == key(&slot) ? *found : nullptr;
    states_.push_back(state_of(slot, fixture));
    if (states_.back().fixture != fixture) stale_.push_back(fixture);
  }
}

int Knockout::member_from(const Source& source) const {
  if (source.from == From::nobody) return no_one;
  if (source.from == From::seed) return source.index;
  return source.from == From::winner ? states_[source.index].winner : states_[source.index].loser;
}

Knockout::State Knockout::state_of(const BracketSlot& slot, const Fixture* fixture) const {
  State state{.seated = {member_from(slot.top), member_from(slot.bottom)}};
  if (std::ranges::min(state.seated) == unknown) return {};
  std::erase(state.seated, no_one);
  if (slot.part == Part::reset) {
    // It is needed only if the winners' side, which sits first, lost the final.
    if (state.seated != states_[slot.top.index].seated || state.seated.size() < 2) {
      state.seated.clear();
    }
  } else if (slot.part != Part::final || field_.rules->kind != StageKind::double_elimination) {
    std::ranges::sort(state.seated);
  }
  if (state.seated.empty()) return {.skipped = true, .winner = no_one, .loser = no_one};

  const auto member_of = [&](const Seat& seat) { return field_.member_of(seat); };
  if (fixture == nullptr || !std::ranges::equal(fixture->seats, state.seated, {}, member_of)) {
    return state;
  }
  state.fixture = fixture;
  const Progress progress = progress_of(*field_.rules, *fixture);
  if (!progress.decided) return state;
  state.winner = progress.winner ? state.seated[*progress.winner] : no_one;
  state.loser =
      progress.winner && state.seated.size() == 2 ? state.seated[1 - *progress.winner] : no_one;
  return state;
}

std::optional<int> Knockout::next_round() const {
  std::optional<int> round;
  for (std::size_t at = 0; at < slots_.size(); ++at) {
    if (states_[at].seated.empty() || states_[at].fixture != nullptr) continue;
    if (!round || slots_[at].round < *round) round = slots_[at].round;
  }
  return round;
}

std::vector<Fixture> Knockout::draw(int round) const {
  std::vector<Fixture> fixtures;
  for (std::size_t at = 0; at < slots_.size(); ++at) {
    const State& state = states_[at];
    if (slots_[at].round != round || state.seated.empty() || state.fixture != nullptr) continue;
    Fixture& fixture =
        fixtures.emplace_back(field_.next_fixture(group_, slots_[at].slot, state.seated));
    fixture.round = round;
    fixture.part = slots_[at].part;
  }
  return fixtures;
}

std::vector<int> Knockout::lasted() const {
  const bool is_double = field_.rules->kind == StageKind::double_elimination;
  // Twice the round, which leaves room for the winner of the match for third.
  std::vector<int> levels(group_.members.size(), still_in);
  for (std::size_t at = 0; at < slots_.size(); ++at) {
    const State& state = states_[at];
    const Part part = slots_[at].part;
    const int round = slots_[at].round - field_.first_round + 1;
    for (const int member : state.seated) {
      if (part == Part::third) {
        if (member == state.winner) ++levels[member];
      } else if (state.winner == unknown || member == state.winner) {
        levels[member] = still_in;
      } else if (!is_double || part != Part::winners) {
        levels[member] = 2 * round;
      } else if (member != state.loser) {
        // Absent with their opponent: out, as if from the losers' round that they would drop to.
        levels[member] = 2 * std::max(2, 2 * round - 1);
      }
    }
  }
  return levels;
}

std::vector<BracketSlot> Knockout::bracket(std::span<const Fixture> fixtures) const {
  std::vector<BracketSlot> slots = slots_;
  for (std::size_t at = 0; at < slots.size(); ++at) {
    BracketSlot& slot = slots[at];
    slot.skipped = states_[at].skipped;
    if (slot.skipped) continue;
    for (Source* source : {&slot.top, &slot.bottom}) {
      const int member = member_from(*source);
      if (member >= 0) source->entrant = group_.members[member].entrant;
    }
    if (states_[at].fixture != nullptr) {
      slot.fixture = static_cast<int>(states_[at].fixture - fixtures.data());
    }
  }
  return slots;
}

}  // namespace banzuke::tournament
