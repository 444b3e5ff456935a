#include "banzuke/cli/demo/api.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "banzuke/client/rules.hpp"
#include "banzuke/formats/calendar.hpp"
#include "banzuke/formats/ladder_file.hpp"
#include "banzuke/formats/report_json.hpp"

namespace banzuke::cli::demo {
namespace {

using client::path_of;
using formats::Json;
using formats::JsonWriter;

client::Request listing(const std::string& ladder, std::string_view what) {
  return {.target = path_of({"v1", "ladders", ladder, what}) + "?limit=1000"};
}

Result<ListedMatch> read_match(const std::string& ladder, const Json& json) {
  ListedMatch match{.table = {ladder}};
  BANZUKE_ASSIGN(match.table.id, json["id"].text());
  BANZUKE_ASSIGN(match.rules_version, json["rules_version"].whole());
  BANZUKE_ASSIGN(match.state, json["state"].text());
  if (const auto at = json["started_at"].text()) match.started_at = formats::parse_instant(*at);
  if (const auto player = json["host_player"].text()) match.host_player = *player;
  match.in_tournament = json["tournament"].given();
  BANZUKE_ASSIGN(const double heartbeat_s, json["heartbeat_s"].number());
  match.heartbeat = Duration{std::lround(heartbeat_s * 1000)};
  BANZUKE_ASSIGN(const std::vector<Json> seats, json["players"].items(limits::players_in_match));
  for (const Json& given : seats) {
    LiveSeat& seat = match.table.seats.emplace_back();
    BANZUKE_ASSIGN(seat.player, given["player"].text());
    if (const auto team = given["team"].text()) seat.team = *team;
    if (!given["exit"].given() && !given["place"].given()) match.present.push_back(seat.player);
  }
  return match;
}

/// Writes the members of a move's body, and gives the last segment of its path.
struct MoveWriter {
  JsonWriter& json;

