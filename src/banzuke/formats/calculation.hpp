#pragma once

#include <vector>

#include "banzuke/formats/json_reader.hpp"
#include "banzuke/rating/model.hpp"

namespace banzuke::formats {

/// One match with all that is needed to rate it. Entrants are listed side by side, in order.
struct Calculation {
  rating::Model model;
  std::vector<rating::Entrant> entrants;
  std::vector<int> places;
};

/// Reads and checks `{model, params, teams, places}`, and the margin model's `scores` and
/// `neutral`, ignoring unknown members. Parameters and parts of a skill that are left out take the
/// model's defaults.
Result<Calculation> read_calculation(const Json& json);

}  // namespace banzuke::formats
