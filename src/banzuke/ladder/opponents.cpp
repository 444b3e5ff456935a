#include "banzuke/ladder/opponents.hpp"

#include <algorithm>

namespace banzuke {

void count_opponents(const Rules& rules, std::span<const std::int64_t> opponents, Tally& tally,
                     Met& met) {
  const int wanted = rules.leaderboard.min_opponents;
  if (tally.matches == 1) {
    met.clear();
  } else if (tally.opponents_needed == 0) {
    return;
  }
  for (const std::int64_t opponent : opponents) {
    if (std::ssize(met) < wanted && std::ranges::count(met, opponent) == 0) met.push_back(opponent);
  }
  tally.opponents_needed = std::max(0, wanted - static_cast<int>(met.size()));
  if (tally.opponents_needed == 0) met.clear();
}

}  // namespace banzuke
