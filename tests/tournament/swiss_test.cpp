#include <bit>
#include <cmath>
#include <limits>

#include "banzuke/tournament/detail/matching.hpp"
#include "tournament/event.hpp"

namespace banzuke::tournament {
namespace {

using ::testing::AnyOf;

TEST(Swiss, FindsTheLastFreshPairingAndThenSaysThatNoneExists) {
  Event event(Stage{.rounds = 4}, 4);
  event.record("a>b c>d");
  event.record("a>d b>c");
  event.draw();
  EXPECT_THAT(event.round(3), UnorderedElementsAre(AnyOf("ac", "ca"), AnyOf("bd", "db")));
  event.play();

  const Result<Draw> fourth = draw_next(event.format, event.entrants, event.fixtures, 1);
  ASSERT_THAT(refusal(fourth), HasSubstr("no fresh pairing exists for round 4"));
  EXPECT_TRUE(lacks_fresh_pairing(fourth.error()));
  event.format = must(end_stage_early(event.format, event.entrants, event.fixtures));
  EXPECT_TRUE(event.draw().finished());
}

TEST(Swiss, TheByeGoesRoundThoughOnePlayerLosesEveryGame) {
  Event event(Stage{.rounds = 3}, 7);
  event.finish();
  ASSERT_EQ(event.row(6).wins, 0);
  EXPECT_EQ(std::ranges::count(event.rows(), 1, &Row::byes), 3);
}

TEST(Swiss, ASecondByeIsGivenOnlyToAvoidARematch) {
  Event event(Stage{.rounds = 4}, 5);
  event.record("a>b c>e d");
  event.record("a>c d>e b");
  event.record("a>d b>e c");
  // Only a and e have had no bye, but each has nobody else left to play.
  event.draw();
  EXPECT_THAT(event.round(4), ElementsAre("ea", "cb", "d"));
}

TEST(Swiss, TheTopHalfMeetsTheBottomHalfWithSidesAlternating) {
  Event event(Stage{}, 8);
  event.draw();
  EXPECT_THAT(event.round(1),
              AnyOf(ElementsAre("ae", "fb", "cg", "hd"), ElementsAre("ea", "bf", "gc", "dh")));
  EXPECT_EQ(planned_rounds(event.format, event.entrants, event.fixtures), 3);
}

TEST(Swiss, ARoundIsNotDrawnTwice) {
  Event event(Stage{}, 4);
  event.draw();
  const Result<Draw> again = draw_next(event.format, event.entrants, event.fixtures, 1);
  ASSERT_THAT(refusal(again), HasSubstr("round 1 still has an undecided fixture"));
  EXPECT_FALSE(lacks_fresh_pairing(again.error()));
}

TEST(Swiss, ALateEntrantJoinsTheNextRoundWithPointsForThoseMissed) {
  Event event(Stage{.rounds = 3, .points = {.late = {1, 4}}}, 6);
  event.record("a>d b>e c>f");
  event.record("a>b c>d e>f");
  event.entrants.emplace_back();
  event.leave(5);
  EXPECT_EQ(event.row(6).points, 0.5);
  event.finish();
  EXPECT_EQ(event.round(3).size(), 3);
  EXPECT_EQ(event.row(6).losses, 1);
  EXPECT_EQ(event.row(6).points, 0.5);
  EXPECT_EQ(event.row(5).losses, 2);
}

/// The squared gap in half points of each two who have not met, or else -1.
std::vector<std::vector<int>> gaps_of(const Event& event) {
  const std::vector<Row> rows = event.rows();
  std::vector<std::vector<int>> gaps(rows.size(), std::vector<int>(rows.size()));
  for (const Row& a : rows) {
    for (const Row& b : rows) {
      gaps[a.entrant][b.entrant] = static_cast<int>(std::pow(2 * (a.points - b.points), 2));
    }
  }
  for (const Fixture& fixture : event.fixtures) {
    gaps[fixture.seats[0].entrant][fixture.seats[1].entrant] = -1;
    gaps[fixture.seats[1].entrant][fixture.seats[0].entrant] = -1;
  }
  return gaps;
}

constexpr int unpairable = std::numeric_limits<int>::max() / 2;

int least_by_trying_all(const std::vector<std::vector<int>>& gaps, unsigned paired = 0) {
  const int size = static_cast<int>(gaps.size());
  const int first = std::countr_one(paired);
  if (first == size) return 0;
  int least = unpairable;
  for (int other = first + 1; other < size; ++other) {
    if ((paired >> other & 1) != 0 || gaps[first][other] < 0) continue;
    least = std::min(
        least, gaps[first][other] + least_by_trying_all(gaps, paired | 1U << first | 1U << other));
  }
  return least;
}

int least_over_all_pairs(const std::vector<std::vector<int>>& gaps) {
  const int size = static_cast<int>(gaps.size());
  std::vector<Candidate> candidates;
  for (int a = 0; a < size; ++a) {
    for (int b = 0; b < a; ++b) {
      if (gaps[a][b] >= 0) candidates.push_back({a, b, gaps[a][b]});
    }
  }
  const std::optional<std::vector<int>> mates = cheapest_matching(size, candidates);
  if (!mates) return unpairable;
  int twice = 0;
  for (int a = 0; a < size; ++a) twice += gaps[a][(*mates)[a]];
  return twice / 2;
}

void expect_least_gaps(int size, int rounds, std::uint64_t seed, auto least_of) {
  Event event(Stage{.rounds = rounds}, size);
  Random random(seed);
  for (int round = 1; round <= rounds; ++round) {
    SCOPED_TRACE(std::to_string(size) + " entrants, round " + std::to_string(round));
    const std::vector<std::vector<int>> gaps = gaps_of(event);
    const int least = least_of(gaps);
    if (least == unpairable) {
      EXPECT_TRUE(
          lacks_fresh_pairing(draw_next(event.format, event.entrants, event.fixtures, 1).error()));
      return;
    }
    int drawn = 0;
    for (const Fixture& fixture : event.draw().fixtures) {
      const int gap = gaps[fixture.seats[0].entrant][fixture.seats[1].entrant];
      ASSERT_GE(gap, 0) << "a rematch";
      drawn += gap;
    }
    EXPECT_EQ(drawn, least);
    event.play([&](const Fixture& fixture) { return random_game(fixture, random); });
  }
}

TEST(Swiss, SmallFieldsGetTheLeastGapsOfAnyPairing) {
  for (int seed = 0; seed < 20; ++seed) {
    const int size = 4 + seed % 4 * 2;
    expect_least_gaps(size, size, seed, [](const auto& gaps) { return least_by_trying_all(gaps); });
  }
}

TEST(Swiss, LeavingOutMostPairsCostsNoGap) {
  for (const int size : {34, 60, 150}) expect_least_gaps(size, 9, size, least_over_all_pairs);
}

TEST(Swiss, WidensItsSearchUntilNoPairingIsLeft) {
  Event event(Stage{.rounds = 40}, 40);
  while (const Result<Draw> draw = draw_next(event.format, event.entrants, event.fixtures, 1)) {
    event.fixtures.insert(event.fixtures.end(), draw->fixtures.begin(), draw->fixtures.end());
    event.play();
  }
  EXPECT_EQ(least_over_all_pairs(gaps_of(event)), unpairable);
}

TEST(Swiss, SidesStayBalancedInALargeField) {
  Event event(Stage{.rounds = 8}, 400);
  Random random(3);
  event.finish([&](const Fixture& fixture) { return random_game(fixture, random); });
  std::vector<int> firsts(400);
  for (const Fixture& fixture : event.fixtures) ++firsts[fixture.seats[0].entrant];
  EXPECT_GE(std::ranges::min(firsts), 3);
  EXPECT_LE(std::ranges::max(firsts), 5);
  EXPECT_GE(std::ranges::count(firsts, 4), 360);
}

}  // namespace
}  // namespace banzuke::tournament
