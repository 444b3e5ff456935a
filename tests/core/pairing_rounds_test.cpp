#include <gmock/gmock.h>

#include "banzuke/base/random.hpp"
#include "banzuke/pairing/draw.hpp"
#include "banzuke/pairing/shapes.hpp"
#include "banzuke/pairing/survey.hpp"
#include "pairing_referee.hpp"
#include "support/ladders.hpp"

namespace banzuke::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::FieldsAre;
using enum PairingShape;

/// Draws the next round, and checks it. Where brute force is quick, that includes whether a window
/// that shrank had to.
void play_round(const PairingRow& row, const std::vector<int>& alive, std::vector<Round>& rounds,
                std::uint64_t seed) {
  const Round round = draw_round(row, alive, rounds, seed);
  SCOPED_TRACE("round " + std::to_string(rounds.size() + 1) + " of seed " + std::to_string(seed));
  EXPECT_EQ(round.no_repeat_asked, row.no_repeat);
  EXPECT_LE(round.no_repeat, row.no_repeat);
  EXPECT_TRUE(PairingReferee(row.shape, round.no_repeat, alive, rounds).accepts(round));
  if (round.no_repeat < row.no_repeat && (alive.size() <= 16 || row.shape == offset)) {
    const PairingReferee wider(row.shape, round.no_repeat + 1, alive, rounds);
    EXPECT_THAT(wider.legal_rounds(1), ::testing::IsEmpty());
  }
  rounds.push_back(round);
}

/// A lobby down to its last player, with shapes, windows and eliminations at random.
std::vector<Round> random_lobby(int players, std::uint64_t seed) {
  Random random(seed);
  std::vector<int> alive = first_seats(players);
  std::vector<Round> rounds;
  PairingRow row;
  while (alive.size() >= 2) {
    if (rounds.empty() || random.below(5) == 0) {
      row.shape = pairing_shapes[random.below(4)];
      row.no_repeat = random.index_below(random.below(2) == 0 ? 5 : 65);
    }
    play_round(row, alive, rounds, seed);
    while (!alive.empty() && random.below(3) == 0) {
      alive.erase(alive.begin() + random.index_below(static_cast<int>(alive.size())));
    }
  }
  return rounds;
}

TEST(PairingRounds, TheFirstRowThatFitsIsUsed) {
  const PairingRules rules = *preset("autochess").pairing;
  EXPECT_THAT(row_for(rules, 64), FieldsAre(7, ring, 3));
  EXPECT_THAT(row_for(rules, 7), FieldsAre(7, ring, 3));
  EXPECT_THAT(row_for(rules, 6), FieldsAre(5, ring, 2));
  EXPECT_THAT(row_for(rules, 3), FieldsAre(3, free, 1));
  EXPECT_THAT(row_for(rules, 2), FieldsAre(2, ring, 0));
}

TEST(PairingRounds, MutualFromEightDownToTwoShrinksAndNeverFails) {
  const std::vector<std::vector<int>> stages{
      first_seats(8), {0, 1, 2, 4, 5, 6, 7}, {1, 2, 4, 6, 7}, {1, 4, 7}, {4, 7}};
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    std::vector<Round> rounds;
    for (const std::vector<int>& alive : stages) {
      for (int round = 0; round < 5; ++round) play_round({2, mutual, 4}, alive, rounds, seed);
    }
    EXPECT_EQ(rounds[1].no_repeat, 4);
    EXPECT_THAT(rounds.back(), FieldsAre(mutual, 4, 0, ElementsAre(Pair{4, 7})));
  }
}

TEST(PairingRounds, NobodyIsOddTwiceBeforeAllHaveBeen) {
  for (const int players : {3, 7, 13, 63}) {
    std::vector<int> odd;
    for (const Round& round : draw_rounds({2, mutual, 4}, players, 2 * players, 1)) {
      odd.push_back(std::ranges::find(round.pairs, true, &Pair::ghost)->home);
    }
    for (auto first = odd.begin(); first + players < odd.end(); ++first) {
      EXPECT_EQ(std::set(first, first + players).size(), players);
    }
  }
}

TEST(PairingRounds, AnOffsetCountsOnlyTheLivingSeats) {
  const std::vector<Round> earlier{{ring, 0, 0, {{1, 4}, {4, 63}, {63, 1}}}};
  EXPECT_THAT(draw_round({2, offset, 1}, std::vector{1, 4, 63}, earlier, 0).pairs,
              ElementsAre(Pair{1, 63}, Pair{4, 1}, Pair{63, 4}));
}

