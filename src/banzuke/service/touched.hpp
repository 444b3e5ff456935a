#pragma once

#include <memory>

#include "banzuke/service/rows.hpp"

namespace banzuke::service {

/// The thing that a write was about, as it now stands: a record, or a match that has ended.
struct Touched {
  RecordPointer record;
  std::shared_ptr<const MatchRow> match;
  /// False for a repeat, and for a change to something that was there.
  bool created = false;
};

}  // namespace banzuke::service
