#pragma once

#include <span>
#include <vector>

#include "banzuke/base/result.hpp"
#include "banzuke/tournament/fixture.hpp"
#include "banzuke/tournament/format.hpp"

namespace banzuke::tournament {

/// Next season's divisions by the standings so far, from the highest, each as entrants in their new
/// seed order. Those who withdrew or were disqualified are left out. For newcomers, append active
/// entrants: whoever has no fixture joins at the bottom.
///
/// Refuses a format that is no league, and a season that has not begun.
Result<std::vector<std::vector<int>>> next_divisions(const Format& format,
                                                     std::span<const Entrant> entrants,
                                                     std::span<const Fixture> fixtures);

}  // namespace banzuke::tournament
