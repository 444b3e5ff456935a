#include <sys/eventfd.h>
#include <unistd.h>

#include "banzuke/service/commit_codec.hpp"
#include "banzuke/store/postgres/node.hpp"
#include "banzuke/store/postgres/session.hpp"
#include "banzuke/store/postgres/setup.hpp"

namespace banzuke::store::postgres {
namespace {

using namespace service;

// A node's watch runs a statement twice a second, however long its writer thinks. One on which both
// have fallen silent is frozen or cut off, and would hold its locks for as long as that lasts.
constexpr const char* evict_frozen_nodes = R"(
  SELECT count(pg_terminate_backend(pid)) FROM (
    SELECT *, max(query_start) OVER (PARTITION BY split_part(application_name, ' ', 3)) AS heard_at
    FROM pg_stat_activity
    WHERE datname = current_database() AND application_name ~ '^banzuke (writer|watch) ') nodes
  WHERE xact_start IS NOT NULL AND pid <> pg_backend_pid() AND wait_event_type IN ('Client', 'Lock')
    AND heard_at < clock_timestamp() - interval '3 s')";

constexpr const char* take_lease = R"(
  UPDATE lease SET node = ?1, secrets = ?2, expires_at = clock_timestamp() + interval '3 s'
  WHERE node = ?1 OR expires_at <= clock_timestamp() RETURNING 1)";

// It stops at the first that is to be kept.
constexpr const char* prune_log = R"(
  DELETE FROM commit_log WHERE number < (
    SELECT coalesce(min(number) FILTER (WHERE at > now() - interval '5 min'), max(number) + 1)
    FROM (SELECT number, at FROM commit_log ORDER BY number LIMIT 1000) oldest))";

/// Outlasts a restart, but not a restore or the promotion of a standby. Empty where the server does
/// not tell.
Result<std::string> history_of(Session& session) {
  std::string history;
  const Result<void> told = session.each(
      "SELECT concat_ws(' ', system_identifier, head.tableoid, "
      "left(pg_walfile_name(pg_current_wal_lsn()), 8)) FROM pg_control_system(), head",
      [&](Row& row) { row.read(history); });
  if (!told && session.is_lost()) return told.error();
  return history;
}

class NodeCluster final : public Cluster {
 public:
  NodeCluster(std::unique_ptr<Session> session, std::string history, std::string node,
              std::string secrets)
      : session_(std::move(session)),
        history_(std::move(history)),
        node_(std::move(node)),
        secrets_(std::move(secrets)) {
    require(wake_ >= 0, "a process that is starting has a descriptor to spare");
  }
  ~NodeCluster() override { close(wake_); }
  NodeCluster(const NodeCluster&) = delete;
  NodeCluster& operator=(const NodeCluster&) = delete;

  Result<News> commits_after(std::int64_t number) override {
    const int checked = std::exchange(checked_connection_, 0);
    BANZUKE_ASSIGN(News news, read_log(number));
    const int connection = session_->connections();
    if (connection != checked) {
      BANZUKE_ASSIGN(const std::string history, history_of(*session_));
      if (history != history_) return News{.is_replaced = true};
    }
    checked_connection_ = connection;
    return news;
  }

  // What makes this fail also fails the next call, or is no reason to stop contending.
  void evict_frozen() override { static_cast<void>(session_->run(evict_frozen_nodes)); }

  Result<bool> contend() override {
    BANZUKE_ASSIGN(const std::int64_t taken, session_->number(take_lease, node_, secrets_));
    if (taken > 0) BANZUKE_TRY(session_->run(prune_log));
    return taken > 0;
  }

  void resign() override {
    // If this fails, the lease runs out by itself.
    if (session_->is_lost()) return;
    static_cast<void>(
        session_->run("UPDATE lease SET expires_at = clock_timestamp() WHERE node = ?", node_));
  }

  Result<bool> shares_secrets() override {
    BANZUKE_ASSIGN(const std::int64_t others,
                   session_->number("SELECT count(*) FROM lease "
                                    "WHERE secrets <> ? AND expires_at > clock_timestamp()",
                                    secrets_));
    return others == 0;
  }

  void wait(Duration longest) override {
    session_->wait(longest, wake_, node_);
    eventfd_t ignored = 0;
    eventfd_read(wake_, &ignored);
  }

  void interrupt() override { eventfd_write(wake_, 1); }

 private:
  Result<News> read_log(std::int64_t after) {
    News news;
    std::int64_t version = 0;
    BANZUKE_TRY(session_->each(
        "SELECT commits, version, body FROM head CROSS JOIN banzuke_format LEFT JOIN (SELECT "
        "number, "
        "body FROM commit_log WHERE number > ? ORDER BY number LIMIT 256) later ON true ORDER BY "
        "number",
        [&](Row& row) {
          row.read(news.latest, version);
          std::optional<Changes> changes = decode_commit(row.next<std::string_view>());
          if (!changes) return false;
          news.commits.push_back(*std::move(changes));
          return true;
        },
        after));
    // A node that can no longer write must not keep the lease.
    BANZUKE_TRY(check_format(version, std::ssize(embedded::postgres_migrations())));
    return news;
  }

  std::unique_ptr<Session> session_;
  std::string history_;
  /// The one on which the history was last found the same, or 0 after a failure.
  int checked_connection_ = 0;
  std::string node_;
  std::string secrets_;
  int wake_ = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC);
};

}  // namespace

Result<std::unique_ptr<Cluster>> open_cluster(const std::string& url, const std::string& node,
                                              const std::string& secrets_digest) {
  // A lease that a crash undoes has run out by the time that the database is back.
  BANZUKE_ASSIGN(
      auto session,
      Session::open({url, "banzuke watch " + node, std::chrono::seconds{5}, true,
                     "SET synchronous_commit = off; SET lock_timeout = '1s'; LISTEN banzuke;",
                     true}));
  BANZUKE_ASSIGN(std::string history, history_of(*session));
  return std::unique_ptr<Cluster>(
      std::make_unique<NodeCluster>(std::move(session), std::move(history), node, secrets_digest));
}

}  // namespace banzuke::store::postgres
