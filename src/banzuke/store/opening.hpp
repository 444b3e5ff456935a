#pragma once

#include <string>

#include "banzuke/store/connection.hpp"

namespace banzuke::store {

/// A database that exists, at any version up to ours, within a transaction.
struct Opened {
  ConnectionPointer connection;
  std::int64_t version = 0;
};

/// Sees the database as it is at this moment.
Result<Opened> open_snapshot(const std::string& location);
/// Excludes every other writer, and is refused while a server runs.
Result<Opened> open_exclusively(const std::string& location);

/// Sees each commit as it comes.
Result<ConnectionPointer> connect_to_read(const std::string& location);

}  // namespace banzuke::store
