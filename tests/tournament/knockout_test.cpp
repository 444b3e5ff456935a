#include "tournament/event.hpp"

namespace banzuke::tournament {
namespace {

std::vector<BracketSlot> bracket_in(const Event& event, int stage = 0) {
  return brackets_of(event.format, event.entrants, event.fixtures, stage).at(0);
}

TEST(SingleElimination, TheTopSeedsGetTheByesAndMeetLast) {
  Event event(Stage{.kind = StageKind::single_elimination}, 6);
  event.finish();
  EXPECT_THAT(event.round(1), ElementsAre("a", "de", "b", "cf"));
  EXPECT_THAT(event.round(2), ElementsAre("ad", "bc"));
  EXPECT_EQ(event.at("ab").part, Part::final);
  EXPECT_EQ(event.ranking(), "a b c=d e=f");
  EXPECT_THAT(refusal(end_stage_early(event.format, event.entrants, event.fixtures)),
              HasSubstr("knockout"));
}

TEST(SingleElimination, PlaysForThirdBesideTheFinal) {
  Event event(Stage{.kind = StageKind::single_elimination, .third_place = true}, 4);
  event.draw();
  EXPECT_EQ(event.ranking(), "a=b=c=d");
  event.play();
  event.draw();
  EXPECT_THAT(event.round(2), ElementsAre("ab", "cd"));
  EXPECT_EQ(event.ranking(), "a=b c=d");
  event.at("cd").games = {{{2, 1}}};
  event.finish();
  EXPECT_EQ(event.ranking(), "a b d c");
}

TEST(SingleElimination, TwoWhoAreAbsentLeaveABye) {
  Event event(Stage{.kind = StageKind::single_elimination}, 4);
  event.draw();
  for (Seat& seat : event.at("ad").seats) seat.forfeit = Forfeit::no_show;
  event.play();
  EXPECT_TRUE(event.draw().finished());
  EXPECT_THAT(event.round(2), ElementsAre("b"));
  EXPECT_EQ(event.ranking(), "b a=c=d");
}

TEST(SingleElimination, KeepsItsBracketWhenSomeoneLeaves) {
  Event event(Stage{.kind = StageKind::single_elimination}, 9);
  event.leave(0);
  event.draw();
  event.play();
  event.leave(1);
  event.finish();
  EXPECT_THAT(event.round(1), ElementsAre("bi", "ef", "ch", "dg"));
  EXPECT_EQ(event.at("be").seats[0].forfeit, Forfeit::withdrawal);
  EXPECT_EQ(event.ranking(), "c e b=d f=g=h=i a");
}

TEST(DoubleElimination, RanksByHowFarEachGot) {
  Event event(Stage{.kind = StageKind::double_elimination}, 8);
  EXPECT_EQ(planned_rounds(event.format, event.entrants, event.fixtures), 7);
  event.finish();
  EXPECT_EQ(event.ranking(), "a b c d e=f g=h");
  EXPECT_THAT(event.round(3), ElementsAre("ab", "ce", "df"));
  EXPECT_TRUE(bracket_in(event).back().skipped);
  EXPECT_EQ(planned_rounds(event.format, event.entrants, event.fixtures), 6);
}

TEST(DoubleElimination, TheFinalIsResetIfTheWinnersSideLosesIt) {
  for (const bool reset : {true, false}) {
    Event event(Stage{.kind = StageKind::double_elimination, .reset = reset}, 3);
    event.finish([](const Fixture& fixture) {
      return fixture.part == Part::final ? Game{{2, 1}} : Event::better_seed_wins(fixture);
    });
    EXPECT_EQ(event.fixtures.back().part, reset ? Part::reset : Part::final);
    EXPECT_EQ(event.ranking(), reset ? "a b c" : "b a c");
  }
}

TEST(DoubleElimination, EveryoneButTheWinnerLosesTwice) {
  Random random(1);
  for (int size = 2; size <= 40; ++size) {
    Event event(Stage{.kind = StageKind::double_elimination}, size);
    event.finish([&](const Fixture& fixture) { return random_game(fixture, random); });
    for (const Row& row : event.rows()) {
      ASSERT_EQ(row.knocked_out, row.rank > 1) << size;
      ASSERT_EQ(std::max(row.losses, 1), row.rank > 1 ? 2 : 1) << size;
    }
  }
}

TEST(Bracket, ShowsTheSourcesOfRoundsNotDrawn) {
  Event event(Stage{.kind = StageKind::double_elimination}, 3);
  event.draw();
  const std::vector<BracketSlot> slots = bracket_in(event);
  ASSERT_EQ(slots.size(), 6);
  EXPECT_EQ(slots[0].bottom.from, From::nobody);
  EXPECT_EQ(slots[1].fixture, 1);
  EXPECT_EQ(slots[2].top.entrant, 0);
  EXPECT_EQ(slots[2].bottom.entrant, std::nullopt);
  EXPECT_EQ(slots[2].fixture, std::nullopt);
  const auto source = [](const Source& of) { return std::pair(of.from, of.index); };
  EXPECT_EQ(slots[3].part, Part::losers);
  EXPECT_EQ(source(slots[3].top), std::pair(From::loser, 2));
  EXPECT_EQ(source(slots[3].bottom), std::pair(From::loser, 1));
  EXPECT_EQ(source(slots[4].bottom), std::pair(From::winner, 3));
}

Event groups_then_cup(int groups, int size) {
  return {Format{.stages = {{.kind = StageKind::round_robin, .groups = groups, .advance = 2},
                            {.kind = StageKind::single_elimination}}},
          size};
}

TEST(Stages, GroupsAreDealtInASnakeAndFeedAKnockout) {
  Event event = groups_then_cup(2, 8);
  EXPECT_EQ(bracket_in(event, 1).back().round, 5);
  EXPECT_THAT(standings_of(event.format, event.entrants, event.fixtures, 1), IsEmpty());
  event.finish();
  std::string first_group;
  for (const Row& row : event.rows(0, 0)) {
    first_group += static_cast<char>((row.advances ? 'A' : 'a') + row.entrant);
  }
  EXPECT_EQ(first_group, "ADeh");
  EXPECT_THAT(event.round(4), ElementsAre("ac", "bd"));
  EXPECT_EQ(event.ranking(), "a b c=d e=f g=h");
}

TEST(Stages, TwoFromOneGroupAreInOppositeHalves) {
  for (int groups = 2; groups <= 16; ++groups) {
    Event event = groups_then_cup(groups, 2 * groups);
    event.finish();
    std::vector<int> group_of(event.entrants.size());
    std::set<std::pair<int, bool>> halves;
    const int slots = static_cast<int>(event.round(2).size());
    for (const Fixture& fixture : event.fixtures) {
      for (const Seat& seat : fixture.seats) {
        if (fixture.round == 1) group_of[seat.entrant] = fixture.group;
        if (fixture.round == 2) halves.emplace(group_of[seat.entrant], fixture.slot < slots / 2);
      }
    }
    EXPECT_EQ(std::ssize(halves), 2 * groups);
  }
}

TEST(Stages, TheNextBestAdvancesInPlaceOfALeaver) {
  Event event(Format{.stages = {{.advance = 2, .rounds = 1}, {.kind = StageKind::round_robin}}}, 6);
  event.record("a>d b>e c>f");
  event.leave(0);
  event.finish();
  EXPECT_EQ(event.ranking(), "b c a d=e=f");
}

}  // namespace
}  // namespace banzuke::tournament
