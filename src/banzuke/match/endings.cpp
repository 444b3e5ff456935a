#include "banzuke/match/endings.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "banzuke/base/text.hpp"
#include "banzuke/match/placing.hpp"
#include "banzuke/match/seating.hpp"

namespace banzuke {
namespace {

/// The match as it stands, with nobody placed but those who are out of a paired lobby.
Ending unplaced(const LiveMatch& match, EndState state, Instant ended_at) {
  Ending ending{.state = state,
                .report = {.id = match.id, .tier_room = match.venue.tier_room},
                .from_room = match.from_room,
                .draw = match.draw,
                .region = match.venue.region,
                .tournament = match.tournament};
  ending.report.duration =
      std::max(ended_at - match.started_at.value_or(match.opened_at), Duration{0});
  for (const LiveSeat& seat : match.seats) {
    if (!seat.rated) ending.unrated.push_back(ending.report.seats.size());
    SeatReport& reported = ending.report.seats.emplace_back(SeatReport{
        .player = seat.player, .team = seat.team, .place = seat.place, .exit = seat.exit});
    reported.keeps_place = seat.place && seat.exit != Exit::none;
    if (match.games_played > 0) reported.game_scores = seat.game_scores;
  }
  return ending;
}

/// The same for teammates, and for nobody else.
std::pair<std::string_view, std::string_view> side_of(const LiveSeat& seat) {
  return {seat.team, seat.team.empty() ? seat.player : std::string_view()};
}

bool is_in(const LiveSeat& seat) { return seat.exit == Exit::none && !seat.place; }

/// Turns what a result says of a lobby's living players into the places that are still open.
Result<void> place_the_living(const LiveMatch& match, Report& report) {
  Report living;
  for (std::size_t seat = 0; seat < match.seats.size(); ++seat) {
    if (is_in(match.seats[seat])) living.seats.push_back(report.seats[seat]);
  }
  Placing placing{.seats = {{.place = 1}}};
  if (living.seats.size() > 1) {
    const Result<Placing> placed = place(Rules{}, living);
    if (!placed) return invalid("players", placed.error().message);
    placing = *placed;
  }
  auto placed = placing.seats.begin();
  for (std::size_t seat = 0; seat < match.seats.size(); ++seat) {
    SeatReport& reported = report.seats[seat];
    reported.place = is_in(match.seats[seat]) ? (placed++)->place : match.seats[seat].place;
    reported.keeps_place = reported.exit != Exit::none;
  }
  return {};
}

/// Whether the player is known to be there, as against merely not yet a leaver.
bool is_present(const Rules& rules, const LiveMatch& match, const LiveSeat& seat, Instant now) {
  if (seat.absent_since) return false;
  if (!match.host_seat || match.state == LiveState::open) return true;
  return now - seat.last_seen <= rules.leavers.grace / 2;
}

}  // namespace

Ending cancelled(const LiveMatch& match, std::string reason, Instant ended_at) {
  Ending ending = unplaced(match, EndState::cancelled, ended_at);
  ending.reason = std::move(reason);
  return ending;
}

Ending settled_by_games(const LiveMatch& match, Instant ended_at) {
  Ending ending = unplaced(match, EndState::settled, ended_at);
  for (std::size_t seat = 0; seat < match.seats.size(); ++seat) {
    ending.report.seats[seat].game_scores = match.seats[seat].game_scores;
  }
  return ending;
}

Result<Ending> settled_by_result(const Rules& rules, const LiveMatch& match,
                                 const std::vector<SeatReport>& result, Instant ended_at) {
  Ending ending = unplaced(match, EndState::settled, ended_at);
  std::vector<bool> named(match.seats.size());
  for (std::size_t index = 0; index < result.size(); ++index) {
    const SeatReport& given = result[index];
    const auto seat = match.seat_of(given.player);
    if (!seat && match.seat_refilled_by(given.player)) continue;
    if (!seat || named[*seat]) {
      return invalid(
          seat_field(index, "player"),
          in_quotes(given.player) + (seat ? " is listed twice" : " is not in this match"));
    }
    named[*seat] = true;
    const LiveSeat& live = match.seats[*seat];
    if (live.place && live.exit == Exit::none && given.place && given.place != live.place) {
      return invalid(seat_field(index, "place"),
                     in_quotes(given.player) + " went out in place " + std::to_string(*live.place));
    }
    SeatReport& reported = ending.report.seats[*seat];
    reported.place = given.place;
    reported.score = given.score;
    // A score must decide over the games that were reported on the way to it.
    if (given.game_scores || (given.score && !given.place))
      reported.game_scores = given.game_scores;
    if (is_in(live)) reported.exit = given.exit;
  }
  for (std::size_t seat = 0; seat < named.size(); ++seat) {
    if (named[seat] || !is_in(match.seats[seat])) continue;
    return invalid("players",
                   in_quotes(match.seats[seat].player) + " is in this match, and is missing");
  }
  if (match.has_fixed_places()) BANZUKE_TRY(place_the_living(match, ending.report));
  // Its seat numbers would mislead, as the result may list the players in another order.
  if (const auto placed = place(rules, ending.report); !placed) {
    return invalid("players", placed.error().message);
  }
  return ending;
}

Ending settled_by_claim(const LiveMatch& match, const Claim& claim) {
  Ending ending = unplaced(match, EndState::settled, match.claimed_at);
  for (std::size_t seat = 0; seat < match.seats.size(); ++seat) {
    SeatReport& reported = ending.report.seats[seat];
    reported.place = claim.places[seat];
    if (reported.exit == Exit::none) reported.exit = claim.exits[seat];
  }
  return ending;
}

Ending ended_with_survivors(const LiveMatch& match, Instant ended_at) {
  Ending ending = unplaced(match, EndState::settled, ended_at);
  std::map<std::pair<std::string_view, std::string_view>, int> places;
  bool human_stayed = false;
  bool human_left = false;
  for (std::size_t index = 0; index < match.seats.size(); ++index) {
    const LiveSeat& seat = match.seats[index];
    human_stayed |= !is_bot(seat.player) && seat.exit == Exit::none;
    human_left |= seat.exit != Exit::none;
    if (!is_in(seat)) continue;
    const int next = static_cast<int>(places.size()) + 1;
    ending.report.seats[index].place = places.try_emplace(side_of(seat), next).first->second;
  }
  if (human_left && !human_stayed) {
    ending.state = EndState::aborted;
    ending.reason = name_of(UnratedReason::all_left);
  }
  return ending;
}

std::optional<Ending> ended_by_leavers(const Rules& rules, const LiveMatch& match, Instant now) {
  std::set<std::pair<std::string_view, std::string_view>> sides;
  bool human_stays = false;
  bool human_present = false;
  bool conceded = false;
  bool anyone_left = false;
  bool anyone_eliminated = false;
  for (const LiveSeat& seat : match.seats) {
    conceded |= seat.exit == Exit::concede;
    anyone_left |= seat.exit != Exit::none;
    anyone_eliminated |= seat.place && seat.exit == Exit::none;
    if (!is_in(seat)) continue;
    sides.insert(side_of(seat));
    human_stays |= !is_bot(seat.player);
    human_present |= !is_bot(seat.player) && is_present(rules, match, seat, now);
  }
  if (!anyone_left) return std::nullopt;
  // Waiting for a host is not play, and must not lift a match over `min_duration`.
  const Instant ended_at = match.started_at ? now : match.opened_at;

  const bool last_side = sides.size() == 1 && rules.match.games.value_or(1) == 1;
  if (conceded && rules.leavers.concede == OnConcede::match) {
    Ending ending = last_side ? unplaced(match, EndState::settled, ended_at)
                              : settled_by_games(match, ended_at);
    ending.reason = "concede";
    return ending;
  }
  if (!human_stays) return ended_with_survivors(match, ended_at);
  // If the last side may have dropped too, its own grace decides between a win and an abort. A
  // lobby that has seen an elimination was really played, and is won.
  if (!last_side || !(human_present || anyone_eliminated)) return std::nullopt;
  return match.has_fixed_places() ? ended_with_survivors(match, ended_at)
                                  : unplaced(match, EndState::settled, ended_at);
}

}  // namespace banzuke
