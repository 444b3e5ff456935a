#pragma once

#include "banzuke/service/ladder.hpp"
#include "banzuke/service/tournaments/commands.hpp"
#include "banzuke/service/tournaments/snapshot.hpp"

namespace banzuke::service {

/// Works out the next round, seeding the field first if it is the first, and the prizes if there is
/// none. It only reads. What stands in the way is the draw's `failure`, and no error.
Result<Drawn> draw_from(const Snapshot& snapshot, bool ends_stage, StoreReader& reader);

}  // namespace banzuke::service
