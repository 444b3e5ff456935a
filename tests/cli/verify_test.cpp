#include <filesystem>
#include <fstream>

#include "cli/played_server.hpp"

namespace banzuke::testing {
namespace {

using ::testing::_;
using ::testing::AllOf;
using ::testing::FieldsAre;
using ::testing::HasSubstr;

constexpr const char* unguard =
    "DROP TRIGGER ledger_is_never_updated; DROP TRIGGER ledger_is_never_deleted;"
    "DROP TRIGGER journal_is_never_updated; DROP TRIGGER journal_is_never_deleted;";

struct Verify : PlayedServer {
  /// A stopped server's folder, after that SQL.
  std::string tampered(const std::string& sql) {
    const std::string data = folder.path(std::to_string(++copies));
    std::filesystem::create_directory(data);
    Database(server.database_path()).run("VACUUM INTO '" + data + "/banzuke.db'");
    Database(data + "/banzuke.db").run(unguard + sql);
    return data;
  }

  int copies = 0;
};

TEST_F(Verify, PassesBesideARunningServer) {
  EXPECT_THAT(
      run({"verify"}),
      FieldsAre(0, "", HasSubstr("Matches: 4. Standings: 17. Accounts: 4. No differences.")));
  EXPECT_EQ(Json::parse(run({"verify", "--format", "json"}).out),
            R"({"differences": [], "ok": true, "rebuilt": false, "entries": 13, "matches": 4,
                "standings": 17, "accounts": 4})"_json);
  EXPECT_THAT(run({"verify", "--rebuild"}), fails_with("in use by another Banzuke server"));
}

TEST_F(Verify, NamesEachKindOfDifferenceAndRebuildsIt) {
  const std::string m1 = "(SELECT seq FROM matches WHERE id = 'm1')";
  const std::string duel = "ladder = (SELECT key FROM ladders WHERE id = 'duel')";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"UPDATE standings SET rating = 1500 WHERE player = 1 AND period = 0 AND " + duel,
       "ladder \"duel\", standing of \"ann\": rating is 1500, and the journal gives 1020\n"},
      {"DELETE FROM standings WHERE player = 3 AND period = 202603",
       "ladder \"duel\", standing of \"cat\" in 2026-03: is missing\n"},
      {"UPDATE standings SET player = 99 WHERE player = 4",
       "standing of #99: is not in the journal"},
      {"UPDATE standings SET titles = NULL", R"(titles is [], and the journal gives ["hasha"])"},
      {"DELETE FROM matches WHERE id = 'm1'", "ladder \"duel\", match \"m1\": is missing\n"},
      {"DELETE FROM seats WHERE seat = 1 AND match_seq = " + m1, "the number of seats is 1, and"},
      {"UPDATE seats SET place = 1 WHERE match_seq = " + m1,
       R"(match "m1", seat of "bob": place is 1)"},
      {"UPDATE matches SET seq = 500 WHERE id = 'm2'", R"(match "m2": is not in the journal)"},
      {"UPDATE seats SET match_seq = 500 WHERE match_seq = " + m1,
       "a seat of match #500: is not in"},
      {"UPDATE ledger SET amount = 5001, balance = 5001 WHERE account = 1 AND kind = 0",
       "ledger, \"coins\": adds up to 1, not 0\n"},
      {"UPDATE ledger SET balance = balance + 7 WHERE account = 2",
       R"("coins" of "bob": the balance is)"},
      {"UPDATE ledger SET reference = 'x' WHERE account = -1",
       "of the issuer: its 3 entries are not the 3"},
      {"DELETE FROM transfers WHERE id = 'to-bob'", "transfer \"to-bob\": is missing\n"},
      {"DELETE FROM rule_versions WHERE " + duel, "ladder \"duel\": its versions are not the 1"},
      {"UPDATE head SET ledger_seq = 1", "head: ledger_seq is 1"},
      {"UPDATE head SET player_key = 0", "head: player_key is 0, and 4 is in use"},
      {"UPDATE head SET event_seq = 1, ladder_key = 1, audit_seq = 1", "head: event_seq is 1"}};
  // A rebuild counts as a commit.
  const std::vector<std::string> sound =
      Database(tampered("UPDATE head SET commits = commits + 1") + "/banzuke.db").dump();
  for (const auto& [sql, finding] : cases) {
    const std::string data = tampered(sql);
    EXPECT_THAT(run_banzuke({"verify", "--data", data}),
                FieldsAre(1, HasSubstr(finding), HasSubstr("--rebuild would put right")))
        << sql;
    EXPECT_THAT(run_banzuke({"verify", "--rebuild", "--data", data}),
                FieldsAre(0, HasSubstr(finding), HasSubstr("have been put right")));
    EXPECT_EQ(Database(data + "/banzuke.db").dump(), sound) << sql;
  }
}

