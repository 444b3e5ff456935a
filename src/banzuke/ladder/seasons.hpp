#pragma once

#include <span>

#include "banzuke/ladder/standing.hpp"

// The end of a season writes no standing, however many there are. Each is reset as it is next read.
namespace banzuke {

/// One for each season that has ended, in order.
using Resets = std::span<const Reset>;

/// The standing after the resets that it has not had.
Standing carried_over(const Rules& rules, Resets resets, Standing standing);

/// Where a player now stands. `stored` is null for one who has no standing.
Standing standing_now(const Rules& rules, Resets resets, const Standing* stored,
                      const Grants& grants);

/// Null for a rank that wins nothing.
const SeasonPrize* prize_for(const SeasonRules& rules, int rank);

}  // namespace banzuke
