#pragma once

#include <memory>
#include <string>

#include "banzuke/service/store.hpp"

namespace banzuke::store {

/// Opens a database file to write, creating or migrating it. Keep to one of these for each file:
/// SQLite 3.40 has a race between two connections that write and checkpoint. `:memory:` gives a
/// store that no reader can join.
Result<std::unique_ptr<service::Store>> open_sqlite_store(const std::string& path);

}  // namespace banzuke::store
