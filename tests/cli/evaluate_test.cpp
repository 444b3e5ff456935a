#include <cmath>
#include <cstdlib>
#include <filesystem>

#include <gmock/gmock.h>

#include "banzuke/formats/json_reader.hpp"
#include "support/process.hpp"

namespace banzuke::testing {
namespace {

using ::testing::FieldsAre;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

constexpr std::string_view three_duels = "winner,loser\nann,bob\nbob,ann\nann,bob\n";

class Analysing : public ::testing::Test {
 protected:
  /// Lasts until the next call.
  formats::Json json_of(std::vector<std::string> arguments, std::string_view input = {}) {
    arguments.insert(arguments.end(), {"--format", "json"});
    const Finished run = run_banzuke(std::move(arguments), input);
    if (run.status != 0) throw std::runtime_error(run.err);
    return *parser.parse(run.out);
  }
  static formats::Json ladder(const formats::Json& json, std::size_t index) {
    return json["ladders"].items(10)->at(index);
  }

  formats::JsonParser parser;
  TempFolder folder;
  const std::string out = folder.path("tuned.toml");
};
using Evaluate = Analysing;
using Tune = Analysing;

TEST_F(Evaluate, ComparesLaddersWithTheFirst) {
  const std::string elo = folder.write("elo.toml", "skill = { model = 'elo', k = 400 }");
  const std::string coin = folder.write("coin.toml", "skill = { model = 'elo', k = 0 }");
  const std::string file = folder.write("duels.csv", "winner,loser\na,b\nb,a\n");
  const auto json = json_of({"evaluate", "--ladder", coin, "--ladder", elo, file});
  EXPECT_EQ(*json["scored"].whole(), 1);
  EXPECT_EQ(*ladder(json, 0)["ladder"].text(), coin);
  EXPECT_EQ(*ladder(json, 0)["accuracy"].number(), 0.5);
  EXPECT_NEAR(*ladder(json, 1)["log_loss"].number(), std::log(11), 1e-12);
  const formats::Json difference = ladder(json, 1)["difference"]["log_loss"];
  EXPECT_NEAR(*difference["mean"].number(), std::log(5.5), 1e-12);
  EXPECT_TRUE(difference["low"].is_null());

  const std::vector<std::string> both = {"evaluate", file, "--ladder", coin, "--ladder", elo};
  EXPECT_THAT(run_banzuke(both).out, HasSubstr("+1.7047"));
  EXPECT_THAT(run_banzuke({"evaluate", file, "--ladder", coin, "--format", "csv"}).out,
              HasSubstr(",elo,1,0.6931471805599453,0.5,0,,,"));
}

TEST_F(Evaluate, SeasonsAndFairPlayChangeNoPrediction) {
  const auto json = json_of(
      {"evaluate", "--ladder", "daifugo", "--ladder", "daifugo-plus", "examples/results.csv"});
  EXPECT_GT(*json["scored"].whole(), 0);
  EXPECT_EQ(*ladder(json, 1)["log_loss"].number(), *ladder(json, 0)["log_loss"].number());
}

TEST_F(Evaluate, WritesEveryPairsChancesInTheOrderOfRating) {
  const std::string elo = folder.write("elo.toml", "skill = { model = 'elo', k = 400 }");
  const std::string chances = folder.path("chances.csv");
  json_of({"evaluate", "--ladder", elo, "--predictions", chances},
          "match,played_at,player,team,place\n"
          "late,2026-01-02,a,,1\nlate,2026-01-02,c,x,1\n"
          "early,2026-01-01,a,\"Red, North\",1\nearly,2026-01-01,b,\"Red, North\",1\n"
          "early,2026-01-01,c,,2\n");
  EXPECT_THAT(read_file(chances),
              ::testing::MatchesRegex("match,side,opponent,probability\n"
                                      "early,\"Red, North\",c,0.5\nearly,c,\"Red, North\",0.5\n"
                                      "late,a,c,0.90909[0-9]*\nlate,c,a,0.090909[0-9]*\n"));
}

TEST_F(Evaluate, WritesAReportWithPlotsInWhichNamesStayText) {
  const std::string odd = folder.write("<b>.toml", "skill.model = 'margin'");
  const std::string report = folder.path("report.html");
  json_of(
      {"evaluate", "examples/duels.csv", "--ladder", "duel", "--ladder", odd, "--html", report});
  EXPECT_THAT(read_file(report), AllOf(HasSubstr("<svg"), HasSubstr("95% interval"),
                                       HasSubstr("&lt;b&gt;.toml"), Not(HasSubstr("<b>.toml"))));
}

TEST_F(Evaluate, SaysWhenThereIsNothingToScore) {
  EXPECT_THAT(run_banzuke({"evaluate", "--format", "json"}, "match,player,place\n1,a,1\n1,b,1\n"),
              FieldsAre(0, HasSubstr(R"("log_loss":null)"), HasSubstr("no match to score")));
}

TEST_F(Evaluate, RefusesWhatItCannotDoAndSparesItsInput) {
  EXPECT_THAT(
      run_banzuke({"evaluate", "examples/results.csv", "--ladder", "standard", "--ladder", "duel"}),
      FieldsAre(1, "", AllOf(HasSubstr("line 2"), HasSubstr("(under duel)"))));
  for (const char* share : {"1", "-0.1", "nan", "most"}) {
    EXPECT_THAT(run_banzuke({"evaluate", "--train", share}, three_duels),
                FieldsAre(2, "", HasSubstr("--train")));
  }
  const std::string file = folder.write("duels.csv", three_duels);
  EXPECT_THAT(run_banzuke({"evaluate", file, "--predictions", folder.path("./duels.csv")}),
              FieldsAre(1, "", HasSubstr("is also being read")));
  EXPECT_EQ(read_file(file), three_duels);
  EXPECT_THAT(run_banzuke({"evaluate", file, "--html", "/dev/full"}),
              FieldsAre(1, "", HasSubstr("/dev/full: No space left")));
}

TEST_F(Tune, WritesALadderThatChecksAndScoresAsItSaid) {
  const auto tuned = json_of({"tune", "examples/results.csv", "--out", out});
  const double log_loss = *tuned["log_loss"].number();
  EXPECT_EQ(*tuned["fitted"].whole(), *tuned["matches"].whole() * 7 / 10);
  EXPECT_THAT(read_file(out), AllOf(HasSubstr("# Fitted by"), HasSubstr("[grades]")));
  EXPECT_EQ(run_banzuke({"check", out}).status, 0);
  const auto evaluated = json_of({"evaluate", "examples/results.csv", "--ladder", out});
  EXPECT_EQ(*ladder(evaluated, 0)["log_loss"].number(), log_loss);
}

TEST_F(Tune, FitsOneModelOfAGivenLadderOnEverything) {
  EXPECT_THAT(run_banzuke({"tune", "--ladder", "duel", "--model", "elo", "examples/duels.csv",
                           "--out", out, "--train", "1"}),
              FieldsAre(0, AllOf(StartsWith("Model"), Not(HasSubstr("margin"))),
                        HasSubstr("no match was held back")));
  EXPECT_THAT(read_file(out), AllOf(HasSubstr("model = \"elo\"\nstart = 1000\nfloor = 100\nk = "),
                                    HasSubstr("on the same matches"), HasSubstr("[queue]")));
}

TEST_F(Tune, WarnsThatStarsWereSetForTheOldSigma) {
  const auto messages = [&](const char* ladder) {
    return run_banzuke({"tune", "examples/results.csv", "--ladder", ladder, "--out", out}).err;
  };
  EXPECT_THAT(messages("daifugo"), HasSubstr("warning: the sigmas under [confidence]"));
  EXPECT_THAT(messages("standard"), Not(HasSubstr("[confidence]")));
}

TEST_F(Tune, RefusesWithoutWritingAFile) {
  EXPECT_THAT(run_banzuke({"tune"}, three_duels), FieldsAre(2, "", HasSubstr("--out")));
  EXPECT_THAT(run_banzuke({"tune", "--out", out, "--train", "70"}, three_duels),
              FieldsAre(2, "", HasSubstr("--train: must be above 0 and at most 1")));
  EXPECT_THAT(run_banzuke({"tune", "--out", out, "--model", "best"}, three_duels),
              FieldsAre(2, "", HasSubstr("--model")));
  EXPECT_THAT(run_banzuke({"tune", "--out", out}, "winner,loser\na,b\n"),
              FieldsAre(1, "", HasSubstr("nothing to fit")));
  EXPECT_THAT(run_banzuke({"tune", "--out", folder.path("no/such.toml")}, three_duels),
              FieldsAre(1, "", HasSubstr("No such file or directory")));
  EXPECT_FALSE(std::filesystem::exists(out));
}

TEST_F(Tune, BeatsTheTunedLibrariesOnRealHistories) {
  const char* reference = std::getenv("BANZUKE_REFERENCE");
  if (reference == nullptr) GTEST_SKIP() << "BANZUKE_REFERENCE is not set";
  struct Target {
    std::string history;
    /// The log loss of TrueSkill's defaults, as measured with the Python package.
    double trueskill = 0;
    double at_most = 0;
  };
  // Mahjong is nearly all luck, and its 162 scored games cannot tell so small a gap from none.
  constexpr double level = 0.001;
  for (const auto& [history, trueskill, at_most] :
       {Target{"football", 0.5221, 0.4936 * 0.98}, Target{"afl", 0.7010, 0.6281 * 0.98},
        Target{"f1", 0.5964, 0.5430}, Target{"riichi", 0.7268, 0.6921 + level}}) {
    const auto json =
        json_of({"tune", std::string(reference) + "/data/" + history + ".csv", "--out", out});
    EXPECT_LE(*json["log_loss"].number(), at_most) << history;
    EXPECT_NEAR(*ladder(json, 0)["log_loss"].number(), trueskill, 0.005) << history;
  }
}

}  // namespace
}  // namespace banzuke::testing
