#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "banzuke/analysis/parallel.hpp"
#include "banzuke/analysis/progress.hpp"
#include "banzuke/analysis/simulation/findings.hpp"

namespace banzuke::service {
class Store;
}

namespace banzuke::analysis::simulation {

/// Gives a new, empty store. Several threads call it at once.
using NewStore = std::function<Result<std::unique_ptr<service::Store>>()>;

/// Tries each ladder on the same people, arrivals and luck. Each run is played twice: honestly, and
/// with some members cheating. The findings do not depend on the number of threads.
Result<std::vector<Findings>> simulate(std::span<const Candidate> ladders, const Scenario& scenario,
                                       const NewStore& new_store, const Progress& progress = {},
                                       std::size_t threads = usable_cores());

}  // namespace banzuke::analysis::simulation
