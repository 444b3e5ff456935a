#pragma once

#include <cstdint>
#include <optional>
#include <vector>

// This header is also compiled as C++17.
namespace banzuke::tournament {

struct Candidate {
  int a = 0;
  int b = 0;
  /// From 0 to 2^45.
  std::int64_t cost = 0;
};

/// Each node's mate in the cheapest set of candidates that pairs them all, if there is one.
std::optional<std::vector<int>> cheapest_matching(int nodes,
                                                  const std::vector<Candidate>& candidates);

}  // namespace banzuke::tournament
