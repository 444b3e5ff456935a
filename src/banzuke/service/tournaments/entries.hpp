#pragma once

#include <string>

#include "banzuke/service/tournaments/desk.hpp"

namespace banzuke::service {

/// All that entering may read about one player of a side.
void need_to_enter(const Ladder& ladder, const std::string& tournament, const Terms& terms,
                   const std::string& player, Batch& batch);

/// The entries that so many free places would go to.
void need_to_promote(LadderKey ladder, const Tournament& event, int places, Batch& batch);

/// Gives free places to those who have waited longest, before the start.
void promote_waiting(Desk& desk);

}  // namespace banzuke::service
