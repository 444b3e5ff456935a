// Several nodes act as one server.
#include <gmock/gmock.h>

#include "cluster/nodes.hpp"
#include "support/mock_server.hpp"
#include "support/websocket.hpp"

namespace banzuke::testing {
namespace {

using ::testing::HasSubstr;

constexpr const char* results = "/v1/ladders/duel/results";

TEST(Sharing, NodesThatStartTogetherMigrateOnce) {
  Nodes nodes(4);
  Database sql = nodes.sql();
  EXPECT_EQ(sql.value("SELECT count(*) FROM head, lease, banzuke_format"), "1");
  EXPECT_EQ(sql.value("SELECT count(*), count(DISTINCT ladder) FROM journal"), "5|5");
  for (const auto& node : nodes.all)
    EXPECT_EQ(node->server.anyone().get("/v1/ladders")["ladders"].size(), 5);

  const TestServer stranger({}, {"BANZUKE_DB=" + nodes[nodes.leader()].proxy.url()});
  EXPECT_THAT(stranger.start_log(), HasSubstr("another node has other secrets"));
  EXPECT_THAT(nodes[3].server.start_log(), ::testing::Not(HasSubstr("other secrets")));
}

TEST(Sharing, WhatOneNodeAcknowledgesTheNextReadOnAnotherShows) {
  Nodes nodes(3);
  // Without the hints, only a read's own catching up can be in time.
  nodes.sql().run("DROP TRIGGER commit_log_is_announced ON commit_log");
  const std::size_t leader = nodes.leader();
  std::size_t turn = 0;
  const auto next = [&]() -> TestServer& { return nodes[turn++].server; };

  for (int played = 1; played <= 6; ++played) {
    const std::string result = result_of("m" + std::to_string(played), {"ann", "bob"});
    ASSERT_TRUE(answers(next().host().post(results, result), 201));
    EXPECT_EQ(next().anyone().get("/v1/ladders/duel/players/ann")["matches"], played);
    EXPECT_TRUE(answers(next().host().post(results, result), 200));
    ++turn;
  }

  ASSERT_TRUE(answers(next().admin().put("/v1/ladders/new/rules", "name = 'One'"), 201));
  ASSERT_TRUE(answers(next().admin().put("/v1/ladders/new/rules", "name = 'Two'"), 200));
  EXPECT_EQ(next().anyone().get("/v1/ladders/new")["name"], "Two");

  const std::string key = next().admin().post("/v1/keys", R"({"name":"k","role":"host"})")["key"];
  EXPECT_TRUE(answers(next().as(key).get("/v1/session"), 200, R"({"name":"k"})"));
  ASSERT_EQ(next().admin().call("DELETE", "/v1/keys/k").status, 200);
  EXPECT_EQ(next().as(key).get("/v1/session").status, 401);

  const std::string token = next().host().post("/v1/tokens", R"({"player":"cat"})")["token"];
  ASSERT_TRUE(answers(next().as(token).post("/v1/ladders/duel/tickets", R"({"id":"t"})"), 201));
  EXPECT_TRUE(
      refuses(next().as(token).post("/v1/ladders/new/tickets", ""), 409, "player_busy", ""));
  ASSERT_EQ(next().as(token).call("DELETE", "/v1/ladders/duel/tickets/t").status, 200);
  EXPECT_EQ(next().as(token).get("/v1/ladders/duel/tickets/t")["state"], "cancelled");

  EXPECT_TRUE(answers(nodes[leader + 1].server.admin().post("/v1/ladders/duel/matches/m1/void",
                                                            R"({"reason":"a mistake"})"),
                      200, R"({"state":"voided"})"));
  EXPECT_EQ(nodes[leader + 2].server.anyone().get("/v1/ladders/duel/players/ann")["matches"], 5);

  ASSERT_EQ(next().admin().call("DELETE", "/v1/players/ann").status, 200);
  EXPECT_EQ(next().anyone().get("/v1/ladders/duel/leaderboard").each("entries", "player"),
            Json::array({"bob"}));
}

TEST(Sharing, AReplyWaitsForWhatItRestsOnThoughNothingWasWritten) {
  Nodes nodes(2);
  Node& slow = nodes[nodes.leader() + 1];
  Node& other = nodes[nodes.leader()];
  Database sql = nodes.sql();
  const auto waiting = [&](const char* count) {
    return eventually(
        [&] { return sql.value("SELECT count(*) FROM pg_locks WHERE NOT granted") == count; });
  };
  sql.run("BEGIN; SELECT FROM head FOR UPDATE");
  Client creating = other.server.admin();
  creating.send("PUT", "/v1/ladders/new/rules", "name = 'One'");
  ASSERT_TRUE(waiting("1"));
  Client trying = slow.server.admin();
  trying.send("PUT", "/v1/ladders/new/rules?dry_run=true", "name = 'Two'");
  ASSERT_TRUE(waiting("2"));

  // The dry run finds a ladder that its own node has not heard of.
  slow.proxy.hold_watch(true);
  const auto tried = slow.proxy.trap(Proxy::Moment::locked, [] { return Proxy::Then::go_on; });
  sql.run("ROLLBACK");
  EXPECT_TRUE(answers(creating.receive(), 201));
  EXPECT_TRUE(eventually(tried));
  EXPECT_TRUE(eventually([&] { return !nodes.holds_lock(slow); }));
  slow.proxy.hold_watch(false);
  EXPECT_TRUE(answers(trying.receive(), 200, R"({"version":2,"changed":true})"));
}

TEST(Sharing, EventsReachPlayersAndHostsOnEveryNode) {
  Nodes nodes(3);
  nodes.add_ladder("live");
  const int seq = nodes[0].server.host().get("/v1/ladders/live/matches")["seq"];
  const std::string feed = "/v1/ladders/live/events?after=" + std::to_string(seq);
  std::vector<WebSocket> players;
  std::vector<WebSocket> hosts;
  for (const auto& node : nodes.all) {
    EXPECT_TRUE(
        tells(players.emplace_back(node->server.player("ann"), "/v1/events").next(), "state"));
    hosts.emplace_back(node->server.host(), feed);
  }
  Client poll = nodes[2].server.host();
  poll.send("GET", feed);

  ASSERT_TRUE(answers(nodes[0].server.player("ann").post("/v1/ladders/live/tickets", ""), 201));
  EXPECT_EQ(poll.receive()["events/0/type"], "ticket.opened");
  ASSERT_TRUE(answers(nodes[1].server.player("bob").post("/v1/ladders/live/tickets", ""), 201));
  const std::string id = WebSocket(nodes[2].server.host(), feed).await("match.opened")["data/id"];
  ASSERT_TRUE(answers(nodes[2].server.host().post("/v1/ladders/live/matches/" + id + "/start",
                                                  R"({"connection":"udp://eu-1"})"),
                      200));
  ASSERT_TRUE(answers(
      nodes[0].server.host().post("/v1/ladders/live/results", result_of(id, {"ann", "bob"})), 201));

  for (WebSocket& player : players) {
    for (const char* type : {"ticket.opened", "ticket.matched", "match.opened"})
      EXPECT_TRUE(tells(player.next(), type));
    EXPECT_TRUE(tells(player.next(), "match.started", R"({"connection":"udp://eu-1"})"));
    EXPECT_TRUE(tells(player.next(), "match.ended", R"({"state":"settled"})"));
    EXPECT_TRUE(tells(player.next(), "standing.changed", R"({"wins":1})"));
  }
  // As they were pushed, they are what the database gives.
  const Json stored = nodes[1].server.host().get(feed)["events"];
  ASSERT_EQ(stored.size(), 9);
  for (WebSocket& host : hosts) {
    for (const Json& event : stored) {
      const Reply pushed = host.next();
      EXPECT_EQ(pushed["seq"], event["seq"]);
      if (event["type"] == "match.ended") {
        EXPECT_EQ(pushed.json, event);
      }
    }
  }
}

TEST(Sharing, WebhooksArePostedByOneNodeAtATime) {
  MockServer receiver(always(204));
  Nodes nodes(3);
  const std::size_t leader = nodes.leader();
  const Json webhook{{"url", receiver.url()}, {"types", {"match.ended"}}};
  ASSERT_TRUE(answers(nodes[leader + 1].server.admin().put("/v1/webhooks/w", webhook.dump()), 201));
  const auto play_on = [&](std::size_t node, const std::string& id) {
    ASSERT_TRUE(answers(nodes[node].server.host().post(results, result_of(id, {"a", "b"})), 201));
    const Json posted = Json::parse(receiver.next().body);
    EXPECT_EQ(posted["data"]["id"], id);
    EXPECT_TRUE(eventually([&] {
      return nodes[leader + 1].server.admin().get("/v1/webhooks/w")["delivered"] >= posted["seq"];
    }));
  };
  for (std::size_t node = 0; node < 3; ++node) play_on(node, "before" + std::to_string(node));
  EXPECT_EQ(nodes[leader].server.stop().status, 0);
  play_on(leader + 1, "after1");
  play_on(leader + 2, "after2");
  EXPECT_EQ(receiver.unread(), 0);
}

}  // namespace
}  // namespace banzuke::testing
