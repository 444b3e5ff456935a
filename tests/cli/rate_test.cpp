#include <cstdlib>

#include <gmock/gmock.h>

#include "banzuke/formats/json_reader.hpp"
#include "support/process.hpp"

namespace banzuke::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

/// What `rate --format json` printed.
class Board {
 public:
  explicit Board(std::vector<std::string> arguments, std::string_view input = {}) {
    arguments.insert(arguments.begin(), {"rate", "--format", "json"});
    const Finished run = run_banzuke(std::move(arguments), input);
    if (run.status != 0) throw std::runtime_error(run.err);
    const formats::Json json = *parser_.parse(run.out);
    matches = *json["matches"].whole();
    players = *json["players"].items(100'000);
  }

  /// One member of every standing, as JSON without quotes.
  [[nodiscard]] std::vector<std::string> column(std::string_view member) const {
    std::vector<std::string> values;
    for (const formats::Json& player : players) {
      std::erase(values.emplace_back(player[member].dump()), '"');
    }
    return values;
  }

  int matches = 0;
  std::vector<formats::Json> players;

 private:
  formats::JsonParser parser_;
};

constexpr std::string_view one_duel = "winner,loser\nねこパンチ,=1+1\n";

TEST(Rate, PrintsATableAndSaysWhatItRead) {
  const Finished run = run_banzuke({"rate", "--ladder", "duel"}, one_duel);
  EXPECT_EQ(run.status, 0);
  EXPECT_EQ(run.out,
            "Rank  Player      Rating  Last  Grade     Matches  Wins  Win rate  Note\n"
            "   1  ねこパンチ    1020   +20  Unranked        1     1      100%  provisional\n"
            "   2  =1+1           980   -20  Unranked        1     0        0%  provisional\n");
  EXPECT_EQ(run.err,
            "standard input: 1 match; CSV in UTF-8; one row a match, \"winner\" over \"loser\"; "
            "no dates\n");
}

TEST(Rate, ListsThoseWhoHaveMetFewerOpponentsThanAServersBoardAsks) {
  const Board plus({"--ladder", "daifugo-plus", "examples/results.csv"});
  const Board plain({"--ladder", "daifugo", "examples/results.csv"});
  EXPECT_EQ(plus.matches, 24);
  EXPECT_EQ(plus.column("player"), plain.column("player"));
}

TEST(Rate, PrintsCsvThatIsSafeInASpreadsheet) {
  EXPECT_EQ(run_banzuke({"rate", "-", "--ladder", "duel", "--format", "csv"}, one_duel).out,
            "\ufeffrank,player,name,rating,grade,matches,wins,win_rate,average_place,provisional,"
            "confidence,"
            "last_change,bot,skill_mu\n"
            "1,ねこパンチ,ねこパンチ,1020,Unranked,1,1,1,1,true,1,20,false,1020\n"
            "2,'=1+1,'=1+1,980,Unranked,1,0,0,2,true,1,-20,false,980\n");
}

TEST(Rate, TheDefaultLadderIsTrueSkill) {
  const Board board({}, one_duel);
  EXPECT_NEAR(*board.players[0]["skill"]["mu"].number(), 29.396, 1e-3);
  EXPECT_NEAR(*board.players[1]["skill"]["sigma"].number(), 7.171, 1e-3);
}

TEST(Rate, RatesTheExamples) {
  EXPECT_EQ(Board({"examples/results.csv"}).matches, 24);
  EXPECT_EQ(Board({"examples/results.csv", "--ladder", "daifugo"}).players.size(), 8);
  EXPECT_EQ(Board({"examples/duels.csv", "--ladder", "duel"}).matches, 30);
}

TEST(Rate, AWorkbookGivesTheBoardOfItsCsvEvenThroughAPipe) {
  const Finished piped =
      Process({"/bin/sh", "-c", "cat examples/duels.xlsx | \"$0\" rate --sheet duels",
               banzuke_binary()})
          .wait();
  EXPECT_THAT(piped.err, HasSubstr("30 matches; xlsx, sheet \"Duels\""));
  EXPECT_EQ(piped.out, run_banzuke({"rate", "examples/duels.csv"}).out);
}

TEST(Rate, FlagsNameTheColumnsAndSplitTheTeams) {
  const Board board({"--columns", "winner=Sieger,loser=Verlierer", "--team-separator", "mit"},
                    "Sieger;Verlierer\na mit b;c mit d\n");
  EXPECT_THAT(board.column("player"), ElementsAre("a", "b", "c", "d"));
  EXPECT_EQ(run_banzuke({"rate", "--columns", "winner=,loser"}, one_duel).status, 2);
}

TEST(Rate, AFileThatNeedsSortingCountsEachMatchOnceEvenThroughAPipe) {
  const std::string late_row =
      "date,winner,loser\n2026-03-02,a,b\n2026-03-03,a,b\n2026-03-01,b,a\n";
  const std::string in_order =
      "date,winner,loser\n2026-03-01,b,a\n2026-03-02,a,b\n2026-03-03,a,b\n";
  const Finished piped =
      Process({"/bin/sh", "-c", "cat | \"$0\" rate", banzuke_binary()}, late_row).wait();
  EXPECT_THAT(piped.err, HasSubstr("3 matches"));
  EXPECT_EQ(piped.out, run_banzuke({"rate"}, in_order).out);
}

TEST(Rate, SortsAsAskedWithTheUnrankedLast) {
  std::string history = "match,player,place\n";
  for (const std::string match : {"1", "2", "3", "4", "5"}) {
    for (const char* seat : {match == "5" ? ",new,1\n" : ",a,1\n", ",b,2\n", ",c,3\n", ",d,4\n"}) {
      history += match + seat;
    }
  }
  const Board daifugo({"--ladder", "daifugo"}, history);
  EXPECT_THAT(daifugo.column("rank"), ElementsAre("1", "2", "3", "null", "null"));
  EXPECT_THAT(daifugo.column("player"), ElementsAre("b", "c", "d", "a", "new"));

  const std::string duels = "winner,loser\na,b\nb,c\nd,a\na,b\nb,c\ne,c\n";
  const Board by_place({"--sort", "average_place"}, duels);
  EXPECT_THAT(by_place.column("rank"), ElementsAre("1", "1", "3", "4", "5"));
  EXPECT_THAT(Board({}, duels).column("rank"), ElementsAre("1", "2", "3", "4", "5"));
}

TEST(Rate, AMonthFollowsTheLaddersTimeZone) {
  const TempFolder folder;
  const std::string ladder = folder.write(
      "tokyo.toml", "time_zone = \"Asia/Tokyo\"\n[match]\nsides = 2\n[skill]\nmodel = \"elo\"\n");
  const Board march({"--ladder", ladder, "--period", "2026-03"},
                    "date,winner,loser\n2026-02-28 23:00,a,b\n2026-02-28T15:00:00Z,a,c\n"
                    "2026-04-01,d,a\n");
  EXPECT_EQ(march.matches, 1);
  EXPECT_THAT(march.column("player"), ElementsAre("a", "c"));
  EXPECT_THAT(march.column("rating"), ElementsAre("1031", "985"));
}

TEST(Rate, FlagsSettleWhatTheFileLeavesOpen) {
  const std::string open = "date;p1;p2;score1;score2\n01/02/2026;\xdf\xed;b;1.200;900\n";
  const Board board({"--date-order", "dmy", "--decimal", "comma", "--encoding", "windows-1251",
                     "--period", "2026-02"},
                    open);
  EXPECT_THAT(board.column("player"), ElementsAre("Ян", "b"));
  EXPECT_THAT(run_banzuke({"rate", "--quotes", "text"}, "winner,loser\n\"Big\" Jim,b\n").out,
              HasSubstr("\"Big\" Jim"));
}

TEST(Rate, RefusedInputNamesItsPlaceAndPrintsNoBoard) {
  const std::string top = "match,player,place\n1,a,1\n1,b,2\n";
  const auto refusal = [](std::vector<std::string> arguments, std::string_view input) {
    const Finished run = run_banzuke(std::move(arguments), input);
    EXPECT_EQ(run.status, 1);
    EXPECT_EQ(run.out, "");
    return run.err;
  };
  EXPECT_THAT(
      refusal({"rate"}, top + "2,a,1\n2,a,2\n"),
      StartsWith("banzuke: standard input: line 5, column \"player\": \"a\" is listed twice"));
  EXPECT_THAT(refusal({"rate"}, top + "2,a,\n2,b,1\n"), HasSubstr("line 4, column \"place\""));
  EXPECT_THAT(refusal({"rate"}, "winner,loser\na,a\n"), HasSubstr("line 2, column \"loser\""));
  EXPECT_THAT(refusal({"rate", "--ladder", "daifugo"}, top), HasSubstr("line 2, column \"match\""));
  EXPECT_THAT(refusal({"rate", "--period", "2026-03"}, top), HasSubstr("--period needs its date"));
  EXPECT_THAT(refusal({"rate", "no-such.csv"}, ""), HasSubstr("no-such.csv"));
}

TEST(Rate, WarnsOfNamesThatLookAlikeAndKeepsThemApart) {
  for (const std::string other : {"ann lee", "AnnLee", "Ann Lee.", "Ａｎｎ　Ｌｅｅ"}) {
    const Finished run = run_banzuke({"rate"}, "winner,loser\nAnn Lee," + other);
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(run.err, HasSubstr("warning: \"Ann Lee\" and \"" + other + "\" look alike"));
  }
  EXPECT_THAT(run_banzuke({"rate"}, "winner,loser\nO'Neil,O’Neil").err, HasSubstr("look alike"));
}

TEST(Rate, ABadFlagIsAWrongCall) {
  for (const char* flag : {"--period", "--encoding", "--format", "--sort", "--date-order"}) {
    const Finished run = run_banzuke({"rate", flag, "March"}, one_duel);
    EXPECT_EQ(run.status, 2) << flag;
    EXPECT_THAT(run.err, HasSubstr(flag));
  }
}

TEST(Rate, NoFileOnATerminalIsAWrongCall) {
  const Finished run =
      Process({"/bin/sh", "-c", "exec \"$0\" rate </dev/ptmx", banzuke_binary()}).wait();
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.err, HasSubstr("name a FILE"));
}

