#include <sys/eventfd.h>
#include <unistd.h>

#include "banzuke/service/commit_codec.hpp"
#include "banzuke/store/postgres/node.hpp"
#include "banzuke/store/postgres/session.hpp"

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

class NodeCluster final : public Cluster {
 public:
  NodeCluster(std::unique_ptr<Session> session, std::string node, std::string secrets)
      : session_(std::move(session)), node_(std::move(node)), secrets_(std::move(secrets)) {
    require(wake_ >= 0, "a process that is starting has a descriptor to spare");
  }
  ~NodeCluster() override { close(wake_); }
  NodeCluster(const NodeCluster&) = delete;
  NodeCluster& operator=(const NodeCluster&) = delete;

  Result<News> commits_after(std::int64_t number) override {
    News news;
    BANZUKE_TRY(session_->each(
        "SELECT commits, body FROM head LEFT JOIN (SELECT number, body FROM commit_log "
        "WHERE number > ? ORDER BY number LIMIT 256) later ON true ORDER BY number",
        [&](Row& row) {
          row.read(news.latest);
          std::optional<Changes> changes = decode_commit(row.next<std::string_view>());
          if (changes) news.commits.push_back(*std::move(changes));
          return changes.has_value();
        },
        number));
    return news;
  }

  Result<bool> contend() override {
    BANZUKE_TRY(session_->run(evict_frozen_nodes));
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
  std::unique_ptr<Session> session_;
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
                     "SET synchronous_commit = off; SET lock_timeout = '1s'; LISTEN banzuke;"}));
  return std::unique_ptr<Cluster>(
      std::make_unique<NodeCluster>(std::move(session), node, secrets_digest));
}

}  // namespace banzuke::store::postgres
