#include "banzuke/analysis/tuning/candidates.hpp"

#include <algorithm>
#include <cmath>

namespace banzuke::analysis::tuning {
namespace {

using Values = std::span<const double>;

constexpr double new_sigma = 25.0 / 3;
constexpr std::string_view about_beta = "The luck in one player's performance";
constexpr std::string_view about_tau = "How far skill drifts with each match";
constexpr std::string_view about_draws = "How often equal sides draw";

/// One of a candidate's numbers: an unknown, or else a constant.
struct Knob {
  std::optional<std::size_t> index;
  bool is_logarithm = false;
  double constant = 0;

  double operator()(Values values) const {
    if (!index) return constant;
    return is_logarithm ? std::exp(values[*index]) : values[*index];
  }
};

Knob fixed(double value) { return {.constant = value}; }

Knob amount(Candidate& candidate, const Unknown& unknown) {
  candidate.unknowns.push_back(unknown);
  return {candidate.unknowns.size() - 1};
}

/// A positive number that is searched by its logarithm, to which `doubt` applies.
Knob magnitude(Candidate& candidate, double guess, double doubt, double min, double max) {
  candidate.unknowns.push_back({std::log(guess), doubt, std::log(min), std::log(max)});
  return {candidate.unknowns.size() - 1, true};
}

Knob beta_of(Candidate& candidate) {
  return magnitude(candidate, 1.5 * new_sigma, 1.5, new_sigma / 20, 100 * new_sigma);
}

/// As a multiple of beta.
Knob drift_of(Candidate& candidate) { return magnitude(candidate, 0.03, 1.5, 1e-4, 2); }

double seen_draws(const Survey& survey) { return std::min(survey.ties, 0.9); }

Knob draws_of(Candidate& candidate, const Survey& survey) {
  if (survey.ties == 0) return fixed(0);
  return magnitude(candidate, std::max(seen_draws(survey), 0.01), 1.5, 0.001, 0.95);
}

Candidate elo() {
  Candidate candidate{"elo"};
  const Knob k = magnitude(candidate, 32, 2, 2, 1000);
  candidate.settings = [=](Values x) -> std::vector<Setting> {
    return {{"k", k(x), "The most that one match can move a rating"}};
  };
  return candidate;
}

Candidate glicko2() {
  Candidate candidate{"glicko2"};
  const Knob deviation = magnitude(candidate, 200, 1.5, 5, 2000);
  const Knob volatility = magnitude(candidate, 0.06, 1.5, 1e-4, 0.9);
  candidate.settings = [=](Values x) -> std::vector<Setting> {
    return {{"deviation", deviation(x), "How unsure a new player's rating is"},
            {"volatility", volatility(x), about_tau}};
  };
  return candidate;
}

/// TrueSkill, or one of Weng and Lin's models.
Candidate gaussian(std::string_view model, const Survey& survey) {
  Candidate candidate{model};
  const bool has_draws = model == "trueskill";
  const Knob beta = beta_of(candidate);
  const Knob tau = drift_of(candidate);
  const Knob draws = has_draws ? draws_of(candidate, survey) : fixed(0);
  candidate.settings = [=](Values x) {
    std::vector<Setting> settings = {{"beta", beta(x), about_beta},
                                     {"tau", tau(x) * beta(x), about_tau}};
    if (has_draws) settings.push_back({"draw_probability", draws(x), about_draws});
    return settings;
  };
  return candidate;
}

// Amounts of mu are searched as multiples of the luck in a result, and the prediction's scale apart
// from `score_noise`, so that moving one unknown disturbs the others little.
Candidate margin(const Survey& survey) {
  Candidate candidate{"margin"};
  const bool has_scores = survey.margin > 0;
  const bool has_dates = survey.idle_days > 0;
  const bool has_advantage = survey.listing == Listing::advantage;
  const double usual_margin = std::clamp(survey.margin, 1e-9, 1e13);
  const double usual_idle_days = std::max(survey.idle_days, 1e-3);

  const Knob luck = beta_of(candidate);
  const Knob tau = drift_of(candidate);
  const Knob idle = has_dates ? drift_of(candidate) : fixed(0);
  const Knob draws =
      has_scores && survey.scored > 0.9 ? fixed(seen_draws(survey)) : draws_of(candidate, survey);
  const Knob typical = has_scores ? magnitude(candidate, 1.3, 1, 0.05, 20) : fixed(0);
  const Knob blowout = has_scores ? magnitude(candidate, 2, 1, 0.05, 50) : fixed(2);
  const Knob noise = has_scores ? magnitude(candidate, 1, 0.5, 0.2, 5) : fixed(1);
  const Knob advantage = has_advantage ? amount(candidate, {0, 1, -5, 5}) : fixed(0);
  const Knob growth = amount(candidate, {0, 1, 0, 20});
  const Knob growth_matches = magnitude(candidate, 30, 1.5, 1.5, 10000);
  const Knob scale = magnitude(candidate, 1, 0.5, 0.1, 10);

  candidate.settings = [=](Values x) {
    std::vector<Setting> settings = {
        {"beta", luck(x) / noise(x), about_beta},
        {"tau", tau(x) * luck(x), about_tau},
        {"idle_drift", idle(x) * luck(x) / std::sqrt(usual_idle_days),
         has_dates ? "How far it drifts in an idle day" : "The history shows no idle time"},
        {"draw_probability", draws(x), "How often equal sides draw, in matches without scores"},
        {"typical_margin", typical(x) * usual_margin,
         has_scores ? "The spread of the score margin between equal sides"
                    : "The history has no margins to learn from, so places alone count"}};
    if (has_scores) {
      settings.push_back(
          {"blowout", blowout(x), "Past this many typical margins, more counts less"});
      settings.push_back({"score_noise", noise(x), "The luck in a score, as a multiple of beta"});
    }
    settings.push_back({"advantage", advantage(x) * luck(x) * std::sqrt(survey.side_size),
                        has_advantage ? "For the side listed first. Make it 0 if a queue lists them"
                                      : "The history shows none for the side listed first"});
    settings.push_back({"growth", growth(x) * luck(x), "The skill that a career of practice adds"});
    settings.push_back({"growth_matches", growth_matches(x), "The matches that bring half of it"});
    settings.push_back(
        {"prediction_scale", scale(x) / noise(x), "Sharpens or softens predictions alone"});
    return settings;
  };
  return candidate;
}

}  // namespace

std::vector<double> guesses_of(std::span<const Unknown> unknowns) {
  std::vector<double> guesses(unknowns.size());
  std::ranges::transform(unknowns, guesses.begin(), &Unknown::guess);
  return guesses;
}

std::vector<Candidate> candidates_for(const Survey& survey) {
  return {elo(),
          glicko2(),
          gaussian("trueskill", survey),
          gaussian("plackett_luce", survey),
          gaussian("bradley_terry_full", survey),
          gaussian("thurstone_mosteller_full", survey),
          margin(survey)};
}

}  // namespace banzuke::analysis::tuning
