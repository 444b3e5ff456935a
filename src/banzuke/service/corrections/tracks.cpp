#include "banzuke/service/corrections/tracks.hpp"

#include <algorithm>
#include <tuple>

#include "banzuke/service/grade_changes.hpp"

namespace banzuke::service {
namespace {

void note_move(const Rules& rules, const Track& track, const StandingRow& name,
               const std::optional<StandingRow>& was, const std::optional<Standing>& is,
               Restatement& found) {
  const auto shown = [&](const Standing& standing) {
    return under_rules(rules, standing, name.grants);
  };
  const Standing before = was ? shown(was->standing) : newcomer(rules);
  const Standing after = is ? shown(*is) : newcomer(rules);
  const bool same = was.has_value() == is.has_value() && before.rating == after.rating &&
                    before.tally == after.tally;
  if (same && (!track.took_part || !is)) return;
  found.moves.push_back({{name.key, track.id, was ? std::optional(before.rating) : std::nullopt,
                          is ? std::optional(after.rating) : std::nullopt, before.tally.matches,
                          after.tally.matches, track.took_part},
                         grade_id_at(rules, before, track.id),
                         grade_id_at(rules, after, track.id)});
}

}  // namespace

void Track::follow(const Rated& rated, std::size_t seat, Period month, bool counts) {
  const PlacedSeat& placed = rated.placing.seats[seat];
  if (placed.rated) {
    standing = rated.changes[seat].after;
    in_step = false;
    std::optional<Standing>& own = months[month];
    own = month_after(rated.rules, rated.placing, placed, own ? own->tally : Tally{}, *standing);
  } else if (counts && !standing) {
    standing = newcomer(rated.rules);
  }
}

Result<void> compare_with_stored(const Tracks& tracks, const Ladder& ladder, StoreReader& reader,
                                 Restatement& found) {
  Needs needs;
  for (const auto& [key, track] : tracks) {
    if (!track.in_step) needs.standings.push_back({ladder.row.key, Period::all(), key});
    for (const auto& [month, standing] : track.months)
      needs.standings.push_back({ladder.row.key, month, key});
  }
  // The order of the table, which is the fastest to read and write.
  std::ranges::sort(needs.standings, {},
                    [](const auto& name) { return std::pair(name.period, name.player); });
  BANZUKE_ASSIGN(const Loaded stored, reader.load(needs));

  for (std::size_t at = 0; at < needs.standings.size(); ++at) {
    const auto [ladder_key, period, key] = needs.standings[at];
    const Track& track = tracks.at(key);
    const std::optional<StandingRow>& was = stored.standings[at];
    std::optional<Standing> is = period.is_all() ? track.standing : track.months.at(period);
    if (!track.whole) {
      if (!was) return invalid("database", "a standing is missing; run verify");
      is->tally = was->standing.tally;
    }
    StandingRow row{
        ladder_key, period, key, track.id, is.value_or(Standing{}), was ? was->grants : Grants{}};
    if (period.is_all()) note_move(ladder.rules, track, row, was, is, found);
    if (is == (was ? std::optional(was->standing) : std::nullopt)) continue;
    (is ? found.standings : found.removed_standings).push_back(std::move(row));
  }

  const int start = newcomer(ladder.rules).rating;
  std::ranges::sort(found.moves, {}, [&](const Restatement::Move& move) {
    const std::int64_t change =
        std::int64_t{move.row.after.value_or(start)} - move.row.before.value_or(start);
    return std::pair(-std::abs(change), move.row.key);
  });
  return {};
}

}  // namespace banzuke::service
