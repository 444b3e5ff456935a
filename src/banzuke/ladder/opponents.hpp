#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "banzuke/ladder/standing.hpp"

namespace banzuke {

/// A number for each opponent of a period, kept only until there are enough of them.
using Met = std::vector<std::int64_t>;

/// Counts a rated match's human opponents toward `leaderboard.min_opponents`. `tally` has the match
/// already. Whoever has had enough, or began the period without the rule, needs no more.
void count_opponents(const Rules& rules, std::span<const std::int64_t> opponents, Tally& tally,
                     Met& met);

}  // namespace banzuke
