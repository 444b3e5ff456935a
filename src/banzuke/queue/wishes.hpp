#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "banzuke/base/result.hpp"
#include "banzuke/ladder/rules.hpp"

namespace banzuke {

struct Latency {
  std::string region;
  int ms = 0;
};

struct Choice {
  std::string attribute;
  /// Any of these will do.
  std::vector<std::string> values;
};

/// What a ticket asks of its table, besides ratings. It is by name, as the rules may change while
/// it waits: a name that they no longer have is passed over, and a list left empty means any.
struct Wishes {
  /// Empty for the ladder's open queue. One that the rules no longer have is never seated.
  std::string tier_room;
  /// The regions that it can play in. For a party, the worst of its players' times.
  std::vector<Latency> latencies;
  std::vector<Choice> choices;
  /// Empty, or for each of its players the roles that they will play.
  std::vector<std::vector<std::string>> roles;
  /// Whether it will take a leaver's seat in a running match.
  bool refills = false;
  /// A number for each of its players, and those of the players whom they must not meet.
  std::vector<std::int64_t> players;
  std::vector<std::int64_t> avoids;
};

/// Refuses names that the rules lack, and wishes that could never be met. The fields are those of
/// the API: `tier_room`, `latency`, `attributes`, `roles` and `refill`.
Result<void> check_wishes(const Rules& rules, const Wishes& wishes, int party_size);

/// The most latency that is accepted after this wait. May be infinite.
double latency_limit(const QueueRules& rules, Duration waited);

}  // namespace banzuke
