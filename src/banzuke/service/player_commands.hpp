#pragma once

#include <optional>
#include <string>
#include <vector>

#include "banzuke/service/touched.hpp"

// The writes to a player's `Conduct` and `Member`.
namespace banzuke::service {

struct ChangeConduct {
  using Outcome = Touched;
  /// Only the clock gives `lapse`, and only a case the last two.
  enum class Action : std::uint8_t { ban, lift, note, lapse, keep_apart, reunite };

  std::string ladder;
  std::string player;
  Action action = Action::note;
  /// The reason, or the note.
  std::string text;
  std::optional<Instant> until;
  /// Keys.
  std::vector<std::int64_t> others;
};

struct SetPlan {
  using Outcome = Touched;
  std::string player;
  std::string plan;
  /// Unset takes the plan away.
  std::optional<Instant> expires_at;
};

struct SetBlock {
  using Outcome = Touched;
  std::string player;
  std::string other;
  bool blocked = true;
};

}  // namespace banzuke::service
