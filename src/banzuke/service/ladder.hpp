#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "banzuke/base/result.hpp"
#include "banzuke/formats/calendar.hpp"
#include "banzuke/ladder/rules.hpp"
#include "banzuke/service/rows.hpp"

namespace banzuke::service {

/// A stored ladder with its current rules parsed. Never changed, so threads share it freely.
struct Ladder {
  LadderRow row;
  Rules rules;
  formats::Calendar calendar;
  /// Those of `row.seasons`.
  std::vector<Reset> resets;
  /// The next to end, which may not have begun.
  std::optional<Season> season;
};

using LadderPointer = std::shared_ptr<const Ladder>;

/// By id.
using Ladders = std::map<std::string, LadderPointer, std::less<>>;

/// `rules` must be those of the row's text.
LadderPointer make_ladder(LadderRow row, Rules rules);

/// Fails only if stored rules no longer parse, as when their time zone has been uninstalled.
Result<Rules> parse_stored_rules(std::string_view ladder, std::string_view text);
Result<Ladders> parse_ladders(std::vector<LadderRow> rows);

std::vector<Reset> resets_of(const std::vector<SeasonRow>& seasons);

/// A season's board keeps the terms that it ended under.
inline Listing listing_for(const Ladder& ladder, Period period) {
  return period.is_season() ? ladder.row.seasons.at(period.season_number()).listing
                            : listing_of(ladder.rules);
}

inline Sort sort_for(const Ladder& ladder, Period period) {
  return period.is_season() ? ladder.row.seasons.at(period.season_number()).sort
                            : ladder.rules.leaderboard.sort;
}

inline bool season_is_over(const Ladder& ladder, Instant now) {
  return ladder.season && ladder.season->ends_at <= now;
}

Error no_such_ladder(std::string_view id);

/// `ladder_archived`, unless the ladder is open to play.
Result<void> check_open(const Ladder& ladder);

}  // namespace banzuke::service
