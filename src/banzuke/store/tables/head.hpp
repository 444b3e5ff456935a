#pragma once

#include "banzuke/service/store.hpp"
#include "banzuke/store/connection.hpp"

// The one row of counters.
namespace banzuke::store {

Result<void> write(Connection& connection, const service::Head& head);
Result<service::Head> read_head(Connection& connection);
/// For a table that somebody may have edited. A server would hand out the same numbers for ever.
Result<void> check_one_head(Connection& connection);
/// Also holds the row until the transaction ends. Not for SQLite, which holds the whole file.
Result<service::Head> lock_head(Connection& connection);

}  // namespace banzuke::store
