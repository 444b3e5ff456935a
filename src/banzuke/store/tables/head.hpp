#pragma once

#include "banzuke/service/store.hpp"
#include "banzuke/store/connection.hpp"

// The one row of counters.
namespace banzuke::store {

Result<void> write(Connection& connection, const service::Head& head);
Result<service::Head> read_head(Connection& connection);
/// Also holds the row until the transaction ends. Not for SQLite, which holds the whole file.
Result<service::Head> lock_head(Connection& connection);

}  // namespace banzuke::store
