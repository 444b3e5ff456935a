#include "banzuke/store/opening.hpp"

#include "banzuke/store/database.hpp"
#include "banzuke/store/postgres/node.hpp"
#include "banzuke/store/postgres/session.hpp"
#include "banzuke/store/postgres/setup.hpp"
#include "banzuke/store/sqlite/setup.hpp"
#include "banzuke/store/sqlite_store.hpp"
#include "banzuke/store/tables/head.hpp"

namespace banzuke::store {
namespace {

Result<Opened> open_and_begin(const std::string& location, sqlite::Access access) {
  const bool writes = access == sqlite::Access::write;
  Opened opened;
  if (is_postgres(location)) {
    // Whole tables are read from here on.
    BANZUKE_ASSIGN(
        opened.connection,
        postgres::Session::open(
            {.url = location, .needs_primary = writes, .script = "SET enable_seqscan = on;"}));
  } else {
    BANZUKE_ASSIGN(opened.connection, sqlite::open_as_it_is(location, access));
    if (writes)
      BANZUKE_TRY(
          opened.connection->run_script("PRAGMA synchronous = FULL; PRAGMA cache_size = -262144"));
  }
  Connection& connection = *opened.connection;
  BANZUKE_TRY(writes ? connection.begin_writing() : connection.begin_snapshot());
  // The first read fixes the moment.
  BANZUKE_ASSIGN(opened.version,
                 is_postgres(location)
                     ? postgres::version_of(connection, std::ssize(embedded::postgres_migrations()))
                     : sqlite::version_of(connection));
  if (opened.version == 0) return invalid("database", "holds nothing of Banzuke's");
  return opened;
}

}  // namespace

Result<Opened> open_snapshot(const std::string& location) {
  return open_and_begin(location, sqlite::Access::read);
}

Result<Opened> open_exclusively(const std::string& location) {
  BANZUKE_ASSIGN(Opened opened, open_and_begin(location, sqlite::Access::write));
  // A file's server is kept out by the lock on its folder.
  if (!is_postgres(location)) return opened;
  BANZUKE_TRY(lock_head(*opened.connection));
  BANZUKE_ASSIGN(
      const std::int64_t leases,
      opened.connection->number("SELECT count(*) FROM lease WHERE expires_at > clock_timestamp()"));
  if (leases > 0)
    return invalid("database", "is in use by a Banzuke server; stop every node first");
  return opened;
}

Result<ConnectionPointer> connect_to_read(const std::string& location) {
  ConnectionPointer connection;
  if (is_postgres(location)) {
    BANZUKE_ASSIGN(connection, postgres::Session::open(
                                   {location, "banzuke reader", std::chrono::seconds{15}, true}));
  } else {
    BANZUKE_ASSIGN(connection, sqlite::File::open(location, sqlite::Access::read));
  }
  return connection;
}

Result<std::unique_ptr<service::Store>> open_store(const std::string& location,
                                                   const std::string& node) {
  return is_postgres(location) ? postgres::open_store(location, node) : open_sqlite_store(location);
}

Result<std::unique_ptr<service::Cluster>> open_cluster(const std::string& location,
                                                       const std::string& node,
                                                       const std::string& secrets_digest) {
  if (!is_postgres(location)) return std::unique_ptr<service::Cluster>();
  return postgres::open_cluster(location, node, secrets_digest);
}

}  // namespace banzuke::store
