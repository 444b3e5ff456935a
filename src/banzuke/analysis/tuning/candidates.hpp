#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "banzuke/analysis/tuning/survey.hpp"

namespace banzuke::analysis::tuning {

/// A line of a ladder's `[skill]` section.
struct Setting {
  std::string_view key;
  double value = 0;
  std::string_view comment;
};

/// A number to be fitted, on a scale where a step of 1 is a large one.
struct Unknown {
  /// Where the search starts, and what is believed without evidence.
  double guess = 0;
  /// The standard deviation of that belief. It keeps a short history from being fitted to its luck.
  double doubt = 1;
  double min = 0;
  double max = 0;
};

std::vector<double> guesses_of(std::span<const Unknown> unknowns);

/// A model, and the settings of it that are worth trying on a history.
struct Candidate {
  std::string_view model;
  std::vector<Unknown> unknowns;
  /// For any values within the unknowns' bounds, settings that a ladder file accepts.
  std::function<std::vector<Setting>(std::span<const double> values)> settings;
};

/// One for each model. A new player's skill is left as it is wherever another parameter can do its
/// work, so that ratings keep their usual scale.
std::vector<Candidate> candidates_for(const Survey& survey);

}  // namespace banzuke::analysis::tuning
