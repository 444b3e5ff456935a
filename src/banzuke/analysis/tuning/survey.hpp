#pragma once

#include <cstddef>

#include "banzuke/analysis/placed_history.hpp"

namespace banzuke::analysis::tuning {

/// What the order in which a history lists its sides says of their results.
enum class Listing : std::uint8_t {
  nothing,
  /// The first side wins more often, or less often, than chance explains.
  advantage,
  /// It nearly always wins, or loses: the sides were listed by their result.
  result,
};

/// What a history has for a model to use, and on what scale.
struct Survey {
  /// Matches that were not a tie among all their sides.
  std::size_t decided = 0;
  /// Independent comparisons in those: one fewer than each match's sides.
  double comparisons = 0;
  /// Of the sides after the first, the share that tied with a side ahead of them in the list.
  double ties = 0;
  double side_size = 1;
  /// The share of the decided matches that the highest score won.
  double scored = 0;
  /// The median margin, where there was one. 0 if they were all the same, and so say nothing.
  double margin = 0;
  /// The mean time between a player's matches. 0 without dates.
  double idle_days = 0;
  Listing listing = Listing::nothing;
};

/// Reads the first `matches` and no others.
Survey survey(const PlacedHistory& history, std::size_t matches);

}  // namespace banzuke::analysis::tuning
