#pragma once

#include <optional>
#include <string>
#include <vector>

#include "banzuke/ladder/inactivity.hpp"
#include "banzuke/service/touched.hpp"

namespace banzuke::service {

/// Only the writer itself and a replay send this.
struct EndSeason {
  using Outcome = Touched;
  std::string ladder;
  /// A replay gives the times as they were, since a zone's rules can change.
  Season season;
};

/// Pays all of a season's prizes, and ends the job that found the winners.
struct AwardPrizes {
  using Outcome = Touched;
  std::string ladder;
  std::string job;
  std::string season;
  std::vector<Prize> prizes;
};

/// Takes a player who has not played to their next step, if it is due.
struct TakeIdleStep {
  using Outcome = Touched;
  std::string ladder;
  std::string player;
  /// From the journal. It stands whatever has been corrected before it.
  std::optional<IdleStep> recorded;
};

}  // namespace banzuke::service
