#pragma once

#include <functional>

#include "banzuke/analysis/simulation/observations.hpp"
#include "banzuke/service/store.hpp"

namespace banzuke::analysis::simulation {

/// Plays a population through the service, on an empty store and a clock that jumps from each
/// thing that happens to the next. `day_ended` gives false to stop.
Result<Observations> run(const Candidate& ladder, const Scenario& scenario,
                         const Population& population, service::Store& store,
                         const std::function<bool()>& day_ended);

}  // namespace banzuke::analysis::simulation
