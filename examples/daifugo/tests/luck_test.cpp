// Finds the luck that makes `banzuke simulate`'s sets go as this game's do.
#include <algorithm>
#include <cmath>
#include <iostream>

#include <gtest/gtest.h>

#include "banzuke/analysis/chance.hpp"
#include "banzuke/analysis/games.hpp"
#include "banzuke/match/placing.hpp"
#include "tests/support.hpp"

namespace daifugo {
namespace {

using Set = std::vector<banzuke::SeatReport>;

Set two_against_two() { return {{"bot:v1:1"}, {"bot:v1:2"}, {"bot:v2:1"}, {"bot:v2:2"}}; }

/// Of the four pairs of a v2 and a v1, the share in which v2 is placed higher. A tie is a half.
double share_ahead(const Set& set) {
  const auto seats = banzuke::place({}, {.seats = set})->seats;
  double ahead = 0;
  for (const int v1 : {0, 1}) {
    for (const int v2 : {2, 3}) {
      ahead += seats[v2].place < seats[v1].place ? 1 : seats[v2].place == seats[v1].place ? 0.5 : 0;
    }
  }
  return ahead / 4;
}

Set played(const BySeat<std::string>& players, int seed) {
  Table table(players, {}, {.bot = {}, .interval = {}}, seeded_dealer(seed), {});
  table.advance({});
  Set set = two_against_two();
  for (banzuke::SeatReport& seat : set) {
    seat.game_scores.emplace();
    for (const BySeat<int>& game : table.scores()) {
      seat.game_scores->push_back(game[*table.seat_of(seat.player)]);
    }
  }
  return set;
}

/// The mean of `share_ahead` in the simulator's sets, where v2 is `lead` deviations of luck better.
double simulated_share(double lead) {
  constexpr int sets = 10'000;
  constexpr BySeat<std::size_t> sides{0, 1, 2, 3};
  banzuke::analysis::Chance chance{banzuke::Random(1)};
  double sum = 0;
  for (int number = 0; number < sets; ++number) {
    Set set = two_against_two();
    for (int game = 0; game < games_in_set; ++game) {
      BySeat<double> showings{0, 0, lead, lead};
      for (double& showing : showings) showing += chance.normal();
      banzuke::analysis::add_game(set, banzuke::analysis::places_by(sides, showings));
    }
    sum += share_ahead(set);
  }
  return sum / sets;
}

// Whole sets are compared, as the exchange of cards carries one game's luck into the next.
TEST(Luck, TheDocumentedLeadGivesTheBotsResults) {
  constexpr double documented_lead = 0.55;
  constexpr int sets = 2400;
  BySeat<std::string> players;
  std::ranges::transform(two_against_two(), players.begin(), &banzuke::SeatReport::player);
  double share = 0;
  double squares = 0;
  for (int set = 0; set < sets; ++set) {
    std::ranges::next_permutation(players);
    const double ahead = share_ahead(played(players, set));
    share += ahead / sets;
    squares += ahead * ahead / sets;
  }
  const double margin = 1.96 * std::sqrt((squares - share * share) / (sets - 1));
  const double simulated = simulated_share(documented_lead);
  std::cout << "v2 finishes above v1 in " << share << " ± " << margin << " of pairs; a lead of "
            << documented_lead << " gives " << simulated << '\n';
  EXPECT_NEAR(simulated, share, margin);
}

}  // namespace
}  // namespace daifugo
