#include "banzuke/tournament/league.hpp"

#include <algorithm>

#include "banzuke/tournament/standings.hpp"

namespace banzuke::tournament {
namespace {

/// One order for the whole league, in which each division's promoted come just before those
/// relegated from the one above. Cutting it by size fills a vacancy first with a reprieve, and then
/// with the next best from below.
std::vector<int> pecking_order(const std::vector<std::vector<int>>& divisions, int promote) {
  std::vector<int> order;
  std::span<const int> relegated;
  for (std::size_t at = 0; at < divisions.size(); ++at) {
    const std::span<const int> division = divisions[at];
    const std::size_t up = at == 0 ? 0 : std::min<std::size_t>(promote, division.size());
    const std::size_t down =
        at + 1 == divisions.size() ? 0 : std::min<std::size_t>(promote, division.size() - up);
    for (const std::span<const int> part :
         {division.first(up), relegated, division.subspan(up, division.size() - up - down)}) {
      order.insert(order.end(), part.begin(), part.end());
    }
    relegated = division.last(down);
  }
  return order;
}

}  // namespace

Result<std::vector<std::vector<int>>> next_divisions(const Format& format,
                                                     std::span<const Entrant> entrants,
                                                     std::span<const Fixture> fixtures) {
  if (!format.league) return invalid("league", "the format is not that of a league");
  if (fixtures.empty()) return Error{ErrorCode::wrong_state, "", "the season has not begun"};
  std::vector<bool> has_played(entrants.size());
  for (const Fixture& fixture : fixtures) {
    for (const Seat& seat : fixture.seats) has_played[seat.entrant] = true;
  }
  const auto stays = [&](int entrant) { return entrants[entrant].status == Status::active; };

  const std::vector<std::vector<Row>> standings = standings_of(format, entrants, fixtures, 0);
  std::vector<std::vector<int>> ranked(standings.size());
  std::vector<int> sizes(standings.size());
  for (std::size_t at = 0; at < standings.size(); ++at) {
    for (const Row& row : standings[at]) {
      if (!has_played[row.entrant]) continue;
      ++sizes[at];
      if (stays(row.entrant)) ranked[at].push_back(row.entrant);
    }
  }
  std::vector<int> order = pecking_order(ranked, format.league->promote);
  for (int entrant = 0; entrant < std::ssize(entrants); ++entrant) {
    if (!has_played[entrant] && stays(entrant)) order.push_back(entrant);
  }

  const int fewest = std::max(fewest_seats(format.stages.front()), format.league->promote);
  std::vector<std::vector<int>> divisions;
  for (auto from = order.begin(); from != order.end();) {
    const std::ptrdiff_t left = order.end() - from;
    const std::size_t at = divisions.size();
    std::ptrdiff_t size = at + 1 < sizes.size() ? sizes[at] : left;
    if (format.league->division_size) size = *format.league->division_size;
    // Too few to make a division of their own stay with the one above.
    if (left - size < fewest) size = left;
    divisions.emplace_back(from, from + size);
    from += size;
  }
  return divisions;
}

}  // namespace banzuke::tournament
