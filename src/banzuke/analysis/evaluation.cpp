#include "banzuke/analysis/evaluation.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numeric>

#include <boost/math/distributions/students_t.hpp>

namespace banzuke::analysis {
namespace {

constexpr double unknown = std::numeric_limits<double>::quiet_NaN();
constexpr std::size_t bin_count = 10;

/// Shows `see` the chance that the better side of each pair was given, and counts the pairs.
template <class See>
double for_each_pair(const Placing& placing, const rating::Field& forecast, const See& see) {
  const std::vector<int>& places = placing.side_places;
  double pairs = 0;
  for (std::size_t a = 0; a < places.size(); ++a) {
    for (std::size_t b = a + 1; b < places.size(); ++b) {
      if (places[a] == places[b]) continue;
      see(places[a] < places[b] ? forecast.chance(a, b) : forecast.chance(b, a));
      ++pairs;
    }
  }
  return pairs;
}

double loss_of(double chance) { return -std::log(std::max(chance, 1e-15)); }

struct BinTotals {
  double weight = 0;
  double predicted = 0;
  double observed = 0;
};
using Bins = std::array<BinTotals, bin_count>;

class Scorer {
 public:
  void score(const Placing& placing, const rating::Field& forecast) {
    Bins own{};
    double loss = 0;
    double right = 0;
    const double pairs = for_each_pair(placing, forecast, [&](double chance) {
      const double favourite_won = chance == 0.5 ? 0.5 : static_cast<double>(chance > 0.5);
      const double favourite = std::max(chance, 1 - chance);
      const auto bin = static_cast<std::size_t>((2 * favourite - 1) * bin_count);
      BinTotals& totals = own[std::min(bin, bin_count - 1)];
      totals = {totals.weight + 1, totals.predicted + favourite, totals.observed + favourite_won};
      loss += loss_of(chance);
      right += favourite_won;
    });
    if (pairs == 0) return;
    for (std::size_t bin = 0; bin < bin_count; ++bin) {
      const auto [weight, predicted, observed] = own[bin];
      if (weight == 0) continue;
      bins_[bin].weight += weight / pairs;
      bins_[bin].predicted += predicted / pairs;
      bins_[bin].observed += observed / pairs;
      misses_.push_back({evaluation_.scored(), bin, (observed - predicted) / pairs});
    }
    evaluation_.log_loss.by_match.push_back(loss / pairs);
    evaluation_.accuracy.by_match.push_back(right / pairs);
  }

  Evaluation finish() && {
    // Each miss takes the sign of its bin's total, so that the matches' mean is the error.
    std::vector<double>& errors = evaluation_.calibration_error.by_match;
    errors.resize(evaluation_.scored());
    for (const auto& [match, bin, amount] : misses_) {
      errors[match] += bins_[bin].observed < bins_[bin].predicted ? -amount : amount;
    }
    const auto edge = [](std::size_t bin) {
      return static_cast<double>(bin_count + bin) / (2 * bin_count);
    };
    for (std::size_t bin = 0; bin < bin_count; ++bin) {
      const auto [weight, predicted, observed] = bins_[bin];
      if (weight == 0) continue;
      evaluation_.calibration.push_back({edge(bin), edge(bin + 1),
                                         weight / static_cast<double>(errors.size()),
                                         predicted / weight, observed / weight});
    }
    return std::move(evaluation_);
  }

 private:
  /// What one match added to a bin's wins, over those predicted.
  struct Miss {
    std::size_t match = 0;
    std::size_t bin = 0;
    double amount = 0;
  };

  Evaluation evaluation_;
  Bins bins_{};
  std::vector<Miss> misses_;
};

}  // namespace

std::optional<double> log_loss_of(const Placing& placing, const rating::Field& forecast) {
  double loss = 0;
  const double pairs =
      for_each_pair(placing, forecast, [&](double chance) { loss += loss_of(chance); });
  return pairs == 0 ? std::nullopt : std::optional(loss / pairs);
}

double Measure::mean() const {
  if (by_match.empty()) return unknown;
  return std::accumulate(by_match.begin(), by_match.end(), 0.0) /
         static_cast<double>(by_match.size());
}

Evaluation evaluate(const Rules& rules, const PlacedHistory& history, Stretch stretch,
                    const Progress& progress) {
  constexpr std::size_t matches_between_reports = 1024;
  Scorer scorer;
  replay(rules, history, stretch, [&](std::size_t match, const rating::Field& forecast) {
    scorer.score(history.placing(match), forecast);
    if (progress && match % matches_between_reports == 0) {
      progress(static_cast<double>(match) / static_cast<double>(stretch.end));
    }
  });
  return std::move(scorer).finish();
}

Difference difference(const Measure& measure, const Measure& baseline) {
  require(measure.by_match.size() == baseline.by_match.size(), "both scored the same matches");
  const double mean = measure.mean() - baseline.mean();
  const auto count = static_cast<double>(measure.by_match.size());
  if (count < 2) return {mean, unknown, unknown};
  double squares = 0;
  for (std::size_t match = 0; match < measure.by_match.size(); ++match) {
    const double deviation = measure.by_match[match] - baseline.by_match[match] - mean;
    squares += deviation * deviation;
  }
  const double reach = quantile(boost::math::students_t(count - 1), 0.975) *
                       std::sqrt(squares / (count - 1) / count);
  return {mean, mean - reach, mean + reach};
}

}  // namespace banzuke::analysis
