#pragma once

#include <vector>

#include "banzuke/service/rows.hpp"
#include "banzuke/store/connection.hpp"

// Seasons that have ended.
namespace banzuke::store {

/// Does nothing if it is there.
Result<void> write_season(Connection& connection, service::LadderKey ladder,
                          const service::SeasonRow& season);

/// In order.
Result<std::vector<service::SeasonRow>> read_seasons(Connection& connection,
                                                     service::LadderKey ladder);

}  // namespace banzuke::store
