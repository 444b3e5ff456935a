#include "banzuke/analysis/tuning/tune.hpp"

#include <algorithm>
#include <atomic>
#include <charconv>
#include <cmath>

#include <fmt/core.h>

#include "banzuke/analysis/evaluation.hpp"
#include "banzuke/analysis/tuning/minimise.hpp"
#include "banzuke/formats/ladder_file.hpp"

namespace banzuke::analysis::tuning {
namespace {

/// Beyond this many unknowns, slopes find the way in fewer replays than samples do.
constexpr std::size_t most_sampled = 2;

bool is_sampled(const Candidate& candidate) { return candidate.unknowns.size() <= most_sampled; }

double to_four_digits(double value) {
  const std::string text = fmt::format("{:.3e}", std::abs(value) < 1e-9 ? 0 : value);
  std::from_chars(text.data(), text.data() + text.size(), value);
  return value;
}

/// Every trial goes through a ladder file, so the one that is written is the one that was tried.
Result<Rules> rules_with(const LadderText& ladder, std::string_view model,
                         std::span<const Setting> settings) {
  formats::ParsedLadder parsed = formats::parse_ladder(ladder.with(model, settings));
  if (parsed.rules) return *std::move(parsed.rules);
  const formats::Fault& fault = parsed.faults.front();
  if (fault.key.empty()) {
    return invalid("", "the ladder's skill keys must be under a [skill] heading to be replaced");
  }
  return invalid(fault.key, fmt::format("under {}, {}", model, fault.message));
}

class Fitter {
 public:
  Fitter(const LadderText& ladder, const PlacedHistory& history, const Options& options,
         const Survey& survey, std::span<const Candidate> candidates)
      : ladder_(ladder), history_(history), options_(options), comparisons_(survey.comparisons) {
    for (const Candidate& candidate : candidates) {
      const auto unknowns = static_cast<double>(candidate.unknowns.size());
      usual_replays_ += is_sampled(candidate) ? 12 * unknowns : 25 * (unknowns + 1);
    }
  }

  Fit fit(const Candidate& candidate) {
    const Cost cost = [&](std::span<const double> values) { return cost_of(candidate, values); };
    const Minimum best = is_sampled(candidate)
                             ? minimise_by_sampling(candidate.unknowns, cost)
                             : minimise_by_slope(candidate.unknowns, cost, options_.threads);
    std::vector<Setting> settings = candidate.settings(best.values);
    for (Setting& setting : settings) setting.value = to_four_digits(setting.value);
    return {candidate.model, settings, *rules_with(ladder_, candidate.model, settings), best.cost};
  }

 private:
  double cost_of(const Candidate& candidate, std::span<const double> values) {
    double disbelief = 0;
    for (std::size_t i = 0; i < values.size(); ++i) {
      const Unknown& unknown = candidate.unknowns[i];
      disbelief += std::pow((values[i] - unknown.guess) / unknown.doubt, 2) / 2;
    }
    const double loss =
        recent_log_loss(*rules_with(ladder_, candidate.model, candidate.settings(values)));
    // How long a search takes is not known, so the bar slows as it nears the end.
    const double share = static_cast<double>(++replays_) / usual_replays_;
    if (options_.progress) options_.progress(std::tanh(1.5 * share));
    return loss + disbelief / comparisons_;
  }

  /// A match counts in proportion to its position, as the future is most like the recent past.
  [[nodiscard]] double recent_log_loss(const Rules& rules) const {
    double sum = 0;
    double weights = 0;
    replay(rules, history_, {0, options_.matches},
           [&](std::size_t match, const rating::Field& forecast) {
             const std::optional<double> loss = log_loss_of(history_.placing(match), forecast);
             if (!loss) return;
             sum += static_cast<double>(match + 1) * *loss;
             weights += static_cast<double>(match + 1);
           });
    return sum / weights;
  }

  const LadderText& ladder_;
  const PlacedHistory& history_;
  const Options& options_;
  double comparisons_;
  double usual_replays_ = 0;
  std::atomic<int> replays_ = 0;
};

Result<std::vector<Candidate>> allowed_candidates(const LadderText& ladder, const Survey& survey,
                                                  const std::vector<std::string>& models) {
  std::vector<Candidate> allowed;
  Error refusal = invalid("", "no model of those names can be fitted");
  for (Candidate& candidate : candidates_for(survey)) {
    if (!models.empty() && std::ranges::count(models, candidate.model) == 0) continue;
    const std::vector<double> guesses = guesses_of(candidate.unknowns);
    const Result<Rules> rules = rules_with(ladder, candidate.model, candidate.settings(guesses));
    if (rules) {
      allowed.push_back(std::move(candidate));
    } else {
      refusal = rules.error();
    }
  }
  if (allowed.empty()) return refusal;
  return allowed;
}

}  // namespace

Result<Tuning> tune(const LadderText& ladder, const PlacedHistory& history,
                    const Options& options) {
  Tuning tuning{survey(history, options.matches)};
  if (tuning.survey.decided == 0) {
    return invalid("", fmt::format("there is nothing to fit: no match among the first {} of {} has "
                                   "a side that beat another",
                                   options.matches, history.size()));
  }
  BANZUKE_ASSIGN(const std::vector<Candidate> candidates,
                 allowed_candidates(ladder, tuning.survey, options.models));

  Fitter fitter(ladder, history, options, tuning.survey, candidates);
  tuning.fits.resize(candidates.size());
  // The searches that use one thread each run side by side, and then any that uses them all.
  parallel_for(
      candidates.size(),
      [&](std::size_t i) {
        if (is_sampled(candidates[i])) tuning.fits[i] = fitter.fit(candidates[i]);
      },
      options.threads);
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    if (!is_sampled(candidates[i])) tuning.fits[i] = fitter.fit(candidates[i]);
  }
  std::ranges::sort(tuning.fits, {}, [](const Fit& fit) {
    return std::pair(fit.cost, fit.rules.skill.model.index());
  });
  return tuning;
}

}  // namespace banzuke::analysis::tuning