TEST_F(Verify, OverlooksNoColumnOfADerivedTable) {
  Database database(server.database_path());
  const std::vector<std::string> columns = database.run(
      "SELECT t.name || ' SET ' || c.name || ' = ' || CASE c.type WHEN 'TEXT' THEN "
      "'coalesce(' || c.name || ', 0) || 1' WHEN 'REAL' THEN 'coalesce(' || c.name || ', 0) + "
      "1e-5' "
      "ELSE 'CASE WHEN ' || c.name || ' THEN ' || CASE WHEN c.name IN ('rated', 'started') THEN "
      "'0' "
      "ELSE c.name || ' + 1000' END || ' ELSE 1000 END' END "
      "FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.name IN "
      "('rule_versions', 'matches', 'seats', 'standings', 'ledger', 'transfers')");
  EXPECT_GT(columns.size(), 60);
  for (const std::string& change : columns) {
    const std::string data = tampered("PRAGMA ignore_check_constraints = ON; UPDATE " + change);
    EXPECT_EQ(run_banzuke({"verify", "--data", data}).status, 1) << change;
  }
}

TEST_F(Verify, LetsSkillsDifferInTheirLastDigits) {
  EXPECT_EQ(
      run_banzuke({"verify", "--data", tampered("UPDATE seats SET mu = mu * (1 + 1e-12)")}).status,
      0);
}

TEST_F(Verify, WritesDifferencesForPrograms) {
  const std::string data = tampered("DELETE FROM transfers WHERE id = 'to-bob'");
  EXPECT_EQ(
      Json::parse(run_banzuke({"verify", "--data", data, "--format", "json"}).out)["differences"],
      R"([{"subject": "transfer \"to-bob\"", "detail": "is missing"}])"_json);
  EXPECT_THAT(run_banzuke({"verify", data + "/banzuke.db", "--format", "csv"}).out,
              HasSubstr(R"("transfer ""to-bob""",is missing)"));
}

TEST_F(Verify, ABrokenJournalIsNamedAndNothingIsRebuiltFromIt) {
  for (
      const auto& [sql, fault] : std::vector<std::pair<std::string, std::string>>{
          {"DELETE FROM journal WHERE seq = 9", "journal entry 9: is missing"},
          {"DELETE FROM journal WHERE seq = 13", "journal entry 13: is missing"},
          {"UPDATE journal SET body = '{' WHERE seq = 10", "journal entry 10"},
          {"INSERT INTO head SELECT * FROM head", "head: does not have exactly one row"},
          {R"(UPDATE journal SET kind = 'ending', body = '{"state": "cancelled", "reason": "", "from_room": false,
               "rules_version": 1, "unrated": [], "result": {"id": "x", "players": []}}' WHERE seq = 11)",
           "journal entry 11: players"},
          {R"(UPDATE journal SET kind = 'ending', body = '{"state": "settled", "reason": "", "from_room": false,
               "rules_version": 1, "unrated": [], "result": ' || body || '}' WHERE seq = 11)",
           "journal entry 11: stakes"},
          {"DELETE FROM players WHERE id = 'dan'", "journal entry 13"}}) {
    const std::string data = tampered(sql + "; UPDATE standings SET rating = 1");
    const std::vector<std::string> before = Database(data + "/banzuke.db").dump();
    EXPECT_THAT(run_banzuke({"verify", "--rebuild", "--data", data}),
                FieldsAre(1, _, AllOf(HasSubstr(fault), HasSubstr("restore a backup"))));
    EXPECT_EQ(Database(data + "/banzuke.db").dump(), before);
  }
}

TEST_F(Verify, ARebuildThatLeavesADifferenceChangesNothing) {
  const std::string data =
      tampered("INSERT INTO ladders VALUES (9, 'stray', 1, NULL); DELETE FROM seats");
  EXPECT_THAT(run_banzuke({"verify", "--rebuild", "--data", data}),
              FieldsAre(1, _, AllOf(HasSubstr("stray"), HasSubstr("Nothing was changed"))));
  EXPECT_EQ(Database(data + "/banzuke.db").value("SELECT count(*) FROM seats"), "0");
}

TEST_F(Verify, AnIndexThatDisagreesWithItsTableIsFoundOnRequest) {
  const std::string data = tampered(
      "PRAGMA writable_schema = ON; UPDATE sqlite_schema SET sql = replace(sql, '(player, ladder', "
      "'(ladder, player') WHERE name = 'seats_by_player'");
  EXPECT_THAT(run_banzuke({"verify", "--indexes", "--data", data}), fails_with("seats_by_player"));
}

TEST_F(Verify, ADamagedFileIsNamed) {
  const std::string file = tampered("") + "/banzuke.db";
  const int page =
      std::stoi(Database(file).value("SELECT rootpage FROM sqlite_schema WHERE name = 'events'"));
  std::fstream(file, std::ios::in | std::ios::out).seekp((page - 1) * 4096L).write("damage", 6);
  EXPECT_THAT(run_banzuke({"verify", file}), fails_with("is damaged"));
}

}  // namespace
}  // namespace banzuke::testing