/// Real histories, from `data/` in the folder that BANZUKE_REFERENCE names.
class RateRealHistory : public ::testing::Test {
 protected:
  void SetUp() override {
    if (std::getenv("BANZUKE_REFERENCE") == nullptr) GTEST_SKIP() << "BANZUKE_REFERENCE is not set";
  }
  static std::string path(const std::string& name) {
    return std::getenv("BANZUKE_REFERENCE") + ("/data/" + name);
  }
};

TEST_F(RateRealHistory, BothFormsOfFootballGiveTheSameBoard) {
  const Finished long_form = run_banzuke({"rate", path("football.csv"), "--format", "json"});
  const Finished published =
      run_banzuke({"rate", path("international_results.csv"), "--format", "json"});
  EXPECT_THAT(long_form.out, StartsWith("{\"matches\":49520,"));
  EXPECT_TRUE(published.out == long_form.out) << published.err;
}

TEST_F(RateRealHistory, ReadsTeamsAndTables) {
  EXPECT_EQ(Board({path("afl.csv")}).matches, 4873);
  EXPECT_EQ(Board({path("riichi.csv"), "--ladder", "daifugo"}).matches, 540);
}

TEST_F(RateRealHistory, RacesStayFiniteUnderGlicko2) {
  const TempFolder folder;
  const std::string ladder = folder.write(
      "glicko.toml", "[match]\nsides = { min = 2, max = 100 }\n[skill]\nmodel = \"glicko2\"\n");
  const Board board({path("f1.csv"), "--ladder", ladder});
  EXPECT_EQ(board.matches, 1160);
  for (const formats::Json& player : board.players) {
    EXPECT_NEAR(*player["skill"]["rating"].number(), 1500, 2500) << player.dump();
    EXPECT_LT(*player["skill"]["deviation"].number(), 1000) << player.dump();
  }
}

}  // namespace
}  // namespace banzuke::testing
