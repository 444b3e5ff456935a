#include "game/table.hpp"

#include <algorithm>
#include <utility>

namespace daifugo {
namespace {

bool is_automatic(const Table::Seat& seat) { return seat.bot != nullptr || seat.left; }
bool is_absent(const Table::Seat& seat) { return !is_automatic(seat) && !seat.connected; }

}  // namespace

Table::Table(const BySeat<std::string>& players, std::vector<BySeat<int>> scores, Pace pace,
             Dealer dealer, Time now)
    : scores_(std::move(scores)),
      pace_(pace),
      dealer_(std::move(dealer)),
      next_deal_(now + pace.absent) {
  for (int seat = 0; seat < seats; ++seat) {
    seats_[seat] = {.player = players[seat], .bot = bot_for(players[seat]), .dropped_at = now};
  }
  follow_up(now);
}

void Table::set_connected(int seat, bool connected, Time now) {
  Seat& own = seats_[seat];
  if (own.connected == connected) return;
  own.connected = connected;
  if (!connected) own.dropped_at = now;
  if (connected && std::exchange(own.reported_absent, false) && phase_ != Phase::over) {
    reports_.emplace_back(PresenceChanged{seat, true});
  }
  follow_up(now);
}

void Table::take_over(int seat, Time now) {
  seats_[seat].left = true;
  seats_[seat].reported_absent = false;
  follow_up(now);
}

void Table::end() {
  phase_ = Phase::over;
  for (Seat& each : seats_) each.asked_at.reset();
}

std::optional<Refusal> Table::move(int seat, int turn, Cards cards, Time now) {
  Seat& own = seats_[seat];
  if (!own.asked_at || turn != own.turn || is_automatic(own)) return Refusal::not_your_turn;
  if (const auto refusal = make_move(seat, cards, false)) return refusal;
  own.stood_in = false;
  after_move(seat, now);
  return std::nullopt;
}

bool Table::advance(Time now) {
  bool acted = false;
  // What follows is timed from now, so that a host that stalled takes no turn from a player.
  for (auto due = deadline(); due && *due <= now; due = deadline()) {
    acted = true;
    if (phase_ != Phase::playing) {
      begin_game();
      follow_up(now);
      continue;
    }
    int seat = 0;
    while (deadline_of(seat) != due) ++seat;
    Seat& own = seats_[seat];
    own.stood_in = own.bot == nullptr;
    const Sight sight = game_->sight(seat);
    // A bot's mistake must not hold up the table.
    if (own.stood_in || make_move(seat, own.bot(sight), false)) {
      make_move(seat, stand_in(sight), own.stood_in);
    }
    after_move(seat, now);
  }
  return acted;
}

std::vector<Report> Table::take_reports() { return std::exchange(reports_, {}); }

std::optional<Time> Table::deadline() const {
  if (phase_ == Phase::seating || phase_ == Phase::interval) return next_deal_;
  std::optional<Time> first;
  for (int seat = 0; seat < seats; ++seat) {
    const auto own = deadline_of(seat);
    if (own && (!first || *own < *first)) first = own;
  }
  return first;
}

std::optional<Time> Table::deadline_of(int seat) const {
  const Seat& own = seats_[seat];
  if (!own.asked_at) return std::nullopt;
  if (is_automatic(own)) return *own.asked_at + bot_pause();
  const Time whole_turn = *own.asked_at + pace_.turn;
  if (own.connected) return own.stood_in ? *own.asked_at + pace_.absent : whole_turn;
  return std::min(whole_turn, std::max(*own.asked_at, own.dropped_at) + pace_.absent);
}

std::optional<int> Table::seat_of(std::string_view player) const {
  for (int seat = 0; seat < seats; ++seat) {
    if (seats_[seat].player == player) return seat;
  }
  return std::nullopt;
}

std::optional<BySeat<int>> Table::last_places() const {
  if (scores_.empty()) return std::nullopt;
  BySeat<int> places{};
  for (int seat = 0; seat < seats; ++seat) {
    for (int other = 0; other < seats; ++other) {
      const int lead = scores_.back()[other] - scores_.back()[seat];
      if (lead > 0 || (lead == 0 && other < seat)) ++places[seat];
    }
  }
  return places;
}

void Table::begin_game() {
  record_.push_back({.number = static_cast<int>(scores_.size()) + 1, .dealt = dealer_()});
  game_.emplace(record_.back().dealt, last_places());
  phase_ = Phase::playing;
  for (int seat = 0; seat < seats; ++seat) {
    const Cards tribute = game_->seat(seat).gave;
    if (!tribute.empty()) record_.back().steps.push_back({seat, tribute, game_->partner_of(seat)});
  }
}

std::optional<Refusal> Table::make_move(int seat, Cards cards, bool stood_in) {
  const bool gives = game_->exchanging();
  if (const auto refusal = game_->move(seat, cards)) return refusal;
  Step step{.seat = seat, .cards = cards, .stood_in = stood_in};
  if (gives) {
    step.to = game_->partner_of(seat);
  } else {
    const Play& top = game_->trick().back().play;
    step.cuts = !cards.empty() && top.cuts();
    step.revolts = !cards.empty() && top.revolts();
    step.clears = !game_->pile();
  }
  record_.back().steps.push_back(step);
  return std::nullopt;
}

void Table::after_move(int seat, Time now) {
  seats_[seat].asked_at.reset();
  if (game_->over()) {
    BySeat<int>& scores = scores_.emplace_back();
    for (int each = 0; each < seats; ++each) {
      scores[each] = score_by_place[*game_->seat(each).place];
    }
    const int played = static_cast<int>(scores_.size());
    reports_.emplace_back(GameEnded{played, scores});
    phase_ = played < games_in_set ? Phase::interval : Phase::over;
    next_deal_ = now + pace_.interval;
  }
  follow_up(now);
}

void Table::follow_up(Time now) {
  if (phase_ == Phase::seating && std::ranges::none_of(seats_, is_absent)) begin_game();
  if (phase_ != Phase::playing) return;
  for (int seat = 0; seat < seats; ++seat) {
    Seat& own = seats_[seat];
    if (!game_->awaits(seat)) continue;
    if (!own.asked_at) {
      own.asked_at = now;
      ++own.turn;
    }
    // The ladder's grace starts only once the absence keeps the others waiting.
    if (is_absent(own) && !std::exchange(own.reported_absent, true)) {
      reports_.emplace_back(PresenceChanged{seat, false});
    }
  }
}

Duration Table::bot_pause() const {
  // People need a moment to see a new hand, and none to watch bots play a game out.
  if (game_->trick().empty()) return pace_.bot * 2;
  for (int seat = 0; seat < seats; ++seat) {
    if (!is_automatic(seats_[seat]) && !game_->seat(seat).place) return pace_.bot;
  }
  return pace_.bot / 3;
}

}  // namespace daifugo
