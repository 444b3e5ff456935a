#include "banzuke/formats/report_json.hpp"

#include <cmath>

#include "banzuke/base/text.hpp"
#include "banzuke/formats/calendar.hpp"

namespace banzuke::formats {
namespace {

Result<Exit> read_exit(const Json& json) {
  BANZUKE_ASSIGN(const std::string_view name, json.text());
  if (const auto exit = exit_named(name)) return *exit;
  const std::array names{name_of(Exit::disconnect), name_of(Exit::concede)};
  return json.fault(in_quotes(name) + " is no way to leave" + suggestion(name, names));
}

Result<std::vector<double>> read_game_scores(const Json& json) {
  BANZUKE_ASSIGN(const std::vector<Json> games, json.items(limits::games_in_set));
  std::vector<double> scores;
  for (const Json& game : games) {
    BANZUKE_ASSIGN(scores.emplace_back(), game.number());
  }
  return scores;
}

Result<SeatReport> read_seat(const Json& json) {
  BANZUKE_TRY(json.expect_object({"player", "team", "place", "score", "game_scores", "exit"}));
  SeatReport seat;
  BANZUKE_ASSIGN(seat.player, json["player"].text());
  if (const Json team = json["team"]; team.given()) {
    BANZUKE_ASSIGN(seat.team, read_team(team));
  }
  if (const Json place = json["place"]; place.given()) {
    BANZUKE_ASSIGN(seat.place, place.whole(1));
  }
  if (const Json score = json["score"]; score.given()) {
    BANZUKE_ASSIGN(seat.score, score.number());
  }
  if (const Json games = json["game_scores"]; games.given()) {
    BANZUKE_ASSIGN(seat.game_scores, read_game_scores(games));
  }
  if (const Json exit = json["exit"]; exit.given()) {
    BANZUKE_ASSIGN(seat.exit, read_exit(exit));
  }
  return seat;
}

Result<Duration> read_seconds(const Json& json) {
  BANZUKE_ASSIGN(const double seconds, json.number());
  if (seconds < 0 || seconds > 1e9) return json.fault("must be from 0 to 1000000000 seconds");
  // Rounding down keeps 29.9999 s short of 30 s. The nudge keeps 1.001 s from becoming 1000 ms.
  return Duration{static_cast<std::int64_t>(seconds * 1000 + 1e-4)};
}

}  // namespace

double to_seconds(Duration duration) { return static_cast<double>(duration.count()) / 1000; }

void write_instant(JsonWriter& json, const std::optional<Instant>& instant) {
  json.text_or_null(instant ? format_instant(*instant) : "");
}

Result<Instant> read_instant(const Json& json) {
  BANZUKE_ASSIGN(const std::string_view text, json.text());
  if (const auto instant = parse_instant(text)) return *instant;
  return json.fault(in_quotes(text) + " is not an RFC 3339 time, such as 2026-03-01T18:30:00Z");
}

Result<std::string> read_team(const Json& json) {
  if (json.is_number()) {
    BANZUKE_ASSIGN(const int number, json.whole());
    return std::to_string(number);
  }
  BANZUKE_ASSIGN(const std::string_view team, json.text());
  return std::string(team);
}

Result<std::vector<SeatReport>> read_seats(const Json& json) {
  BANZUKE_ASSIGN(const std::vector<Json> items, json.items(limits::players_in_match));
  std::vector<SeatReport> seats;
  seats.reserve(items.size());
  for (const Json& item : items) {
    BANZUKE_ASSIGN(seats.emplace_back(), read_seat(item));
  }
  return seats;
}

Result<Report> read_report(const Json& json) {
  BANZUKE_TRY(
      json.expect_object({"id", "played_at", "duration_s", "neutral", "tier_room", "players"}));
  BANZUKE_ASSIGN(const std::string_view id, json["id"].text());
  return read_report_of(id, json);
}

Result<Report> read_report_of(std::string_view id, const Json& json) {
  Report report{.id = std::string(id)};
  if (const Json played_at = json["played_at"]; played_at.given()) {
    BANZUKE_ASSIGN(report.played_at, read_instant(played_at));
  }
  if (const Json duration = json["duration_s"]; duration.given()) {
    BANZUKE_ASSIGN(report.duration, read_seconds(duration));
  }
  if (const Json neutral = json["neutral"]; neutral.given()) {
    BANZUKE_ASSIGN(report.neutral, neutral.boolean());
  }
  BANZUKE_ASSIGN(report.tier_room, json["tier_room"].text_or_empty());
  BANZUKE_ASSIGN(report.seats, read_seats(json["players"]));
  return report;
}

void write_seats(JsonWriter& json, const std::vector<SeatReport>& seats) {
  json.begin_array();
  for (const SeatReport& seat : seats) {
    json.begin_object().field("player", seat.player);
    if (!seat.team.empty()) json.field("team", seat.team);
    if (seat.place) json.field("place", *seat.place);
    if (seat.score) json.field("score", *seat.score);
    if (seat.game_scores) json.key("game_scores").array(*seat.game_scores);
    if (seat.exit != Exit::none) json.field("exit", name_of(seat.exit));
    json.end_object();
  }
  json.end_array();
}

void write_report(JsonWriter& json, const Report& report) {
  json.begin_object().field("id", report.id);
  if (report.played_at) json.field("played_at", format_instant(*report.played_at));
  if (report.duration) json.field("duration_s", to_seconds(*report.duration));
  if (report.neutral) json.field("neutral", true);
  if (!report.tier_room.empty()) json.field("tier_room", report.tier_room);
  write_seats(json.key("players"), report.seats);
  json.end_object();
}

void write_receipt(JsonWriter& json, const Receipt& receipt) {
  const auto to_four_places = [](double number) { return std::round(number * 1e4) / 1e4; };
  json.begin_array();
  for (const ReceiptStep& step : receipt.steps()) {
    json.begin_object().field("step", name_of(step.kind)).field("amount", step.amount);
    switch (step.kind) {
      case StepKind::elo:
        json.field("k", step.factor).field("expected", to_four_places(step.expected));
        break;
      case StepKind::gap:
      case StepKind::in_placement:
      case StepKind::against_placement:
      case StepKind::bots:
        json.field("factor", to_four_places(step.factor));
        break;
      default:
        break;
    }
    json.end_object();
  }
  json.end_array();
}

}  // namespace banzuke::formats
