#include <gmock/gmock.h>

#include "support/database.hpp"
#include "support/ladders.hpp"
#include "support/server.hpp"

namespace banzuke::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

constexpr const char* duel_rules = "/v1/ladders/duel/rules";

std::string duel_with_k(int k) {
  return edited(preset_text("duel"), "k = 40", "k = " + std::to_string(k));
}

class LadderRules : public ::testing::Test {
 protected:
  Reply put_if(const char* target, const std::string& tag, int k) {
    return admin.call("PUT", target, duel_with_k(k), "If-Match: " + tag + "\r\n");
  }
  std::vector<std::string> stored() { return Database(server.database_path()).dump(); }

  TestServer server;
  Client admin = server.admin();
};

TEST_F(LadderRules, TheListHasEachLaddersGradesAndTitles) {
  const Reply list = server.anyone().get("/v1/ladders");
  EXPECT_EQ(list["ladders/1/name"], "Daifugo ranked");
  EXPECT_EQ(list["ladders/1/grades/15/names/ja"], "初段");
  EXPECT_EQ(list.each("ladders/1/titles", "id"), Json::array({"tenkaichi", "hasha"}));
  EXPECT_EQ(list["ladders/2/grades/3/color"], "#FFD700");
}

TEST_F(LadderRules, ANewLadderIsCreatedAndItsFileComesBackAsSent) {
  const std::string target = "/v1/ladders/" + percent_encoded("将棋/2");
  const std::string text = "# 平手\n" + duel_with_k(10);
  EXPECT_TRUE(refuses(admin.get(target + "/rules"), 404, "ladder_not_found", "将棋/2"));
  EXPECT_TRUE(answers(admin.put(target + "/rules", text), 201, R"({"version":1,"changed":true})"));
  EXPECT_TRUE(answers(admin.put(target + "/rules", text), 200, R"({"version":1,"changed":false})"));
  EXPECT_EQ(admin.post(target + "/results", result_of("m", {"a", "b"}))["players/0/change"], 5);
  server.restart();
  const Reply read = server.admin().get(target + "/rules");
  EXPECT_EQ(read.body, text);
  EXPECT_EQ(read.header("etag"), "\"1\"");
}

TEST_F(LadderRules, NewRulesRateLaterMatchesAndLeaveEarlierOnes) {
  const std::string draw = edited(result_of("draw", {"a", "b"}), "\"place\":2", "\"place\":1");
  const Reply first = admin.post(duel_results, draw);
  const Reply applied =
      admin.put(duel_rules, edited(duel_with_k(10), "draws = true", "draws = false"));
  EXPECT_TRUE(answers(applied, 200, R"({"version": 2, "changed": true})"));
  EXPECT_EQ(applied.header("etag"), "\"2\"");
  EXPECT_TRUE(answers(admin.post(duel_results, result_of("win", {"a", "b"})), 201,
                      R"({"rules_version": 2, "players": [{"change": 5}, {"change": -5}]})"));
  EXPECT_TRUE(answers(admin.post(duel_results, draw), 200, first.body));
  EXPECT_TRUE(
      refuses(admin.post(duel_results, edited(draw, "draw", "next")), 422, "invalid", "draws"));
}

TEST_F(LadderRules, IfMatchKeepsOneEditFromUndoingAnother) {
  EXPECT_EQ(put_if(duel_rules, admin.get(duel_rules).header("etag"), 10)["version"], 2);
  const auto before = stored();
  EXPECT_TRUE(refuses(put_if(duel_rules, "\"1\"", 11), 409, "version_conflict", "If-Match"));
  EXPECT_TRUE(refuses(put_if(duel_rules, "newest", 11), 422, "invalid", "If-Match"));
  for (const char* tag : {"\"1\"", "*"}) {
    EXPECT_TRUE(
        refuses(put_if("/v1/ladders/duell/rules", tag, 11), 409, "version_conflict", "If-Match"));
  }
  EXPECT_EQ(stored(), before);
  EXPECT_EQ(put_if(duel_rules, "2", 11)["version"], 3);
  EXPECT_EQ(put_if(duel_rules, "W/\"3\"", 12)["version"], 4);
  EXPECT_EQ(put_if(duel_rules, "*", 13)["version"], 5);
}

TEST_F(LadderRules, ADryRunChangesNothingEvenWhenMisspelt) {
  const auto before = stored();
  const std::string target = duel_rules;
  EXPECT_TRUE(answers(admin.put(target + "?dry_run=true", duel_with_k(10)), 200,
                      R"({"version": 2, "changed": true, "dry_run": true})"));
  EXPECT_TRUE(answers(admin.put("/v1/ladders/new/rules?dry_run=true", duel_with_k(10)), 200,
                      R"({"version": 1, "dry_run": true})"));
  for (const char* query :
       {"?dry_run", "?dry_run=1", "?dryrun=true", "?dry-run=true", "?dry_run=false&dry_run=true"}) {
    EXPECT_TRUE(refuses(admin.put(target + query, duel_with_k(10)), 422, "invalid", "dry_run"))
        << query;
  }
  EXPECT_TRUE(
      refuses(admin.post(duel_results + std::string("?dry_run=true"), result_of("m", {"a", "b"})),
              422, "invalid", "dry_run"));
  EXPECT_EQ(stored(), before);
  EXPECT_EQ(admin.get(duel_rules).body, preset_text("duel"));
  EXPECT_EQ(admin.put(target + "?dry_run=false&", duel_with_k(10))["dry_run"], false);
}

