#include "banzuke/analysis/evaluation.hpp"

#include <gtest/gtest.h>

#include "analysis/invented_league.hpp"
#include "banzuke/leaderboard/local_ladder.hpp"
#include "support/ladders.hpp"

namespace banzuke::testing {
namespace {

using analysis::Evaluation;

/// Players a, b, c and so on.
Report finish(const std::vector<int>& places) {
  Report report;
  for (const int place : places) {
    report.seats.push_back(
        {.player = std::string(1, static_cast<char>('a' + report.seats.size())), .place = place});
  }
  return report;
}

TEST(Evaluation, ScoresEachMatchOnceByItsPairsThatDidNotTie) {
  // The first match leaves a on 1200 and b on 800, and c is new on 1000.
  const Rules rules = rules_from("skill = { model = 'elo', k = 400 }");
  const auto history = placed({finish({1, 2}), finish({2, 1, 2}), finish({1, 1})});
  const Evaluation all = evaluate(rules, history, {0, 3});
  const double upset = (std::log(11) + std::log(1 + std::sqrt(10))) / 2;
  ASSERT_EQ(all.scored(), 2);
  EXPECT_NEAR(all.log_loss.mean(), (std::numbers::ln2 + upset) / 2, 1e-12);
  EXPECT_EQ(all.accuracy.mean(), 0.25);

  const Evaluation later = evaluate(rules, history, {1, 3});
  EXPECT_NEAR(later.log_loss.mean(), upset, 1e-12);
  ASSERT_EQ(later.calibration.size(), 2);
  EXPECT_EQ(later.calibration[1].from, 0.9);
  EXPECT_EQ(later.calibration[1].share, 0.5);
  EXPECT_NEAR(later.calibration[1].predicted, 10.0 / 11, 1e-12);
  EXPECT_EQ(later.calibration[1].observed, 0);
  EXPECT_NEAR(later.calibration_error.mean(), (10.0 / 11 + 1 / (1 + std::sqrt(0.1))) / 2, 1e-12);

  EXPECT_TRUE(std::isnan(evaluate(rules, history, {2, 3}).log_loss.mean()));
}

TEST(Evaluation, ACertaintyThatFailsCostsABoundedLoss) {
  const Rules rules = rules_from("skill = { model = 'elo', k = 500000 }");
  const auto history = placed({finish({1, 2}), finish({2, 1})});
  EXPECT_DOUBLE_EQ(evaluate(rules, history, {1, 2}).log_loss.mean(), -std::log(1e-15));
}

TEST(Evaluation, ForecastsFromTheStandingsThatALadderHolds) {
  const Rules rules = rules_from("skill = { model = 'margin', growth = 3, advantage = 1 }");
  const auto reports = InventedLeague{.matches = 60}.play().reports;
  LocalLadder ladder(rules);
  std::map<std::string, double> mus;
  replay(rules, placed(reports), {0, 60}, [&](std::size_t match, const rating::Field& forecast) {
    const auto& seats = reports[match].seats;
    EXPECT_EQ(forecast[1].mean, mus.try_emplace(seats[1].player, 25).first->second) << match;
    const auto changes = *ladder.record(reports[match]);
    for (const int seat : {0, 1}) mus[seats[seat].player] = changes[seat].after.skill.mu;
  });
  EXPECT_EQ(mus.size(), 12);
}

TEST(Evaluation, FindsAnOverconfidentLadderOut) {
  const auto history = placed(InventedLeague{.matches = 1500, .skill_spread = 0.5}.play().reports);
  const auto scaled_by = [&](const std::string& scale) {
    const Rules rules =
        rules_from("[skill]\nmodel = 'margin'\ntypical_margin = 10\nprediction_scale = " + scale);
    return evaluate(rules, history, {100, 1500});
  };
  const Evaluation sound = scaled_by("1");
  const Evaluation cocky = scaled_by("4");
  EXPECT_LT(sound.calibration_error.mean(), 0.05);
  EXPECT_GT(difference(cocky.calibration_error, sound.calibration_error).low, 0.1);
  EXPECT_GT(difference(cocky.log_loss, sound.log_loss).low, 0);
  EXPECT_EQ(cocky.accuracy.mean(), sound.accuracy.mean());
}

TEST(Evaluation, ADifferenceHasAPairedStudentInterval) {
  // The differences are 1, 2 and 3, and t for two degrees of freedom is 4.3027.
  const auto [mean, low, high] = analysis::difference({{11, 22, 33}}, {{10, 20, 30}});
  EXPECT_EQ(mean, 2);
  EXPECT_NEAR(low, 2 - 4.3027 / std::numbers::sqrt3, 1e-4);
  EXPECT_NEAR(high, 2 + 4.3027 / std::numbers::sqrt3, 1e-4);
  EXPECT_TRUE(std::isnan(analysis::difference({{1}}, {{0}}).low));
}

TEST(Evaluation, AShareIsRoundedDownAsItsDecimalsSay) {
  const auto history = placed(std::vector(90, finish({1, 2})));
  EXPECT_EQ(history.share(0.7), 63);
  EXPECT_EQ(history.share(0.699), 62);
  EXPECT_EQ(history.share(1), 90);
}

}  // namespace
}  // namespace banzuke::testing
