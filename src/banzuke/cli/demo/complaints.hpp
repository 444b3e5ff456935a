#pragma once

#include <set>

#include "banzuke/base/result.hpp"

namespace banzuke::cli::demo {

/// Logs the first refusal of each kind, except those that ordinary play meets. None stops the
/// demo, since a visitor may change its rules to anything.
class Complaints {
 public:
  void hear(const Error& error);

 private:
  std::set<ErrorCode> silent_{ErrorCode::match_ended,     ErrorCode::wrong_state,
                              ErrorCode::player_busy,     ErrorCode::insufficient_funds,
                              ErrorCode::ladder_archived, ErrorCode::player_banned,
                              ErrorCode::cooling_down};
};

}  // namespace banzuke::cli::demo