  std::string_view operator()(const move::Start& start) const {
    if (!start.host.empty()) json.field("host", start.host);
    json.key("connection").raw(start.connection);
    return "start";
  }
  std::string_view operator()(const move::Heartbeat& /*move*/) const { return "heartbeat"; }
  std::string_view operator()(const move::Concede& /*move*/) const { return "concede"; }
  std::string_view operator()(const move::Game& game) const {
    json.field("game", game.number).key("scores").begin_object();
    for (const auto& [player, score] : game.scores) json.any_key(player).value(score);
    json.end_object();
    return "games";
  }
  std::string_view operator()(const move::Presence& presence) const {
    json.field("player", presence.player).field("connected", presence.connected);
    return "presence";
  }
  std::string_view operator()(const move::DrawRound& draw) const {
    json.field("round", draw.number);
    return "rounds";
  }
  std::string_view operator()(const move::Eliminate& elimination) const {
    json.key("players").array(elimination.players);
    return "eliminations";
  }
  std::string_view operator()(const move::Finish& claim) const {
    write_places(json, claim.result);
    return "claims";
  }
  std::string_view operator()(const auto& /*move*/) const { crash("no script has this move"); }
};

}  // namespace

void write_places(JsonWriter& json, const std::vector<SeatReport>& result) {
  json.key("players").begin_array();
  for (const SeatReport& seat : result) {
    json.begin_object().field("player", seat.player).field("place", seat.place).end_object();
  }
  json.end_array();
}

Api::Api(std::string url, http::Secrets secrets)
    : client_(
          {.url = std::move(url), .timeout = std::chrono::seconds{30}, .retry_for = Duration{0}}),
      secrets_(std::move(secrets)) {}

client::Client& Api::as(const std::string& credential) {
  client_.use_credential(credential);
  return client_;
}

Result<std::vector<ListedLadder>> Api::ladders() {
  BANZUKE_ASSIGN(const Json json, as(secrets_.host_key).json({.target = "/v1/ladders"}));
  BANZUKE_ASSIGN(const std::vector<Json> items, json["ladders"].items(limits::page_entries));
  std::vector<ListedLadder> ladders;
  for (const Json& item : items) {
    ListedLadder& ladder = ladders.emplace_back();
    BANZUKE_ASSIGN(ladder.id, item["id"].text());
    BANZUKE_ASSIGN(ladder.rules_version, item["rules_version"].whole());
    if (const auto grades = item["grades"].items(limits::page_entries))
      ladder.grades = grades->size();
  }
  return ladders;
}

Result<const Rules*> Api::rules(const std::string& ladder, int version) {
  auto known = rules_.find({ladder, version});
  if (known == rules_.end()) {
    BANZUKE_ASSIGN(const std::string text, rules_text(as(secrets_.admin_key), ladder, version));
    formats::ParsedLadder parsed = formats::parse_ladder(text);
    if (!parsed.rules) return invalid(ladder, "its rules no longer parse");
    known = rules_.emplace(std::pair(ladder, version), *std::move(parsed.rules)).first;
  }
  return &known->second;
}

Result<std::vector<ListedMatch>> Api::matches(const std::string& ladder) {
  BANZUKE_ASSIGN(const Json json, as(secrets_.host_key).json(listing(ladder, "matches")));
  BANZUKE_ASSIGN(const std::vector<Json> items, json["matches"].items(limits::page_entries));
  std::vector<ListedMatch> matches;
  for (const Json& item : items) {
    BANZUKE_ASSIGN(ListedMatch match, read_match(ladder, item));
    matches.push_back(std::move(match));
  }
  return matches;
}

Result<std::vector<ListedTicket>> Api::tickets(const std::string& ladder) {
  BANZUKE_ASSIGN(const Json json, as(secrets_.host_key).json(listing(ladder, "tickets")));
  BANZUKE_ASSIGN(const std::vector<Json> items, json["tickets"].items(limits::page_entries));
  std::vector<ListedTicket> tickets;
  for (const Json& item : items) {
    ListedTicket& ticket = tickets.emplace_back();
    BANZUKE_ASSIGN(ticket.id, item["id"].text());
    BANZUKE_ASSIGN(ticket.players, item["players"].texts(limits::players_in_party));
    if (!item["ready_check"].given()) continue;
    BANZUKE_ASSIGN(const auto accepted,
                   item["ready_check"]["accepted"].texts(limits::players_in_party));
    ticket.asked = ticket.players;
    for (const std::string& player : accepted) std::erase(ticket.asked, player);
  }
  return tickets;
}

Result<std::vector<std::string>> Api::rivals_of(const std::string& ladder,
                                                const std::string& player, int count) {
  const std::string target = fmt::format(
      "{}?sort=rating&limit={}&around={}", path_of({"v1", "ladders", ladder, "leaderboard"}),
      std::min(count, limits::page_entries), client::percent_encoded(player));
  const Result<Json> board = as(secrets_.host_key).json({.target = target});
  std::vector<std::string> listed;
  if (!board && board.error().code == ErrorCode::player_not_listed) return listed;
  if (!board) return board.error();
  BANZUKE_ASSIGN(const auto entries, (*board)["entries"].items(limits::page_entries));
  for (const Json& entry : entries) {
    BANZUKE_ASSIGN(const std::string_view id, entry["player"].text());
    listed.emplace_back(id);
  }
  const auto own = std::ranges::find(listed, player) - listed.begin();
  std::vector<std::string> rivals;
  for (std::ptrdiff_t step = 1; step < std::ssize(listed); ++step) {
    if (own - step >= 0) rivals.push_back(listed[own - step]);
    if (own + step < std::ssize(listed)) rivals.push_back(listed[own + step]);
  }
  return rivals;
}

Result<std::string> Api::token_of(const std::string& player) {
  if (const auto known = tokens_.find(player); known != tokens_.end()) return known->second;
  std::string body = JsonWriter().begin_object().field("player", player).end_object().take();
  BANZUKE_ASSIGN(const Json json,
                 as(secrets_.host_key).json({"POST", "/v1/tokens", std::move(body)}));
  BANZUKE_ASSIGN(const std::string_view token, json["token"].text());
  return tokens_[player] = token;
}

Result<void> Api::post(const std::optional<std::string>& player, std::string target,
                       std::string body) {
  const client::Request request{"POST", std::move(target), std::move(body)};
  const auto send = [&]() -> Result<void> {
    BANZUKE_ASSIGN(const std::string credential, player ? token_of(*player) : secrets_.host_key);
    BANZUKE_TRY(as(credential).text(request));
    return {};
  };
  Result<void> sent = send();
  if (sent || !player || sent.error().code != ErrorCode::unauthorized) return sent;
  // The token has expired.
  tokens_.erase(*player);
  return send();
}

Result<Json> Api::ask_as_admin(const client::Request& request) {
  return as(secrets_.admin_key).json(request);
}

Result<void> Api::join_queue(const std::string& ladder, const std::string& player,
                             std::string_view tier_room) {
  JsonWriter json;
  json.begin_object().key("tier_room").text_or_null(tier_room).end_object();
  return post(player, path_of({"v1", "ladders", ladder, "tickets"}), json.take());
}

Result<void> Api::accept(const std::string& ladder, const std::string& ticket,
                         const std::string& player) {
  return post(player, path_of({"v1", "ladders", ladder, "tickets", ticket, "ready"}),
              R"({"accept":true})");
}

Result<void> Api::play(const Table& table, const Cue& cue) {
  const std::string ladder = path_of({"v1", "ladders", table.ladder});
  JsonWriter json;
  if (const auto* finish = std::get_if<move::Finish>(&cue.move); finish != nullptr && !cue.player) {
    formats::write_report(json, {.id = table.id, .seats = finish->result});
    return post({}, ladder + "/results", json.take());
  }
  const std::string_view route = std::visit(MoveWriter{json.begin_object()}, cue.move);
  return post(cue.player, ladder + path_of({"matches", table.id, route}), json.end_object().take());
}

Result<void> Api::credit(const std::string& player, const std::string& currency,
                         std::int64_t amount, const std::string& id) {
  JsonWriter json;
  json.begin_object().field("id", id).field("currency", currency).field("amount", amount);
  json.field("reason", "Bonus for coming back").end_object();
  const std::string target = path_of({"v1", "players", player, "wallet", "transfers"});
  BANZUKE_TRY(as(secrets_.admin_key).text({"POST", target, json.take()}));
  return {};
}

Result<void> Api::set_up_site(const std::string& name, const std::string& first_ladder) {
  BANZUKE_ASSIGN(const Json site, as(secrets_.admin_key).json({.target = "/v1/site"}));
  for (const char* setting : {"name", "logo", "accent", "ladder"}) {
    if (site[setting].given()) return {};
  }
  JsonWriter json;
  json.begin_object().field("name", name).field("ladder", first_ladder).end_object();
  BANZUKE_TRY(client_.text({"PUT", "/v1/site", json.take()}));
  return {};
}

}  // namespace banzuke::cli::demo
