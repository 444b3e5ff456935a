#pragma once

#include <vector>

#include "banzuke/base/random.hpp"
#include "banzuke/tournament/detail/field.hpp"

namespace banzuke::tournament {

/// The group's next round: its tables, then its byes.
std::vector<Fixture> draw_tables(const Field& field, const Group& group, Random& random);

/// The active members by standing, or by seed if results have no bearing on the seating.
std::vector<int> seating_order(const Field& field, const Group& group);

}  // namespace banzuke::tournament
