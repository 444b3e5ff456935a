#pragma once

#include <vector>

#include "banzuke/tournament/detail/field.hpp"

namespace banzuke::tournament {

/// Those who go on from a stage that is over, in the order of their seeds in the next.
std::vector<Seat> advancing_from(const Field& field, const Stage& next);

}  // namespace banzuke::tournament
