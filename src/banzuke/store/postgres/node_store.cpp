#include "banzuke/service/commit_codec.hpp"
#include "banzuke/store/postgres/node.hpp"
#include "banzuke/store/postgres/session.hpp"
#include "banzuke/store/postgres/setup.hpp"
#include "banzuke/store/tables/head.hpp"
#include "banzuke/store/writing.hpp"

namespace banzuke::store::postgres {
namespace {

using namespace service;

/// Well over the time that it takes to evict a frozen node that holds the lock.
constexpr Duration server_patience = std::chrono::seconds{15};

class NodeStore final : public TableStore {
 public:
  NodeStore(std::unique_ptr<Session> session, std::string node)
      : TableStore(*session), session_(std::move(session)), node_(std::move(node)) {}

  Result<Turn> begin() override {
    BANZUKE_TRY(session_->begin_writing());
    BANZUKE_ASSIGN(began_, lock_head(*session_));
    // A statement of its own, so that it sees all that happened while the last one waited.
    Turn turn{began_};
    std::int64_t version = 0;
    BANZUKE_TRY(session_->each(
        "SELECT node = ? AND expires_at > clock_timestamp(), version FROM lease, banzuke_format",
        [&](Row& row) { row.read(turn.leads, version); }, node_));
    BANZUKE_TRY(check_format(version, std::ssize(embedded::postgres_migrations())));
    return turn;
  }

  Result<void> commit(const Changes& changes) override {
    BANZUKE_TRY(write_changes(began_, changes));
    const std::string body = encode_commit(changes);
    // The trigger on this table tells the other nodes.
    BANZUKE_TRY(session_->defer("INSERT INTO commit_log (number, node, body) VALUES (?, ?, ?)",
                                changes.head.commits, node_, Bytes{body}));
    Result<void> committed = session_->commit();
    if (committed || !session_->is_lost()) return committed;
    return Error{ErrorCode::unreachable, "database", committed.error().message};
  }

 private:
  std::unique_ptr<Session> session_;
  std::string node_;
  Head began_;
};

}  // namespace

Result<std::unique_ptr<Store>> open_store(const std::string& url, const std::string& node) {
  Settings settings{.url = url, .needs_primary = true};
  // A migration may take any time, and is not to be evicted.
  BANZUKE_ASSIGN(auto session, Session::open(settings));
  BANZUKE_TRY(migrate(*session));
  if (!node.empty()) {
    settings.name = "banzuke writer " + node;
    settings.is_named_alone = true;
    settings.patience = server_patience;
    // Or the server would go on waiting for the lock after we have hung up.
    settings.script = "SET lock_timeout = '10s';";
    BANZUKE_ASSIGN(session, Session::open(settings));
  }
  return std::unique_ptr<Store>(std::make_unique<NodeStore>(std::move(session), node));
}

}  // namespace banzuke::store::postgres
