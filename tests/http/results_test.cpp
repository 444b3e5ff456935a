#include <set>

#include <fmt/core.h>

#include "support/database.hpp"
#include "support/ladders.hpp"
#include "support/server.hpp"

namespace banzuke::testing {
namespace {

class Results : public ::testing::Test {
 protected:
  TestServer server;
  Client host = server.host();
};

TEST_F(Results, AResultIsRatedAndCanBeReadBack) {
  const Reply reply = host.post(duel_results, R"({
    "id": "m1", "played_at": "2026-03-01T18:30:00.25+09:00", "duration_s": 95.5,
    "players": [{"player": "bob", "score": 1.5}, {"player": "ann", "score": 3}]})");
  EXPECT_TRUE(answers(reply, 201, R"({
    "id": "m1", "ladder": "duel", "state": "settled", "reason": null, "revision": 1,
    "rules_version": 1, "played_at": "2026-03-01T09:30:00.250Z", "duration_s": 95.5,
    "players": [
      {"player": "bob", "place": 2, "score": 1.5, "rated": true, "before": 1000, "after": 980,
       "change": -20, "receipt": [{"step": "elo", "amount": -20, "k": 40, "expected": 0.5}]},
      {"player": "ann", "place": 1, "score": 3, "before": 1000, "after": 1020, "change": 20}]})"));
  EXPECT_EQ(server.anyone().get("/v1/ladders/duel/matches/m1").body, reply.body);
  EXPECT_TRUE(answers(server.anyone().get("/v1/ladders/duel/players/ann"), 200, R"({
    "player": "ann", "name": "ann", "rating": 1020, "rank": 1, "matches": 1, "wins": 1,
    "win_rate": 1, "average_place": 1, "provisional": true, "last_change": 20, "bot": false})"));
}

TEST_F(Results, SetsTeamsLeaversAndBotsAreStoredAsAnswered) {
  const Reply set = host.post("/v1/ladders/daifugo/results", R"({"id": "set", "players": [
    {"player": "ann", "game_scores": [3, 3, 0, 0]}, {"player": "bob", "game_scores": [0, 0, 3, 3]},
    {"player": "bot:1", "game_scores": [1, 1, 1, 1]}, {"player": "dan", "exit": "concede"}]})");
  EXPECT_TRUE(answers(set, 201, R"({"players": [
    {"place": 2, "score": 6, "game_scores": [3, 3, 0, 0], "grade": "3 kyu"}, {"place": 1},
    {"place": 3}, {"place": 4, "exit": "concede", "game_scores": null}]})"));
  EXPECT_EQ(host.get("/v1/ladders/daifugo/matches/set").body, set.body);
  EXPECT_EQ(host.get("/v1/ladders/daifugo/players/bot:1")["bot"], true);

  const Reply teams = host.post("/v1/ladders/standard/results", R"({"id": "set", "players": [
    {"player": "ann", "team": 1, "place": 1}, {"player": "bob", "team": "red", "place": 2},
    {"player": "cat", "team": 1, "place": 1}, {"player": "dan", "team": "red", "place": 2}]})");
  EXPECT_EQ(teams.each("players", "team"), Json({"1", "red", "1", "red"}));
  EXPECT_EQ(host.get("/v1/ladders/standard/matches/set").body, teams.body);
}

TEST_F(Results, AShortMatchIsRecordedAndNotRated) {
  const Reply reply = host.post(duel_results, R"({"id": "m", "duration_s": 29.9, "players": [
    {"player": "ann", "place": 1}, {"player": "bob", "place": 2}]})");
  EXPECT_TRUE(answers(reply, 201, R"({"reason": "too-short", "players": [
    {"rated": false, "change": 0}, {"rated": false, "change": 0}]})"));
  EXPECT_TRUE(answers(host.get("/v1/ladders/duel/players/ann"), 200,
                      R"({"rating": 1000, "matches": 0, "rank": null})"));
}

TEST_F(Results, OneSentEightTimesAtOnceAndAfterARestartCountsOnce) {
  const std::string result = result_of("m", {"ann", "bob"});
  std::vector<Client> reporters;
  while (reporters.size() < 8) reporters.push_back(server.host());
  for (Client& reporter : reporters) reporter.send("POST", duel_results, result);
  std::multiset<int> statuses;
  std::set<std::string> bodies;
  for (Client& reporter : reporters) {
    const Reply reply = reporter.receive();
    statuses.insert(reply.status);
    bodies.insert(reply.body);
  }
  server.restart();
  const Reply later = server.host().post(duel_results, result);
  statuses.insert(later.status);

  EXPECT_EQ(statuses, (std::multiset{201, 200, 200, 200, 200, 200, 200, 200, 200}));
  EXPECT_EQ(bodies, std::set{later.body});
  EXPECT_TRUE(answers(server.anyone().get("/v1/ladders/duel/players/ann"), 200,
                      R"({"rating": 1020, "matches": 1})"));
}

