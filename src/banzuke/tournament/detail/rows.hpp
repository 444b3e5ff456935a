#pragma once

#include <vector>

#include "banzuke/tournament/detail/field.hpp"
#include "banzuke/tournament/standings.hpp"

namespace banzuke::tournament {

/// A group's standings, by rank and then by seed.
std::vector<Row> rows_of(const Field& field, const Group& group);

}  // namespace banzuke::tournament
