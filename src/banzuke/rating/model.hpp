#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

#include "banzuke/base/result.hpp"

/// The rating algorithms, all of one shape. Every function is pure and thread-safe.
namespace banzuke::rating {

/// What a model believes of one player.
struct Skill {
  /// The estimate. Elo and Glicko-2 call it the rating.
  double mu = 0;
  /// Its uncertainty. Glicko-2 calls it the deviation; under Elo it is 0.
  double sigma = 0;
  /// Glicko-2 alone; otherwise 0.
  double volatility = 0;

  friend bool operator==(const Skill&, const Skill&) = default;
};

struct Elo {
  double k = 32;
};

struct Glicko2 {
  double tau = 0.5;
};

struct TrueSkill {
  double beta = 25.0 / 6;
  double tau = 25.0 / 300;
  double draw_probability = 0.1;
};

/// What Weng and Lin's models share.
struct WengLin {
  double beta = 25.0 / 6;
  double tau = 25.0 / 300;
  double kappa = 0.0001;
};

struct PlackettLuce : WengLin {};
struct BradleyTerryFull : WengLin {};
struct ThurstoneMostellerFull : WengLin {
  double epsilon = 0.1;
};

/// Banzuke's own model: a Gaussian filter that reads score margins, and places where there are
/// none. docs/ratings.md has its equations.
struct Margin {
  double beta = 25.0 / 6;
  double tau = 25.0 / 300;
  double draw_probability = 0.1;
  /// Its square is added to a variance for each day without a match.
  double idle_drift = 0.05;
  /// Added to the mu of the side that is at home.
  double advantage = 0;
  /// The spread of the margin between equal sides, in the game's own units. 0 ignores scores.
  double typical_margin = 3;
  /// A margin of over this many typical ones counts for less and less.
  double blowout = 2;
  /// The luck in a score, as a multiple of `beta`.
  double score_noise = 1;
  /// The mu that practice adds over a whole career, half of it within `growth_matches`.
  double growth = 0;
  double growth_matches = 30;
  /// Multiplies every lead in a prediction. It moves no rating.
  double prediction_scale = 1;
};

using Model = std::variant<Elo, Glicko2, TrueSkill, PlackettLuce, BradleyTerryFull,
                           ThurstoneMostellerFull, Margin>;

/// One player in a match.
struct Entrant {
  Skill skill;
  /// Sides are numbered from 0, and none is empty. Teammates need not be listed together.
  std::size_t side = 0;
  /// Under Elo, this player's own K in place of the model's.
  std::optional<double> k;

  // `Margin` alone reads the rest. Teammates have the same `score` and `home`.
  /// What the side scored. Predictions never read it.
  std::optional<double> score;
  /// Since the player's last match. Not negative.
  double idle_days = 0;
  /// How many the player has behind them.
  int matches = 0;
  /// The side has the advantage.
  bool home = false;
};

/// The name used in ladder files, such as `plackett_luce`.
std::string_view name_of(const Model& model);

/// Every model with its default parameters, in the order of `Model`.
std::span<const Model> default_models();

/// The model of that name, with its default parameters.
std::optional<Model> model_named(std::string_view name);

/// The skill that the model's authors give a new player.
Skill default_skill(const Model& model);

/// A model's number that a file may set, and the values that keep every result finite.
struct Parameter {
  std::string_view name;
  double* value = nullptr;
  double min = 0;
  double max = 0;
};

/// The model's parameters. They point into `model`.
std::vector<Parameter> parameters_of(Model& model);

/// What the model calls the parts of a skill in files. A part that it does not use is empty.
struct SkillNames {
  std::string_view mu;
  std::string_view sigma;
  std::string_view volatility;
};

/// `rating`, `deviation` and `volatility` under Glicko-2; `mu` under Elo; else `mu` and `sigma`.
SkillNames skill_names(const Model& model);

/// No part of a skill may be beyond ± this.
inline constexpr double skill_limit = 1e9;

/// Refuses a skill that the model cannot rate: one that is not finite, is beyond ±1e9, or has no
/// uncertainty where the model needs some. The error's field is the part's name.
Result<void> check_skill(const Model& model, const Skill& skill);

/// The entrants' skills after a match, in their order, by the published algorithm. `places` has
/// one entry for each side, at least two; lower is better and equal is a tie. Skills must pass
/// `check_skill`.
std::vector<Skill> rate(const Model& model, std::span<const Entrant> entrants,
                        std::span<const int> places);

/// The chance that the first team beats the second, given that they do not tie.
double win_probability(const Model& model, std::span<const Skill> team,
                       std::span<const Skill> opponents);

/// Each side's chance of finishing first. They add up to 1.
std::vector<double> first_place_probabilities(const Model& model,
                                              std::span<const Entrant> entrants);

/// How even a match is, from 0 (a foregone conclusion) to 1: twice the underdog's chance, averaged
/// over every pair of sides. It means the same under every model and for any number of sides.
double match_quality(const Model& model, std::span<const Entrant> entrants);

/// The quality that TrueSkill's authors define: the chance of a draw, relative to that among equal
/// sides of known skill. It also falls with uncertainty, and with each further side.
double trueskill_quality(const TrueSkill& model, std::span<const Entrant> entrants);

}  // namespace banzuke::rating
