// What a node does when its database is lost, or is no longer the one that it knew.
#include <filesystem>

#include <gmock/gmock.h>

#include "cluster/nodes.hpp"

namespace banzuke::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;
using Moment = Proxy::Moment;
using Then = Proxy::Then;

Reply play(const Node& node, const std::string& id, const std::string& winner = "ann") {
  return node.server.host().post("/v1/ladders/duel/results", result_of(id, {winner, "bob"}));
}

Json board_on(const Node& node) {
  EXPECT_TRUE(eventually([&] { return node.is_healthy(); }));
  return node.server.anyone().get("/v1/ladders/duel/leaderboard").json;
}

TEST(Outages, ALostDatabaseGives503UntilItIsBack) {
  Nodes nodes(2);
  for (const std::string mode : {"fast", "immediate"}) {
    ASSERT_TRUE(answers(play(nodes[0], "before " + mode), 201));
    const Json board = board_on(nodes[1]);
    nodes.postgres.stop(mode);
    for (const auto& node : nodes.all) {
      EXPECT_TRUE(refuses(play(*node, mode), 503, "storage_unavailable", "database"));
      EXPECT_EQ(node->server.anyone().get("/v1/ladders/duel/leaderboard").status, 503);
      EXPECT_EQ(node->server.anyone().get("/healthz").status, 503);
      EXPECT_EQ(node->server.anyone().get("/metrics").status, 200);
    }
    nodes.postgres.start();
    for (const auto& node : nodes.all) EXPECT_EQ(board_on(*node), board);
    EXPECT_TRUE(answers(play(nodes[1], mode), 201));
  }
  EXPECT_THAT(nodes[0].server.stop().err,
              ::testing::AllOf(HasSubstr("the database answers again"), Not(HasSubstr("afresh"))));
}

TEST(Outages, ACommitThatIsCutOffIsNotAcknowledgedAndItsRetryCountsOnce) {
  Nodes nodes(2);
  Node& node = nodes[nodes.leader() + 1];
  int played = 0;
  for (const Then then : {Then::cut, Then::cut_unnoticed}) {
    for (const Moment moment : {Moment::locked, Moment::committing, Moment::committed}) {
      const std::string id = std::to_string(++played);
      SCOPED_TRACE(id);
      // After a failure it writes by itself until it is healthy, which would spring the trap.
      ASSERT_TRUE(eventually([&] { return node.is_healthy(); }));
      node.proxy.trap(moment, [then] { return then; });
      EXPECT_TRUE(refuses(play(node, id), 503, "storage_unavailable",
                          moment == Moment::locked ? "database" : "may have been made"));
      EXPECT_TRUE(
          answers(play(nodes[nodes.leader()], id), moment == Moment::committed ? 200 : 201));
      EXPECT_EQ(board_on(node)["entries"][0]["matches"], played);
    }
  }
}

TEST(Outages, ANodeThatHasMissedPrunedCommitsLoadsAfresh) {
  Nodes nodes(2);
  Node& leader = nodes[nodes.leader()];
  Node& behind = nodes[nodes.leader() + 1];
  behind.freeze();
  ASSERT_TRUE(answers(play(leader, "pruned"), 201));
  Database sql = nodes.sql();
  sql.run("UPDATE commit_log SET at = at - interval '6 min'");
  ASSERT_TRUE(answers(play(leader, "kept"), 201));
  ASSERT_TRUE(eventually([&] {
    return sql.value("SELECT bool_and(at > now() - interval '5 min') FROM commit_log") == "t";
  }));

  // Its first attempt to load fails, too.
  behind.proxy.admit_new_connections(false);
  behind.thaw();
  EXPECT_TRUE(eventually([&] { return behind.proxy.refusals() > 0; }));
  behind.proxy.admit_new_connections(true);
  EXPECT_EQ(board_on(behind), board_on(leader));
  EXPECT_TRUE(answers(play(behind, "later"), 201));
  const Finished finished = behind.server.stop();
  EXPECT_EQ(finished.status, 0);
  EXPECT_THAT(finished.err, HasSubstr("loads the data afresh"));
  EXPECT_THAT(finished.err, HasSubstr("will be tried again"));
}

