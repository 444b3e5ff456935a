#include "banzuke/payout/payout.hpp"

#include <gmock/gmock.h>

#include "banzuke/base/limits.hpp"
#include "banzuke/payout/coverage.hpp"
#include "banzuke/payout/pattern.hpp"
#include "banzuke/payout/shares.hpp"
#include "results.hpp"
#include "support/ladders.hpp"

namespace banzuke::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::FieldsAre;
using ::testing::IsEmpty;

constexpr Finisher who_left{.left = true};

PayoutRules stakes() { return *preset("stakes").payout; }

/// A table with one row, without ties.
PayoutRules table_of(std::initializer_list<int> percentages) {
  PayoutRules rules;
  auto& row = rules.shares[pattern_without_ties(percentages.size())];
  for (const int percent : percentages) row.push_back(Fraction::of(percent, 100));
  return rules;
}

Payout paid(const PayoutRules& rules, std::int64_t pot, const std::vector<Finisher>& finishers) {
  return *pay_out(rules, pot, finishers);
}

Payout by_score(const PayoutRules& rules, std::int64_t pot, const std::vector<double>& scores) {
  std::vector<Finisher> finishers;
  for (const int place : places_by_score(scores)) finishers.push_back({place});
  return paid(rules, pot, finishers);
}

auto pays(std::string_view pattern, const std::vector<std::int64_t>& amounts, std::int64_t rake = 0,
          std::int64_t house = 0) {
  return FieldsAre(parse_pattern(pattern).value_or(TiePattern{}), ::testing::_, amounts, rake,
                   house);
}

TEST(TiePatterns, CountThePlayersInEachPlace) {
  const auto text = [](const std::vector<double>& scores) {
    return pattern_text(pattern_of(places_by_score(scores)));
  };
  EXPECT_EQ(text({100, 50, 3}), "111");
  EXPECT_EQ(text({9, 9, 5, 1}), "2011");
  EXPECT_EQ(text({4, 9, 4}), "120");
  EXPECT_EQ(text({9, 9, 7, 6, 5, 4, 3, 2, 1}), "201111111");
  EXPECT_EQ(text({9, 9, 7, 6, 5, 4, 3, 2, 1, -1}), "2-0-1-1-1-1-1-1-1-1");
}

TEST(PayOut, GivesTheWorkedValuesOfTheStakesPreset) {
  const PayoutRules rules = stakes();
  EXPECT_THAT(by_score(rules, 1000, {100, 50, 3}), pays("111", {700, 300, 0}));
  EXPECT_THAT(by_score(rules, 100, {7, 7, 7}), pays("300", {34, 33, 33}));
  EXPECT_THAT(by_score(rules, 400, {9, 9, 5, 1}), pays("2011", {140, 140, 120, 0}));
  EXPECT_THAT(by_score(rules, 400, {5, 9, 5, 1}), pays("1201", {60, 280, 60, 0}));
  EXPECT_THAT(by_score(rules, 7, {4, 3, 2, 1}), pays("1111", {5, 2, 0, 0}));
  EXPECT_FALSE(by_score(rules, 400, {9, 9, 5, 1}).by_fallback);
}

TEST(PayOut, ATieWithoutARowSplitsThePlacesThatItSpans) {
  PayoutRules rules = table_of({50, 30, 20, 0});
  EXPECT_THAT(by_score(rules, 1000, {9, 5, 5, 5}), pays("1300", {500, 167, 167, 166}));
  EXPECT_TRUE(by_score(rules, 1000, {9, 5, 5, 5}).by_fallback);
  rules.remainder = Remainder::house;
  EXPECT_THAT(by_score(rules, 1000, {9, 5, 5, 5}), pays("1300", {500, 166, 166, 166}, 0, 2));
}

TEST(PayOut, TakesTheRakeFirstAndRoundsItDown) {
  PayoutRules rules = stakes();
  rules.rake = {1, 20};
  EXPECT_THAT(by_score(rules, 119, {3, 2, 1}), pays("111", {80, 34, 0}, 5));
  rules.rake = {1, 1};
  EXPECT_THAT(by_score(rules, 119, {3, 2, 1}), pays("111", {0, 0, 0}, 119));
}

TEST(PayOut, AnOddUnitGoesByRemainderThenPlaceThenSeat) {
  EXPECT_THAT(by_score(table_of({70, 30}), 2, {2, 1}), pays("11", {1, 1}));
  EXPECT_THAT(by_score(table_of({75, 25}), 2, {1, 2}), pays("11", {0, 2}));
  EXPECT_THAT(by_score(table_of({50, 30, 20}), 1, {0, 1, 1}), pays("201", {0, 1, 0}));
}

TEST(PayOut, LeaversTieLastAndTheirPartGoesToTheOthersInProportion) {
  EXPECT_THAT(paid(stakes(), 400, {who_left, {2}, {1}, who_left}), pays("1120", {0, 120, 280, 0}));
  EXPECT_THAT(paid(table_of({50, 30, 20}), 800, {{1}, who_left, {2}}), pays("111", {500, 0, 300}));
  EXPECT_THAT(paid(table_of({0, 0, 100}), 101, {{2}, {1}, who_left}), pays("111", {50, 51, 0}));
  EXPECT_THAT(paid(stakes(), 200, {who_left, who_left}), pays("", {100, 100}));
}

