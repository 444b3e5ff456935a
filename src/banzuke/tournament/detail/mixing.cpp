#include "banzuke/tournament/detail/mixing.hpp"

#include <algorithm>
#include <limits>
#include <tuple>
#include <utility>

#include "banzuke/tournament/detail/field.hpp"

namespace banzuke::tournament {
namespace {

/// Of one draw, in entries read.
constexpr std::int64_t most_mixing_work = 100'000'000;
constexpr int swaps_for_each_entrant = 40;
/// One swap in this many is made although it adds repeats, to get out of a dead end.
constexpr int uphill_odds = 30;

/// Each row of the deal moves on by its own number of tables a round. In a finite field, two rows
/// then line up only once in `tables` rounds. That is so for a prime, and for 4, 8 and 16.
int table_by_design(int card, int tables, int round) {
  const int home = snake(card, tables);
  int row = card / tables % tables;
  if (tables != 4 && tables != 8 && tables != 16) return (home + row * round) % tables;
  int table = home;
  for (int bits = round % tables; bits > 0; bits /= 2) {
    if (bits % 2 == 1) table ^= row;
    row *= 2;
    // x^n + x + 1 is irreducible for n from 2 to 4.
    if (row >= tables) row ^= tables + 3;
  }
  return table;
}

/// Swaps entrants between tables. Two who sit together cost as much as they have met before.
class Mixer {
 public:
  Mixer(std::vector<int> table_of, int tables, const std::vector<std::vector<int>>& earlier)
      : table_of_(std::move(table_of)),
        sitting_(tables),
        history_(table_of_.size()),
        repeats_(table_of_.size()) {
    for (const std::vector<int>& table : earlier) {
      for (const int entrant : table) history_[entrant].push_back(&table);
    }
    for (int at = 0; at < std::ssize(table_of_); ++at) sitting_[table_of_[at]].push_back(at);
    for (int table = 0; table < tables; ++table) recount(table);
  }

  std::vector<int> search(Random& random) {
    const int size = static_cast<int>(table_of_.size());
    std::vector<int> best = table_of_;
    std::int64_t least = total_;
    work_ = 0;
    for (int swaps = swaps_for_each_entrant * size;
         swaps > 0 && least > 0 && work_ < most_mixing_work; --swaps) {
      int mover = random.index_below(size);
      while (repeats_[mover] == 0) mover = (mover + 1) % size;
      const auto [partner, change] = best_swap(mover, random.index_below(size));
      if (change > 0 && random.below(uphill_odds) != 0) continue;
      swap_seats(mover, partner);
      if (total_ < least) std::tie(least, best) = std::tie(total_, table_of_);
    }
    return best;
  }

 private:
  /// Once for each meeting.
  void for_each_met(int entrant, auto visit) {
    for (const std::vector<int>* table : history_[entrant]) {
      work_ += std::ssize(*table);
      for (const int other : *table) {
        if (other != entrant) visit(other);
      }
    }
  }

  void recount(int table) {
    for (const int entrant : sitting_[table]) {
      total_ -= std::exchange(repeats_[entrant], 0);
      for_each_met(entrant, [&](int other) { repeats_[entrant] += table_of_[other] == table; });
      total_ += repeats_[entrant];
    }
  }

  /// With whom, and what it would add. Of equals, the first from `start` on.
  std::pair<int, int> best_swap(int mover, int start) {
    const int home = table_of_[mover];
    const int size = static_cast<int>(table_of_.size());
    std::vector<int> at_table(sitting_.size());
    std::vector<int> at_home(size);
    for_each_met(mover, [&](int other) {
      ++at_table[table_of_[other]];
      // The two who swap do not meet.
      --at_home[other];
    });
    for (const int staying : sitting_[home]) {
      if (staying != mover) for_each_met(staying, [&](int other) { ++at_home[other]; });
    }
    work_ += size;
    std::pair best(mover, std::numeric_limits<int>::max());
    for (int step = 0; step < size; ++step) {
      const int other = start + step - (start + step < size ? 0 : size);
      if (table_of_[other] == home) continue;
      const int change =
          at_table[table_of_[other]] + at_home[other] - repeats_[mover] - repeats_[other];
      if (change < best.second) best = {other, change};
    }
    return best;
  }

  void swap_seats(int a, int b) {
    std::iter_swap(std::ranges::find(sitting_[table_of_[a]], a),
                   std::ranges::find(sitting_[table_of_[b]], b));
    std::swap(table_of_[a], table_of_[b]);
    recount(table_of_[a]);
    recount(table_of_[b]);
  }

  std::vector<int> table_of_;
  std::vector<std::vector<int>> sitting_;
  std::vector<std::vector<const std::vector<int>*>> history_;
  /// For each entrant, their earlier meetings with those at their table.
  std::vector<int> repeats_;
  std::int64_t total_ = 0;
  std::int64_t work_ = 0;
};

}  // namespace

std::vector<int> mix_tables(int seated, int tables, int round,
                            const std::vector<std::vector<int>>& earlier, Random& random) {
  std::vector<int> table_of(seated);
  if (tables < 2) return table_of;
  for (int card = 0; card < seated; ++card) table_of[card] = table_by_design(card, tables, round);
  return Mixer(std::move(table_of), tables, earlier).search(random);
}

}  // namespace banzuke::tournament
