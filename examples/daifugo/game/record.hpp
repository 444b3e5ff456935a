#pragma once

#include <optional>
#include <vector>

#include "game/game.hpp"

namespace daifugo {

/// A gift in the exchange, a play, or a pass, which has no cards.
struct Step {
  int seat = 0;
  Cards cards;
  /// Who was given them.
  std::optional<int> to;
  /// The stand-in moved for a player.
  bool stood_in = false;
  bool cuts = false;
  bool revolts = false;
  /// It ended the trick.
  bool clears = false;
};

/// One game, as far as it was played.
struct GameRecord {
  /// From 1.
  int number = 0;
  /// Before the exchange.
  BySeat<Cards> dealt;
  std::vector<Step> steps;
};

}  // namespace daifugo
