#include "banzuke/analysis/simulation/population.hpp"

#include <gmock/gmock.h>

#include "banzuke/analysis/games.hpp"
#include "banzuke/analysis/simulation/statistics.hpp"

namespace banzuke::analysis::simulation {
namespace {

using ::testing::ElementsAre;
using ::testing::IsNan;

TEST(Population, IsWhatTheScenarioAsksFor) {
  const Scenario scenario{
      .players = 4000, .days = 30, .spread = 2, .arrivals = {1, 0, 3}, .turnover = 0.25};
  const Population population = invent_population(scenario, 0, {});
  Pairs skills;
  double founders_gone = 0;
  int midway = 0;
  for (const Person& person : population.people) {
    skills.add(0, person.skill);
    if (person.joins == 0 && person.retires < 30) ++founders_gone;
    if (person.joins <= 15 && person.retires > 15) ++midway;
  }
  EXPECT_NEAR(skills.deviation_of_y(), 2, 0.1);
  EXPECT_NEAR(founders_gone / 4000, 0.25, 0.03);
  EXPECT_EQ(midway, 4000);

  const auto visits = static_cast<double>(population.visits.size());
  double matches = 0;
  Arrivals by_hour{};
  for (const Visit& visit : population.visits) {
    matches += visit.matches;
    ++by_hour[visit.at / std::chrono::hours{1} % hours_in_day];
  }
  EXPECT_NEAR(visits / 4000 / 30 * 7, scenario.visits, 0.2);
  EXPECT_NEAR(matches / visits, scenario.matches, 0.1);
  EXPECT_NEAR(by_hour[2] / visits, 0.75, 0.01);
  EXPECT_EQ(by_hour[0] + by_hour[2], visits);
}

TEST(Population, CheatsAreTheSamePeopleWithOtherHabits) {
  const Scenario scenario{.players = 20, .turnover = 0};
  const Population honest = invent_population(scenario, 0, {});
  const Population cheating = invent_population(scenario, 0, {.quit = true, .farm = true});
  EXPECT_TRUE(
      std::ranges::equal(honest.people, cheating.people, {}, &Person::skill, &Person::skill));
  EXPECT_EQ(honest.visits.size(), cheating.visits.size());
  EXPECT_EQ(std::ranges::count(honest.people, Habit::honest, &Person::habit), 20);
  EXPECT_EQ(std::ranges::count(cheating.people, Habit::honest, &Person::habit), 14);
}

TEST(InventedGames, ASideDoesAsItsMeanAndNeighboursMayTie) {
  const std::vector<LiveSeat> seats{{"a", "red"}, {"b"}, {"c", "red"}, {"d"}};
  const std::array performances{9.0, 4.0, -3.0, 2.9};
  EXPECT_THAT(places_by(sides_of(seats), performances), ElementsAre(2, 1, 2, 3));
  EXPECT_THAT(places_by(sides_of(seats), performances, 0.5), ElementsAre(2, 1, 2, 2));
}

TEST(Statistics, AgreeWithValuesWorkedByHand) {
  EXPECT_EQ(mean_of(std::array{1.0, unknown, 3.0}), 2);
  EXPECT_NEAR(margin_of(std::array{1.0, unknown, 3.0}), 12.706, 1e-9);
  EXPECT_THAT(margin_of(std::array{1.0}), IsNan());
  // A standard error of 1, and Student's t for nine degrees of freedom.
  EXPECT_NEAR(margin_of(std::array<double, 10>{3, -3, 3, -3, 3, -3, 3, -3, 3, -3}), 2.262, 0.005);
  EXPECT_DOUBLE_EQ(quantile_of({30, 10, 20}, 0.95), 29);
  Pairs pairs;
  for (const auto& [x, y] : {std::pair{1, 1}, {2, 3}, {3, 2}}) pairs.add(x, y);
  EXPECT_DOUBLE_EQ(pairs.correlation(), 0.5);
}

}  // namespace
}  // namespace banzuke::analysis::simulation
