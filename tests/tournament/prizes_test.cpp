#include "banzuke/tournament/prizes.hpp"

#include "banzuke/base/limits.hpp"
#include "tournament/event.hpp"

namespace banzuke::tournament {
namespace {

PrizeTable podium() { return {.shares = {{1, 2}, {3, 10}, {1, 5}}}; }

/// A rank of 0 takes no prize.
std::vector<Placement> ranked_as(const std::vector<int>& ranks) {
  std::vector<Placement> ranking(ranks.size());
  for (int at = 0; at < std::ssize(ranks); ++at) {
    ranking[at] = {.entrant = at, .rank = ranks[at], .takes_prize = ranks[at] > 0};
  }
  return ranking;
}

/// The amounts, and then the rake.
std::vector<std::int64_t> paid(const PrizeTable& table, std::int64_t pot,
                               const std::vector<int>& ranks) {
  Prizes prizes = must(divide_prizes(table, pot, ranked_as(ranks)));
  prizes.amounts.push_back(prizes.rake);
  return prizes.amounts;
}

TEST(Prizes, TiesSplitThePlacesThatTheySpan) {
  EXPECT_THAT(paid(podium(), 1000, {1, 2, 2, 2, 5}), ElementsAre(500, 167, 167, 166, 0, 0));
  PrizeTable table = podium();
  table.remainder = Remainder::house;
  EXPECT_THAT(paid(table, 1000, {1, 2, 2, 2, 5}), ElementsAre(500, 166, 166, 166, 0, 2));
}

TEST(Prizes, TheRakeComesFirstAndRoundsDown) {
  PrizeTable table = podium();
  table.rake = {1, 10};
  EXPECT_THAT(paid(table, 119, {1, 2, 3}), ElementsAre(54, 32, 22, 11));
}

TEST(Prizes, FewerTakersThanSharesGetThemInProportion) {
  EXPECT_THAT(paid(podium(), 800, {1, 2, 0}), ElementsAre(500, 300, 0, 0));
  EXPECT_THAT(paid(podium(), 801, {1}), ElementsAre(801, 0));
  EXPECT_THAT(paid(podium(), 801, {0, 0}), ElementsAre(0, 0, 801));
}

TEST(Prizes, TheLargestPotDividesAmongTheLargestTie) {
  const std::vector<std::int64_t> amounts =
      paid(podium(), limits::amount, std::vector<int>(limits::entrants, 1));
  EXPECT_EQ(amounts.front(), limits::amount / limits::entrants + 1);
  EXPECT_EQ(amounts[limits::entrants - 1], limits::amount / limits::entrants);
  EXPECT_EQ(amounts.back(), 0);
}

TEST(Prizes, AFaultyTableOrPotIsRefusedByName) {
  EXPECT_THAT(refusal(check_prizes({.shares = {{1, 2}, {1, 4}}})), HasSubstr("not 3/4"));
  EXPECT_EQ(check_prizes({.shares = {{1, 4}, {3, 4}}}).error().field, "shares[1]");
  EXPECT_EQ(check_prizes({.shares = {{3, 2}, {-1, 2}}}).error().field, "shares[0]");
  EXPECT_EQ(check_prizes({.shares = {}}).error().field, "shares");
  EXPECT_EQ(check_prizes({.rake = {1, 0}}).error().field, "rake");
  EXPECT_EQ(divide_prizes(podium(), -1, ranked_as({1, 2})).error().field, "pot");
}

}  // namespace
}  // namespace banzuke::tournament