TEST(Outages, NoNodeKeepsWhatAPromotedStandbyLacks) {
  namespace fs = std::filesystem;
  Nodes nodes(2);
  const fs::path data = fs::path(nodes.postgres.socket_path()).replace_filename("data");
  const fs::path standby = fs::path(data).replace_filename("standby");
  nodes.postgres.stop();
  ASSERT_EQ(Process({"cp", "-a", data, standby}).wait().status, 0);
  nodes.postgres.start();
  ASSERT_EQ(board_on(nodes[1])["total"], 0);
  ASSERT_TRUE(answers(play(nodes[1], "lost", "eve"), 201));

  nodes[1].freeze();
  nodes.postgres.stop("immediate");
  fs::remove_all(data);
  fs::rename(standby, data);
  ASSERT_EQ(Process({"cp", "-a", data / "PG_VERSION", data / "standby.signal"}).wait().status, 0);
  nodes.postgres.start();
  ASSERT_EQ(nodes.sql().value("SELECT pg_promote()"), "t");
  // These take the number of the lost commit, and pass it.
  ASSERT_EQ(board_on(nodes[0])["total"], 0);
  for (const char* id : {"1", "2", "3", "4"}) ASSERT_TRUE(answers(play(nodes[0], id), 201));
  nodes[1].thaw();
  EXPECT_EQ(board_on(nodes[1]), board_on(nodes[0]));
}

TEST(Outages, ANewerDatabaseIsRefusedUntouched) {
  Nodes nodes(1);
  ASSERT_TRUE(answers(play(nodes[0], "m1"), 201));
  Database sql = nodes.sql();
  sql.run("BEGIN; SELECT FROM head FOR UPDATE; UPDATE banzuke_format SET version = 99; COMMIT");
  const std::vector<std::string> rows = sql.dump();

  // A node that was running makes way for the newer ones.
  EXPECT_TRUE(refuses(play(nodes[0], "m2"), 503, "storage_unavailable", "newer Banzuke"));
  EXPECT_FALSE(nodes[0].is_healthy());
  EXPECT_TRUE(eventually([&] { return sql.value("SELECT expires_at < now() FROM lease") == "t"; }));

  const auto is_refused = ::testing::FieldsAre(1, "", HasSubstr("newer Banzuke"));
  EXPECT_THAT(nodes[0].server.start_to_fail(), is_refused);
  EXPECT_THAT(run_banzuke({"export", "--db", nodes.postgres.url()}), is_refused);
  EXPECT_THAT(run_banzuke({"verify", "--rebuild", "--db", nodes.postgres.url()}), is_refused);
  EXPECT_EQ(sql.dump(), rows);
  EXPECT_EQ(sql.value("SELECT version FROM banzuke_format"), "99");
}

TEST(Outages, NoPartOfAPasswordIsShown) {
  const PrivatePostgres postgres;
  const std::string folder = std::filesystem::path(postgres.socket_path()).parent_path();
  const auto url_with = [&](const std::string& password) {
    return "postgres://banzuke:" + password + "@/postgres?host=" + folder;
  };
  TestServer server({"--db", url_with("sesame")});
  postgres.stop();
  EXPECT_EQ(server.anyone().get("/healthz").status, 503);
  EXPECT_THAT(server.anyone().get("/healthz").body, Not(HasSubstr("sesame")));
  const Finished served = server.stop();
  EXPECT_THAT(served.out + served.err,
              ::testing::AllOf(HasSubstr("cut off"), Not(HasSubstr("sesame"))));

  postgres.start();
  for (const char* password :
       {"sesame/sesame", "sesame@sesame", "1/sesame", "sesame%zz", "a@b/sesame"}) {
    SCOPED_TRACE(password);
    for (const Finished& refused : {server.start_to_fail({"--db", url_with(password)}),
                                    run_banzuke({"verify", "--db", url_with(password)})}) {
      EXPECT_EQ(refused.status, 1);
      EXPECT_THAT(refused.err, ::testing::AllOf(HasSubstr("%XX"), Not(HasSubstr("sesame"))));
    }
  }
  EXPECT_EQ(run_banzuke({"verify", "--db", url_with("a%40b%2F") + "&application_name=a@b"}).status,
            0);
}

}  // namespace
}  // namespace banzuke::testing
