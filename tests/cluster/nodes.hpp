#pragma once

#include <functional>
#include <future>
#include <memory>
#include <string>
#include <vector>

#include "cluster/proxy.hpp"
#include "support/database.hpp"
#include "support/postgres.hpp"
#include "support/server.hpp"

namespace banzuke::testing {

inline constexpr const char* admin_key = "the-admin-key-of-every-node";
inline constexpr const char* host_key = "the-host-key-of-every-node";
inline constexpr const char* duel_rules = "match = {sides = 2, side_size = 1}\n";

/// What gives a server this database, and the secrets that all nodes share.
std::vector<std::string> node_environment(const std::string& url);

/// Asks until it holds. False after half a minute.
[[nodiscard]] bool eventually(const std::function<bool()>& holds);
/// Whether a trap has sprung by then.
[[nodiscard]] bool eventually(const std::future<void>& sprung);

/// A real server, behind a proxy of its own.
struct Node {
  explicit Node(const PrivatePostgres& postgres, std::vector<std::string> options = {});
  ~Node();

  /// Returns once all its threads have stopped.
  void freeze() const;
  void thaw() const { server.signal(SIGCONT); }
  /// False too while it does not listen.
  [[nodiscard]] bool is_healthy() const;

  Proxy proxy;
  TestServer server;
};

/// Nodes that start at the same moment on a new PostgreSQL.
class Nodes {
 public:
  explicit Nodes(int count, std::vector<std::string> settings = {"fsync=off"});

  Node& operator[](std::size_t index) { return *all[index % all.size()]; }
  /// Waits for a node to hold the lease, and gives its index.
  [[nodiscard]] std::size_t leader() const;
  /// Whether PostgreSQL shows the node's writer with the lock, which makes it a transaction id.
  [[nodiscard]] bool holds_lock(const Node& node) const;
  [[nodiscard]] Database sql() const { return Database(postgres.url()); }
  void add_ladder(const std::string& id, const std::string& rules = duel_rules);

  PrivatePostgres postgres;
  std::vector<std::unique_ptr<Node>> all;
};

}  // namespace banzuke::testing
