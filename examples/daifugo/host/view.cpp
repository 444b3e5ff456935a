#include "host/view.hpp"

#include "banzuke/formats/json_writer.hpp"

namespace daifugo {
namespace {

using banzuke::formats::JsonWriter;

void write_cards(JsonWriter& json, Cards cards) {
  json.begin_array();
  for (const Card card : cards.list()) json.value(name_of(card));
  json.end_array();
}

std::string_view phase_of(const Table& table) {
  if (table.phase() == Table::Phase::playing && table.game()->exchanging()) return "exchange";
  constexpr std::array names{"seating", "playing", "interval", "over"};
  return names[static_cast<int>(table.phase())];
}

void write_seat(JsonWriter& json, const Table& table, int number, Time now) {
  const Table::Seat& seat = table.seat(number);
  const Game::Seat playing = table.game() ? table.game()->seat(number) : Game::Seat{};
  const auto deadline = table.deadline_of(number);
  const auto places = table.last_places();
  json.begin_object().field("player", seat.player).field("name", seat.name);
  json.field("cards", playing.hand.size());
  json.field("passed", playing.passed).field("place", playing.place);
  json.field("last_place", places ? std::optional((*places)[number]) : std::nullopt);
  json.field("away", seat.bot == nullptr && !seat.connected).field("left", seat.left);
  json.field("stood_in", seat.stood_in).field("turn", seat.turn);
  json.field("ms_left", deadline ? std::optional((*deadline - now).count()) : std::nullopt);
  json.end_object();
}

void write_game(JsonWriter& json, const Game& game, int viewer) {
  json.begin_object().field("revolution", game.revolution()).key("trick").begin_array();
  for (const Game::Laid& laid : game.trick()) {
    write_cards(json.begin_object().field("seat", laid.seat).key("cards"), laid.play.cards);
    json.field("shape", laid.play.shape == Shape::set ? "set" : "sequence");
    json.field("cuts", laid.play.cuts()).field("revolts", laid.play.revolts()).end_object();
  }
  json.end_array().field("cleared", !game.pile());

  const Game::Seat& own = game.seat(viewer);
  write_cards(json.key("hand"), own.hand);
  write_cards(json.key("gave"), own.gave);
  write_cards(json.key("received"), own.received);
  json.field("owed", own.owed).key("plays").begin_array();
  if (game.awaits(viewer) && own.owed == 0) {
    for (const Play& play : legal_plays(own.hand, game.pile(), game.revolution())) {
      write_cards(json, play.cards);
    }
  }
  json.end_array().end_object();
}

void write_record(JsonWriter& json, const GameRecord& game) {
  json.begin_object().field("number", game.number).key("dealt").begin_array();
  for (const Cards hand : game.dealt) write_cards(json, hand);
  json.end_array().key("steps").begin_array();
  for (const Step& step : game.steps) {
    write_cards(json.begin_object().field("seat", step.seat).key("cards"), step.cards);
    json.field("to", step.to).field("stood_in", step.stood_in).field("cuts", step.cuts);
    json.field("revolts", step.revolts).field("clears", step.clears).end_object();
  }
  json.end_array().end_object();
}

}  // namespace

std::string view_of(const Table& table, int viewer, Time now) {
  JsonWriter json;
  json.begin_object().field("type", "table").field("phase", phase_of(table)).field("you", viewer);
  json.key("scores").begin_array();
  for (const BySeat<int>& scores : table.scores()) json.array(scores);
  json.end_array().key("seats").begin_array();
  for (int seat = 0; seat < seats; ++seat) write_seat(json, table, seat, now);
  json.end_array().key("game");
  if (table.game()) {
    write_game(json, *table.game(), viewer);
  } else {
    json.null();
  }
  return json.end_object().take();
}

std::string replay_of(const Table& table) {
  JsonWriter json;
  json.begin_object().field("format", "daifugo-1").key("seats").begin_array();
  for (int seat = 0; seat < seats; ++seat) {
    json.begin_object().field("player", table.seat(seat).player);
    json.field("name", table.seat(seat).name).end_object();
  }
  json.end_array().key("games").begin_array();
  for (const GameRecord& game : table.record()) write_record(json, game);
  return json.end_array().end_object().take();
}

std::string_view name_of(Refusal refusal) {
  constexpr std::array names{"not_your_turn", "not_in_hand", "not_a_play", "wrong_shape",
                             "too_weak",      "must_lead",   "wrong_count"};
  return names[static_cast<int>(refusal)];
}

}  // namespace daifugo
