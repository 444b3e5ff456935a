#include <algorithm>
#include <numeric>

#include <gtest/gtest.h>

#include "core/results.hpp"
#include "support/ladders.hpp"

namespace banzuke::testing {
namespace {

using namespace std::chrono_literals;

struct Duellist {
  int rating = 0;
  int matches = 0;
};

Numbers after_duel(Duellist first, Duellist second, const Numbers& places) {
  static const Rules duel = preset("duel");
  const auto changes = play(duel, report_of(by_places(places)),
                            {players_on(duel, {first.rating}, first.matches)[0],
                             players_on(duel, {second.rating}, second.matches)[0]});
  return {changes[0].after.rating, changes[1].after.rating};
}

TEST(EloLadder, GivesTheWorkedValues) {
  EXPECT_EQ(after_duel({1500, 30}, {1200, 30}, {1, 2}), (Numbers{1504, 1196}));
  EXPECT_EQ(after_duel({1500, 30}, {1200, 30}, {1, 1}), (Numbers{1492, 1208}));
  EXPECT_EQ(after_duel({1000, 0}, {1000, 0}, {1, 2}), (Numbers{1020, 980}));
  EXPECT_EQ(after_duel({2000, 30}, {1999, 29}, {1, 2}), (Numbers{2008, 1979}));
  EXPECT_EQ(after_duel({105, 30}, {105, 30}, {2, 1}), (Numbers{100, 121}));
}

TEST(EloLadder, TakesKFromTheFirstRowThatFits) {
  const auto k_of = [](Duellist player) {
    return 2 * (after_duel(player, player, {1, 2})[0] - player.rating);
  };
  EXPECT_EQ(k_of({2500, 29}), 40);
  EXPECT_EQ(k_of({1199, 30}), 32);
  EXPECT_EQ(k_of({1200, 30}), 24);
  EXPECT_EQ(k_of({1999, 30}), 24);
  EXPECT_EQ(k_of({2000, 30}), 16);
  EXPECT_EQ(k_of({90000, 30}), 16);
}

TEST(EloLadder, RoundsTheNewRatingHalfToEven) {
  const Rules rules = rules_from("[skill]\nmodel = 'elo'\nk = 25");
  EXPECT_EQ(gains(rules, by_places({1, 2}), players_on(rules, {1000, 1000}, 0)),
            (Numbers{12, -12}));
  EXPECT_EQ(gains(rules, by_places({1, 2}), players_on(rules, {1001, 1001}, 0)),
            (Numbers{13, -13}));
}

TEST(EloLadder, TheReceiptShowsKTheExpectationAndTheFloor) {
  const Rules duel = preset("duel");
  const Report report = report_of(by_places({1, 2}));
  const ReceiptStep step =
      play(duel, report, players_on(duel, {1500, 1100}, 30))[1].receipt.steps()[0];
  EXPECT_EQ(step.factor, 32);
  EXPECT_NEAR(step.expected, 1.0 / 11, 1e-12);

  const SeatChange floored = play(duel, report, players_on(duel, {105, 105}, 30))[1];
  EXPECT_EQ(steps_of(floored.receipt), "elo -16, floor +11");
  EXPECT_EQ(floored.after.last_change, -5);
  EXPECT_EQ(floored.after.skill.mu, 100);
}

TEST(EloLadder, ALeaverLosesAndPaysWhateverTheirTeamDid) {
  const Rules rules = rules_from("[skill]\nmodel = 'elo'\n[leavers]\npenalty = 10");
  const auto first_leaves = [&](const Numbers& places) {
    return gains(rules, with_leavers({0}, in_teams("aabb", by_places(places))),
                 players_on(rules, Numbers(4, 1000), 0));
  };
  EXPECT_EQ(first_leaves({1, 1, 2, 2}), (Numbers{-26, 16, -16, -16}));
  EXPECT_EQ(first_leaves({1, 1, 1, 1}), (Numbers{-26, 0, 0, 0}));
  EXPECT_EQ(first_leaves({2, 2, 1, 1}), (Numbers{-26, -16, 16, 16}));
}

TEST(Settling, AnUnratedSeatIsLeftAsItWas) {
  const Rules duel = preset("duel");
  auto before = players_on(duel, {1000, 1000}, 3);
  before[0].last_change = 7;
  const auto changes = play(duel, report_of(with_leavers({1}, Seats(2)), 5s), before);
  EXPECT_EQ(changes[0].after, before[0]);
  EXPECT_EQ(steps_of(changes[0].receipt), "");
  EXPECT_EQ(changes[1].after.rating, 980);
  EXPECT_EQ(changes[1].after.tally.matches, 4);
}

TEST(Settling, CountsMatchesWinsAndPlaces) {
  const Rules rules;
  std::vector<Standing> players(3, newcomer(rules));
  EXPECT_EQ(players[0].tally.win_rate(), 0);
  EXPECT_EQ(players[0].tally.average_place(), std::nullopt);
  for (const Seats& seats : {by_places({1, 2, 3}), by_places({1, 1, 3}), by_places({2, 1, 2}),
                             with_leavers({0}, by_places({1, 2, 3}))}) {
    players[0] = play(rules, report_of(seats), players)[0].after;
  }
  EXPECT_EQ(players[0].tally.matches, 4);
  EXPECT_EQ(players[0].tally.win_rate(), 0.25);
  EXPECT_EQ(players[0].tally.average_place(), 1.75);
}

std::vector<SeatChange> first_beats_second(rating::Skill first, rating::Skill second) {
  return play(preset("standard"), report_of(by_places({1, 2})),
              {{.rating = 1000, .skill = first}, {.rating = 1000, .skill = second}});
}

TEST(TrueSkillLadder, RatesAHugeUpset) {
  const auto changes = first_beats_second({0, 2}, {400, 2});
  EXPECT_NEAR(changes[0].after.skill.mu, 37.5834822, 1e-6);
  EXPECT_NEAR(changes[1].after.skill.mu, 362.4165178, 1e-6);
  EXPECT_NEAR(changes[0].after.skill.sigma, 1.9056108, 1e-6);
  EXPECT_NEAR(changes[1].after.skill.sigma, 1.9056108, 1e-6);
  EXPECT_EQ(steps_of(changes[0].receipt), "skill +1503");  // 40 for each unit of mu
}

TEST(TrueSkillLadder, RatesAForegoneConclusion) {
  const auto changes = first_beats_second({70, 0.8}, {10, 0.8});
  EXPECT_NEAR(changes[0].after.skill.sigma, 0.8043286, 1e-6);
  EXPECT_NEAR(changes[1].after.skill.sigma, 0.8043286, 1e-6);
  EXPECT_EQ(changes[0].after.rating, 1000);
}

class LadderOfEachModel : public ::testing::TestWithParam<const char*> {
 protected:
  static Rules rules_with(const std::string& more) {
    return rules_from("[skill]\nmodel = '" + std::string(GetParam()) + "'\n" + more);
  }
  [[nodiscard]] std::vector<Standing> newcomers(std::size_t count) const {
    return {count, newcomer(rules)};
  }

