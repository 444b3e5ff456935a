#pragma once

#include <optional>
#include <vector>

#include "banzuke/base/random.hpp"
#include "banzuke/tournament/detail/field.hpp"

namespace banzuke::tournament {

/// The group's next round, from the top board down. Nothing, if every pairing has a rematch.
std::optional<std::vector<Fixture>> draw_swiss(const Field& field, const Group& group,
                                               Random& random);

}  // namespace banzuke::tournament
