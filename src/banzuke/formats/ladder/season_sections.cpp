// [seasons] and [inactivity]: what time does to a standing.
#include <fmt/core.h>

#include "banzuke/formats/ladder/literals.hpp"
#include "banzuke/formats/ladder/sections.hpp"
#include "banzuke/ladder/standing.hpp"

namespace banzuke::formats::ladder {
namespace {

std::vector<Season> read_calendar(const Field& list, const Calendar& zone) {
  std::vector<Season> calendar;
  std::optional<Season> above;
  for (const Field& item : list.items(1, most_rows)) {
    const Field row = item.table();
    Season season;
    if (row["id"].required().read(season.id) && row_named(calendar, season.id) != nullptr) {
      row["id"].fault(in_quotes(season.id) + " is already another season's id");
    }
    if (!row["name"].read(season.name, limits::name_bytes)) season.name = season.id;
    season.names = read_translations(row["names"]);
    const bool starts = row["starts"].required().read(season.starts_at, zone);
    const bool ends = row["ends"].required().read(season.ends_at, zone);
    calendar.push_back(season);
    if (!starts || !ends) continue;
    if (season.ends_at <= season.starts_at) {
      row["ends"].fault(
          fmt::format("the season {} must end after it starts", in_quotes(season.id)));
      continue;
    }
    if (above && season.starts_at < above->ends_at) {
      row["starts"].fault(fmt::format(
          "the season {} {} {}", in_quotes(season.id),
          season.ends_at > above->starts_at ? "overlaps" : "is earlier than, and must come before,",
          in_quotes(above->id)));
    }
    above = std::move(season);
  }
  return calendar;
}

Reset read_reset(const Field& section, const Rules& rules) {
  Reset reset{.toward = newcomer(rules).rating};
  section["reset"].read_word(reset.hard, {"soft", "hard"});
  section["keep"].read(reset.keep, 1, limits::factor_denominator);
  section["toward"].read(reset.toward, rating_floor(rules), limits::rating);
  for (const char* key : {"keep", "toward"}) {
    if (reset.hard && section[key]) section[key].fault(R"(is for reset = "soft")");
  }
  return reset;
}

std::vector<SeasonPrize> read_prizes(const Field& file, const Rules& rules) {
  constexpr std::int64_t largest =
      limits::amount / static_cast<std::int64_t>(limits::prize_winners);
  std::vector<SeasonPrize> prizes;
  int rank_above = 0;
  for (const Field& item : file["seasons"]["prizes"].items(0, most_rows)) {
    const Field row = item.table();
    SeasonPrize& prize = prizes.emplace_back();
    if (const Field rank = row["to_rank"].required();
        rank.read(prize.to_rank, 1, limits::prize_rank)) {
      if (prize.to_rank <= rank_above) {
        rank.fault(fmt::format("must be above the {} of the row before it", rank_above));
      }
      rank_above = prize.to_rank;
    }
    row["amount"].read(prize.amount, 0, largest);
    if (const Title* title = read_reference(row["title"], file["titles"], rules.titles)) {
      prize.title = title->id;
    }
  }
  return prizes;
}

std::optional<Decay> read_decay(const Field& table, const Rules& rules) {
  Decay decay{.floor = newcomer(rules).rating};
  table["points"].required().read(decay.points, 1, limits::points);
  table["every"].read(decay.every, std::chrono::seconds{1});
  table["floor"].read(decay.floor, rating_floor(rules), limits::rating);
  return table ? std::optional(decay) : std::nullopt;
}

}  // namespace

void read_seasons(const Field& file, Rules& rules) {
  constexpr int months_in_year = 12;
  const Field section = file["seasons"].table();
  SeasonRules seasons;
  if (const auto zone = Calendar::in_zone(rules.time_zone)) {
    seasons.calendar = read_calendar(section["calendar"], *zone);
  }
  if (section["months"].read(seasons.months, 1, months_in_year) &&
      months_in_year % *seasons.months != 0) {
    section["months"].fault("must be 1, 2, 3, 4, 6 or 12, so that every year is alike");
  }
  if (section.is(Node::Kind::table) && section.is_sound() && !section["calendar"] &&
      !section["months"]) {
    section.fault("needs a calendar, or months");
  }
  seasons.reset = read_reset(section, rules);
  section["currency"].read(seasons.currency);
  seasons.prizes = read_prizes(file, rules);
  if (section) rules.seasons = std::move(seasons);
}

void read_inactivity(const Field& file, Rules& rules) {
  const Field section = file["inactivity"].table();
  InactivityRules inactivity;
  section["after"].read(inactivity.after, std::chrono::seconds{1});
  if (!section["notice"].read(inactivity.notice)) {
    inactivity.notice = std::min(inactivity.notice, inactivity.after / 2);
  } else if (inactivity.notice >= inactivity.after && section["after"].is_sound()) {
    section["notice"].fault(
        fmt::format(R"(must be shorter than after, "{}")", format_duration(inactivity.after)));
  }
  section["unlist"].read(inactivity.unlist);
  inactivity.decay = read_decay(section["decay"].table(), rules);
  if (section) rules.inactivity = inactivity;
}

}  // namespace banzuke::formats::ladder
