#include "banzuke/match/live_match.hpp"

#include <algorithm>

#include "banzuke/base/text.hpp"

namespace banzuke {

std::string_view name_of(LiveState state) {
  switch (state) {
    case LiveState::open:
      return "open";
    case LiveState::playing:
      return "playing";
    case LiveState::disputed:
      return "disputed";
  }
  crash("a state without a name");
}

std::string_view name_of(EndState state) {
  switch (state) {
    case EndState::settled:
      return "settled";
    case EndState::aborted:
      return "aborted";
    case EndState::cancelled:
      return "cancelled";
    case EndState::voided:
      return "voided";
  }
  crash("a state without a name");
}

std::optional<std::size_t> LiveMatch::seat_of(std::string_view player) const {
  const auto found = std::ranges::find(seats, player, &LiveSeat::player);
  if (found == seats.end()) return std::nullopt;
  return found - seats.begin();
}

std::optional<std::size_t> LiveMatch::seat_refilled_by(std::string_view player) const {
  for (std::size_t seat = 0; seat < seats.size(); ++seat) {
    if (std::ranges::count(seats[seat].substitutes, player) > 0) return seat;
  }
  return std::nullopt;
}

bool LiveMatch::holds(std::size_t seat) const {
  return state != LiveState::disputed && seats[seat].exit == Exit::none && !seats[seat].place &&
         !is_bot(seats[seat].player);
}

bool LiveMatch::has_fixed_places() const {
  return std::ranges::any_of(seats, [](const LiveSeat& seat) { return seat.place.has_value(); });
}

void add_side(LiveMatch& match, int number, const std::vector<std::string>& players) {
  const std::string team = players.size() > 1 ? std::to_string(number) : "";
  for (const std::string& player : players) match.seats.push_back({player, team});
}

}  // namespace banzuke
