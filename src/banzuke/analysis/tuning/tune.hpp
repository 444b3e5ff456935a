#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "banzuke/analysis/parallel.hpp"
#include "banzuke/analysis/progress.hpp"
#include "banzuke/analysis/tuning/ladder_text.hpp"

namespace banzuke::analysis::tuning {

struct Options {
  /// How many matches to fit on, from the first. No later one is read.
  std::size_t matches = 0;
  /// The models to try. Empty, all of them.
  std::vector<std::string> models;
  /// Their number changes nothing in the result.
  std::size_t threads = usable_cores();
  Progress progress;
};

struct Fit {
  std::string_view model;
  /// Rounded as a file is to have them.
  std::vector<Setting> settings;
  /// The ladder with those settings.
  Rules rules;
  /// What models are chosen by: the log loss with later matches counting for more, and a charge for
  /// each unknown's distance from its guess.
  double cost = 0;
};

struct Tuning {
  Survey survey;
  /// Best first.
  std::vector<Fit> fits;
};

/// Fits each model that the rest of the ladder allows.
Result<Tuning> tune(const LadderText& ladder, const PlacedHistory& history, const Options& options);

}  // namespace banzuke::analysis::tuning
