#include "banzuke/client/events.hpp"

#include <algorithm>

namespace banzuke::client {
namespace {

/// Replaces the item that is the `same` where it stands, or adds it, or removes it.
template <class T, class Same>
void put(std::vector<T>& all, const T& item, bool keep, const Same& same) {
  const auto at = std::ranges::find_if(all, same);
  if (at == all.end()) {
    if (keep) all.push_back(item);
  } else if (keep) {
    *at = item;
  } else {
    all.erase(at);
  }
}

class Follower {
 public:
  Follower(PlayerState& state, const std::string& ladder) : state_(state), ladder_(ladder) {}

  void operator()(const PlayerState& whole) { state_ = whole; }
  void operator()(const StandingChange& change) { state_.standings[ladder_] = Standing(change); }

  void operator()(const Conduct& conduct) { state_.conduct[ladder_] = conduct; }
  void operator()(const Membership& membership) { state_.membership = membership; }

  void operator()(const Correction& correction) {
    if (!correction.after) state_.standings.erase(ladder_);
  }

  void operator()(const Ticket& ticket) {
    state_.ticket = ticket;
    if (ticket.state != TicketState::waiting) state_.ticket.reset();
  }

  void operator()(const Room& room) {
    state_.room = room;
    if (room.state != RoomState::open || !is_among(room.players)) state_.room.reset();
  }

  void operator()(const Party& party) {
    const auto same = [&](const Party& other) { return other.id == party.id; };
    if (state_.party && same(*state_.party)) state_.party.reset();
    if (is_among(party.players)) state_.party = party;
    put(state_.invitations, party, is_among(party.invited), same);
  }

  void operator()(const Match& match) {
    const auto same = [&](const Ref& other) { return other == static_cast<const Ref&>(match); };
    const Seat* seat = match.seat_of(state_.player);
    const bool holds_own = match.state != MatchState::disputed && seat != nullptr &&
                           seat->exit == Exit::none && !seat->place;
    const bool substitutes =
        std::ranges::count(match.players, state_.player, &Seat::substitute) > 0;
    const bool playing = !match.has_ended() && (holds_own || substitutes);
    if (state_.match && same(*state_.match)) state_.match.reset();
    if (playing) state_.match = match;
    if (seat == nullptr) return;
    if (match.has_ended()) state_.last_match = match;
    put(state_.unsettled, match, !playing && !match.has_ended(), same);
  }

  void operator()(const RoundDrawn& drawn) {
    std::optional<Match> match = live_match(drawn.match);
    if (!match) return;
    put<Round>(match->rounds, drawn, true,
               [&](const Round& other) { return other.round == drawn.round; });
    (*this)(*match);
  }

  void operator()(const Takeover& takeover) {
    std::optional<Match> match = live_match(takeover.match);
    if (!match) return;
    for (Seat& seat : match->players) {
      if (seat.player == takeover.player) seat.exit = takeover.exit;
    }
    (*this)(*match);
  }

  void operator()(const Release& release) {
    std::optional<Match> match = live_match(release.match);
    if (!match) return;
    for (Seat& seat : match->players) {
      if (seat.player == release.leaver) seat.substitute.clear();
    }
    (*this)(*match);
  }

  template <class Other>
  void operator()(const Other& /*data*/) {}

 private:
  [[nodiscard]] bool is_among(const std::vector<std::string>& players) const {
    return std::ranges::count(players, state_.player) > 0;
  }

  [[nodiscard]] std::optional<Match> live_match(const std::string& id) const {
    const auto same = [&](const Ref& match) { return match == Ref{ladder_, id}; };
    if (state_.match && same(*state_.match)) return state_.match;
    const auto found = std::ranges::find_if(state_.unsettled, same);
    return found == state_.unsettled.end() ? std::nullopt : std::optional(*found);
  }

  PlayerState& state_;
  const std::string& ladder_;
};

}  // namespace

const Seat* Match::seat_of(std::string_view player) const {
  const auto seat = std::ranges::find(players, player, &Seat::player);
  return seat == players.end() ? nullptr : &*seat;
}

void advance(PlayerState& state, const Event& event) {
  // These may be of any match in the past.
  if (const Ref* past = event.as<Match>();
      past != nullptr && (event.type == "match.corrected" || event.type == "replay.attached")) {
    if (!state.last_match || *past != static_cast<const Ref&>(*state.last_match)) return;
  }
  std::visit(Follower(state, event.ladder), event.data);
}

}  // namespace banzuke::client
