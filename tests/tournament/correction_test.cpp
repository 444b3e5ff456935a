#include "tournament/event.hpp"

namespace banzuke::tournament {
namespace {

Fixture with_scores(Fixture fixture, std::vector<double> scores) {
  fixture.games.back().scores = std::move(scores);
  return fixture;
}

TEST(Correction, AKnockoutLosesOnlyThePathOfTheOldWinner) {
  Event event(Stage{.kind = StageKind::single_elimination, .third_place = true}, 8);
  event.finish();
  EXPECT_THAT(event.correct(with_scores(event.at("de"), {3, 1})), IsEmpty());
  const Fixture corrected = overturned(event.at("de"));
  EXPECT_EQ(must(undo_for(event.format, event.entrants, event.fixtures, corrected)).from_round, 2);
  EXPECT_THAT(event.correct(corrected), ElementsAre("ad", "ab", "cd"));
  const Draw redrawn = event.draw();
  ASSERT_EQ(redrawn.fixtures.size(), 1);
  EXPECT_EQ(spelt(redrawn.fixtures[0]), "ae");
  EXPECT_EQ(redrawn.round, 2);
  event.finish();
  EXPECT_EQ(event.ranking(), "a b c e d=f=g=h");
}

TEST(Correction, AnEarlierRoundIsRedrawnWhileALaterOneIsInPlay) {
  Event event(Stage{.kind = StageKind::single_elimination}, 16);
  for (int round = 1; round <= 3; ++round) {
    event.play();
    event.draw();
  }
  EXPECT_THAT(event.correct(overturned(event.at("hi"))), ElementsAre("ah", "ad"));
  EXPECT_EQ(event.draw().round, 2);
  event.at("ai").games = {{{1, 2}}};
  EXPECT_EQ(event.draw().round, 3);
  EXPECT_THAT(event.round(3), UnorderedElementsAre("ad", "bc"));
}

TEST(Correction, AFinalCanGainAndLoseItsReset) {
  Event event(Stage{.kind = StageKind::double_elimination}, 2);
  event.finish();
  EXPECT_THAT(event.correct(overturned(event.fixtures[1])), IsEmpty());
  EXPECT_EQ(event.draw().fixtures.at(0).part, Part::reset);
  EXPECT_THAT(event.correct(overturned(event.fixtures[1])), ElementsAre("ab"));
  EXPECT_TRUE(event.draw().finished());
}

TEST(Correction, SwissRoundsGoIfPointsChangeAndOnlyInThatGroup) {
  Event event(Stage{.groups = 2, .rounds = 3}, 16);
  event.finish();
  EXPECT_THAT(event.correct(with_scores(event.fixtures[0], {1, 0})), IsEmpty());
  EXPECT_EQ(event.correct(overturned(event.fixtures[0])).size(), 2 * 4);
  EXPECT_EQ(event.draw().fixtures.size(), 4);
  event.finish();
  EXPECT_EQ(event.fixtures.size(), 3 * 8);
  EXPECT_THAT(event.correct(overturned(event.fixtures.back())), IsEmpty());
}

TEST(Correction, TablesByStandingAlsoRestOnTheTieBreaks) {
  Event event(Stage{.kind = StageKind::tables, .rounds = 2, .tie_breaks = {TieBreak::score}}, 8);
  event.finish();
  // a and b won their tables, and a is ahead by seed.
  std::vector<double> lifting_a(4);
  lifting_a[spelt(event.fixtures[0]).find('a')] = 5;
  EXPECT_THAT(event.correct(with_scores(event.fixtures[0], lifting_a)), IsEmpty());
  EXPECT_EQ(event.correct(with_scores(event.fixtures[1], {9, 9, 9, 9})).size(), 2);
}

TEST(Correction, SchedulesThatIgnoreResultsStand) {
  for (const Stage& stage : {Stage{.kind = StageKind::round_robin},
                             {.kind = StageKind::tables, .seating = Seating::fewest_repeats}}) {
    Event event(stage, 8);
    event.finish();
    const Undo undo =
        must(undo_for(event.format, event.entrants, event.fixtures, overturned(event.fixtures[0])));
    EXPECT_THAT(undo.fixtures, IsEmpty());
    EXPECT_EQ(undo.from_round, std::nullopt);
  }
}

TEST(Correction, ALaterStageGoesOnlyIfItsSeedsChange) {
  Event event(Format{.stages = {{.kind = StageKind::round_robin, .advance = 2},
                                {.kind = StageKind::single_elimination}}},
              4);
  event.finish();
  event.leave(1, Status::disqualified);
  const auto between = [&](int a, int b) {
    return *std::ranges::find_if(event.fixtures, [&](const Fixture& fixture) {
      return std::minmax(fixture.seats[0].entrant, fixture.seats[1].entrant) == std::minmax(a, b);
    });
  };
  EXPECT_THAT(event.correct(overturned(between(2, 3))), IsEmpty());
  Fixture reopened = between(2, 3);
  reopened.games.clear();
  EXPECT_EQ(must(undo_for(event.format, event.entrants, event.fixtures, reopened)).from_round, 4);
  EXPECT_THAT(event.correct(overturned(between(0, 1))), ElementsAre("ab"));
  event.draw();
  EXPECT_THAT(event.round(4), ElementsAre("ad"));
}

TEST(Correction, OfAPairingThatWasNeverDrawnIsRefused) {
  Event event(Stage{}, 4);
  event.finish();
  const auto refused = [&](auto change) {
    Fixture fixture = event.fixtures[0];
    change(fixture);
    return refusal(undo_for(event.format, event.entrants, event.fixtures, fixture));
  };
  EXPECT_THAT(refused([](Fixture& fixture) { fixture.round = 9; }), HasSubstr("no such fixture"));
  EXPECT_THAT(refused([](Fixture& fixture) { fixture.seats[0].entrant = 3; }), HasSubstr("seats"));
  EXPECT_THAT(refused([](Fixture& fixture) { fixture.games[0].places = {1}; }),
              HasSubstr("games[0].places"));
}

}  // namespace
}  // namespace banzuke::tournament