TEST_F(Results, ARepeatMayBeSpeltAnotherWayButNotSayAnythingElse) {
  const std::string result = result_of("m", {"ann", "bob"}, "2026-03-01T09:00:00Z");
  const Reply first = host.post(duel_results, result);
  const auto before = Database(server.database_path()).dump();
  const Reply repeat =
      host.post(duel_results, R"({"played_at": "2026-03-01T18:00:00+09:00", "id": "m",
    "players": [{"place": 2.0, "player": "bob", "exit": null}, {"player": "ann", "place": 1}]})");
  EXPECT_EQ(repeat.status, 200);
  EXPECT_EQ(repeat.body, first.body);
  for (const std::string& other :
       {result_of("m", {"bob", "ann"}, "2026-03-01T09:00:00Z"), edited(result, "bob", "cat"),
        edited(result, "09:00", "09:01"), edited(result, "{", R"({"duration_s":60,)")}) {
    EXPECT_TRUE(refuses(host.post(duel_results, other), 409, "id_conflict", "id: \"m\"")) << other;
  }
  EXPECT_EQ(Database(server.database_path()).dump(), before);
  EXPECT_EQ(host.post("/v1/ladders/standard/results", result).status, 201);
}

TEST_F(Results, ARefusalNamesItsFieldChangesNothingAndKeepsTheIdFree) {
  const auto before = Database(server.database_path()).dump();
  const std::string good =
      R"({"id":"m","players":[{"player":"a","place":1},{"player":"b","place":2}]})";
  const auto with = [&](const char* from, const char* to) { return edited(good, from, to); };
  for (const auto& [body, detail] : std::vector<std::pair<std::string, const char*>>{
           {"[]", "must be an object"},
           {with(R"("id":"m",)", ""), "id: is missing"},
           {with(R"("m")", "7"), "id: must be a string"},
           {with(R"("m")", R"("")"), "id: is empty"},
           {with(R"("m")", R"("m\u0000")"), "control character"},
           {with("{", R"({"id":"n",)"), "id: is given twice"},
           {with("{", R"({"winner":"a",)"), "winner"},
           {with("{", R"({"played_at":"2026-02-30T00:00:00Z",)"), "played_at"},
           {with("{", R"({"duration_s":-1,)"), "duration_s"},
           {R"({"id":"m","players":[]})", "players"},
           {result_of("m", {"a", "b", "c"}), "players: the ladder takes 2 sides"},
           {with(R"("b")", R"("a")"), "players[1].player: \"a\" is listed twice"},
           {with(R"("b")", R"("b\n")"), "players[1].player"},
           {with(R"(,"place":2)", ""), "players[1].place"},
           {with(":2", ":0"), "players[1].place"},
           {with(":2", ":1.5"), "players[1].place"},
           {with(":2", ":1e300"), "players[1].place"},
           {with(":2", R"(:2,"exit":"quit")"), "players[1].exit"},
           {with(":2", R"(:2,"rating":3000)"), "players[1]: unknown field \"rating\""},
           {R"({"id":"m","players":[{"player":"a","game_scores":[1e308,1e308]},
                                    {"player":"b","game_scores":[1,1]}]})",
            "players[0].game_scores"}}) {
    EXPECT_TRUE(refuses(host.post(duel_results, body), 422, "invalid", detail)) << body;
  }
  for (const std::string& body : {std::string(), good.substr(1), good + "x", with(":2", ":NaN"),
                                  with(":2", ":1e999"), with("\"b\"", "\"\xff\"")}) {
    EXPECT_TRUE(refuses(host.post(duel_results, body), 400, "malformed", "JSON")) << body;
  }
  EXPECT_TRUE(refuses(host.post("/v1/ladders/go/results", good), 404, "ladder_not_found", "go"));
  EXPECT_TRUE(refuses(host.get("/v1/ladders/duel/matches/m"), 404, "match_not_found", "id"));
  EXPECT_EQ(Database(server.database_path()).dump(), before);
  EXPECT_EQ(host.post(duel_results, good).status, 201);
}

