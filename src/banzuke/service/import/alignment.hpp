#pragma once

#include <span>
#include <vector>

#include "banzuke/service/import/ladder_matches.hpp"
#include "banzuke/service/import/likeness.hpp"

namespace banzuke::service {

/// For rows without ids to go by. Gives for each row the match that it is, or is an edit of, or
/// else null. Equal results always pair, even if they have moved; order decides among them, and
/// what is an edit. It takes linear time, but for overruled matches that are out of their place.
std::vector<const LadderMatch*> align(std::span<const LadderMatch* const> matches,
                                      std::span<const Report* const> rows,
                                      const Likeness& likeness);

}  // namespace banzuke::service
