#pragma once

#include <string>
#include <vector>

#include "banzuke/service/tournaments/snapshot.hpp"

namespace banzuke::service {

/// An entrant's fixtures, in order. They point into the snapshot.
struct OwnFixtures {
  std::vector<const Pairing*> all;
  std::vector<const Pairing*> undecided;

  /// Empty for a player who is not in the field.
  static OwnFixtures of(const Snapshot& snapshot, std::string_view player);

  [[nodiscard]] std::vector<std::string> undecided_ids() const;
};

}  // namespace banzuke::service
