#pragma once

#include <cstdio>
#include <functional>
#include <string>

#include "banzuke/formats/adjustment_json.hpp"
#include "banzuke/formats/history/options.hpp"

namespace banzuke::formats::history {

struct StartingRating {
  std::size_t line = 0;
  std::string player;
  /// Empty if the file gives none, or only repeats the player's id.
  std::string name;
  /// What the row leaves empty is unset.
  AdjustmentBody body;
};

/// A refusal's field, such as `wins` or `skill.sigma`, is turned into its line and column.
using TakeRating = std::function<Result<void>(const StartingRating&)>;

/// Reads a board, one row a player, from any file that a history could be in. A skill is read in
/// the terms of `model`. Gives a line that says what the file was taken to be. After an error,
/// whatever was taken is to be dropped.
Result<std::string> read_starting_ratings(std::FILE* file, const rating::Model& model,
                                          const Options& options, const TakeRating& take);

}  // namespace banzuke::formats::history
