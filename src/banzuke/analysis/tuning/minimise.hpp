#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "banzuke/analysis/tuning/candidates.hpp"

// NLopt's searches for the lowest cost within the unknowns' bounds, starting from their guesses.
// Each gives the best point that it saw, and the same one on every run.
namespace banzuke::analysis::tuning {

/// Thread-safe, and about the size of a log loss.
using Cost = std::function<double(std::span<const double> values)>;

struct Minimum {
  std::vector<double> values;
  double cost = 0;
};

/// For a few unknowns, and a cost that may be rough, as Elo's rounding makes it.
Minimum minimise_by_sampling(std::span<const Unknown> unknowns, const Cost& cost);

/// For many unknowns. The slopes at each step are measured on several threads.
Minimum minimise_by_slope(std::span<const Unknown> unknowns, const Cost& cost, std::size_t threads);

}  // namespace banzuke::analysis::tuning
