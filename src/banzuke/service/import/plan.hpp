#pragma once

#include <vector>

#include "banzuke/service/import/ladder_matches.hpp"

namespace banzuke::service {

/// What it takes to bring a ladder into line with a file. It points into both.
struct Plan {
  struct Edit {
    const LadderMatch* match = nullptr;
    /// Null to void it.
    const FileMatch* row = nullptr;
  };

  std::vector<FileMatch*> added;
  /// Only a sync has any.
  std::vector<Edit> edits;
  ImportReport report;
};

/// Gives the new rows their ids. Refuses a file that cannot be taken as it was asked to be.
Result<Plan> make_plan(std::vector<FileMatch>& file, const LadderMatches& ladder,
                       const Rules& rules, const ImportRequest& request);

}  // namespace banzuke::service
