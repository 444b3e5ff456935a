// data/rating_updates.jsonl holds results from trueskill 0.4.5, openskill.py 6.2.0 and
// sublee/glicko2, and from the exact formula for Thurstone-Mosteller's upsets.

#include <cstdlib>
#include <filesystem>
#include <sstream>

#include <gmock/gmock.h>

#include "banzuke/formats/json_reader.hpp"
#include "support/process.hpp"

namespace banzuke::testing {
namespace {

using ::testing::HasSubstr;

// NOLINTBEGIN(bugprone-throwing-static-initialization): only memory can fail, and that should end a
// test.
const std::string duel_line =
    R"({"model": "elo", "teams": [[{"mu": 1000}], [{"mu": 1000}]], "places": [1, 2]})";
const std::string duel_answer = R"({"teams":[[{"mu":1016,"sigma":0}],[{"mu":984,"sigma":0}]]})"
                                "\n";
// NOLINTEND(bugprone-throwing-static-initialization)

std::vector<formats::Json> items(const formats::Json& array) { return *array.items(1000); }

double tolerance(std::string_view model, std::string_view part) {
  if (model == "glicko2") return part == "volatility" ? 1e-6 : 1e-3;
  return model == "plackett_luce" || model == "bradley_terry_full" ? 1e-9 : 1e-6;
}

void expect_agreement(const formats::Json& reference, const formats::Json& answer) {
  const std::vector<formats::Json> wanted = items(reference["expected"]);
  const std::vector<formats::Json> got = items(answer["teams"]);
  ASSERT_EQ(got.size(), wanted.size());
  for (std::size_t side = 0; side < wanted.size(); ++side) {
    const std::vector<formats::Json> wanted_team = items(wanted[side]);
    const std::vector<formats::Json> got_team = items(got[side]);
    ASSERT_EQ(got_team.size(), wanted_team.size());
    for (std::size_t i = 0; i < wanted_team.size(); ++i) {
      const auto parts = wanted_team[i].members();
      for (const auto& [name, value] : *parts) {
        EXPECT_NEAR(*got_team[i][name].number(), *value.number(),
                    tolerance(*reference["model"].text(), name))
            << value.path();
      }
    }
  }
}

/// Gives the number of matches checked.
int check_against(const std::string& path) {
  const Finished run = run_banzuke({"calc", path});
  EXPECT_EQ(run.status, 0) << run.err;
  std::istringstream references(read_file(path));
  std::istringstream answers(run.out);
  formats::JsonParser reference_parser;
  formats::JsonParser answer_parser;
  int count = 0;
  for (std::string reference, answer;
       std::getline(references, reference) && std::getline(answers, answer);) {
    SCOPED_TRACE(path + ", line " + std::to_string(++count));
    expect_agreement(*reference_parser.parse(reference), *answer_parser.parse(answer));
  }
  EXPECT_TRUE(references.eof()) << "too few answers";
  return count;
}

std::string repeated(const std::string& item, int count) {
  std::string list = item;
  for (int i = 1; i < count; ++i) list += "," + item;
  return list;
}

TEST(Calc, AgreesWithOtherImplementationsOnEveryKindOfMatch) {
  EXPECT_GT(check_against("tests/data/rating_updates.jsonl"), 50);
}

TEST(Calc, AgreesWithEveryReferenceVector) {
  const char* folder = std::getenv("BANZUKE_REFERENCE");
  if (folder == nullptr) GTEST_SKIP() << "BANZUKE_REFERENCE is not set";
  int count = 0;
  for (const auto& file : std::filesystem::directory_iterator(std::string(folder) + "/vectors")) {
    if (file.path().extension() == ".jsonl") count += check_against(file.path());
  }
  EXPECT_GT(count, 0);
}

TEST(Calc, ReadsStandardInputAsWindowsSavesIt) {
  const Finished run = run_banzuke({"calc", "--format", "json"},
                                   "\xEF\xBB\xBF\r\n" + duel_line + "\r\n \t\r\n\r\n" + duel_line);
  EXPECT_EQ(run.status, 0) << run.err;
  EXPECT_EQ(run.out, duel_answer + duel_answer);
}

TEST(Calc, WhatIsLeftOutTakesTheModelsDefaults) {
  const Finished sparse = run_banzuke(
      {"calc"},
      R"({"model": "glicko2", "teams": [[{}], [{"rating": 1400, "id": 7}]], "places": [1, 2]})");
  const Finished full = run_banzuke(
      {"calc"}, R"({"model": "glicko2", "params": {"tau": 0.5}, "places": [1, 2], "teams": [)"
                R"([{"rating": 1500, "deviation": 350, "volatility": 0.06}],)"
                R"([{"rating": 1400, "deviation": 350, "volatility": 0.06}]]})");
  EXPECT_EQ(sparse.status, 0) << sparse.err;
  EXPECT_EQ(sparse.out, full.out);
}

TEST(Calc, AnEloPlayerMayHaveTheirOwnK) {
  EXPECT_EQ(run_banzuke({"calc"}, R"({"model": "elo", "params": {"k": 10}, "places": [1, 2],)"
                                  R"( "teams": [[{"k": 40}], [{}]]})")
                .out,
            R"({"teams":[[{"mu":1520,"sigma":0}],[{"mu":1495,"sigma":0}]]})"
            "\n");
}

TEST(Calc, TheMarginModelReadsScoresGroundAndEachPlayersPast) {
  const auto calc = [](const std::string& player, const std::string& more) {
    return run_banzuke({"calc"}, R"({"model": "margin", "places": [1, 2], "teams": [[{)" + player +
                                     R"(}], [{"sigma": 3}]], )" + more + "}");
  };
  const std::string plain = calc(R"("sigma": 5)", R"("scores": [3, 1])").out;
  EXPECT_EQ(calc(R"("sigma": 3, "idle_days": 16)", R"("scores": [2, 0], "neutral": true,)"
                                                   R"("params": {"idle_drift": 1, "advantage": 9})")
                .out,
            plain);
  EXPECT_NE(calc(R"("sigma": 5)", R"("scores": [4, 1])").out, plain);
  EXPECT_NE(calc(R"("sigma": 5)", R"("scores": [3, 1], "params": {"advantage": 9})").out, plain);
  const std::string growing = R"("params": {"growth": 9})";
  EXPECT_NE(calc(R"("matches": 50)", growing).out, calc("", growing).out);

  EXPECT_THAT(calc("", R"("scores": [3])").err, HasSubstr("scores: needs one score for each"));
  EXPECT_THAT(calc("", R"("scores": [1e99, 0])").err, HasSubstr("scores[0]: must be a number"));
  EXPECT_THAT(calc(R"("idle_days": -1)", growing).err, HasSubstr("idle_days: must be from 0"));
}

TEST(Calc, PredictsFromTheSkillsBeforeTheMatch) {
  const Finished run = run_banzuke(
      {"calc", "--predict"}, R"({"model": "trueskill", "teams": [[{}], [{}]], "places": [1, 2]})");
  formats::JsonParser parser;
  const formats::Json answer = *parser.parse(run.out);
  EXPECT_EQ(answer["win_probabilities"].dump(), "[0.5,0.5]");
  EXPECT_EQ(*answer["quality"].number(), 1);
  EXPECT_NEAR(*answer["trueskill_quality"].number(), 0.4472136, 1e-7);
}

TEST(Calc, WritesARowForEachPlayer) {
  const Finished csv = run_banzuke({"calc", "--format", "csv", "--predict"}, "\n" + duel_line);
  EXPECT_THAT(csv.out, HasSubstr("line,team,place,mu,sigma,volatility,win_probability,quality"));
  EXPECT_THAT(csv.out, HasSubstr("\n2,2,2,984,0,0,0.5,1"));
  EXPECT_EQ(run_banzuke({"calc", "--format", "table"}, duel_line).out,
            "  line  team  place          mu      sigma  volatility\n"
            "     1     1      1   1016.0000     0.0000    0.000000\n"
            "     1     2      2    984.0000     0.0000    0.000000\n");
}

TEST(Calc, RatesTheLargestMatch) {
  const Finished run = run_banzuke({"calc", "--predict"},
                                   R"({"model": "trueskill", "teams": [)" + repeated("[{}]", 1000) +
                                       R"(], "places": [1,)" + repeated("2", 999) + "]}");
  ASSERT_EQ(run.status, 0) << run.err;
  formats::JsonParser parser;
  EXPECT_EQ(items((*parser.parse(run.out))["teams"]).size(), 1000);
  EXPECT_THAT(run.out, ::testing::Not(HasSubstr("null")));
}

TEST(Calc, RefusesBadInputByLineAndField) {
  const auto match = [](const std::string& model, const std::string& teams,
                        const std::string& rest = R"("places": [1, 2])") {
    return R"({"model": ")" + model + R"(", "teams": [)" + teams + "], " + rest + "}";
  };
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"{", "not valid JSON"},
      {match("elo", R"([{"mu": NaN}], [{}])"), "JSON has no NaN"},
      {"[]", "must be an object"},
      {"{}", "model: is missing"},
      {match("truskill", "[{}], [{}]"), R"(did you mean "trueskill")"},
      {match("elo", "[{}]"), "teams: needs at least two"},
      {match("elo", "[{}], []"), "teams[1]: needs at least one"},
      {match("elo", "[{}], [5]"), "teams[1][0]: must be an object"},
      {match("elo", R"([{}], [{"k": -1}])"), "teams[1][0].k: must be from 0"},
      {match("trueskill", R"([{}], [{}, {"sigma": 0}])"), "teams[1][1].sigma: must be"},
      {match("trueskill", R"([{"sigma": null}], [{}])"), "teams[0][0].sigma: must be"},
      {match("trueskill", R"([{"mu": 1e10}], [{}])"), "teams[0][0].mu: must be"},
      {match("trueskill", R"([{"mu": "25"}], [{}])"), "teams[0][0].mu: must be a number"},
      {match("glicko2", R"([{"mu": 1700}], [{}])"), R"(teams[0][0].mu: is called "rating")"},
      {match("elo", "[{}], [{}]", R"("places": [1])"), "places: needs one place for each"},
      {match("elo", "[{}], [{}]", R"("places": [1, 1.5])"), "places[1]: must be a whole"},
      {match("elo", "[{}], [{}]", R"("params": 3)"), "params: must be an object"},
      {match("trueskill", "[{}], [{}]", R"("params": {"beta": 0})"), "params.beta: must be from"},
      {match("elo", "[{}], [" + repeated("{}", 1000) + "]"), "limit of 1000 players"},
      {std::string((1 << 20) + 1, ' '), "limit of 1048576 bytes"},
  };
  for (const auto& [line, message] : cases) {
    std::string input = duel_line + "\n\n";
    input.append(line).append("\n").append(duel_line);
    const Finished run = run_banzuke({"calc"}, input);
    EXPECT_EQ(run.status, 1) << message;
    EXPECT_EQ(run.out, duel_answer) << message;
    EXPECT_THAT(run.err, HasSubstr("standard input, line 3: "));
    EXPECT_THAT(run.err, HasSubstr(message));
  }
}

TEST(Calc, NamesAFileThatIsMissing) {
  const Finished run = run_banzuke({"calc", "missing.jsonl"});
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.err, HasSubstr("missing.jsonl"));
}

}  // namespace
}  // namespace banzuke::testing
