#include "banzuke/cli/demo/organiser.hpp"

#include <fmt/core.h>

namespace banzuke::cli::demo {
namespace {

constexpr int entry_fee = 100;
constexpr const char* cup_currency = "coins";

bool suits_a_cup(const Rules& rules) {
  const MatchRules& match = rules.match;
  return !rules.archived && !rules.pairing && !analysis::is_player_hosted(rules) &&
         match.side_size.max == 1 && match.sides.min == match.sides.max &&
         (match.sides.max == 2 || match.sides.max == 4);
}

std::string cup_setup(const Rules& rules, int edition) {
  const bool is_knockout = rules.match.sides.max == 2;
  formats::JsonWriter json;
  json.begin_object().field(
      "name", fmt::format("{} {}", is_knockout ? "Challenge Cup" : "Grand Prix", edition));
  json.key("names").begin_object();
  json.field("ja",
             fmt::format("第{}回 {}", edition, is_knockout ? "チャレンジカップ" : "グランプリ"))
      .end_object();
  json.key("stages").raw(is_knockout ? R"([{"kind":"double_elimination"}])"
                                     : R"([{"kind":"tables","rounds":4,"seating":"by_standing"}])");
  json.field("currency", cup_currency).field("fee", entry_fee).field("added", 1000);
  json.key("shares").raw(R"(["50%","30%","20%"])");
  if (edition == 1) {
    json.field("play", "reported").field("cap", 8);
    if (!rules.titles.empty()) json.field("title_id", rules.titles.back().id);
  } else {
    json.field("play", "at_once").field("cap", 16);
    json.field("round_gap_s", 5).field("no_show_after_s", 300);
  }
  return json.end_object().take();
}

}  // namespace

Result<void> Organiser::tend(const Surroundings& around) {
  if (!suits_a_cup(around.rules)) {
    entrants_.clear();
    return {};
  }
  for (bool more = true; more && !around.stop.stop_requested();) {
    BANZUKE_ASSIGN(more, step(around));
  }
  return {};
}

std::string Organiser::cup_path() const {
  return client::path_of(
      {"v1", "ladders", ladder_, "tournaments", fmt::format("cup-{}", edition_)});
}

Result<bool> Organiser::step(const Surroundings& around) {
  Api& api = around.api;
  const Result<formats::Json> found = api.ask_as_admin({.target = cup_path()});
  if (!found) {
    if (found.error().code != ErrorCode::tournament_not_found) return found.error();
    BANZUKE_TRY(api.ask_as_admin({"PUT", cup_path(), cup_setup(around.rules, edition_)}));
    return true;
  }
  const formats::Json& cup = *found;
  if (cup["ended_at"].given()) {
    for (const std::string& player : entrants_) around.busy.erase(player);
    entrants_.clear();
    ++edition_;
    return true;
  }
  BANZUKE_ASSIGN(const bool is_drawing, cup["drawing"].boolean());
  if (is_drawing || cup["notice"].given()) return false;
  BANZUKE_ASSIGN(const int round, cup["round"].whole());
  BANZUKE_ASSIGN(const int entered, cup["entered"].whole());
  BANZUKE_ASSIGN(const int cap, cup["setup"]["cap"].whole());
  if (entrants_.empty() && entered > 0) BANZUKE_TRY(read_entrants(api));

  if (round == 0 && entered < cap) {
    BANZUKE_ASSIGN(const bool was_free, enter_one(around));
    // The first two fill at once, so that a bracket is under way when a visitor first looks.
    return was_free && edition_ <= 2;
  }
  if (round > 0 && edition_ > 1) return false;  // the server's clock starts the later rounds
  if (round > 0) BANZUKE_TRY(type_results(api, round));
  BANZUKE_TRY(start_round(api, round + 1));
  return true;
}

Result<void> Organiser::read_entrants(Api& api) {
  BANZUKE_ASSIGN(const formats::Json json, api.ask_as_admin({.target = cup_path() + "/entries"}));
  BANZUKE_ASSIGN(const auto entries, json["entries"].items(limits::page_entries));
  for (const formats::Json& entry : entries) {
    BANZUKE_ASSIGN(entrants_.emplace_back(), entry["player"].text());
  }
  return {};
}

Result<bool> Organiser::enter_one(const Surroundings& around) {
  const auto is_free = [&](const Person& person) { return !around.busy.contains(person.id); };
  const std::vector<std::string> found = around.regulars.gather(1, is_free, chance_);
  if (found.empty()) return false;
  const std::string& player = found.front();
  around.busy.insert(player);
  const auto enter = [&] { return around.api.post(player, cup_path() + "/entries", "{}"); };
  Result<void> entered = enter();
  if (!entered && entered.error().code == ErrorCode::insufficient_funds) {
    BANZUKE_TRY(around.api.credit(player, cup_currency, std::int64_t{10} * entry_fee,
                                  fmt::format("cup-{}-{}-{}", edition_, ladder_, player)));
    entered = enter();
  }
  if (!entered) return entered.error();
  entrants_.push_back(player);
  return true;
}

Result<void> Organiser::type_results(Api& api, int round) {
  BANZUKE_ASSIGN(
      const formats::Json json,
      api.ask_as_admin({.target = fmt::format("{}/fixtures?round={}", cup_path(), round)}));
  BANZUKE_ASSIGN(const auto fixtures, json["fixtures"].items(limits::page_entries));
  std::vector<Table> tables;
  for (const formats::Json& fixture : fixtures) {
    BANZUKE_ASSIGN(const std::string_view state, fixture["state"].text());
    if (state == "decided") continue;
    Table& table = tables.emplace_back(Table{ladder_});
    BANZUKE_ASSIGN(table.id, fixture["id"].text());
    BANZUKE_ASSIGN(const auto sides, fixture["sides"].items(limits::players_in_match));
    for (const formats::Json& side : sides) {
      BANZUKE_ASSIGN(table.seats.emplace_back().player, side["player"].text());
    }
  }
  for (const Table& table : tables) {
    formats::JsonWriter body;
    write_places(body.begin_object(), typed_result_of(table));
    BANZUKE_TRY(api.post({}, cup_path() + client::path_of({"fixtures", table.id, "results"}),
                         body.end_object().take()));
  }
  return {};
}

Result<void> Organiser::start_round(Api& api, int round) {
  BANZUKE_TRY(
      api.ask_as_admin({"POST", cup_path() + "/rounds", fmt::format(R"({{"round":{}}})", round)}));
  return {};
}

}  // namespace banzuke::cli::demo