TEST(PayOut, ALeaverWhoKeepsTheirPlaceIsStillNotPaid) {
  const Finisher second{.place = 2, .left = true, .keeps_place = true};
  EXPECT_THAT(paid(table_of({50, 30, 20}), 700, {{1}, second, {3}}), pays("111", {500, 0, 200}));
  // 50 against half of 30 + 20.
  EXPECT_THAT(paid(table_of({50, 30, 20}), 300, {{1}, second, {2}}), pays("120", {200, 0, 100}));
}

TEST(PayOut, IsExactAtItsLimits) {
  constexpr std::int64_t parts = largest_share_denominator;
  PayoutRules rules;
  rules.shares[{1, 1}] = {{parts - 1, parts}, {1, parts}};
  EXPECT_THAT(by_score(rules, limits::amount, {2, 1}), pays("11", {limits::amount - 9, 9}));
}

TEST(PayOut, RefusesWhatItCannotPay) {
  const std::vector<Finisher> two{{1}, {2}};
  EXPECT_EQ(pay_out(stakes(), -1, two).error().field, "pot");
  EXPECT_EQ(pay_out(stakes(), limits::amount + 1, two).error().field, "pot");
  EXPECT_EQ(pay_out(stakes(), 1, {}).error().field, "players");
  EXPECT_EQ(pay_out(stakes(), 1, std::vector<Finisher>(5)).error().message,
            "payout.shares has no row for 5 players");
}

class SettleStakes : public ::testing::Test {
 protected:
  SettleStakes() {
    rules.payout->rake = {1, 10};
    rules.match.min_duration = std::chrono::seconds(30);
  }
  [[nodiscard]] Payout settled(Seats seats, std::optional<Duration> duration = {}) const {
    return *settle_stakes(*rules.payout, placing_of(rules, report_of(std::move(seats), duration)));
  }

  Rules rules = preset("stakes");
  const Duration too_short = std::chrono::seconds(5);
};

TEST_F(SettleStakes, ThePotIsTheStakeTimesTheSeats) {
  EXPECT_THAT(settled(by_scores({3, 100, 50})), pays("111", {0, 189, 81}, 30));
}

TEST_F(SettleStakes, ALeaverInATeamIsBehindTheSideThatLost) {
  rules.match.side_size = {2, 2};
  EXPECT_THAT(settled(with_leavers({1}, in_teams("aabb", by_places({1, 1, 2, 2})))),
              pays("1201", {252, 0, 54, 54}, 40));
}

TEST_F(SettleStakes, ALeaverOfALobbyKeepsTheirPlace) {
  Placing placing = placing_of(rules, report_of(by_places({1, 2, 3, 4})));
  placing.seats[1].left = placing.seats[1].keeps_place = true;
  EXPECT_THAT(*settle_stakes(*rules.payout, placing), pays("1111", {334, 0, 26, 0}, 40));
}

TEST_F(SettleStakes, AnUnratedMatchReturnsThemWithoutARake) {
  EXPECT_THAT(settled(by_places({1, 2, 3}), too_short), pays("", {100, 100, 100}));
  const Seats one_left = with_leavers({0}, by_places({4, 3, 1, 2}));
  EXPECT_THAT(settled(one_left, too_short), pays("", {0, 133, 134, 133}));
  rules.payout->remainder = Remainder::house;
  EXPECT_THAT(settled(one_left, too_short), pays("", {0, 133, 133, 133}, 0, 1));

  Placing rated_for_nobody = placing_of(rules, report_of(by_places({1, 2})));
  for (PlacedSeat& seat : rated_for_nobody.seats) seat.rated = false;
  EXPECT_THAT(*settle_stakes(*rules.payout, rated_for_nobody), pays("", {100, 100}));
}

TEST_F(SettleStakes, IfAllLeftEveryoneGetsTheirsBack) {
  for (const int penalty : {0, 10}) {
    rules.leavers.penalty = penalty;
    EXPECT_THAT(settled(with_leavers({0, 1}, by_places({1, 2}))), pays("", {100, 100}));
  }
}

TEST_F(SettleStakes, RefusesAPotThatWouldOverflow) {
  rules.payout->stake = limits::amount;
  EXPECT_EQ(
      settle_stakes(*rules.payout, placing_of(rules, report_of(by_places({1, 2})))).error().field,
      "pot");
}

TEST(FallbackPatterns, AreCountedAndListedInOrder) {
  EXPECT_THAT(fallback_patterns(stakes().shares, {2, 3, 4}, 9), FieldsAre(0, IsEmpty()));
  ShareTable table = stakes().shares;
  std::erase_if(table, [](const auto& row) { return row.first[0] == 2; });
  EXPECT_THAT(fallback_patterns(table, {3, 4}, 2),
              FieldsAre(3, ElementsAre(TiePattern{2, 0, 1}, TiePattern{2, 0, 1, 1})));
  EXPECT_EQ(fallback_patterns({}, {8}, 1000).first.size(), 127U);
  EXPECT_EQ(fallback_patterns({}, {54}, 0).count, limits::amount - 1);
  EXPECT_THAT(fallback_patterns({}, {1000}, 3), FieldsAre(std::nullopt, ::testing::SizeIs(3)));
}

}  // namespace
}  // namespace banzuke::testing
