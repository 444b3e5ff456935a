#include "banzuke/tournament/detail/skeleton.hpp"

#include "banzuke/tournament/detail/field.hpp"

namespace banzuke::tournament {
namespace {

/// Where the winners and the losers of one column of a bracket come from, top to bottom.
struct Column {
  std::vector<Source> winners;
  std::vector<Source> losers;
};

/// Adds a slot for each two of `sources`.
Column add_column(Part part, int round, const std::vector<Source>& sources,
                  std::vector<BracketSlot>& slots) {
  Column column{std::vector<Source>(sources.size() / 2), std::vector<Source>(sources.size() / 2)};
  for (std::size_t at = 0; at < column.winners.size(); ++at) {
    const Source& top = sources[2 * at];
    const Source& bottom = sources[2 * at + 1];
    const bool is_full = top.from != From::nobody && bottom.from != From::nobody;
    if (!is_full && top.from != From::seed) {
      column.winners[at] = top.from == From::nobody ? bottom : top;
      continue;
    }
    const int index = static_cast<int>(slots.size());
    slots.push_back({part, round, static_cast<int>(at), top, bottom});
    column.winners[at] = {From::winner, index};
    if (is_full) column.losers[at] = {From::loser, index};
  }
  return column;
}

/// Sets those who drop from the winners' part against the survivors of the losers'. Each drop is
/// crossed in another way, to land far from those whom it has met.
std::vector<Source> crossed(const std::vector<Source>& dropping,
                            const std::vector<Source>& survivors, int drop) {
  const std::size_t count = dropping.size();
  const std::array<std::size_t, 3> flips{count - 1, count / 2, (count - 1) / 2};
  std::vector<Source> sources(2 * count);
  for (std::size_t at = 0; at < count; ++at) {
    sources[2 * at] = dropping[at ^ flips[drop % 3]];
    sources[2 * at + 1] = survivors[at];
  }
  return sources;
}

}  // namespace

std::vector<int> bracket_order(int size) {
  std::vector<int> order{0};
  for (int doubled = halvings(size); doubled > 0; --doubled) {
    std::vector<int> wider(2 * order.size());
    for (std::size_t at = 0; at < order.size(); ++at) {
      wider[2 * at] = order[at];
      wider[2 * at + 1] = static_cast<int>(wider.size()) - 1 - order[at];
    }
    order = std::move(wider);
  }
  return order;
}

std::vector<BracketSlot> skeleton_of(const Stage& stage, int size, int first_round) {
  const bool is_double = stage.kind == StageKind::double_elimination;
  const int depth = halvings(size);
  std::vector<Source> standing;
  standing.reserve(std::size_t{1} << depth);
  for (const int seed : bracket_order(size)) {
    standing.push_back(seed < size ? Source{From::seed, seed} : Source{});
  }

  std::vector<BracketSlot> slots;
  std::vector<std::vector<Source>> losers(depth);
  for (int at = 0; at < depth; ++at) {
    const Part part = !is_double && at == depth - 1 ? Part::final : Part::winners;
    Column column = add_column(part, first_round + at, standing, slots);
    standing = std::move(column.winners);
    losers[at] = std::move(column.losers);
  }
  if (!is_double) {
    if (stage.third_place && depth > 1) {
      add_column(Part::third, first_round + depth - 1, losers[depth - 2], slots);
    }
    return slots;
  }

  std::vector<Source> survivors = losers.front();
  int round = first_round + 1;
  for (int at = 1; at < depth; ++at, round += 2) {
    survivors = add_column(Part::losers, round, survivors, slots).winners;
    survivors =
        add_column(Part::losers, round + 1, crossed(losers[at], survivors, at - 1), slots).winners;
  }
  const Column last = add_column(Part::final, round, {standing.front(), survivors.front()}, slots);
  if (stage.reset) {
    add_column(Part::reset, round + 1, {last.losers.front(), last.winners.front()}, slots);
  }
  return slots;
}

}  // namespace banzuke::tournament
