#include <deque>

#include "live_server.hpp"

namespace banzuke::testing {
namespace {

constexpr int going_away = 1001;
constexpr int closed_as_refused = 1008;

class Events : public LiveServer {
 protected:
  /// Sends results between two players, without waiting. Each makes three events.
  static void send_results(Client& host, int from, int count) {
    for (int id = from; id < from + count; ++id) {
      host.send("POST", at("results"), result_of(std::to_string(id), {"ann", "bob"}));
    }
  }

  void record_results(int from, int count) const {
    Client host = server.host();
    send_results(host, from, count);
    for (int reply = 0; reply < count; ++reply) ASSERT_EQ(host.receive().status, 201);
  }

  /// Returns once the poll is parked: reads of the database are answered in order.
  [[nodiscard]] Client parked_poll() const {
    Client host = server.host();
    host.send("GET", "/healthz");
    host.send("GET", at(fmt::format("events?after={}&wait_s=60", latest_seq())));
    EXPECT_EQ(host.receive().status, 200);
    for (int read = 0; read < 2; ++read)
      EXPECT_EQ(server.host().get(at("matches/none")).status, 404);
    return host;
  }

  /// A start with a new, large connection, which is pushed to the match's players.
  static Reply move_match(Client& host, const std::string& match, int number) {
    const Json connection{{"number", number}, {"padding", std::string(16000, 'x')}};
    return host.post(at("matches/" + match + "/start"),
                     Json{{"host", "eu-1"}, {"connection", connection}}.dump());
  }
};

using PlayerSocket = Events;
using HostFeed = Events;
using BoardHint = Events;

TEST_F(PlayerSocket, TheTokenComesInTheFirstMessageButNeverInTheUrl) {
  const std::string token = server.host().post("/v1/tokens", R"({"player":"ann"})")["token"];
  for (const std::string& message : {token, Json{{"token", token}}.dump()}) {
    WebSocket socket(server.anyone(), "/v1/events");
    socket.send(message);
    EXPECT_TRUE(tells(socket.next(), "state", R"({"player":"ann","ticket":null,"match":null})"));
  }
  Client anyone = server.anyone();
  EXPECT_TRUE(
      refuses(ask_upgrade(anyone, "/v1/events?token=" + token), 401, "unauthorized", "URL"));
  EXPECT_TRUE(refuses(anyone.get("/v1/events"), 400, "malformed", "WebSocket"));
}

TEST_F(PlayerSocket, ABadSignInIsToldWhyAndClosed) {
  const std::vector<std::pair<std::string, std::string>> codes{
      {"", "unauthorized"},
      {"not a token", "unauthorized"},
      {"{", "malformed"},
      {R"({"token":1})", "invalid"},
      {server.secret("BANZUKE_HOST_KEY"), "invalid"}};
  for (const auto& [message, code] : codes) {
    WebSocket socket(server.anyone(), "/v1/events");
    socket.send(message);
    EXPECT_TRUE(tells(socket.next(), "error", Json{{"code", code}}.dump()));
    EXPECT_EQ(socket.close_code(), closed_as_refused);
  }
  WebSocket wordy(server.anyone(), "/v1/events");
  wordy.send(std::string(16385, 'x'));
  EXPECT_EQ(wordy.close_code(), 1009);
}

TEST_F(PlayerSocket, OneThatNeverSignsInIsClosed) {
  restart_with({"--timeout-ms", "50"});
  // On a slow machine, the same time-out may cut the handshake short.
  while (true) {
    try {
      EXPECT_EQ(WebSocket(server.anyone(), "/v1/events").close_code(), 0);
      return;
    } catch (const Disconnected&) {
      ASSERT_NO_THROW(std::ignore = server.anyone());
    }
  }
}

TEST_F(PlayerSocket, AFaultyHandshakeIsAProblem) {
  const auto shake = [&](const char* headers) {
    return server.anyone().call(
        "GET", "/v1/events", {},
        std::string("Connection: Upgrade\r\nUpgrade: websocket\r\n") + headers);
  };
  EXPECT_TRUE(refuses(shake("Sec-WebSocket-Version: 13\r\n"), 400, "malformed", "Key"));
  const Reply old = shake("Sec-WebSocket-Version: 8\r\nSec-WebSocket-Key: AAAA\r\n");
  EXPECT_TRUE(refuses(old, 400, "malformed", "handshake"));
  EXPECT_EQ(old.header("sec-websocket-version"), "13");
}

TEST_F(PlayerSocket, APlayerHearsOnlyOfThemselvesAndAHostOfWhomItNames) {
  Client eve = server.player("eve");
  EXPECT_TRUE(refuses(ask_upgrade(eve, "/v1/events?player=ann"), 403, "forbidden", "themselves"));
  EXPECT_TRUE(refuses(ask_upgrade(eve, at("events")), 403, "forbidden", "host key"));
  EXPECT_EQ(WebSocket(server.host(), "/v1/events?player=ann").next()["data/player"], "ann");

  WebSocket socket = follow("eve");
  const std::string match = queue_up({"ann", "bob"});
  EXPECT_TRUE(answers(server.host().post(at("results"), result_of(match, {"ann", "bob"})), 201));
  EXPECT_TRUE(answers(eve.post(at("rooms"), ""), 201));
  EXPECT_TRUE(tells(socket.next(), "room.changed", R"({"owner":"eve"})"));
}

TEST_F(PlayerSocket, TheStateShowsWhatHappenedWhileThePlayerWasAway) {
  EXPECT_TRUE(answers(post_as("ann", at("tickets"), R"({"id":"t"})"), 201));
  EXPECT_TRUE(tells(state_of("ann"), "state", R"({"ticket":{"id":"t"},"last_match":null})"));
  const std::string id = queue_up({"bob"});
  EXPECT_TRUE(tells(state_of("ann"), "state", R"({"ticket":null,"match":{"state":"open"}})"));
  const Reply ended = server.host().post(at("results"), result_of(id, {"ann", "bob"}));
  const Reply state = state_of("ann");
  EXPECT_TRUE(tells(state, "state", R"({"match":null,"standings":{"live":{"wins":1}}})"));
  EXPECT_EQ(state["data/last_match"], ended.json);
  EXPECT_EQ(state["seq"], latest_seq());
}

TEST_F(PlayerSocket, EachMatchIsInTheStateOrComesAfterItWhileWritesGoOn) {
  constexpr int results = 150;
  record_results(1, 1);
  Client host = server.host();
  send_results(host, 2, results - 1);
  std::deque<WebSocket> sockets;
  for (int socket = 0; socket < 8; ++socket)
    sockets.emplace_back(server.host(), "/v1/events?player=ann");
  for (int reply = 1; reply < results; ++reply) ASSERT_EQ(host.receive().status, 201);
  for (WebSocket& socket : sockets) {
    const Reply state = socket.next();
    const int played = state["data/standings/live/matches"];
    EXPECT_EQ(state["data/last_match/id"], std::to_string(played));
    for (int id = played + 1; id <= results; ++id) {
      ASSERT_EQ(socket.await("match.ended")["data/id"], std::to_string(id));
    }
  }
}

TEST_F(PlayerSocket, TheNinthOfAPlayerClosesTheirOldest) {
  std::deque<WebSocket> sockets;
  for (int socket = 0; socket < 9; ++socket) sockets.push_back(follow("ann"));
  EXPECT_TRUE(tells(sockets.front().next(), "error", R"({"code":"forbidden"})"));
  EXPECT_EQ(sockets.front().close_code(), closed_as_refused);
  sockets.pop_front();
  EXPECT_TRUE(answers(post_as("ann", at("tickets")), 201));
  for (WebSocket& socket : sockets) EXPECT_TRUE(tells(socket.next(), "ticket.opened"));
}

TEST_F(PlayerSocket, ASlowReaderIsDroppedAndHoldsUpNobody) {
  // Ten megabytes: more than the backlog and the system's buffers together.
  constexpr int moves = 640;
  const std::string match = queue_up({"ann", "bob"});
  WebSocket quick = follow("ann");
  WebSocket slow = follow("bob");
  // Closing these on unread input resets them, at every stage of falling behind.
  std::deque<WebSocket> vanishing;
  for (int socket = 0; socket < 7; ++socket) vanishing.push_back(follow("bob"));
  Client host = server.host();
  for (int move = 1; move <= moves; ++move) {
    ASSERT_EQ(move_match(host, match, move).status, 200);
    ASSERT_EQ(quick.next()["data/connection/number"], move);
    if (move % 45 == 0 && !vanishing.empty()) vanishing.pop_back();
  }
  const auto read_all = [&] {
    for (int move = 1; move <= moves; ++move)
      ASSERT_EQ(slow.next()["data/connection/number"], move);
  };
  EXPECT_THROW(read_all(), Disconnected);
  EXPECT_EQ(state_of("bob")["data/match/connection/number"], moves);
}

TEST_F(HostFeed, NothingIsMissedOrDoubledWhileAReaderCatchesUp) {
  constexpr int stored = 200;
  constexpr int during = 100;
  const int first = latest_seq();
  const int last = first + 3 * (stored + during);
  record_results(0, stored);
  server.restart();

  Client writer = server.host();
  send_results(writer, stored, during);
  WebSocket feed(server.host(), at(fmt::format("events?after={}", first)));
  Client poller = server.host();
  for (int seq = first; seq < last;) {
    const Reply page = poller.get(at(fmt::format("events?after={}&limit=70", seq)));
    for (const Json& event : page["events"]) {
      ASSERT_EQ(event["seq"], ++seq);
      const Reply pushed = feed.next();
      ASSERT_EQ(pushed["seq"], seq);
      ASSERT_EQ(pushed["data/match"], event["data"]["match"]);
    }
    ASSERT_EQ(page["next"], seq);
  }
  EXPECT_TRUE(answers(post_as("cat", at("tickets")), 201));
  EXPECT_EQ(feed.next()["seq"], last + 1);
}

TEST_F(HostFeed, APollWaitsForItsOwnLadder) {
  Client poll = parked_poll();
  EXPECT_TRUE(answers(post_as("bob", "/v1/ladders/duel/tickets"), 201));
  EXPECT_TRUE(answers(post_as("ann", at("tickets")), 201));
  const Reply woken = poll.receive();
  EXPECT_TRUE(answers(woken, 200, R"({"events":[{"type":"ticket.opened","ladder":"live"}]})"));

  const int next = woken["next"];
  EXPECT_EQ(poll.get(at(fmt::format("events?after={}&wait_s=0", next))).json,
            (Json{{"events", Json::array()}, {"next", next}}));
  EXPECT_TRUE(
      refuses(poll.get(at(fmt::format("events?after={}", next + 1))), 422, "invalid", "after"));
  EXPECT_TRUE(refuses(poll.get(at("events?wait_s=61")), 422, "invalid", "wait_s"));
}

TEST_F(HostFeed, PastTheRetentionAReaderStartsAgainFromTheList) {
  open_match("m", {"ann", "bob"});
  restart_with({"--retention-s", "1"});
  Client host = server.host();
  const int latest = latest_seq();
  const std::string too_old = at(fmt::format("events?after={}", latest - 1));
  const std::string from_list = at(fmt::format("events?after={}&wait_s=1", latest));
  while (host.get(too_old).status == 200) ASSERT_EQ(host.get(from_list)["events"], Json::array());
  EXPECT_TRUE(refuses(host.get(too_old), 410, "events_gone", "list the matches"));
  EXPECT_TRUE(refuses(ask_upgrade(host, too_old), 410, "events_gone", "list the matches"));
  EXPECT_TRUE(answers(host.get(at("matches")), 200,
                      fmt::format(R"({{"matches":[{{"id":"m"}}],"seq":{}}})", latest)));
  EXPECT_TRUE(answers(host.get(from_list), 200, R"({"events":[]})"));
}

TEST_F(BoardHint, TheLastOfManyChangesIsNeverHeldBackForGood) {
  WebSocket watcher(server.anyone(), at("updates"));
  record_results(0, 20);
  for (const int latest = latest_seq(); true;) {
    const Reply hint = watcher.next();
    ASSERT_TRUE(answers(hint, 101, R"({"type":"boards.changed","ladder":"live"})"));
    ASSERT_EQ(hint["data"], Json::object());
    if (hint["seq"] == latest) break;
  }
}

TEST_F(BoardHint, APrivateLadderTellsOnlyThoseWithACredential) {
  WebSocket stranger(server.anyone(), at("updates"));
  WebSocket member(server.player("ann"), at("updates"));
  set_rules("private = true");
  EXPECT_EQ(stranger.close_code(), closed_as_refused);
  EXPECT_TRUE(tells(member.next(), "boards.changed"));
  Client anyone = server.anyone();
  EXPECT_TRUE(refuses(ask_upgrade(anyone, at("updates")), 401, "unauthorized", "token"));
}

TEST_F(Events, StoppingClosesSocketsAndAnswersParkedPolls) {
  std::deque<WebSocket> sockets;
  sockets.push_back(follow("ann"));
  sockets.push_back(follow_ladder());
  sockets.emplace_back(server.anyone(), at("updates"));
  sockets.emplace_back(server.anyone(), "/v1/events");
  Client poll = parked_poll();
  // None of the sockets answers the server's close, which must not keep it from ending.
  EXPECT_EQ(server.stop().status, 0);
  EXPECT_TRUE(answers(poll.receive(), 200, R"({"events":[]})"));
  for (WebSocket& socket : sockets) EXPECT_EQ(socket.close_code(), going_away);
}

}  // namespace
}  // namespace banzuke::testing
