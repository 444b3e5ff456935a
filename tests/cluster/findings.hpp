#pragma once

#include <string>
#include <vector>

#include "cluster/crowd.hpp"

namespace banzuke::testing {

/// Each way in which the database or a node departs from what the clients were told, or from the
/// rules. Nothing may be under way.
std::vector<std::string> findings(Nodes& nodes, const Told& told);

}  // namespace banzuke::testing
