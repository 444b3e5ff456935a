#include "host/tables.hpp"

#include <algorithm>
#include <numeric>
#include <random>

#include "banzuke/formats/json_writer.hpp"
#include "host/view.hpp"

namespace daifugo {
namespace {

using banzuke::Result;
using banzuke::formats::Json;

Time now() { return std::chrono::floor<Duration>(std::chrono::steady_clock::now()); }

/// With no seed, from which one hand could give away the others.
BySeat<Cards> shuffled_deal() {
  std::random_device entropy;
  std::array<Card, deck_size> deck{};
  std::iota(deck.begin(), deck.end(), 0);
  std::ranges::shuffle(deck, entropy);
  return deal(deck, static_cast<int>(entropy() % seats));
}

void refuse(Socket& socket, std::string_view code, std::string_view detail = {}) {
  banzuke::formats::JsonWriter json;
  json.begin_object().field("type", "refused").field("code", code).field("detail", detail);
  socket.send(json.end_object().take());
}

BySeat<std::string> players_at(const Table& table) {
  BySeat<std::string> players;
  for (int seat = 0; seat < seats; ++seat) players[seat] = table.seat(seat).player;
  return players;
}

constexpr const char* given_up_notice = R"({"type":"given_up"})";

}  // namespace

void Tables::open(const Seating& seating) {
  const auto [place, is_new] = tables_.try_emplace(seating.match, seating.players, seating.scores,
                                                   pace_, shuffled_deal, now());
  for (int seat = 0; seat < seats; ++seat) {
    place->second.set_name(seat, seating.names[seat]);
    if (seating.left[seat]) place->second.take_over(seat, now());
  }
  changed(seating.match);
}

void Tables::take_over(const std::string& match, const std::string& player) {
  const auto table = tables_.find(match);
  const auto seat = table == tables_.end() ? std::nullopt : table->second.seat_of(player);
  if (!seat) return;
  table->second.take_over(*seat, now());
  changed(match);
}

void Tables::close(const std::string& match) {
  given_up_.erase(match);
  const auto table = tables_.find(match);
  if (table == tables_.end()) return;
  table->second.end();
  changed(match);
  if (!table->second.record().empty()) {
    reporter_(match, players_at(table->second), Recorded{replay_of(table->second)});
  }
  clear_away(match);
}

void Tables::give_up(const std::string& match) {
  given_up_.insert(match);
  for (const auto& [socket, guest] : guests_) {
    if (guest.match == match) guest.socket->send(given_up_notice);
  }
  clear_away(match);
}

void Tables::clear_away(const std::string& match) {
  tables_.erase(match);
  std::erase_if(guests_, [&](const auto& guest) {
    if (guest.second.match == match) guest.second.socket->close();
    return guest.second.match == match;
  });
}

void Tables::received(const std::shared_ptr<Socket>& socket, std::string_view text) {
  if (text == "ping") return socket->send(R"({"type":"pong"})");
  const auto guest = guests_.find(socket.get());
  const bool seated = guest != guests_.end();
  const Result<Json> message = parser_.parse(text);
  const Result<void> done = !message ? message.error()
                            : seated ? move(guest->second, *message)
                                     : admit(socket, *message);
  if (done) return;
  refuse(*socket, name_of(done.error().code), done.error().text());
  if (!seated) socket->close();
}

void Tables::closed(const Socket& socket) {
  const auto gone = guests_.extract(&socket);
  if (!gone) return;
  const Guest& guest = gone.mapped();
  const bool in_another_tab = std::ranges::any_of(guests_, [&](const auto& other) {
    return other.second.match == guest.match && other.second.seat == guest.seat;
  });
  tables_.at(guest.match).set_connected(guest.seat, in_another_tab, now());
  changed(guest.match);
}

void Tables::advance() {
  for (auto& [match, table] : tables_) {
    if (table.advance(now())) changed(match);
  }
  set_alarm();
}

Result<void> Tables::admit(const std::shared_ptr<Socket>& socket, const Json& message) {
  BANZUKE_ASSIGN(const std::string_view token, message["token"].text());
  BANZUKE_ASSIGN(const std::string_view match, message["match"].text());
  BANZUKE_ASSIGN(const std::string member, issuer_.member_of(token));
  if (given_up_.contains(match)) {
    socket->send(given_up_notice);
    socket->close();
    return {};
  }
  const auto table = tables_.find(match);
  const auto seat = table == tables_.end() ? std::nullopt : table->second.seat_of(member);
  if (!seat)
    return banzuke::Error{banzuke::ErrorCode::match_not_found, "match", "has no seat for you"};
  guests_[socket.get()] = {socket, table->first, *seat};
  table->second.set_connected(*seat, true, now());
  changed(table->first);
  return {};
}

Result<void> Tables::move(const Guest& guest, const Json& message) {
  BANZUKE_ASSIGN(const int turn, message["turn"].whole());
  BANZUKE_ASSIGN(const std::vector<std::string> names, message["cards"].texts(deck_size));
  Cards cards;
  for (const std::string& name : names) {
    const auto card = card_named(name);
    if (!card || cards.holds(Cards::only(*card))) {
      return banzuke::invalid("cards", "must be names of cards, each given once");
    }
    cards += Cards::only(*card);
  }
  if (const auto refusal = tables_.at(guest.match).move(guest.seat, turn, cards, now())) {
    refuse(*guest.socket, name_of(*refusal));
  } else {
    changed(guest.match);
  }
  return {};
}

void Tables::changed(const std::string& match) {
  Table& table = tables_.at(match);
  for (const Report& report : table.take_reports()) reporter_(match, players_at(table), report);
  for (const auto& [socket, guest] : guests_) {
    if (guest.match == match) guest.socket->send(view_of(table, guest.seat, now()));
  }
  set_alarm();
}

void Tables::set_alarm() {
  std::optional<Time> first;
  for (const auto& [match, table] : tables_) {
    const auto own = table.deadline();
    if (own && (!first || *own < *first)) first = own;
  }
  server_.wake_at(first);
}

}  // namespace daifugo
