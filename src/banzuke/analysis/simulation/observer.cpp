#include "banzuke/analysis/simulation/observer.hpp"

#include <algorithm>
#include <utility>

#include "banzuke/base/text.hpp"
#include "banzuke/formats/numbers.hpp"

namespace banzuke::analysis::simulation {
namespace {

std::size_t hour_of(Instant time) { return (time - start) / std::chrono::hours{1} % hours_in_day; }

}  // namespace

std::string id_of(std::size_t person) { return std::to_string(person); }

std::size_t person_of(std::string_view id) {
  return formats::parse_exactly<std::size_t>(id).value();
}

void Observer::ticket_ended(const service::Ticket& ticket) {
  Traffic& hour = seen_.hours[hour_of(ticket.since)];
  if (ticket.state != service::TicketState::matched) {
    ++hour.unseated;
    return;
  }
  ++hour.waits[static_cast<int>((*ticket.ended_at - ticket.since) / std::chrono::seconds{1})];
  accounts_[person_of(ticket.players.front())].rating = ticket.rating;
}

void Observer::match_opened(const LiveMatch& match) {
  std::vector<double> ratings;
  for (const LiveSeat& seat : match.seats) {
    if (!is_bot(seat.player)) ratings.push_back(accounts_[person_of(seat.player)].rating);
  }
  Traffic& hour = seen_.hours[hour_of(match.opened_at)];
  ++hour.tables;
  hour.seats += static_cast<double>(match.seats.size());
  hour.bot_seats += static_cast<double>(match.seats.size() - ratings.size());
  if (ratings.size() < 2) return;
  hour.gaps += std::ranges::max(ratings) - std::ranges::min(ratings);
  ++hour.tables_with_gap;
}

void Observer::match_ended(const service::MatchRow& match, const service::View& view) {
  const auto bots = std::ranges::count_if(match.seats, is_bot, &service::SeatRow::player);
  for (const service::SeatRow& seat : match.seats) {
    if (is_bot(seat.player)) {
      if (seat.rated && seat.player.ends_with(":1")) seen_.bot_rating = seat.after;
      continue;
    }
    const std::size_t person = person_of(seat.player);
    ++seen_.seats;
    accounts_[person].others_met += static_cast<double>(match.seats.size() - 1);
    accounts_[person].bots_met += static_cast<double>(bots);
    if (seat.payout) {
      accounts_[person].winnings += static_cast<double>(*seat.payout - match.stakes.stake);
      ++accounts_[person].stakes_paid;
    }
    if (!seat.rated) {
      ++seen_.unrated_seats;
    } else if (seat.matches_before < Observations::most_matches_tracked) {
      seen_.tracking.resize(std::max<std::size_t>(seen_.tracking.size(), seat.matches_before + 1));
      Tracking& tracking = seen_.tracking[seat.matches_before];
      tracking.rating.add(people_[person].skill, seat.after);
      const std::optional<Profile> profile = view.profile(view.ladder(match.ladder), seat.player);
      tracking.hidden.add(people_[person].skill, profile->standing.skill.mu);
    }
  }
}

void Observer::wallet_filled(std::size_t person) {
  if (std::exchange(accounts_[person].has_wallet, true)) ++seen_.refills;
}

void Observer::day_ended(const service::View& view) {
  const auto day = static_cast<double>(seen_.days.size() + 1);
  seen_.members.clear();
  std::vector<double> ratings;
  for (std::size_t index = 0; index < people_.size(); ++index) {
    const Person& person = people_[index];
    if (person.joins >= day || person.retires < day) continue;
    const std::optional<Profile> profile = view.profile(*view.ladder(ladder_id), id_of(index));
    if (!profile || profile->standing.tally.matches == 0) continue;
    const Standing& standing = profile->standing;
    ratings.push_back(standing.rating);
    seen_.members.push_back(
        {.person = index,
         .skill = person.skill,
         .habit = person.habit,
         .rating = ratings.back(),
         .matches = static_cast<double>(standing.tally.matches),
         .average_place = standing.tally.average_place().value_or(unknown),
         .bot_share = ratio(accounts_[index].bots_met, accounts_[index].others_met),
         .winnings = ratio(accounts_[index].winnings, accounts_[index].stakes_paid),
         .grade = profile->grade != nullptr ? profile->grade->name : ""});
  }
  seen_.days.push_back({mean_of(ratings), quantile_of(ratings, 0.05), quantile_of(ratings, 0.95)});
}

}  // namespace banzuke::analysis::simulation
