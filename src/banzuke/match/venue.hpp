#pragma once

#include <string>
#include <vector>

namespace banzuke {

struct VenueSetting {
  std::string attribute;
  std::string value;

  friend bool operator==(const VenueSetting&, const VenueSetting&) = default;
};

/// What the queue settled on for a table, besides its players. Each part may be empty.
struct Venue {
  std::string tier_room;
  std::string region;
  /// One for each of the ladder's attributes, in their order.
  std::vector<VenueSetting> settings;

  friend bool operator==(const Venue&, const Venue&) = default;
};

}  // namespace banzuke
