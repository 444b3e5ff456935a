#include "banzuke/tournament/detail/tables.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "banzuke/tournament/detail/mixing.hpp"
#include "banzuke/tournament/detail/rows.hpp"

namespace banzuke::tournament {
namespace {

/// Takes `count` out of `order`: those who have rested least, and among them the lowest.
std::vector<int> take_resting(const Field& field, const Group& group, int count,
                              std::vector<int>& order) {
  std::vector<int> byes(group.members.size());
  for (const Fixture* fixture : group.fixtures) {
    if (fixture->seats.size() == 1) ++byes[field.member_of(fixture->seats.front())];
  }
  std::vector<int> turns(order.size());
  std::iota(turns.begin(), turns.end(), 0);
  std::ranges::sort(turns, {}, [&](int at) { return std::pair(byes[order[at]], -at); });
  std::vector<int> resting(count);
  for (int at = 0; at < count; ++at) resting[at] = std::exchange(order[turns[at]], -1);
  std::erase(order, -1);
  return resting;
}

/// A table for each of `seated` in turn, with the larger tables first.
std::vector<int> tables_from_the_top(int seated, int tables) {
  std::vector<int> table_of;
  for (int table = 0; table < tables; ++table) {
    table_of.insert(table_of.end(), seated / tables + (table < seated % tables ? 1 : 0), table);
  }
  return table_of;
}

/// The group's earlier tables, as indexes into `order`.
std::vector<std::vector<int>> earlier_tables(const Field& field, const Group& group,
                                             std::span<const int> order) {
  std::vector<int> index_of(group.members.size(), -1);
  for (int at = 0; at < std::ssize(order); ++at) index_of[order[at]] = at;
  std::vector<std::vector<int>> tables;
  tables.reserve(group.fixtures.size());
  for (const Fixture* fixture : group.fixtures) {
    std::vector<int>& table = tables.emplace_back();
    for (const Seat& seat : fixture->seats) {
      if (const int at = index_of[field.member_of(seat)]; at >= 0) table.push_back(at);
    }
  }
  return tables;
}

/// Those who have sat late in the order so far now sit early. Lots decide between equals.
void order_seats(const Field& field, const Group& group, Random& random,
                 std::vector<std::vector<int>>& tables) {
  std::vector<std::pair<int, std::uint64_t>> keys(group.members.size());
  for (auto& key : keys) key.second = random.next();
  for (const Fixture* fixture : group.fixtures) {
    const int seats = static_cast<int>(fixture->seats.size());
    for (int seat = 0; seat < seats; ++seat) {
      keys[field.member_of(fixture->seats[seat])].first += seats - 1 - 2 * seat;
    }
  }
  for (std::vector<int>& table : tables) {
    std::ranges::sort(table, {}, [&](int member) { return keys[member]; });
  }
}

}  // namespace

std::vector<int> seating_order(const Field& field, const Group& group) {
  if (field.rules->seating == Seating::fewest_repeats) return group.active();
  std::vector<int> order;
  for (const Row& row : rows_of(field, group)) {
    const int member = field.member_index[row.entrant];
    if (group.members[member].forfeit == Forfeit::none) order.push_back(member);
  }
  return order;
}

std::vector<Fixture> draw_tables(const Field& field, const Group& group, Random& random) {
  const Stage& stage = *field.rules;
  std::vector<int> order = seating_order(field, group);
  const int active = static_cast<int>(order.size());
  const int size = *stage.table_size;
  int count = (active + size - 1) / size;
  std::vector<int> resting;
  if (count * fewest_seats(stage) > active) {
    --count;
    resting = take_resting(field, group, active % size, order);
  }

  const int seated = static_cast<int>(order.size());
  const std::vector<int> table_of = stage.seating == Seating::by_standing && group.rounds_drawn > 0
                                        ? tables_from_the_top(seated, count)
                                        : mix_tables(seated, count, group.rounds_drawn,
                                                     earlier_tables(field, group, order), random);
  std::vector<std::vector<int>> tables(count);
  for (int at = 0; at < seated; ++at) tables[table_of[at]].push_back(order[at]);
  order_seats(field, group, random, tables);
  tables.reserve(tables.size() + resting.size());
  for (const int member : resting) tables.push_back({member});

  std::vector<Fixture> fixtures;
  fixtures.reserve(tables.size());
  for (const std::vector<int>& table : tables) {
    fixtures.push_back(field.next_fixture(group, static_cast<int>(fixtures.size()), table));
  }
  return fixtures;
}

}  // namespace banzuke::tournament
