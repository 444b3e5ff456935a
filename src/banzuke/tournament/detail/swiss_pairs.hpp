#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace banzuke::tournament {

struct Contender {
  int member = 0;
  std::int64_t points = 0;
  int byes = 0;
  /// Positive for the first seat, and negative for the second: 4 for each time that they have had
  /// the other more often, and 1 for having had it last.
  int wish = 0;
  /// Members.
  std::vector<int> met;
};

/// Pairs an even number, who come best first and belong to a group of `members`. Gives the index of
/// each one's opponent, or nothing if every pairing has a rematch.
std::optional<std::vector<int>> pair_contenders(const std::vector<const Contender*>& order,
                                                std::size_t members);

}  // namespace banzuke::tournament
