#pragma once

#include <optional>
#include <vector>

#include "banzuke/analysis/placed_history.hpp"
#include "banzuke/analysis/progress.hpp"

// How well a ladder predicts. A match is scored on every pair of its sides that did not tie, and
// each match with such a pair counts once, whatever its size.
namespace banzuke::analysis {

/// The mean over a match's pairs of -ln of the chance that the better side was given.
std::optional<double> log_loss_of(const Placing& placing, const rating::Field& forecast);

/// The pairs whose favourite was given a chance from `from` up to `to`.
struct CalibrationBin {
  double from = 0;
  double to = 0;
  /// Of all that was scored.
  double share = 0;
  /// The favourites' mean chance, and how often they won.
  double predicted = 0;
  double observed = 0;
};

/// A figure that is the mean of one value for each scored match.
struct Measure {
  std::vector<double> by_match;

  /// NaN if no match was scored.
  [[nodiscard]] double mean() const;
};

struct Evaluation {
  Measure log_loss;
  Measure accuracy;
  /// The distance between `predicted` and `observed`, averaged over the bins by their shares.
  Measure calibration_error;
  /// Without the empty ones.
  std::vector<CalibrationBin> calibration;

  [[nodiscard]] std::size_t scored() const { return log_loss.by_match.size(); }
};

Evaluation evaluate(const Rules& rules, const PlacedHistory& history, Stretch stretch,
                    const Progress& progress = {});

/// With its 95% interval, which is NaN for fewer than two matches.
struct Difference {
  double mean = 0;
  double low = 0;
  double high = 0;
};

/// `measure` less `baseline`, paired match by match. Both are of one stretch of one history.
Difference difference(const Measure& measure, const Measure& baseline);

}  // namespace banzuke::analysis