  Rules rules = rules_with("");
};

INSTANTIATE_TEST_SUITE_P(, LadderOfEachModel,
                         ::testing::Values("elo", "glicko2", "trueskill", "plackett_luce",
                                           "bradley_terry_full", "thurstone_mosteller_full",
                                           "margin"),
                         [](const auto& model) { return std::string(model.param); });

TEST_P(LadderOfEachModel, EqualPlayersStartAt1000AndADrawKeepsThemThere) {
  for (const SeatChange& change : play(rules, report_of(by_scores({-2, -2})), newcomers(2))) {
    EXPECT_EQ(change.after.rating, 1000);
    EXPECT_EQ(change.after.tally.matches, 1);
  }
}

TEST_P(LadderOfEachModel, TiedNewcomersEndEqualInAll24Orders) {
  const Seats seats = report_of(by_places({1, 2, 2, 2})).seats;
  const auto expected = play(rules, report_of(seats), newcomers(4));
  EXPECT_GT(expected[0].after.rating, expected[1].after.rating);
  Numbers order{0, 1, 2, 3};
  do {
    Seats listed;
    for (const int seat : order) listed.push_back(seats[seat]);
    const auto changes = play(rules, report_of(listed), newcomers(4));
    for (int seat = 0; seat < 4; ++seat) {
      EXPECT_EQ(changes[seat].after, expected[order[seat] == 0 ? 0 : 1].after);
    }
  } while (std::ranges::next_permutation(order).found);
}

TEST_P(LadderOfEachModel, AmongEqualsABetterPlaceNeverGainsLess) {
  // Each bit says whether a seat ties with the one before: every way for five to finish.
  for (int ties = 0; ties < 16; ++ties) {
    Numbers places{1};
    for (int seat = 1; seat < 5; ++seat) {
      places.push_back((ties >> (seat - 1)) % 2 == 1 ? places.back() : seat + 1);
    }
    EXPECT_TRUE(
        std::ranges::is_sorted(gains(rules, by_places(places), newcomers(5)), std::greater{}))
        << ::testing::PrintToString(places);
  }
}

TEST_P(LadderOfEachModel, RatingsStillMoveAfter5000AlternatingResults) {
  auto players = newcomers(2);
  const std::array reports{report_of(by_places({1, 2})), report_of(by_places({2, 1}))};
  for (int match = 0; match < 5000; ++match) {
    const auto changes = play(rules, reports[match % 2], players);
    players = {changes[0].after, changes[1].after};
    ASSERT_TRUE(rating::check_skill(rules.skill.model, players[0].skill)) << match;
    ASSERT_TRUE(rating::check_skill(rules.skill.model, players[1].skill)) << match;
  }
  EXPECT_LT(players[0].last_change, 0);
  EXPECT_GT(players[1].last_change, 0);
}

TEST_P(LadderOfEachModel, LeavingALosingTeamCostsThePenaltyMoreAndThePartnerNothing) {
  // Where margins count, leaving costs more still: see margin_test.cpp.
  if (auto* margin = std::get_if<rating::Margin>(&rules.skill.model)) margin->typical_margin = 0;
  rules.leavers.penalty = 15;
  const auto before = players_on(rules, {900, 1200, 1000, 1050}, 10);
  const Seats lost = in_teams("aabb", by_places({2, 2, 1, 1}));
  Numbers expected = gains(rules, lost, before);
  EXPECT_LT(expected[0], 0);
  expected[0] -= 15;
  EXPECT_EQ(gains(rules, with_leavers({0}, lost), before), expected);

  const Seats won = in_teams("aabb", by_places({1, 1, 2, 2}));
  const Numbers deserted = gains(rules, with_leavers({0}, won), before);
  EXPECT_EQ(deserted[0], expected[0]);
  EXPECT_EQ(deserted[1], gains(rules, won, before)[1]);
}

TEST_P(LadderOfEachModel, APenaltyOutlastsTheNextMatch) {
  rules.leavers.penalty = 300;
  const auto left = play(rules, report_of(with_leavers({0}, Seats(2))), newcomers(2));
  const Standing& leaver = left[0].after;
  const auto drew = play(rules, report_of(by_places({1, 1})), {leaver, leaver});
  EXPECT_LT(leaver.rating, 700);
  EXPECT_EQ(drew[0].after.rating, leaver.rating);
}

/// Two to five sides of one or two, with ties, leavers and bots.
Report random_report(Dice& dice) {
  Seats seats;
  const int sides = dice.roll(2, 5);
  for (int side = 0; side < sides; ++side) {
    const int place = dice.roll(1, sides);
    for (int size = dice.roll(1, 2); size > 0; --size) {
      seats.push_back({.player = dice.roll(0, 5) == 0 ? "bot:" + std::to_string(seats.size()) : "",
                       .team = std::to_string(side),
                       .place = place,
                       .exit = dice.roll(0, 5) == 0 ? Exit::concede : Exit::none});
    }
  }
  return report_of(seats);
}

void check_seat(const PlacedSeat& seat, const Standing& before, const SeatChange& change) {
  EXPECT_EQ(change.receipt.total(), change.after.rating - before.rating);
  EXPECT_EQ(change.after.last_change, change.after.rating - before.rating);
  EXPECT_GE(change.after.rating, 900);
  EXPECT_FALSE(seat.won && change.after.rating < before.rating);
  EXPECT_FALSE(seat.left && change.after.rating > before.rating);
  EXPECT_FALSE(seat.left && change.after.skill.mu > before.skill.mu);
}

TEST_P(LadderOfEachModel, RandomResultsKeepThePromisesInAnyListingOrder) {
  const std::string points = R"([match]
sides = { min = 2, max = 5 }
[points]
by_place = [31, 9, 0, -12, -27]
floor = 900
gap = { per = 70, boost = "1/7", cap = "100%" }
in_placement = 1.5
against_placement = 0.5
with_bots = [1, 0.75, 0.5])";
  for (const std::string& visible : {std::string("floor = 900"), points}) {
    rules = rules_with(visible + "\n[placement]\nmatches = 40\n[leavers]\npenalty = 7");
    Dice dice(11);
    auto pool = newcomers(10);
    for (int match = 0; match < 200 && !HasFailure(); ++match) {
      SCOPED_TRACE(visible + "\nmatch " + std::to_string(match));
      const Report report = random_report(dice);
      const int count = static_cast<int>(report.seats.size());
      std::rotate(pool.begin(), pool.begin() + dice.roll(0, 9), pool.end());
      const std::vector<Standing> before(pool.begin(), pool.begin() + count);
      const Placing placing = placing_of(rules, report);
      const auto changes = settle(rules, placing, before);

      Numbers order(count);
      std::iota(order.begin(), order.end(), 0);
      for (int seat = 1; seat < count; ++seat) std::swap(order[seat], order[dice.roll(0, seat)]);
      Report relisted;
      std::vector<Standing> relisted_before;
      for (const int seat : order) {
        relisted.seats.push_back(report.seats[seat]);
        relisted_before.push_back(before[seat]);
      }
      const auto relisted_changes = play(rules, relisted, relisted_before);

      for (int seat = 0; seat < count; ++seat) {
        check_seat(placing.seats[seat], before[seat], changes[seat]);
        EXPECT_EQ(relisted_changes[seat].after, changes[order[seat]].after);
        pool[seat] = changes[seat].after;
      }
    }
  }
}

}  // namespace
}  // namespace banzuke::testing
