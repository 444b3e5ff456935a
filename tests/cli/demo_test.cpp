#include <filesystem>

#include <gmock/gmock.h>

#include "banzuke/formats/calendar.hpp"
#include "banzuke/formats/presets.hpp"
#include "cli/remote_server.hpp"
#include "support/websocket.hpp"

namespace banzuke::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::AllOf;
using ::testing::FieldsAre;
using ::testing::HasSubstr;
using ::testing::Not;

constexpr const char* admin_key = "the-demo's-admin-key";
constexpr const char* listening = "listening on http://127.0.0.1:";

/// The real `banzuke demo`, on a free port and with a temporary folder of its own.
class Demo {
 public:
  explicit Demo(std::vector<std::string> options = {"--days", "1"})
      : process_(command(std::move(options)), "",
                 {"TMPDIR=" + temp_.path(), std::string("BANZUKE_ADMIN_KEY=") + admin_key}) {}

  std::string log(std::string_view up_to = listening) { return process_.await_message(up_to); }
  Client admin() { return {std::stoi(word_after(log(), listening)), admin_key}; }
  [[nodiscard]] bool has_files() const { return !fs::is_empty(temp_.path()); }

  /// Also ends one that should have been refused.
  Finished finish() {
    return log().find(listening) == std::string::npos ? process_.wait() : stop();
  }
  Finished stop(int signal = SIGTERM) { return process_.stop(signal); }

 private:
  static std::vector<std::string> command(std::vector<std::string> options) {
    options.insert(options.begin(), {banzuke_binary(), "demo", "--listen", "127.0.0.1:0"});
    return options;
  }

  TempFolder temp_;
  Process process_;
};

auto stopped_cleanly() { return FieldsAre(0, "", Not(HasSubstr(" warning "))); }

TEST(DemoCommand, EveryLadderHasAPastAndSettlesAMatchAtOnce) {
  const Instant started = std::chrono::floor<Duration>(std::chrono::system_clock::now());
  Demo demo;
  std::vector<std::string> ladders{"relay"};
  for (const auto& preset : embedded::preset_files()) ladders.emplace_back(preset.name);
  for (const std::string& ladder : ladders) {
    const std::string path = "/v1/ladders/" + ladder;
    WebSocket events(demo.admin(), path + "/events");
    int past = 0;
    Reply ended = events.await("match.ended");
    for (; formats::parse_instant(ended["data/played_at"].get<std::string>()) < started; ++past) {
      ended = events.await("match.ended");
    }
    EXPECT_GE(past, 4) << ladder;
    EXPECT_EQ(ended["data/state"], "settled") << ladder;
    EXPECT_EQ(ended["data/players/0/rated"], true) << ladder;
    EXPECT_EQ(ended["data/rounds"].empty(), ladder != "autochess") << ladder;
    EXPECT_EQ(ended["data/stakes"].is_null(), ladder != "stakes") << ladder;
    events.await("ticket.opened");
  }
  EXPECT_GE(demo.admin().get("/v1/ladders/relay/matches?state=disputed")["matches"].size(), 1);
  EXPECT_THAT(demo.stop(), stopped_cleanly());
}

TEST(DemoCommand, PlaysTheLaddersThatItIsGivenAndSaysWhereToLook) {
  const TempFolder ladders;
  ladders.write("trios.toml", "match = { sides = 2, side_size = 3, games = 3, draws = false }");
  ladders.write("old.toml", "archived = true");
  Demo demo({"--days", "2", "--ladders", ladders.path()});
  const std::string url = word_after(demo.log(), "listening on ");
  EXPECT_THAT(demo.log(), AllOf(HasSubstr(url + "/leaderboard\n"), HasSubstr(url + "/console#"),
                                Not(HasSubstr(admin_key))));
  Client admin = demo.admin();
  EXPECT_EQ(admin.get("/v1/ladders").each("ladders", "id"), Json({"old", "trios"}));
  EXPECT_EQ(admin.get("/v1/ladders/old/leaderboard")["total"], 0);
  EXPECT_GT(admin.get("/v1/ladders/trios/leaderboard")["total"], 20);
  EXPECT_THAT(demo.stop(), stopped_cleanly());
}

TEST(DemoCommand, ItsPlayersAreSeatedByTheQueueAndItsHostStartsTheirMatch) {
  const TempFolder ladders;
  ladders.write("pairs.toml", "match = { sides = 2, side_size = 1 }");
  Demo demo({"--days", "1", "--ladders", ladders.path()});
  WebSocket events(demo.admin(), "/v1/ladders/pairs/events");
  const Json match = events.await("ticket.matched")["data/match"];
  Reply started = events.await("match.started");
  while (!started["data/tournament"].is_null()) started = events.await("match.started");
  EXPECT_TRUE(tells(started, "match.started", Json{{"id", match}, {"host", "demo"}}.dump()));
  EXPECT_THAT(demo.stop(), stopped_cleanly());
}

