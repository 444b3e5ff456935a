#include "banzuke/store/tables/seasons.hpp"

#define SEASON_COLUMNS                                                             \
  "seq, id, name, starts_at, ends_at, rules_version, hard_reset, keep_numerator, " \
  "keep_denominator, toward, sort, min_matches, counts_opponents, hides_inactive"

namespace banzuke::store {

using namespace service;

Result<void> write_season(Connection& connection, LadderKey ladder, const SeasonRow& season) {
  const auto& [seq, id, name, starts_at, ends_at, version, reset, sort, listing] = season;
  return connection.defer(
      "INSERT INTO seasons (ladder, " SEASON_COLUMNS
      ") VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
      ladder, seq, id, name, starts_at, ends_at, version, reset.hard, reset.keep.numerator,
      reset.keep.denominator, reset.toward, sort, listing.min_matches, listing.counts_opponents,
      listing.hides_inactive);
}

Result<std::vector<SeasonRow>> read_seasons(Connection& connection, LadderKey ladder) {
  std::vector<SeasonRow> seasons;
  BANZUKE_TRY(connection.each(
      "SELECT " SEASON_COLUMNS " FROM seasons WHERE ladder = ? ORDER BY seq",
      [&](Row& row) {
        auto& [seq, id, name, starts_at, ends_at, version, reset, sort, listing] =
            seasons.emplace_back();
        row.read(seq, id, name, starts_at, ends_at, version, reset.hard, reset.keep.numerator,
                 reset.keep.denominator, reset.toward, sort, listing.min_matches,
                 listing.counts_opponents, listing.hides_inactive);
      },
      ladder));
  return seasons;
}

}  // namespace banzuke::store
