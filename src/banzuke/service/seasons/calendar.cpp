#include "banzuke/service/seasons/calendar.hpp"

#include <algorithm>

namespace banzuke::service {
namespace {

constexpr int months_in_year = 12;

/// Months are counted from January of the year 0.
Instant start_of_month(int month, const formats::Calendar& zone) {
  return zone.instant_of({month / months_in_year, month % months_in_year + 1});
}

std::optional<Season> first_to_come(const LadderRow& ladder, const SeasonRules& seasons,
                                    const formats::Calendar& zone) {
  Instant last_end = ladder.seasons.empty() ? Instant::min() : ladder.seasons.back().ends_at;
  const auto is_to_come = [&](const Season& season) {
    return season.ends_at > std::max(last_end, ladder.applied_at) &&
           row_named(ladder.seasons, season.id) == nullptr;
  };
  if (const auto listed = std::ranges::find_if(seasons.calendar, is_to_come);
      listed != seasons.calendar.end()) {
    Season season = *listed;
    season.starts_at = std::max(season.starts_at, last_end);
    return season;
  }
  if (!seasons.months) return std::nullopt;

  if (!seasons.calendar.empty()) last_end = std::max(last_end, seasons.calendar.back().ends_at);
  const int code = zone.month_of(std::max(last_end, ladder.applied_at)).code;
  const int month = code / 100 * months_in_year + code % 100 - 1;
  for (int first = month - month % *seasons.months;; first += *seasons.months) {
    Season season{.starts_at = std::max(start_of_month(first, zone), last_end),
                  .ends_at = start_of_month(first + *seasons.months, zone)};
    season.id = formats::format_period(zone.month_of(season.starts_at));
    // One of that name may have ended earlier in the month.
    if (row_named(ladder.seasons, season.id) != nullptr) season.id += "-2";
    season.name = season.id;
    if (is_to_come(season)) return season;
  }
}

}  // namespace

std::optional<Season> next_season(const LadderRow& ladder, const Rules& rules,
                                  const formats::Calendar& zone) {
  if (!rules.seasons) return std::nullopt;
  std::optional<Season> next = first_to_come(ladder, *rules.seasons, zone);
  if (next && rules.archived && next->starts_at > ladder.applied_at) next.reset();
  return next;
}

}  // namespace banzuke::service
