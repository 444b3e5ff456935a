#include "tournament/event.hpp"

namespace banzuke::tournament {
namespace {

std::vector<Fixture> still_to_come(const Event& event) {
  return schedule_of(event.format, event.entrants, event.fixtures, 0);
}

TEST(RoundRobin, EveryTwoMeetOnceALegWithSidesBalanced) {
  for (const int size : {2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 19, 20, 129, 130}) {
    SCOPED_TRACE(size);
    const int leg = size - 1 + size % 2;
    std::vector<std::vector<int>> hosted(size, std::vector<int>(size));
    std::vector<int> balance(size);
    for (const Fixture& fixture :
         still_to_come(Event(Stage{.kind = StageKind::round_robin, .legs = 2}, size))) {
      if (fixture.seats.size() == 1) continue;
      const int home = fixture.seats[0].entrant;
      const int away = fixture.seats[1].entrant;
      ASSERT_EQ(++hosted[home][away], 1);
      ASSERT_EQ(hosted[away][home], fixture.round > leg ? 1 : 0);
      if (fixture.round > leg) continue;
      ASSERT_LE(++balance[home], 2);
      ASSERT_GE(--balance[away], -2);
      ASSERT_TRUE(home + away > 1 || fixture.round == leg) << "the top seeds meet last";
    }
    for (int entrant = 0; entrant < size; ++entrant) {
      EXPECT_EQ(std::ranges::count(hosted[entrant], 1), size - 1);
      EXPECT_LE(std::abs(balance[entrant]), 1);
    }
  }
}

TEST(RoundRobin, IsDrawnAsScheduled) {
  Event event(Stage{.kind = StageKind::round_robin, .groups = 2}, 9);
  const std::vector<Fixture> schedule = still_to_come(event);
  event.draw();
  EXPECT_EQ(still_to_come(event).size() + event.fixtures.size(), schedule.size());
  event.finish();
  for (Fixture& fixture : event.fixtures) fixture.games.clear();
  EXPECT_EQ(event.fixtures, schedule);
  EXPECT_THAT(still_to_come(event), IsEmpty());
}

TEST(RoundRobin, ARestGivesNoPointsAndALeaverForfeitsTheRest) {
  Event event(Stage{.kind = StageKind::round_robin}, 5);
  event.draw();
  event.leave(0);
  event.finish();
  EXPECT_EQ(event.ranking(), "b c d e a");
  EXPECT_EQ(event.row(1).points, 4);
  EXPECT_EQ(event.row(0).losses, 4);
}

TEST(RoundRobin, RoundsWithNothingToPlayAreDrawnTogether) {
  Event event(Stage{.kind = StageKind::round_robin}, 4);
  event.draw();
  event.play();
  event.leave(2);
  event.leave(3);
  const Draw draw = event.draw();
  EXPECT_EQ(draw.round, 3);
  EXPECT_EQ(draw.fixtures.size(), 4);
  EXPECT_EQ(round_in_play(event.format, event.fixtures), 3);
}

}  // namespace
}  // namespace banzuke::tournament
