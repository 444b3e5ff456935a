#include <cmath>
#include <mutex>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "banzuke/analysis/simulation/output.hpp"
#include "banzuke/analysis/simulation/simulate.hpp"
#include "banzuke/store/sqlite_store.hpp"
#include "support/ladders.hpp"

namespace banzuke::analysis::simulation {
namespace {

using namespace std::chrono_literals;
using banzuke::testing::edited;
using banzuke::testing::preset_text;
using ::testing::HasSubstr;
using ::testing::IsNan;

constexpr Arrivals at_noon{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1};

/// Few, and all there at once.
constexpr Scenario club{
    .players = 30, .days = 3, .runs = 1, .visits = 14, .arrivals = at_noon, .turnover = 0};

Candidate candidate(const std::string& text) {
  return {"tried", text, std::make_shared<Rules>(banzuke::testing::rules_from(text))};
}

Result<std::unique_ptr<service::Store>> in_memory() { return store::open_sqlite_store(":memory:"); }

Findings tried(const std::string& text, const Scenario& scenario) {
  const auto findings = simulate(std::array{candidate(text)}, scenario, in_memory);
  if (!findings) throw std::runtime_error(findings.error().text());
  return findings->front();
}

double value(const Findings& findings, std::string_view id) { return findings.figure(id).value(); }

std::string duel_with(std::string_view more) {
  return fmt::format("match = {{ sides = 2, side_size = 1 }}\n{}", more);
}

TEST(Simulation, ALoneMemberWaitsForThreeBots) {
  Scenario alone = club;
  alone.players = 1;
  const Findings findings = tried(preset_text("daifugo"), alone);
  EXPECT_EQ(value(findings, "mean_wait_s"), 60);
  EXPECT_EQ(value(findings, "bot_share"), 0.75);
  EXPECT_EQ(value(findings, "unseated_share"), 0);
  EXPECT_THAT(value(findings, "mean_gap"), IsNan());
  const std::size_t matches = findings.hours.column("matches_a_day");
  EXPECT_EQ(findings.hours.rows[11].values[matches], 0);
  EXPECT_GT(findings.hours.rows[12].values[matches], 0);
}

TEST(Simulation, ALoneMemberGoesHomeWhereThereAreNoBots) {
  for (const Duration patience : {1min, 60min}) {
    Scenario alone = club;
    alone.players = 1;
    alone.patience = patience;
    const Findings findings = tried(preset_text("duel"), alone);
    EXPECT_EQ(value(findings, "unseated_share"), 1);
    EXPECT_EQ(value(findings, "matches"), 0);
    EXPECT_THAT(value(findings, "span"), IsNan());
  }
}

TEST(Simulation, LosesNothingByJumpingTheClock) {
  // A step that changes nothing makes the simulator stop its clock there.
  std::string steps;
  for (int second = 1; second < 60; ++second) {
    if (second == 15 || second == 30) continue;
    const int gap = second < 15 ? 100 : second < 30 ? 200 : 400;
    steps += fmt::format("{{ after = '{}s', gap = {} }},", second, gap);
    if (second == 14) steps += "{ after = '15s', gap = 200 },";
    if (second == 29) steps += "{ after = '30s', gap = 400 },";
  }
  const std::string jumping = preset_text("daifugo");
  const std::string ticking = edited(edited(jumping, R"({ after = "15s", gap = 200 },)", steps),
                                     R"({ after = "30s", gap = 400 },)", "");
  EXPECT_EQ(as_csv(std::array{tried(jumping, club)}), as_csv(std::array{tried(ticking, club)}));
}

TEST(Simulation, GivesOneAnswerForASeedOnAnyNumberOfThreads) {
  Scenario scenario = club;
  scenario.days = 1;
  scenario.runs = 2;
  const std::array ladders{candidate(preset_text("daifugo")), candidate(preset_text("daifugo"))};
  const auto on = [&](std::size_t threads) {
    return *simulate(ladders, scenario, in_memory, {}, threads);
  };
  const std::vector<Findings> first = on(1);
  EXPECT_EQ(as_csv(first), as_csv(on(5)));
  const Figure& span = first[0].figure("span");
  EXPECT_GT(span.margin(), 0);
  EXPECT_THAT(first[1].figure("span").less(span).runs, ::testing::ElementsAre(0, 0));
  scenario.seed = 2;
  EXPECT_NE(as_csv(first), as_csv(on(5)));
}

TEST(Simulation, FindsInflationOnlyWhereTheRulesMakePoints) {
  Scenario scenario = club;
  scenario.leavers = 0;
  const Findings even = tried(duel_with("points = { by_place = [10, -10] }"), scenario);
  EXPECT_NEAR(value(even, "inflation"), 0, 1e-9);
  const Findings generous = tried(duel_with("points = { by_place = [10, -4] }"), scenario);
  EXPECT_NEAR(value(generous, "inflation"), 3 * value(generous, "matches_each"), 1e-9);
  EXPECT_GT(value(generous, "drift"), 0);
}

TEST(Simulation, RatingsSettleOnlyWhereSkillDecides) {
  Scenario scenario = club;
  scenario.players = 120;
  scenario.days = 2;
  scenario.luck = 0.1;
  const Findings skilful = tried(preset_text("standard"), scenario);
  EXPECT_GT(value(skilful, "correlation"), 0.8);
  EXPECT_THAT(value(skilful, "matches_to_80"),
              ::testing::AllOf(::testing::Gt(1), ::testing::Lt(15)));
  double graded = 0;
  for (const Sheet::Row& grade : skilful.grades.rows) graded += grade.values.front();
  EXPECT_NEAR(graded, 1, 1e-9);

  scenario.luck = 100;
  const Findings lucky = tried(preset_text("standard"), scenario);
  EXPECT_LT(std::abs(value(lucky, "correlation")), 0.4);
  EXPECT_THAT(value(lucky, "matches_to_80"), IsNan());
}

TEST(Simulation, DisconnectingPaysWhereItVoidsTheLoss) {
  const auto earned = [](std::string_view leavers) {
    const std::string rules = fmt::format("points.by_place = [10, -10]\nleavers.{}", leavers);
    return value(tried(duel_with(rules), club), "disconnecting_rating");
  };
  EXPECT_GT(earned("disconnect = 'unrated'"), 40);
  EXPECT_LT(earned("penalty = 20"), -80);
}

TEST(Simulation, FarmingPaysWhereBotsAreWeakAndWorthFullPoints) {
  Scenario scenario = club;
  scenario.bot_skill = -10;
  const auto farmed = [&](std::string_view with_bots) {
    return tried(duel_with(fmt::format("points = {{ by_place = [10, -10], with_bots = {} }}\n"
                                       "queue.bots = [{{ after = '5m', up_to = 1 }}]",
                                       with_bots)),
                 scenario);
  };
  const Findings open = farmed("[1, 1]");
  EXPECT_GT(value(open, "farming_bot_share"), 0.5);
  EXPECT_GT(value(open, "farming_rating"), 100);
  EXPECT_GT(value(open, "farming_rating"), value(farmed("[1, 0.1]"), "farming_rating") + 100);
}

TEST(Simulation, PlaysEveryKindOfLadderThroughManyLeavers) {
  Scenario scenario = club;
  scenario.days = 1;
  scenario.leavers = 0.4;
  scenario.turnover = 0.9;
  const std::string sets =
      "match = { sides = 2, side_size = 3, games = 3, draws = false }\n"
      "queue.bots = [{ after = '20s', up_to = 5 }]\nskill.model = 'glicko2'";
  std::vector<std::string> ladders{
      sets,
      "match = { sides = 3, side_size = 2 }\nleavers.concede = 'match'\nskill.model = 'margin'",
      preset_text("daifugo-plus"), preset_text("autochess"),
      preset_text("autochess") + "bots = [{ after = '20s', up_to = 7 }]"};
  for (const char* name : {"daifugo", "stakes", "standard"}) {
    ladders.push_back(preset_text(name));
    ladders.push_back(edited(preset_text(name), "[match]", "[match]\nreported_by = 'players'"));
  }
  for (const std::string& ladder : ladders) {
    const Findings findings = tried(ladder, scenario);
    EXPECT_GT(value(findings, "matches_each"), 2) << ladder;
    EXPECT_LT(value(findings, "unrated_share"), 0.5) << ladder;
  }
}

TEST(Simulation, MembersAcceptReadyChecksAtOnce) {
  Scenario alone = club;
  alone.players = 1;
  alone.leavers = 0;
  const Findings findings = tried(preset_text("daifugo-plus"), alone);
  EXPECT_GT(value(findings, "matches"), 0);
  EXPECT_EQ(value(findings, "mean_wait_s"), 60);
  EXPECT_EQ(value(findings, "unseated_share"), 0);
  EXPECT_EQ(value(findings, "barred_share"), 0);
}

TEST(Simulation, AMemberWhoAlwaysLeavesIsSuspendedAndThenBanned) {
  Scenario alone = club;
  alone.players = 1;
  alone.days = 20;
  alone.leavers = 1;
  alone.honest = true;
  const Findings findings = tried(preset_text("daifugo-plus"), alone);
  EXPECT_EQ(value(findings, "matches"), 6);  // bans.ban_at
  EXPECT_GT(value(findings, "barred_share"), 0.5);
  EXPECT_THAT(value(tried(preset_text("daifugo"), alone), "barred_share"), IsNan());
}

TEST(Simulation, MembersPlayInTheBestTierRoomThatLetsThemIn) {
  const Scenario alone{.players = 1,
                       .days = 3,
                       .runs = 1,
                       .bot_skill = -100,
                       .visits = 14,
                       .leavers = 0,
                       .turnover = 0,
                       .honest = true};
  const std::string plus = edited(preset_text("daifugo-plus"), "newcomer = 700", "newcomer = 1000");
  const auto gain = [&](const std::string& text) { return value(tried(text, alone), "inflation"); };
  const double usual = gain(plus);
  EXPECT_GT(gain(edited(plus, "[40, 15, -10, -40]", "[80, 15, -10, -40]")), usual);
  // Nobody has the plan that this room takes.
  const std::string open_by_grade = edited(plus, "\"7-dan\"", "\"1-dan\"");
  EXPECT_EQ(gain(open_by_grade), usual);
}

TEST(Simulation, PlaysOnThroughTheEndsOfSeasons) {
  const Scenario alone{.players = 1,
                       .days = 200,
                       .runs = 1,
                       .bot_skill = -100,
                       .visits = 2,
                       .leavers = 0,
                       .turnover = 0,
                       .honest = true};
  const Findings findings = tried(preset_text("daifugo-plus"), alone);
  const Findings kept =
      tried(edited(preset_text("daifugo-plus"), "months = 3", "months = 12"), alone);
  EXPECT_EQ(value(findings, "matches"), value(kept, "matches"));
  EXPECT_LT(value(findings, "inflation"), value(kept, "inflation"));
}

TEST(Simulation, ReportsItsProgressToTheEnd) {
  std::mutex mutex;
  std::vector<double> shares;
  const auto note = [&](double done) {
    const std::scoped_lock lock(mutex);
    shares.push_back(done);
  };
  ASSERT_TRUE(simulate(std::array{candidate(preset_text("duel"))},
                       {.players = 2, .days = 2, .runs = 1}, in_memory, note));
  EXPECT_THAT(shares, ::testing::UnorderedElementsAre(0.25, 0.5, 0.75, 1));
}

TEST(Simulation, RefusesALadderOnWhichNoMatchCouldEnd) {
  const auto refusal = [](const std::string& text) {
    return simulate(std::array{candidate(text)}, club, in_memory).error().text();
  };
  EXPECT_THAT(refusal("archived = true"), HasSubstr("tried: is archived"));
  EXPECT_THAT(refusal("match = { reported_by = 'players', max_duration = '9m' }"),
              HasSubstr("max_duration"));
}

}  // namespace
}  // namespace banzuke::analysis::simulation
