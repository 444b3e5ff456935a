#include <gmock/gmock.h>

#include "banzuke/base/limits.hpp"
#include "support/ladders.hpp"
#include "support/process.hpp"

namespace banzuke::testing {
namespace {

using ::testing::FieldsAre;
using ::testing::HasSubstr;

constexpr std::string_view two_faults = "[match]\nside = 2\ngames = 0\n";

TEST(CheckLadder, GoodFilesAndPresetsAreOk) {
  EXPECT_THAT(run_banzuke({"check", "ladders/daifugo.toml", "duel"}),
              FieldsAre(0, "ladders/daifugo.toml: ok\nduel: ok\n", ""));
}

TEST(CheckLadder, KnowsThePresetThatIsNotInstalled) {
  EXPECT_THAT(run_banzuke({"check", "ladders/daifugo-plus.toml", "daifugo-plus"}),
              FieldsAre(0, "ladders/daifugo-plus.toml: ok\ndaifugo-plus: ok\n", ""));
}

TEST(CheckLadder, ListsEveryFaultOfEveryFile) {
  const TempFolder folder;
  const std::string bad = folder.write("bad.toml", two_faults);
  const std::string absent = folder.path("absent.toml");
  const Finished run = run_banzuke({"check", bad, absent, "dual", "stakes"});
  EXPECT_EQ(run.status, 1);
  EXPECT_EQ(run.out, bad + ":2: match.side: unknown key; did you mean \"sides\"?\n" + bad +
                         ":3: match.games: must be a whole number from 1 to 1000, not 0\n" +
                         absent + ": No such file or directory\n" +
                         "dual: is neither a preset nor a file; did you mean \"duel\"?\n" +
                         "stakes: ok\n");
}

TEST(CheckLadder, WritesJson) {
  const Finished run =
      run_banzuke({"check", "-", "duel", "\xff.toml", "--format", "json"}, "name = 1");
  EXPECT_EQ(run.status, 1);
  EXPECT_EQ(run.out, R"({"ok":false,"files":[{"file":"standard input","ok":false,"faults":[)"
                     R"({"line":1,"key":"name","message":"must be text in quotes, not 1"}]},)"
                     R"({"file":"duel","ok":true,"faults":[]},)"
                     R"({"file":"\"\\xff.toml\"","ok":false,"faults":[)"
                     R"({"line":null,"key":null,"message":"No such file or directory"}]}]})"
                     "\n");
}

TEST(CheckLadder, WritesCsvThatASpreadsheetWillNotRun) {
  const Finished run = run_banzuke({"check", "duel", "-", "--format", "csv"}, "-name = 'x'");
  EXPECT_EQ(run.status, 1);
  EXPECT_EQ(run.out,
            "file,ok,line,key,message\nduel,true,,,\n"
            R"(standard input,false,1,'-name,"unknown key; did you mean ""name""?")"
            "\n");
}

TEST(CheckLadder, ShowsWhatAPayoutTableLeavesToTheFallback) {
  const std::string ladder = edited(edited(preset_text("stakes"), "\"120\"", "#"), "\"4000\"", "#");
  const std::string note = "2 tie patterns are left to the fallback: 120, 4000";
  EXPECT_THAT(
      run_banzuke({"check", "-"}, ladder),
      FieldsAre(0, "standard input: ok\nstandard input: payout.shares: " + note + "\n", ""));
  EXPECT_THAT(run_banzuke({"check", "-", "--format", "csv"}, ladder).out,
              HasSubstr("standard input,true,,payout.shares,\"" + note + "\"\n"));
  EXPECT_THAT(run_banzuke({"check", "-", "--format", "json"}, ladder).out,
              HasSubstr(R"("faults":[],"fallback":{"count":2,"patterns":["120","4000"]})"));
}

TEST(CheckLadder, CutsTheFallbackListOfALargeTable) {
  std::string pattern = "1";
  std::string shares = "1";
  for (int place = 1; place < 100; ++place) {
    pattern += "-1";
    shares += ", 0";
  }
  const Finished run = run_banzuke(
      {"check", "-"}, "[match]\nsides = 100\n[payout.shares]\n" + pattern + " = [" + shares + "]");
  EXPECT_THAT(run,
              FieldsAre(0, HasSubstr("over 2^53 tie patterns are left to the fallback: 1-1-"), ""));
  EXPECT_THAT(run.out, ::testing::EndsWith(" and more\n"));
  EXPECT_LT(run.out.size(), 1000U);
}

TEST(CheckLadder, ReadsUtf16) {
  std::string bytes = "\xff\xfe";
  for (const char letter : two_faults) bytes += {letter, '\0'};
  const Finished run = run_banzuke({"check", "-"}, bytes);
  EXPECT_THAT(run.out, HasSubstr(":3: match.games"));
  EXPECT_EQ(run.out, run_banzuke({"check", "-"}, two_faults).out);
}

TEST(CheckLadder, RefusesFoldersAndHugeFiles) {
  EXPECT_THAT(run_banzuke({"check", "ladders"}), FieldsAre(1, HasSubstr("is a folder"), ""));
  EXPECT_THAT(run_banzuke({"check", "-"}, std::string(limits::ladder_file_bytes + 1, '#')),
              FieldsAre(1, HasSubstr("limit of 1048576 bytes"), ""));
}

TEST(CheckLadder, AWrongCallExitsWithTwo) {
  EXPECT_EQ(run_banzuke({"check"}).status, 2);
  EXPECT_EQ(run_banzuke({"check", "duel", "--format", "xml"}).status, 2);
}

}  // namespace
}  // namespace banzuke::testing