TEST_F(Results, IdsAndNamesMayHoldAnyText) {
  const std::vector<std::string> texts{
      "山田 太郎", "O'Neil \"Ace\" \\", "eu/west/7", "a+b%2F?&#=", "😀", "'; --", "matches", "007"};
  for (const std::string& text : texts) {
    EXPECT_EQ(host.post(duel_results, result_of(text, {text, "against " + text}))["id"], text);
    const std::string name = Json{{"name", "<b>" + text}}.dump();
    EXPECT_TRUE(answers(host.put("/v1/players/" + percent_encoded(text), name), 200, name));
  }
  server.restart();
  Client reader = server.anyone();
  for (const std::string& text : texts) {
    const std::string id = percent_encoded(text);
    const std::string player = Json{{"player", text}, {"name", "<b>" + text}}.dump();
    EXPECT_TRUE(answers(reader.get("/v1/ladders/duel/players/" + id), 200, player));
    EXPECT_EQ(reader.get("/v1/ladders/duel/matches/" + id)["players/0/player"], text);
    EXPECT_EQ(reader.get("/v1/ladders/duel/players/" + id + "/matches")["matches/0/id"], text);
    EXPECT_EQ(reader.get("/v1/ladders/duel/leaderboard?limit=1&around=" + id)["entries/0/player"],
              text);
  }
  // As curl sends it.
  EXPECT_EQ(reader.get("/v1/ladders/duel/players/山田%20太郎")["player"], "山田 太郎");
}

TEST_F(Results, AHistoryPagesNewestFirstWhileMoreArrive) {
  for (const char* id : {"1", "2", "3", "4"})
    host.post(duel_results, result_of(id, {"ann", "bob"}));
  host.post(duel_results, result_of("others", {"bob", "cat"}));
  host.post("/v1/ladders/standard/results", result_of("elsewhere", {"ann", "bob"}));

  const std::string history = "/v1/ladders/duel/players/ann/matches?limit=2";
  const Reply first = host.get(history);
  EXPECT_EQ(first.each("matches", "id"), Json::array({"4", "3"}));
  host.post(duel_results, result_of("5", {"ann", "bob"}));
  EXPECT_TRUE(answers(host.get(history + "&cursor=" + first["next"].get<std::string>()), 200,
                      R"({"matches": [{"id": "2"}, {"id": "1"}], "next": null})"));
  EXPECT_TRUE(answers(host.get("/v1/ladders/duel/players/nobody/matches"), 200,
                      R"({"matches": [], "next": null})"));
  EXPECT_TRUE(refuses(host.get(history + "&cursor=x"), 422, "invalid", "cursor"));
}

TEST_F(Results, AnIdMayHave128Bytes) {
  const std::string longest(128, 'x');
  EXPECT_EQ(host.post(duel_results, result_of(longest, {longest, "bob"})).status, 201);
  const std::string over = longest + 'x';
  for (const Reply& reply :
       {host.post(duel_results, result_of(over, {"ann", "bob"})),
        host.post(duel_results, result_of("m", {over, "bob"})),
        host.put("/v1/players/" + over, R"({"name":"X"})"),
        host.get("/v1/ladders/duel/matches/" + over),
        server.admin().put("/v1/ladders/" + over + "/rules", preset_text("duel"))}) {
    EXPECT_TRUE(refuses(reply, 422, "invalid", "limit of 128 bytes"));
  }
}

TEST_F(Results, AMatchMayHaveAThousandPlayersAndAPageAThousandEntries) {
  std::vector<std::string> players;
  while (players.size() < 1001) players.push_back(fmt::format("p{}", players.size()));
  const std::string ladder = "/v1/ladders/standard";
  EXPECT_TRUE(refuses(host.post(ladder + "/results", result_of("m", players)), 422, "invalid",
                      "limit of 1000"));
  players.pop_back();
  EXPECT_EQ(host.post(ladder + "/results", result_of("m", players))["players"].size(), 1000);

  EXPECT_EQ(host.get(ladder + "/leaderboard?limit=1000")["entries"].size(), 1000);
  EXPECT_EQ(host.get(ladder + "/leaderboard")["entries"].size(), 50);
  for (const char* list : {"/leaderboard", "/players/p1/matches"}) {
    for (const char* limit : {"1001", "0", "-1", "ten", "99999999999999999999"}) {
      const Reply reply = host.get(fmt::format("{}{}?limit={}", ladder, list, limit));
      EXPECT_TRUE(refuses(reply, 422, "invalid", "limit of 1000")) << limit;
    }
  }
}

TEST_F(Results, JsonMayBe32Deep) {
  const auto nested = [](int depth) { return std::string(depth, '[') + std::string(depth, ']'); };
  EXPECT_TRUE(refuses(host.post(duel_results, nested(32)), 422, "invalid", "must be an object"));
  for (const int depth : {33, 500'000}) {
    EXPECT_TRUE(refuses(host.post(duel_results, nested(depth)), 400, "malformed", "limit of 32"));
  }
}

}  // namespace
}  // namespace banzuke::testing
