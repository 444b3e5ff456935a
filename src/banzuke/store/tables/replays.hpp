#pragma once

#include <string>

#include "banzuke/service/rows.hpp"
#include "banzuke/store/connection.hpp"

namespace banzuke::store {

Result<void> write(Connection& connection, const service::ReplayRow& replay);

/// Empty if there is none.
Result<std::string> read_replay(Connection& connection, std::int64_t match);

/// Deletes the oldest that have expired.
Result<void> prune_replays(Connection& connection, Instant now);

/// Those of every match that the player was in, as a replay may name them.
Result<void> remove_replays_of(Connection& connection, service::PlayerKey player);

}  // namespace banzuke::store
