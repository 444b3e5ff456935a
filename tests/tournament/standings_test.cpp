#include "tournament/event.hpp"

namespace banzuke::tournament {
namespace {

/// a has 2½ points; b and c 2; d 1½; e 1; f none.
Event three_rounds_with(std::vector<TieBreak> tie_breaks) {
  Event event(Stage{.rounds = 3, .tie_breaks = std::move(tie_breaks)}, 6);
  event.record("a=d b>e c>f");
  event.record("c>b a>e d>f");
  event.record("a>c b>d e>f");
  return event;
}

TEST(Standings, GiveRecordsAndTieBreakValues) {
  const Event event = three_rounds_with({TieBreak::buchholz, TieBreak::sonneborn_berger});
  const Row top = event.row(0);
  EXPECT_THAT((std::vector{top.wins, top.draws, top.losses}), ElementsAre(2, 1, 0));
  EXPECT_EQ(top.points, 2.5);
  EXPECT_THAT(top.tie_breaks, ElementsAre(4.5, 3.75));
  EXPECT_THAT(event.row(1).tie_breaks, ElementsAre(4.5, 2.5));
  EXPECT_THAT(event.row(2).tie_breaks, ElementsAre(4.5, 2));
}

TEST(Standings, TieBreaksApplyInTheChosenOrder) {
  using enum TieBreak;
  EXPECT_EQ(three_rounds_with({buchholz}).ranking(), "a b=c d e f");
  EXPECT_EQ(three_rounds_with({sonneborn_berger, head_to_head}).ranking(), "a b c d e f");
  EXPECT_EQ(three_rounds_with({head_to_head, sonneborn_berger}).ranking(), "a c b d e f");
  EXPECT_EQ(three_rounds_with({wins, seed}).ranking(), "a b c d e f");
  EXPECT_THAT(three_rounds_with({wins, seed}).row(2).tie_breaks, ElementsAre(2, 3));
}

TEST(Standings, ACircleOfWinsStaysTiedHeadToHead) {
  Event event(Stage{.tie_breaks = {TieBreak::head_to_head}}, 3);
  event.record("a>b c");
  event.record("b>c a");
  event.record("c>a b");
  EXPECT_EQ(event.ranking(), "a=b=c");
}

TEST(Standings, GamesAndScoresAddUpExactly) {
  using enum TieBreak;
  Event event(Stage{.best_of = 3, .tie_breaks = {score, score_difference, game_difference}}, 4);
  event.record("a>b c>d");
  event.at("ab").games = {{{1, 2}, {0.1, 0}}, {{1, 2}, {0.2, 0}}};
  event.at("cd").games = {{{1, 2}, {0.3, 0}}, {{2, 1}, {0, 2}}, {{1, 2}}};
  EXPECT_THAT(event.row(0).tie_breaks, ElementsAre(0.3, 0.3, 2));
  EXPECT_THAT(event.row(2).tie_breaks, ElementsAre(0.3, -1.7, 1));
}

TEST(Standings, BothAbsentLoseAndAnOpenFixtureCountsForNothing) {
  Event event(Stage{}, 4);
  event.record("a>b c>d");
  for (Seat& seat : event.at("ab").seats) seat.forfeit = Forfeit::no_show;
  event.at("cd").games.clear();
  EXPECT_EQ(event.row(0).losses + event.row(1).losses, 2);
  EXPECT_EQ(event.ranking(), "a=b=c=d");
}

TEST(Ranking, TheWithdrawnKeepTheirRankAndTheDisqualifiedAreLast) {
  Event event = three_rounds_with({TieBreak::seed});
  event.leave(0, Status::disqualified);
  event.leave(1);
  event.entrants.push_back({Status::withdrawn});
  EXPECT_EQ(event.ranking(), "b c d e f g a");
  for (const Placement& placement : ranking_of(event.format, event.entrants, event.fixtures)) {
    EXPECT_EQ(placement.takes_prize, placement.rank <= 5);
  }
}

}  // namespace
}  // namespace banzuke::tournament
