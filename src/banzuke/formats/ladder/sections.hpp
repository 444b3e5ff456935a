#pragma once

#include <algorithm>
#include <cstddef>

#include "banzuke/base/text.hpp"
#include "banzuke/formats/ladder/field.hpp"
#include "banzuke/ladder/rules.hpp"

// The readers of a file's sections, in the order in which they run: each may use the rules that
// those above it have read. `file` is the root table.
namespace banzuke::formats::ladder {

/// The most entries in a list or table that has no tighter bound of its own.
inline constexpr std::size_t most_rows = 1000;

void read_points(const Field& file, Rules& rules);
void read_pairing(const Field& file, Rules& rules);
void read_payout(const Field& file, Rules& rules);
/// Where the file gives no size of table, it follows from the three sections above.
void read_match(const Field& file, Rules& rules);
void check_payout_fits_match(const Field& file, const Rules& rules);
void read_skill(const Field& file, Rules& rules);
void read_placement(const Field& file, Rules& rules);
void read_confidence(const Field& file, Rules& rules);
void read_grades(const Field& file, Rules& rules);
void read_titles(const Field& file, Rules& rules);
void read_leavers(const Field& file, Rules& rules);
void read_leaderboard(const Field& file, Rules& rules);
void read_plans(const Field& file, Rules& rules);
void read_queue(const Field& file, Rules& rules);
void read_queue_wishes(const Field& file, Rules& rules);
void read_rooms(const Field& file, Rules& rules);
void read_tier_rooms(const Field& file, Rules& rules);
void read_replays(const Field& file, Rules& rules);
void read_seasons(const Field& file, Rules& rules);
void read_inactivity(const Field& file, Rules& rules);
void read_bans(const Field& file, Rules& rules);
void read_collusion(const Field& file, Rules& rules);

Translations read_translations(const Field& table);
void read_by_place(const Field& list, std::vector<int>& by_place);

/// Reads the wait of a row, which must be longer than that of the row `before` it.
bool read_after(const Field& row, Duration& after, std::optional<Duration>& before);

/// Reads the id of one of `rows`, which were read from `home`. Null if it is absent or at fault.
template <class Row>
const Row* read_reference(const Field& field, const Field& home, const std::vector<Row>& rows) {
  std::string id;
  if (!field.read(id)) return nullptr;
  const Row* row = row_named(rows, id);
  if (row == nullptr && home.is_sound()) field.fault(unknown_id(id, home.path(), rows));
  return row;
}

/// The `plan` of a table, or empty.
std::string read_plan(const Field& table, const Field& file, const Rules& rules);

/// Whether `sides` and `side_size` hold what the author meant.
bool table_size_is_sound(const Field& file);

inline int most_players(const MatchRules& match) {
  return std::min(limits::players_in_match, match.sides.max * match.side_size.max);
}

}  // namespace banzuke::formats::ladder
