#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "banzuke/base/fraction.hpp"
#include "banzuke/base/result.hpp"
#include "banzuke/ladder/rules.hpp"
#include "banzuke/tournament/standings.hpp"

namespace banzuke::tournament {

struct PrizeTable {
  /// From first place down. They never rise, and add up to 1.
  std::vector<Fraction> shares{{1, 1}};
  /// Of the pot, from 0 to 1. It is taken first, and rounded down.
  Fraction rake;
  /// Who gets the units that rounding leaves.
  Remainder remainder = Remainder::players;

  friend bool operator==(const PrizeTable&, const PrizeTable&) = default;
};

/// The amounts and the rake add up to the pot.
struct Prizes {
  /// By entrant.
  std::vector<std::int64_t> amounts;
  /// All that the house keeps: with any remainder, and the whole pot if nobody can take a prize.
  std::int64_t rake = 0;
};

/// Fields are `rake`, `shares` and `shares[1]`.
Result<void> check_prizes(const PrizeTable& table);

/// Divides a pot of 0 to 2^53 over what ranking_of gave. Those who tie split the places that they
/// span. With fewer takers than shares, the shares that are taken grow in proportion.
Result<Prizes> divide_prizes(const PrizeTable& table, std::int64_t pot,
                             std::span<const Placement> ranking);

}  // namespace banzuke::tournament
