#include "banzuke/analysis/games.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace banzuke::analysis {

std::vector<std::size_t> sides_of(std::span<const LiveSeat> seats) {
  std::vector<std::size_t> sides;
  std::map<std::string_view, std::size_t> numbers;
  for (const LiveSeat& seat : seats) {
    const std::string& name = seat.team.empty() ? seat.player : seat.team;
    sides.push_back(numbers.try_emplace(name, numbers.size()).first->second);
  }
  return sides;
}

std::vector<int> places_by(std::span<const std::size_t> sides, std::span<const double> performances,
                           double margin) {
  std::vector<double> means(std::ranges::max(sides) + 1);
  std::vector<int> sizes(means.size());
  for (std::size_t seat = 0; seat < sides.size(); ++seat) {
    double& mean = means[sides[seat]];
    mean += (performances[seat] - mean) / ++sizes[sides[seat]];
  }
  std::vector<std::size_t> order(means.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t side) { return std::pair(-means[side], side); });
  std::vector<int> by_side(order.size(), 1);
  for (std::size_t rank = 1; rank < order.size(); ++rank) {
    const bool ties = means[order[rank - 1]] - means[order[rank]] < margin;
    by_side[order[rank]] = ties ? by_side[order[rank - 1]] : static_cast<int>(rank) + 1;
  }
  std::vector<int> places;
  places.reserve(sides.size());
  for (const std::size_t side : sides) places.push_back(by_side[side]);
  return places;
}

std::vector<SeatReport> blank_result(std::span<const LiveSeat> seats) {
  std::vector<SeatReport> result;
  for (const LiveSeat& seat : seats) result.push_back({seat.player, seat.team});
  return result;
}

void add_game(std::vector<SeatReport>& result, std::span<const int> places) {
  const int last = std::ranges::max(places);
  for (std::size_t seat = 0; seat < result.size(); ++seat) {
    if (!result[seat].game_scores) result[seat].game_scores.emplace();
    result[seat].game_scores->push_back(last - places[seat]);
  }
}

move::Game game_of(std::span<const SeatReport> result, int number) {
  move::Game game{number};
  for (const SeatReport& seat : result) {
    game.scores.emplace_back(seat.player, (*seat.game_scores)[number - 1]);
  }
  return game;
}

}  // namespace banzuke::analysis
