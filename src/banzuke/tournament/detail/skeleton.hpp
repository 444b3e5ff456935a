#pragma once

#include <vector>

#include "banzuke/tournament/plan.hpp"

namespace banzuke::tournament {

/// The seeds from the top of a bracket to its bottom: 0, 3, 1, 2. Those from `size` on are byes.
std::vector<int> bracket_order(int size);

/// A bracket for that many, with nobody in it.
std::vector<BracketSlot> skeleton_of(const Stage& stage, int size, int first_round);

}  // namespace banzuke::tournament
