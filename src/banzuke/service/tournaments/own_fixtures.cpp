#include "banzuke/service/tournaments/own_fixtures.hpp"

#include <algorithm>

namespace banzuke::service {

OwnFixtures OwnFixtures::of(const Snapshot& snapshot, std::string_view player) {
  OwnFixtures own;
  const Entry* entry = snapshot.entry_of(player);
  const std::optional<int> entrant = entry != nullptr ? snapshot.entrant_of(*entry) : std::nullopt;
  for (std::size_t at = 0; entrant && at < snapshot.fixtures().size(); ++at) {
    const tournament::Fixture& fixture = snapshot.fixtures()[at];
    if (std::ranges::count(fixture.seats, *entrant, &tournament::Seat::entrant) == 0) continue;
    own.all.push_back(&snapshot.pairing(at));
    if (!progress_of(snapshot.format().stages[fixture.stage], fixture).decided)
      own.undecided.push_back(own.all.back());
  }
  return own;
}

std::vector<std::string> OwnFixtures::undecided_ids() const {
  std::vector<std::string> ids;
  ids.reserve(undecided.size());
  for (const Pairing* pairing : undecided) ids.push_back(own_id_of(pairing->id));
  return ids;
}

}  // namespace banzuke::service
