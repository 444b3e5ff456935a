#include "banzuke/service/tournaments/drawing.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <set>

#include "banzuke/service/corrections/rulebook.hpp"
#include "banzuke/tournament/check.hpp"
#include "banzuke/tournament/draw.hpp"

namespace banzuke::service {
namespace {

struct Seeded {
  std::vector<const Entry*> entries;
  std::vector<tournament::Entrant> entrants;
};

/// Those with a place, and then those who wait, as far as they have checked in and there is room.
/// Notes in `drawn` whose state changes.
std::vector<const Record*> admitted_of(const Snapshot& snapshot, Drawn& drawn) {
  const Tournament& event = snapshot.event();
  std::vector<const Record*> admitted;
  for (const EntryState state : {EntryState::entered, EntryState::waiting}) {
    for (const RecordPointer& record : snapshot.entries()) {
      const auto& entry = record->as<Entry>();
      if (entry.state != state) continue;
      const bool is_in = (entry.checked_in || !event.arrangements.check_in_at) &&
                         std::ssize(admitted) < event.terms.cap;
      if (is_in) admitted.push_back(record.get());
      if (is_in && state == EntryState::entered) continue;
      Entry& changed = drawn.changed.emplace_back(entry);
      changed.state = is_in ? EntryState::entered : EntryState::dropped;
      if (!is_in) changed.paid = 0;
    }
  }
  return admitted;
}

/// By rating, a team's being its mean, and then by who came first.
Result<std::vector<const Entry*>> in_seed_order(const std::vector<const Record*>& admitted,
                                                LadderKey ladder, StoreReader& reader) {
  constexpr auto latest = std::numeric_limits<std::int64_t>::max();
  Needs needs;
  for (const Record* record : admitted) {
    for (const PlayerRow& player : record->players)
      needs.standings.push_back({ladder, Period::all(), player.key});
  }
  BANZUKE_ASSIGN(const Loaded stored, reader.load(needs));
  Rulebook rulebook(reader, ladder);
  BANZUKE_ASSIGN(const Ladder* now, rulebook.current_at(latest));
  BANZUKE_ASSIGN(const Resets resets, rulebook.resets_at(latest));

  std::vector<std::pair<double, std::size_t>> order;
  order.reserve(admitted.size());
  auto row = stored.standings.begin();
  for (const Record* record : admitted) {
    double sum = 0;
    for (std::size_t left = record->players.size(); left > 0; --left, ++row) {
      sum += standing_now(now->rules, resets, *row ? &(*row)->standing : nullptr,
                          *row ? (*row)->grants : Grants{})
                 .rating;
    }
    order.emplace_back(-sum / static_cast<double>(record->players.size()), order.size());
  }
  std::ranges::sort(order);
  std::vector<const Entry*> entries;
  entries.reserve(order.size());
  for (const auto& [rating, index] : order) entries.push_back(&admitted[index]->as<Entry>());
  return entries;
}

/// Where too few have come back to a division, the best seeds of the next go up. If there is none,
/// they join the one above.
void fill_short_divisions(std::vector<int>& divisions, int fewest) {
  const auto next_under = [&](int division) {
    return std::ranges::min_element(divisions, {}, [&](int each) {
      return each > division ? each : std::numeric_limits<int>::max();
    });
  };
  int above = -1;
  for (auto first = next_under(above); first != divisions.end() && *first > above;
       first = next_under(above)) {
    const int own = *first;
    while (std::ranges::count(divisions, own) < fewest && *next_under(own) > own)
      *next_under(own) = own;
    if (std::ranges::count(divisions, own) < fewest && above >= 0)
      std::ranges::replace(divisions, own, above);
    above = own;
  }
}

/// The organiser's choice, or else what the last season has earned. In a first season the others
/// fill the divisions by seed, and in a later one they join the lowest.
std::vector<int> divisions_of(const Snapshot& snapshot, const std::vector<const Entry*>& entries) {
  std::vector<int> divisions(entries.size());
  const std::optional<tournament::League>& league = snapshot.format().league;
  if (!league) return divisions;
  std::map<int, int> sizes;
  for (std::size_t at = 0; at < entries.size(); ++at) {
    divisions[at] =
        entries[at]->division.value_or(snapshot.earned_division(entries[at]->captain).value_or(-1));
    if (divisions[at] >= 0) ++sizes[divisions[at]];
  }
  int next = snapshot.event().terms.follows.empty() || sizes.empty() ? 0 : sizes.rbegin()->first;
  auto left = std::ranges::count(divisions, -1);
  for (int& division : divisions) {
    if (division >= 0) continue;
    // The last few join the division above rather than be too few to play.
    const bool can_found = left-- >= fewest_seats(snapshot.format().stages.front());
    while (league->division_size && sizes[next] >= *league->division_size &&
           (can_found || sizes.contains(next + 1)))
      ++next;
    ++sizes[division = next];
  }
  if (!snapshot.event().terms.follows.empty())
    fill_short_divisions(divisions, fewest_seats(snapshot.format().stages.front()));
  const std::set<int> taken(divisions.begin(), divisions.end());
  for (int& division : divisions)
    division = static_cast<int>(std::distance(taken.begin(), taken.find(division)));
  return divisions;
}

Result<Seeded> seed_field(const Snapshot& snapshot, StoreReader& reader, Drawn& drawn) {
  Seeded seeded;
  BANZUKE_ASSIGN(seeded.entries,
                 in_seed_order(admitted_of(snapshot, drawn), snapshot.ladder(), reader));
  Field& field = drawn.field.emplace(Field{field_name(snapshot.ladder(), snapshot.event().id).id});
  field.divisions = divisions_of(snapshot, seeded.entries);
  for (std::size_t at = 0; at < seeded.entries.size(); ++at) {
    field.captains.push_back(seeded.entries[at]->captain);
    seeded.entrants.push_back({.division = field.divisions[at]});
  }
  return seeded;
}

Result<void> find_winners(const Snapshot& snapshot, const Seeded& seeded,
                          const tournament::Draw& last, Drawn& drawn) {
  std::vector<tournament::Fixture> fixtures(snapshot.fixtures().begin(), snapshot.fixtures().end());
  fixtures.insert(fixtures.end(), last.fixtures.begin(), last.fixtures.end());
  const Terms& terms = snapshot.event().terms;
  std::int64_t pot = terms.added;
  std::vector<bool> was_drawn(seeded.entries.size());
  std::vector<bool> showed(seeded.entries.size());
  for (const tournament::Fixture& fixture : fixtures) {
    for (const tournament::Seat& seat : fixture.seats) {
      was_drawn[seat.entrant] = true;
      if (fixture.seats.size() > 1 && seat.forfeit == tournament::Forfeit::none)
        showed[seat.entrant] = true;
    }
  }
  for (std::size_t at = 0; at < seeded.entries.size(); ++at) {
    const Entry& entry = *seeded.entries[at];
    if (was_drawn[at]) pot += entry.paid;
    if (!was_drawn[at] && entry.paid > 0) drawn.changed.emplace_back(entry).paid = 0;
  }
  const auto ranking = ranking_of(drawn.format, seeded.entrants, fixtures);
  BANZUKE_ASSIGN(const tournament::Prizes prizes, divide_prizes(terms.prizes, pot, ranking));
  drawn.rake = prizes.rake;
  for (const tournament::Placement& placed : ranking) {
    const bool is_champion = placed.rank == 1 && placed.takes_prize && showed[placed.entrant];
    if (prizes.amounts[placed.entrant] == 0 && !is_champion) continue;
    drawn.winners.push_back({*seeded.entries[placed.entrant], is_champion});
    drawn.winners.back().entry.prize = prizes.amounts[placed.entrant];
  }
  return {};
}

Result<void> draw_pairings(const Snapshot& snapshot, const Seeded& seeded, bool ends_stage,
                           Drawn& drawn) {
  const Tournament& event = snapshot.event();
  if (!event.started_at) BANZUKE_TRY(check_start(drawn.format, seeded.entrants));
  if (ends_stage) {
    BANZUKE_ASSIGN(drawn.format,
                   end_stage_early(drawn.format, seeded.entrants, snapshot.fixtures()));
  }
  const Result<tournament::Draw> next =
      draw_next(drawn.format, seeded.entrants, snapshot.fixtures(), event.seed);
  // After a correction, a round may have fixtures to play and none to draw.
  const std::optional<int> in_play = round_in_play(drawn.format, snapshot.fixtures());
  if (!next && in_play && next.error().field == "round") {
    drawn.round = std::max(*in_play, event.round);
    return {};
  }
  if (!next) return next.error();
  const tournament::Draw& draw = *next;
  drawn.round = draw.round;
  drawn.pairings.reserve(draw.fixtures.size());
  for (const tournament::Fixture& fixture : draw.fixtures) {
    Pairing& pairing = drawn.pairings.emplace_back(
        Pairing{fixture_name(snapshot.ladder(), event.id, id_of(fixture)).id, fixture});
    for (const tournament::Seat& seat : fixture.seats)
      pairing.sides.push_back({seeded.entries[seat.entrant]->players});
  }
  return draw.finished() ? find_winners(snapshot, seeded, draw, drawn) : Result<void>();
}

}  // namespace

Result<Drawn> draw_from(const Snapshot& snapshot, bool ends_stage, StoreReader& reader) {
  Drawn drawn{.revision = snapshot.event().revision, .format = snapshot.format()};
  Seeded seeded{{}, {snapshot.entrants().begin(), snapshot.entrants().end()}};
  if (snapshot.event().started_at) {
    for (int at = 0; at < std::ssize(seeded.entrants); ++at)
      seeded.entries.push_back(&snapshot.entrant(at));
  } else {
    BANZUKE_ASSIGN(seeded, seed_field(snapshot, reader, drawn));
  }
  const Result<void> paired = draw_pairings(snapshot, seeded, ends_stage, drawn);
  if (paired) return drawn;
  const char* way_on =
      tournament::lacks_fresh_pairing(paired.error()) ? "; end_stage ends the stage here" : "";
  return Drawn{.revision = drawn.revision, .failure = paired.error().text() + way_on};
}

}  // namespace banzuke::service
