// swiss_bench ENTRANTS ROUNDS: plays a Swiss event, and prints each round as a line of JSON: the
// time that draw_next took, the points before it, and its pairs. bench/peers/swiss.js reads them.
#include <chrono>
#include <cmath>
#include <string>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "banzuke/base/random.hpp"
#include "banzuke/tournament/draw.hpp"
#include "banzuke/tournament/standings.hpp"

namespace {

using namespace banzuke;
using namespace banzuke::tournament;

/// One game in ten is drawn. Otherwise, skills are spread evenly over 800 points of Elo.
Game play(const Fixture& fixture, int entrants, Random& random) {
  if (random.below(10) == 0) return {{1, 1}};
  const double lead = 800.0 * (fixture.seats[1].entrant - fixture.seats[0].entrant) / entrants;
  const double chance = 1 / (1 + std::pow(10, -lead / 400));
  return random.index_below(1'000'000) < chance * 1e6 ? Game{{1, 2}} : Game{{2, 1}};
}

}  // namespace

int main(int argc, char** argv) {
  require(argc == 3, "usage: swiss_bench ENTRANTS ROUNDS");
  const int size = std::stoi(argv[1]);
  const int rounds = std::stoi(argv[2]);
  require(size % 2 == 0, "the number of entrants is even");
  const Format format{{{.kind = StageKind::swiss, .rounds = rounds}}};
  const std::vector<Entrant> entrants(size);
  std::vector<Fixture> fixtures;
  Random random(1);
  for (int round = 1; round <= rounds; ++round) {
    const auto start = std::chrono::steady_clock::now();
    Draw draw = *draw_next(format, entrants, fixtures, 1);
    const std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - start;

    std::vector<double> points(size);
    const auto standings = standings_of(format, entrants, fixtures, 0);
    for (const Row& row : standings.front()) points[row.entrant] = row.points;
    std::vector<std::vector<int>> pairs;
    pairs.reserve(draw.fixtures.size());
    for (Fixture& fixture : draw.fixtures) {
      pairs.push_back({fixture.seats[0].entrant, fixture.seats[1].entrant});
      fixture.games.push_back(play(fixture, size, random));
      fixtures.push_back(std::move(fixture));
    }
    fmt::print("{{\"ms\":{},\"points\":{},\"pairs\":{}}}\n", took.count(), points, pairs);
  }
}
