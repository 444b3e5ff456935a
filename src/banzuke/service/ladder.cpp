#include "banzuke/service/ladder.hpp"

#include "banzuke/base/text.hpp"
#include "banzuke/formats/ladder_file.hpp"
#include "banzuke/service/seasons/calendar.hpp"

namespace banzuke::service {

LadderPointer make_ladder(LadderRow row, Rules rules) {
  const auto calendar = formats::Calendar::in_zone(rules.time_zone);
  require(calendar.has_value(), "checked rules have a known time zone");
  std::vector<Reset> resets = resets_of(row.seasons);
  std::optional<Season> season = next_season(row, rules, *calendar);
  return std::make_shared<const Ladder>(
      Ladder{std::move(row), std::move(rules), *calendar, std::move(resets), std::move(season)});
}

std::vector<Reset> resets_of(const std::vector<SeasonRow>& seasons) {
  std::vector<Reset> resets;
  resets.reserve(seasons.size());
  for (const SeasonRow& season : seasons) resets.push_back(season.reset);
  return resets;
}

Result<Rules> parse_stored_rules(std::string_view ladder, std::string_view text) {
  formats::ParsedLadder parsed = formats::parse_ladder(text);
  if (parsed.rules) return std::move(*parsed.rules);
  return Error{ErrorCode::storage_unavailable, "stored rules", parsed.faults.front().text(ladder)};
}

Result<Ladders> parse_ladders(std::vector<LadderRow> rows) {
  Ladders ladders;
  for (LadderRow& row : rows) {
    BANZUKE_ASSIGN(Rules rules, parse_stored_rules(row.id, row.text));
    LadderPointer& ladder = ladders[row.id];
    ladder = make_ladder(std::move(row), std::move(rules));
  }
  return ladders;
}

Error no_such_ladder(std::string_view id) {
  return {ErrorCode::ladder_not_found, "ladder", "there is no ladder " + in_quotes(id)};
}

Result<void> check_open(const Ladder& ladder) {
  if (!ladder.rules.archived) return {};
  return Error{ErrorCode::ladder_archived, "ladder",
               in_quotes(ladder.row.id) + " is archived, and closed to play"};
}

}  // namespace banzuke::service
