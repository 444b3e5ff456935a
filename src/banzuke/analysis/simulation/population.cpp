#include "banzuke/analysis/simulation/population.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "banzuke/analysis/chance.hpp"

namespace banzuke::analysis::simulation {
namespace {

using std::chrono::hours;
using std::chrono::seconds;

/// Of the logarithm of how often members come: a tenth come over twice as often as the median.
constexpr double keenness_spread = 0.6;

Habit habit_of(int member, Cheats cheats) {
  if (member % 10 == 1 && cheats.quit) return Habit::disconnects;
  if (member % 10 == 2 && cheats.quit) return Habit::concedes;
  if (member % 10 == 3 && cheats.farm) return Habit::farms;
  return Habit::honest;
}

/// The time by which this share of a day's visits has come.
seconds time_of_day(const Arrivals& arrivals, double share) {
  double left = share * std::accumulate(arrivals.begin(), arrivals.end(), 0.0);
  for (int hour = 0; hour < hours_in_day; ++hour) {
    if (left < arrivals[hour]) {
      return hours{hour} + seconds{static_cast<int>(3600 * (left / arrivals[hour]))};
    }
    left -= arrivals[hour];
  }
  // Rounding has left a crumb.
  return hours{std::ranges::max_element(arrivals) - arrivals.begin()};
}

/// Even over the quietest quarter of the day. In fewer hours, farmers would only meet each other.
Arrivals quiet_hours(const Arrivals& arrivals) {
  std::array<int, hours_in_day> order{};
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](int hour) { return std::pair(arrivals[hour], hour); });
  Arrivals quiet{};
  for (int rank = 0; rank < hours_in_day / 4; ++rank) quiet[order[rank]] = 1;
  return quiet;
}

void add_visits(const Scenario& scenario, Chance& chance, Population& population) {
  const Person& person = population.people.back();
  const Arrivals arrivals =
      person.habit == Habit::farms ? quiet_hours(scenario.arrivals) : scenario.arrivals;
  const double keenness = std::exp(keenness_spread * (chance.normal() - keenness_spread / 2));
  const double days_between = 7 / (scenario.visits * keenness);
  double day = person.joins + days_between * chance.exponential();
  while (day < std::min<double>(person.retires, scenario.days)) {
    const seconds time = time_of_day(arrivals, day - std::floor(day));
    int matches = 1;
    while (!chance.happens(1 / scenario.matches)) ++matches;
    population.visits.push_back(
        {std::chrono::days{static_cast<int>(day)} + time, population.people.size() - 1, matches});
    day += days_between * chance.exponential();
  }
}

}  // namespace

Population invent_population(const Scenario& scenario, int run, Cheats cheats) {
  const std::uint64_t seed = Random::stream(scenario.seed, run).next();
  const double retirements_a_day = -std::log1p(-scenario.turnover) / 30;
  Population population;
  for (int member = 0; member < scenario.players; ++member) {
    Chance line(Random::stream(seed, member));
    double day = 0;
    while (day < scenario.days) {
      Chance own{Random(line.bits())};
      const double stay = line.exponential();
      population.people.push_back(
          {.skill = scenario.spread * own.normal(),
           .habit = habit_of(member, cheats),
           .joins = day,
           .retires = retirements_a_day > 0 ? day + stay / retirements_a_day : scenario.days,
           .seed = own.bits()});
      day = population.people.back().retires;
      add_visits(scenario, own, population);
    }
  }
  std::ranges::sort(population.visits, {},
                    [](const Visit& visit) { return std::pair(visit.at, visit.person); });
  return population;
}

}  // namespace banzuke::analysis::simulation
