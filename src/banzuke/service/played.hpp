#pragma once

#include <cstdint>

#include "banzuke/match/live_match.hpp"

namespace banzuke::service {

/// Where a match's stakes are as it enters the history.
enum class Pot : std::uint8_t {
  in_wallets,
  /// Since it opened.
  held,
  /// It was played elsewhere or in a tournament, and moves no wallet.
  none
};

/// A match as a journal entry holds it.
struct Played {
  /// Its report always says when.
  Ending ending;
  int rules_version = 0;
  Pot pot = Pot::held;
};

}  // namespace banzuke::service
