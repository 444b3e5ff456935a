#pragma once

#include <functional>

#include "banzuke/service/clock.hpp"
#include "banzuke/service/store.hpp"

namespace banzuke::cli::demo {

struct HistoryOptions {
  int days = 0;
  /// Adds the demo's own player-hosted ladder, and the preset with seasons.
  bool with_extras = false;
  /// Asked now and then. If true, the rest is left out.
  std::function<bool()> abandoned;
};

/// Gives every open ladder a past that reaches up to now, with a few matches still under way. A
/// store that has players is left as it is.
Result<void> invent_history(service::Store& store, const service::Clock& clock,
                            const HistoryOptions& options);

}  // namespace banzuke::cli::demo
