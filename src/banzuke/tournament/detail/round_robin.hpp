#pragma once

#include <vector>

#include "banzuke/tournament/detail/field.hpp"

namespace banzuke::tournament {

/// The group's next round. Those who have left keep their fixtures, and forfeit them.
std::vector<Fixture> draw_round_robin(const Field& field, const Group& group);

}  // namespace banzuke::tournament
