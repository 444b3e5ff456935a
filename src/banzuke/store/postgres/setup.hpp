#pragma once

#include <span>

#include "banzuke/formats/embedded_file.hpp"
#include "banzuke/store/connection.hpp"

namespace banzuke::embedded {

/// The files of `migrations/postgres`, in order: one for each of SQLite's, with the same tables.
std::span<const EmbeddedFile> postgres_migrations();

}  // namespace banzuke::embedded

// All our tables are in the schema `banzuke`, so the database may hold others.
namespace banzuke::store::postgres {

/// 0 where there is no such schema. One from a newer version, or from another program, is refused.
Result<std::int64_t> version_of(Connection& connection, std::int64_t newest);

/// Starts a transaction that nobody else migrates during, and gives the version.
Result<std::int64_t> begin_migrating(Connection& connection, std::int64_t newest);
/// Within that transaction, applies those of the migrations that come after `version`.
Result<void> apply(Connection& connection, std::int64_t version,
                   std::span<const embedded::EmbeddedFile> migrations);

/// Creates or migrates the schema as needed, wholly or not at all.
Result<void> migrate(Connection& connection, std::span<const embedded::EmbeddedFile> migrations =
                                                 embedded::postgres_migrations());

}  // namespace banzuke::store::postgres