TEST(PairingRounds, AGhostFightBarsBothPlayersInAnyShape) {
  const std::vector<Round> earlier{{mutual, 0, 0, {{0, 1}, {2, 0, true}}}};
  EXPECT_EQ(draw_round({2, mutual, 1}, std::vector{0, 2}, earlier, 0).no_repeat, 0);
  EXPECT_EQ(draw_round({2, ring, 1}, std::vector{0, 2}, earlier, 0).no_repeat, 0);
  EXPECT_EQ(draw_round({2, ring, 1}, std::vector{1, 2}, earlier, 0).no_repeat, 1);
}

TEST(PairingRounds, AWindowLongerThanTheMatchSoFarIsKept) {
  std::vector<int> windows;
  for (const Round& round : draw_rounds({2, offset, 64}, 4, 5, 1)) {
    windows.push_back(round.no_repeat);
  }
  EXPECT_THAT(windows, ElementsAre(64, 64, 64, 2, 2));
}

TEST(PairingRounds, SmallLobbiesStayLegalThroughEliminationsAndChangesOfShape) {
  int shrunk = 0;
  for (int seed = 0; seed < 60; ++seed) {
    for (const Round& round : random_lobby(2 + seed % 15, seed)) {
      shrunk += round.no_repeat < round.no_repeat_asked ? 1 : 0;
    }
  }
  EXPECT_GT(shrunk, 50);
}

TEST(PairingRounds, LargeLobbiesStayLegalThroughEliminationsAndChangesOfShape) {
  for (const int players : {17, 24, 33, 48, 63, 64}) random_lobby(players, players);
}

TEST(PairingRounds, JustAboveTwelveAWindowShrinksOnlyWhenItMust) {
  for (const PairingShape shape : pairing_shapes) {
    for (const int players : {13, 14}) {
      std::vector<Round> rounds;
      for (int round = 0; round < 30; ++round)
        play_round({2, shape, 64}, first_seats(players), rounds, 1);
      EXPECT_LT(rounds.back().no_repeat, players);
    }
  }
}

TEST(PairingRounds, SixtyFourKeepNearlyAllOfTheWidestWindow) {
  for (const PairingShape shape : pairing_shapes) {
    std::vector<Round> rounds;
    for (int round = 0; round < 70; ++round) play_round({2, shape, 64}, first_seats(64), rounds, 1);
    EXPECT_GE(survey_of(rounds, 64).smallest_window, 60) << name_of(shape);
  }
}

// Players check old matches by their seeds. If this changes, those matches no longer replay.
TEST(PairingRounds, SeededRoundsKeepTheirFingerprint) {
  std::uint64_t fingerprint = 0;
  const auto add = [&](int number) { fingerprint = Random(fingerprint + number).next(); };
  const auto add_rounds = [&](const std::vector<Round>& rounds) {
    for (const Round& round : rounds) {
      add(round.no_repeat);
      for (const Pair& pair : round.pairs) add(pair.home * 128 + pair.away * 2 + int{pair.ghost});
    }
  };
  for (const PairingShape shape : pairing_shapes) {
    for (const int players : {2, 7, 8, 12, 13, 20, 64}) {
      add_rounds(draw_rounds({2, shape, 3}, players, 8, ~std::uint64_t{0}));
      add_rounds(draw_rounds({2, shape, 64}, players, players + 4, players));
    }
  }
  add_rounds(random_lobby(40, 1));
  EXPECT_EQ(fingerprint, 948890616182860843U);
}

TEST(PairingSurvey, CountsRepeatsGapsAndShrunkWindows) {
  const std::vector<Pair> onward{{0, 1}, {1, 2}, {2, 0}};
  const std::vector<Pair> back{{0, 2}, {1, 0}, {2, 1}};
  const std::vector<Round> rounds{{ring, 2, 2, onward}, {ring, 2, 2, back}, {ring, 2, 1, onward}};
  const std::vector<std::vector<int>> hosted{{0, 2, 1}, {1, 0, 2}, {2, 1, 0}};
  EXPECT_THAT(survey_of(rounds, 3), FieldsAre(ring, 2, hosted, 1, 2, 2, 1, 1, 1));
}

TEST(PairingSurvey, CountsAMutualFightBothWays) {
  const std::vector<Round> rounds{{mutual, 0, 0, {{0, 1}, {2, 0, true}}}};
  const std::vector<std::vector<int>> hosted{{0, 1, 1}, {1, 0, 0}, {1, 0, 0}};
  EXPECT_THAT(survey_of(rounds, 3),
              FieldsAre(mutual, 1, hosted, 0, 1, std::nullopt, std::nullopt, 0, 0));
}

}  // namespace
}  // namespace banzuke::testing
