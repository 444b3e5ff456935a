#include "cluster/nodes.hpp"

#include <chrono>
#include <stdexcept>
#include <thread>

#include <sys/wait.h>

namespace banzuke::testing {
namespace {

constexpr std::chrono::seconds patience{30};

}  // namespace

std::vector<std::string> node_environment(const std::string& url) {
  return {"BANZUKE_DB=" + url, std::string("BANZUKE_ADMIN_KEY=") + admin_key,
          std::string("BANZUKE_HOST_KEY=") + host_key,
          "BANZUKE_TOKEN_SECRET=the-token-secret-that-every-node-has"};
}

bool eventually(const std::function<bool()>& holds) {
  const auto until = std::chrono::steady_clock::now() + patience;
  while (!holds()) {
    if (std::chrono::steady_clock::now() > until) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds{20});
  }
  return true;
}

bool eventually(const std::future<void>& sprung) {
  return sprung.wait_for(patience) == std::future_status::ready;
}

Node::Node(const PrivatePostgres& postgres, std::vector<std::string> options)
    : proxy(postgres.socket_path()), server(std::move(options), node_environment(proxy.url())) {}

// NOLINTNEXTLINE(bugprone-exception-escape): a server with a port has a process.
Node::~Node() {
  if (server.port() != 0) thaw();
}

void Node::freeze() const {
  server.signal(SIGSTOP);
  siginfo_t stopped{};
  waitid(P_PID, server.pid(), &stopped, WSTOPPED | WEXITED | WNOWAIT);
}

bool Node::is_healthy() const {
  try {
    return server.anyone().get("/healthz").status == 200;
  } catch (const Disconnected&) {
    return false;
  }
}

Nodes::Nodes(int count, std::vector<std::string> settings) : postgres(std::move(settings)) {
  std::vector<std::future<std::unique_ptr<Node>>> starting(count);
  for (auto& node : starting)
    node = std::async(std::launch::async, [this] { return std::make_unique<Node>(postgres); });
  for (auto& node : starting) all.push_back(node.get());
}

std::size_t Nodes::leader() const {
  Database database = sql();
  std::size_t index = 0;
  const auto is_found = [&] {
    const std::vector<std::string> holder =
        database.run("SELECT node FROM lease WHERE expires_at > now()");
    for (index = 0; index < all.size(); ++index) {
      if (holder == std::vector{all[index]->proxy.node()}) return true;
    }
    return false;
  };
  if (!eventually(is_found)) throw std::runtime_error("no node takes the lease");
  return index;
}

bool Nodes::holds_lock(const Node& node) const {
  return !sql()
              .run(
                  "SELECT FROM pg_stat_activity WHERE backend_xid IS NOT NULL AND "
                  "application_name = 'banzuke writer " +
                  node.proxy.node() + "'")
              .empty();
}

void Nodes::add_ladder(const std::string& id, const std::string& rules) {
  ASSERT_TRUE(answers(all.front()->server.admin().put("/v1/ladders/" + id + "/rules", rules), 201));
}

}  // namespace banzuke::testing
