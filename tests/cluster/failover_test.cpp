// What the other nodes do when one is lost.
#include <chrono>

#include "cluster/nodes.hpp"

namespace banzuke::testing {
namespace {

using namespace std::chrono_literals;

/// Stops the node while it holds the lock for a result, whose caller this gives.
Client freeze_with_lock(Nodes& nodes, Node& node) {
  const auto frozen = node.proxy.trap(Proxy::Moment::locked, [&] {
    node.freeze();
    return Proxy::Then::go_on;
  });
  Client caller = node.server.host();
  caller.send("POST", "/v1/ladders/duel/results", result_of("frozen", {"eve", "fay"}));
  EXPECT_TRUE(eventually(frozen));
  EXPECT_TRUE(nodes.holds_lock(node));
  return caller;
}

class Failover : public ::testing::Test {
 protected:
  Failover() {
    nodes.add_ladder("live");
    nodes.add_ladder("brief", std::string(duel_rules) + "queue.timeout = '100ms'");
    EXPECT_TRUE(answers(
        other.server.host().post("/v1/ladders/duel/results", result_of("m", {"x", "y"})), 201));
  }

  /// Gives the other node a table to form, a deadline and a job, and waits for all three. The fault
  /// run measures how long that takes.
  void expect_takeover() const {
    std::vector<Client> callers;
    const auto post = [&](const std::string& path, const char* body) {
      callers.emplace_back(other.server.admin()).send("POST", "/v1/ladders/" + path, body);
    };
    post("live/tickets", R"({"id":"t1","player":"ann"})");
    post("live/tickets", R"({"id":"t2","player":"bob"})");
    post("brief/tickets", R"({"id":"t3","player":"cat"})");
    post("duel/matches/m/void", R"({"reason":"a mistake"})");
    for (Client& caller : callers) EXPECT_LT(caller.receive().status, 300);
    const auto becomes = [&](const std::string& path, const char* state) {
      return eventually([&] { return callers[0].get("/v1/ladders/" + path)["state"] == state; });
    };
    EXPECT_TRUE(becomes("live/tickets/t1", "matched"));
    EXPECT_TRUE(becomes("brief/tickets/t3", "expired"));
    EXPECT_TRUE(becomes("duel/matches/m", "voided"));
  }

  Nodes nodes{2};
  Node& leader = nodes[nodes.leader()];
  Node& other = nodes[nodes.leader() + 1];
};

TEST_F(Failover, QueuesTimersAndJobsLeaveAKilledNode) {
  leader.server.stop(SIGKILL);
  expect_takeover();
}

TEST_F(Failover, TheyLeaveANodeThatFreezesWithTheLock) {
  Client caller = freeze_with_lock(nodes, leader);
  expect_takeover();

  leader.thaw();
  // Its transaction is gone, but it may have begun another.
  const bool acknowledged = caller.receive().status == 201;
  EXPECT_EQ(other.server.anyone().get("/v1/ladders/duel/matches/frozen").status,
            acknowledged ? 200 : 404);
  EXPECT_TRUE(eventually([&] { return leader.is_healthy(); }));
  EXPECT_EQ(leader.server.host().get("/v1/ladders/live/matches")["matches"].size(), 1);
  EXPECT_EQ(&nodes[nodes.leader()], &other);
}

TEST_F(Failover, TheyLeaveANodeThatIsStoppingButStillHasCallers) {
  // A write that waits for the lock keeps its node from ending.
  Database sql = nodes.sql();
  sql.run("BEGIN; SELECT FROM head FOR UPDATE");
  Client caller = leader.server.host();
  caller.send("POST", "/v1/ladders/duel/results", result_of("last", {"x", "y"}));
  ASSERT_TRUE(
      eventually([&] { return !sql.run("SELECT FROM pg_locks WHERE NOT granted").empty(); }));
  leader.server.signal(SIGTERM);
  EXPECT_TRUE(eventually([&] { return &nodes[nodes.leader()] == &other; }));
  sql.run("ROLLBACK");
  EXPECT_TRUE(answers(caller.receive(), 201));
  EXPECT_EQ(leader.server.stop(0).status, 0);
}

TEST(Starting, ANodeAppliesItsLaddersThoughTheOnlyOtherFrozeWithTheLock) {
  Nodes nodes(1);
  const Client caller = freeze_with_lock(nodes, nodes[0]);
  const TempFolder ladders;
  ladders.write("new.toml", duel_rules);
  const Node second(nodes.postgres, {"--ladders", ladders.path()});
  EXPECT_EQ(second.server.anyone().get("/v1/ladders/new").status, 200);
}

}  // namespace
}  // namespace banzuke::testing