TEST_F(LadderRules, EveryFaultIsListedWithItsLineAndKey) {
  const auto before = stored();
  const Reply reply = admin.put(
      duel_rules, "time_zone = \"Mars\"\n[skill]\nmodel = \"elo\"\n[placement]\nmatchs = 3\n");
  EXPECT_TRUE(refuses(reply, 422, "invalid_rules", "duel.toml:5"));
  EXPECT_TRUE(answers(reply, 422, R"({"faults": [{"line": 1, "key": "time_zone"},
                                                {"line": 5, "key": "placement.matchs"}]})"));
  for (const std::string& text :
       {std::string("[skill"), std::string("name = \"\xff\""), std::string("\0\1\xfe", 3),
        std::string(R"({"name": "JSON"})"), "a = " + std::string(500'000, '[')}) {
    EXPECT_TRUE(refuses(admin.put(duel_rules, text), 422, "invalid_rules", "duel.toml"));
  }
  EXPECT_EQ(stored(), before);
}

TEST_F(LadderRules, AnEmptyBodyDoesNotResetALadder) {
  EXPECT_EQ(admin.put(duel_rules, "").status, 422);
  EXPECT_EQ(admin.get(duel_rules).body, preset_text("duel"));
}

TEST_F(LadderRules, TheModelAndPointsCanChangeOnlyUntilThereAreStandings) {
  EXPECT_EQ(admin.put(duel_rules, preset_text("standard"))["version"], 2);
  admin.post(duel_results, result_of("m", {"a", "b"}));
  const auto before = stored();
  for (const std::string target : {duel_rules, "/v1/ladders/duel/rules?dry_run=true"}) {
    EXPECT_TRUE(refuses(admin.put(target, preset_text("duel")), 409, "incompatible_rules",
                        "skill.model: changes from trueskill to elo"));
    EXPECT_TRUE(
        refuses(admin.put(target, preset_text("daifugo")), 409, "incompatible_rules", "points"));
  }
  EXPECT_EQ(stored(), before);
}

TEST_F(LadderRules, StandingsCannotCarryOverToOtherUnits) {
  const std::string model = "[skill]\nmodel = 'trueskill'\n";
  const std::string rules = "/v1/ladders/units/rules";
  admin.put(rules, model);
  admin.post("/v1/ladders/units/results", result_of("m", {"a", "b"}));
  for (const auto& [edit, key] :
       {std::pair("mu = 1500", "skill.mu"), std::pair("start = 1500", "skill.start"),
        std::pair("scale = 4", "skill.scale"), std::pair("sigma = 5", "skill.scale")}) {
    EXPECT_TRUE(refuses(admin.put(rules, model + edit), 409, "incompatible_rules", key));
  }
  EXPECT_EQ(admin.put(rules, model + "sigma = 5\nscale = 40\ntau = 0.2")["version"], 2);
}

TEST_F(LadderRules, AFileMayHaveOneMebibyte) {
  std::string text = preset_text("duel") + '#';
  text.resize(std::size_t{1} << 20, '-');
  EXPECT_EQ(admin.put(duel_rules, text)["version"], 2);
  EXPECT_TRUE(refuses(admin.put(duel_rules, text + '-'), 413, "too_large", "limit of 1048576"));
}

class LadderFolder : public ::testing::Test {
 protected:
  LadderFolder() {
    folder.write("blitz.toml", duel_with_k(10));
    folder.write("rapid.toml", duel_with_k(20));
    folder.write("notes.txt", "not a ladder");
    folder.write("._rapid.toml", "not a ladder");
  }

  TempFolder folder;
  std::vector<std::string> options{"--ladders", folder.path()};
};

TEST_F(LadderFolder, OnlyTheFilesThatChangedAreApplied) {
  TestServer server(options);
  EXPECT_EQ(server.anyone().get("/v1/ladders").each("ladders", "id"),
            Json::array({"blitz", "rapid"}));
  server.admin().put("/v1/ladders/rapid/rules", duel_with_k(21));
  folder.write("blitz.toml", duel_with_k(11));
  server.restart();
  EXPECT_THAT(server.start_log(), HasSubstr("applied blitz.toml as version 2"));
  EXPECT_THAT(server.start_log(), Not(HasSubstr("rapid")));
  EXPECT_EQ(server.admin().get("/v1/ladders/blitz/rules").body, duel_with_k(11));
  EXPECT_EQ(server.admin().get("/v1/ladders/rapid/rules").body, duel_with_k(21));

  server.stop();
  server.start();
  EXPECT_EQ(server.anyone().get("/v1/ladders").each("ladders", "rules_version"), Json({2, 2}));
}

TEST_F(LadderFolder, OneBadFileRefusesTheStartAndNoneIsApplied) {
  TestServer server(options);
  server.host().post("/v1/ladders/rapid/results", result_of("m", {"a", "b"}));
  server.stop();
  const auto before = Database(server.database_path()).dump();
  folder.write("blitz.toml", duel_with_k(11));
  for (const auto& [text, message] : {std::pair{"\ncolour = 1\n" + duel_with_k(20), "rapid.toml:2"},
                                      {preset_text("standard"), "rapid.toml: skill.model"}}) {
    folder.write("rapid.toml", text);
    const Finished refused = server.start_to_fail(options);
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.err, HasSubstr(message));
  }
  EXPECT_EQ(server.start_to_fail({"--ladders", folder.path("missing")}).status, 1);
  EXPECT_EQ(Database(server.database_path()).dump(), before);
}

}  // namespace
}  // namespace banzuke::testing
