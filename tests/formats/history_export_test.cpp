#include <gmock/gmock.h>

#include "banzuke/formats/history/history_csv.hpp"
#include "banzuke/formats/history/starting_ratings.hpp"
#include "banzuke/formats/standing_sheets.hpp"
#include "banzuke/leaderboard/local_ladder.hpp"
#include "history_transcript.hpp"
#include "support/ladders.hpp"

namespace banzuke::formats::history {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

TEST(HistoryExport, ReadsBackAsTheSameReports) {
  const Instant noon = *parse_instant("2026-03-01T12:00:00.250Z");
  const std::vector<Report> reports{
      {"007",
       noon,
       Duration{1234},
       {{"=1+1", "null", 1, 1.234},
        {"Ann & \"Bob\", Jr", "-", 2, -1e-7},
        {"7.65612E+16", "", 3, {}, {}, Exit::concede, true}},
       true},
      {"１",
       noon,
       {},
       {{"さくら", "", {}, {}, {{-3, 1.5}}},
        {"'007", "", {}, {}, std::vector<double>{}, Exit::disconnect}}}};
  std::string csv = history_csv_header();
  Transcript written;
  for (const Report& report : reports) {
    append_history_csv(csv, report);
    ASSERT_TRUE(written.take(report));
  }
  EXPECT_THAT(csv, StartsWith("\ufeffmatch,"));
  EXPECT_THAT(csv,
              HasSubstr("\n'007,2026-03-01T12:00:00.250Z,'=1+1,'null,1,1.234,,,,1.234,true\n"));
  EXPECT_EQ(read(csv), written.text);
}

Result<std::vector<StartingRating>> ratings(std::string_view bytes, const rating::Model& model,
                                            const Options& options = {}) {
  std::vector<StartingRating> rows;
  const auto take = [&](const StartingRating& row) -> Result<void> {
    if (row.body.adjustment.wins > 100) return invalid("wins", "are too many");
    rows.push_back(row);
    return {};
  };
  BANZUKE_TRY(read_starting_ratings(testing::MemoryFile(bytes).get(), model, options, take));
  return rows;
}

TEST(StartingRatings, AnExportedBoardReadsBackUnderEveryKindOfSkill) {
  for (const std::string model : {"elo", "glicko2", "trueskill"}) {
    LocalLadder ladder(
        testing::rules_from("[match]\nsides = 2\n[skill]\nmodel = \"" + model + "\"\n"));
    for (const char* loser : {"=1+1", "さくら", "=1+1"}) {
      ASSERT_TRUE(ladder.record({"m", {}, {}, {{"007", "", 1}, {loser, "", 2}}}));
    }
    std::vector<Profile> board = ladder.standings(Sort::rating);
    board[0].name = "James";
    const auto rows = *ratings(standings_csv(ladder.rules(), board), ladder.rules().skill.model);
    ASSERT_EQ(rows.size(), 3);
    for (std::size_t index = 0; index < rows.size(); ++index) {
      const Standing& standing = board[index].standing;
      const Adjustment& given = rows[index].body.adjustment;
      EXPECT_EQ(rows[index].player, board[index].player);
      EXPECT_EQ(rows[index].name, index == 0 ? "James" : "");
      EXPECT_EQ(given.rating, standing.rating);
      EXPECT_EQ(given.matches, standing.tally.matches);
      EXPECT_EQ(given.wins, standing.tally.wins);
      EXPECT_EQ(given.average_place, standing.tally.average_place());
      EXPECT_EQ(given.skill->mu, standing.skill.mu);
      EXPECT_EQ(given.skill->sigma, standing.skill.sigma);
      EXPECT_EQ(given.skill->volatility, standing.skill.volatility);
    }
  }
}

TEST(StartingRatings, ReadsAnotherSystemsBoard) {
  const auto rows = *ratings("Our club\nName;Wertung;RD;Games\nZo\xeb;1.512,6;80;\nb;900;;4\n",
                             rating::Glicko2{}, with_columns("rating=Wertung"));
  ASSERT_EQ(rows.size(), 2);
  EXPECT_EQ(rows[0].player, "Zoë");
  EXPECT_EQ(rows[0].body.adjustment.rating, 1513);
  EXPECT_EQ(rows[0].body.adjustment.skill->mu, 1512.6);
  EXPECT_EQ(rows[0].body.adjustment.matches, std::nullopt);
  EXPECT_FALSE(rows[1].body.adjustment.skill);
}

TEST(StartingRatings, AFaultNamesItsLineAndColumn) {
  for (const auto& [row, refusal] : std::initializer_list<std::pair<std::string, const char*>>{
           {"a,1,,,", "line 3, column \"player\": \"a\" is on line 2 too"},
           {"b,high,,,", "line 3, column \"rating\": \"high\" is not a number"},
           {"b,\"1,512\",,,", "line 3, column \"rating\": no number in the file tells"},
           {"b,1e12,,,", "line 3, column \"rating\": \"1e12\" is not a whole number from"},
           {"b,1,1.5,,", "line 3, column \"wins\": \"1.5\" is not a whole number"},
           {"b,1,101,,", "line 3, column \"wins\": are too many"},
           {"b,1,,25,", "line 3, column \"mu\": a skill needs both"},
           {"b,1,,25,0", "line 3, column \"sigma\""},
           {"b,1,,25,NaN", "line 3, column \"sigma\""},
           {"b,1,,inf,1", "line 3, column \"mu\""}}) {
    const auto rows = ratings("player,rating,wins,mu,sigma\na,1,,,\n" + row, rating::TrueSkill{});
    ASSERT_FALSE(rows) << row;
    EXPECT_THAT(rows.error().text(), StartsWith(refusal));
  }
  EXPECT_THAT(ratings("player,city\na,b\n", rating::Elo{}).error().text(),
              HasSubstr("header needs"));
  EXPECT_THAT(ratings("player,skill_mu,skill_sigma\na,25,8\n", rating::Elo{}).error().text(),
              HasSubstr("another model"));
}

}  // namespace
}  // namespace banzuke::formats::history