TEST(DemoCommand, HasAFinishedTournamentAndARunningOneAndOpensTheNext) {
  Demo demo;
  Client admin = demo.admin();
  for (const auto& [ladder, kind] :
       {std::pair{"duel", "double_elimination"}, {"daifugo", "tables"}}) {
    const std::string path = std::string("/v1/ladders/") + ladder;
    WebSocket events(demo.admin(), path + "/events");
    Reply started = events.await("match.started");
    while (started["data/tournament"] != "cup-2") started = events.await("match.started");
    EXPECT_EQ(started["data/host"], "demo");
    const Reply running = admin.get(path + "/tournaments/cup-2");
    EXPECT_EQ(running["state"], "running");
    EXPECT_EQ(running["entered"], 16);
    EXPECT_EQ(running["setup/stages/0/kind"], kind);

    EXPECT_EQ(admin.get(path + "/tournaments/cup-1")["state"], "finished");
    int paid = 0;
    for (const Json& prize :
         admin.get(path + "/tournaments/cup-1/ranking").each("ranking", "prize")) {
      paid += prize.get<int>();
    }
    EXPECT_EQ(paid, 1000 + 8 * 100);

    admin.post(path + "/tournaments/cup-2/cancel", "");
    Reply entry = events.await("entry.changed");
    while (entry["data/tournament"] != "cup-3") entry = events.await("entry.changed");
    EXPECT_EQ(entry["data/paid"], 100);
  }
  EXPECT_THAT(demo.stop(), stopped_cleanly());
}

TEST(DemoCommand, ItsPlayersEnterATierRoomAndAcceptTheReadyCheck) {
  const TempFolder ladders;
  ladders.write("rooms.toml", R"(
match = { sides = 3, side_size = 1 }
grades.table = [{ from = 0, name = "Low" }, { from = 9000, name = "High" }]
plans.gold.name = "Gold"
queue = { ready_check = { within = "15s" }, window = [{ after = "0s", gap = inf }] }
[tier_rooms]
hall = { name = "Hall", from_grade = "low" }
lounge = { name = "Lounge", from_grade = "low", plan = "gold" })");
  Demo demo({"--days", "1", "--ladders", ladders.path()});
  WebSocket events(demo.admin(), "/v1/ladders/rooms/events");
  events.await("ticket.ready_check");
  EXPECT_EQ(events.await("ticket.matched")["data/tier_room"], "hall");
  EXPECT_THAT(demo.stop(), stopped_cleanly());
}

TEST(DemoCommand, RemovesItsFolderOnEachSignalToStop) {
  for (const int signal : {SIGINT, SIGTERM}) {
    Demo demo;
    demo.log();
    EXPECT_TRUE(demo.has_files());
    EXPECT_THAT(demo.stop(signal), stopped_cleanly());
    EXPECT_FALSE(demo.has_files());
  }
}

TEST(DemoCommand, StopsWhileItIsStillInventingHistory) {
  Demo demo({"--days", "1000"});
  demo.log("Inventing");
  EXPECT_THAT(demo.stop(SIGINT), FieldsAre(0, "", Not(HasSubstr("/leaderboard"))));
  EXPECT_FALSE(demo.has_files());
}

TEST(DemoCommand, GoesOnFromAnEarlierDemosFolder) {
  const TempFolder folder;
  const std::vector<std::string> options{"--days", "1", "--data", folder.path("kept")};
  Demo first(options);
  ASSERT_TRUE(answers(first.admin().put("/v1/players/demo-001", R"({"name": "Mine"})"), 200));
  ASSERT_TRUE(
      answers(first.admin().put("/v1/ladders/duel/players/demo-001", "{\"rating\": 900}"), 200));
  EXPECT_THAT(Demo(options).finish(), FieldsAre(1, "", HasSubstr("in use by another")));
  EXPECT_THAT(first.stop(), stopped_cleanly());

  Demo second(options);
  EXPECT_EQ(second.admin().get("/v1/ladders/duel/players/demo-001")["name"], "Mine");
  EXPECT_THAT(second.stop(), stopped_cleanly());

  Process real(
      {banzuke_binary(), "serve", "--listen", "127.0.0.1:0", "--data", folder.path("kept")});
  ASSERT_THAT(real.await_message(listening), HasSubstr("holds a demo's invented players"));
  EXPECT_EQ(real.wait().status, 1);
}

TEST(DemoCommand, RefusesARealServersFolderUntouched) {
  TestServer real;
  real.stop();
  const auto contents = [&] {
    std::map<std::string, std::string> files;
    for (const auto& entry : fs::directory_iterator(real.path(""))) {
      files[entry.path()] = read_file(entry.path());
    }
    return files;
  };
  const auto before = contents();
  EXPECT_THAT(Demo({"--data", real.path("")}).finish(),
              FieldsAre(1, "", HasSubstr("holds files that no demo made")));
  EXPECT_TRUE(contents() == before);
}

TEST(DemoCommand, RefusesServesDefaultFolderEvenBeforeItExists) {
  const TempFolder here;
  for (const std::string& spelling : {std::string("banzuke-data"), here.path("./banzuke-data/")}) {
    Process demo({"env", "-C", here.path(), fs::absolute(banzuke_binary()), "demo", "--listen",
                  "127.0.0.1:0", "--days", "1", "--data", spelling});
    ASSERT_THAT(demo.await_message(listening), HasSubstr("is where serve keeps real data"));
    EXPECT_EQ(demo.wait().status, 1);
  }
  EXPECT_TRUE(fs::is_empty(here.path()));
}

}  // namespace
}  // namespace banzuke::testing
