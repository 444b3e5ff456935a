#include "banzuke/tournament/league.hpp"

#include "tournament/event.hpp"

namespace banzuke::tournament {
namespace {

/// Divisions of four.
Event league_of(int size, League league = {}) {
  Event event(Format{.stages = {{.kind = StageKind::round_robin}}, .league = league}, size);
  for (int entrant = 0; entrant < size; ++entrant) event.entrants[entrant].division = entrant / 4;
  return event;
}

std::vector<std::string> next_season(const Event& event) {
  std::vector<std::string> divisions;
  for (const auto& division : must(next_divisions(event.format, event.entrants, event.fixtures))) {
    divisions.emplace_back();
    for (const int entrant : division) divisions.back() += static_cast<char>('a' + entrant);
  }
  return divisions;
}

TEST(League, PromotesAndRelegatesBetweenEachTwoDivisions) {
  Event event = league_of(12);
  event.finish();
  EXPECT_EQ(event.ranking(), "a b c d e f g h i j k l");
  EXPECT_THAT(next_season(event), ElementsAre("abce", "dfgi", "hjkl"));
  event.format.league->promote = 2;
  EXPECT_THAT(next_season(event), ElementsAre("abef", "cdij", "ghkl"));
}

TEST(League, AVacancyIsFilledByAReprieveAndThenFromBelow) {
  Event event = league_of(12);
  event.finish();
  event.leave(0);
  EXPECT_THAT(next_season(event), ElementsAre("bced", "fgih", "jkl"));
  event.leave(1, Status::disqualified);
  EXPECT_THAT(next_season(event), ElementsAre("cedf", "gihj", "kl"));
  event.leave(11);
  EXPECT_THAT(next_season(event), ElementsAre("cedf", "gihjk"));
}

TEST(League, NewcomersJoinAtTheBottom) {
  Event event = league_of(8);
  event.finish();
  event.entrants.resize(11);
  EXPECT_THAT(next_season(event), ElementsAre("abce", "dfghijk"));
  event.format.league->division_size = 4;
  EXPECT_THAT(next_season(event), ElementsAre("abce", "dfgh", "ijk"));
}

TEST(League, ALateEntrantAtTablesJoinsTheirDivision) {
  Event event = league_of(8);
  event.format = must(check_format({{{.kind = StageKind::tables}}, League{}}, {}));
  event.draw();
  EXPECT_THAT(
      refusal(check_late_entry(event.format, event.entrants, event.fixtures, {.division = 2})),
      HasSubstr("division"));
  event.entrants.push_back({.division = 1});
  event.finish();
  EXPECT_EQ(event.rows(0, 1).size(), 5);
  EXPECT_EQ(event.rows(0, 1).back().losses, 1);
}

TEST(League, ThatCannotBePlayedIsRefusedByName) {
  EXPECT_EQ(check_format({{Stage{}}, League{}}, {}).error().field, "stages[0].kind");
  const Stage stage{.kind = StageKind::round_robin};
  EXPECT_EQ(check_format({{stage}, League{3, 4}}, {}).error().field, "league.division_size");
  const auto refused = [](const Event& event) {
    return refusal(check_start(event.format, event.entrants));
  };
  EXPECT_EQ(refused(league_of(12, {2})), "");
  EXPECT_THAT(refused(league_of(12, {3})), HasSubstr("league.promote: division 2 has 4"));
  EXPECT_THAT(refused(league_of(9)), HasSubstr("division 3 has 1"));
  Event event = league_of(8);
  EXPECT_THAT(refusal(next_divisions(event.format, event.entrants, {})), HasSubstr("not begun"));
  event.entrants[3].division = -1;
  EXPECT_THAT(refused(event), HasSubstr("entrants[3].division"));
}

}  // namespace
}  // namespace banzuke::tournament
