#include "banzuke/store/tables/seasons.hpp"

#define SEASON_COLUMNS                                                             \
  "seq, id, name, starts_at, ends_at, rules_version, hard_reset, keep_numerator, " \
  "keep_denominator, toward, sort, min_matches, counts_opponents, hides_inactive"

namespace banzuke::store {

using namespace service;

Result<void> write_season(Connection& connection, LadderKey ladder, const SeasonRow& season) {
  return connection.defer(
      "INSERT INTO seasons (ladder, " SEASON_COLUMNS
      ") VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
      ladder, season.seq, season.id, season.name, season.starts_at, season.ends_at,
      season.rules_version, season.reset.hard, season.reset.keep.numerator,
      season.reset.keep.denominator, season.reset.toward, season.sort, season.listing.min_matches,
      season.listing.counts_opponents, season.listing.hides_inactive);
}

Result<std::vector<SeasonRow>> read_seasons(Connection& connection, LadderKey ladder) {
  std::vector<SeasonRow> seasons;
  BANZUKE_TRY(connection.each(
      "SELECT " SEASON_COLUMNS " FROM seasons WHERE ladder = ? ORDER BY seq",
      [&](Row& row) {
        SeasonRow& season = seasons.emplace_back();
        row.read(season.seq, season.id, season.name, season.starts_at, season.ends_at,
                 season.rules_version, season.reset.hard, season.reset.keep.numerator,
                 season.reset.keep.denominator, season.reset.toward, season.sort,
                 season.listing.min_matches, season.listing.counts_opponents,
                 season.listing.hides_inactive);
      },
      ladder));
  return seasons;
}

}  // namespace banzuke::store
