#pragma once

#include <vector>

#include "banzuke/base/random.hpp"

namespace banzuke::tournament {

/// A table for each of `seated`, so that sizes differ by at most one and few meet again who shared
/// one of the `earlier` tables. Round 0 is dealt in a snake. The search is bounded, so it may miss
/// the best seating.
std::vector<int> mix_tables(int seated, int tables, int round,
                            const std::vector<std::vector<int>>& earlier, Random& random);

}  // namespace banzuke::tournament
