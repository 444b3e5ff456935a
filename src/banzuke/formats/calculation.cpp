#include "banzuke/formats/calculation.hpp"

#include <fmt/core.h>

#include "banzuke/base/limits.hpp"
#include "banzuke/base/text.hpp"
#include "banzuke/formats/skill_json.hpp"
#include "banzuke/match/placing.hpp"

namespace banzuke::formats {
namespace {

constexpr auto most_players = static_cast<std::size_t>(limits::players_in_match);

Result<void> read_parameters(const Json& json, rating::Model& model) {
  for (const rating::Parameter& parameter : rating::parameters_of(model)) {
    const Json value = json[parameter.name];
    if (!value.given() && !value.is_null()) continue;
    BANZUKE_ASSIGN(*parameter.value, value.number());
    if (*parameter.value < parameter.min || *parameter.value > parameter.max) {
      return value.fault(fmt::format("must be from {} to {}", parameter.min, parameter.max));
    }
  }
  return {};
}

Result<rating::Model> read_model(const Json& json) {
  BANZUKE_ASSIGN(const std::string_view name, json["model"].text());
  std::optional<rating::Model> model = rating::model_named(name);
  if (!model) {
    std::vector<std::string_view> names;
    for (const rating::Model& each : rating::default_models()) names.push_back(name_of(each));
    return json["model"].fault("unknown model " + in_quotes(name) + suggestion(name, names));
  }
  if (const Json params = json["params"]; params.given()) {
    BANZUKE_TRY(params.members());
    BANZUKE_TRY(read_parameters(params, *model));
  }
  return *model;
}

/// Ignoring another model's name for a part would silently rate a new player instead.
Result<void> check_part_names(const Json& player, const rating::Model& model) {
  if (std::holds_alternative<rating::Elo>(model)) return {};
  const rating::SkillNames own = rating::skill_names(model);
  for (const rating::Model& other_model : rating::default_models()) {
    const rating::SkillNames other = rating::skill_names(other_model);
    for (const auto part : {&rating::SkillNames::mu, &rating::SkillNames::sigma}) {
      if (!(other.*part).empty() && player[other.*part].given() && !player[own.*part].given()) {
        return player[other.*part].fault(
            fmt::format("is called \"{}\" under {}", own.*part, name_of(model)));
      }
    }
  }
  return {};
}

Result<void> read_past(const Json& player, rating::Entrant& entrant) {
  if (const Json matches = player["matches"]; matches.given()) {
    BANZUKE_ASSIGN(entrant.matches, matches.whole(0));
  }
  if (const Json idle = player["idle_days"]; idle.given()) {
    BANZUKE_ASSIGN(entrant.idle_days, idle.number());
    if (entrant.idle_days < 0 || entrant.idle_days > 1e7)
      return idle.fault("must be from 0 to 1e7");
  }
  return {};
}

/// What the margin model reads of a match besides its places.
Result<void> read_scores_and_ground(const Json& json, Calculation& calculation) {
  bool neutral = false;
  if (json["neutral"].given()) {
    BANZUKE_ASSIGN(neutral, json["neutral"].boolean());
  }
  for (rating::Entrant& entrant : calculation.entrants)
    entrant.home = entrant.side == 0 && !neutral;
  if (!json["scores"].given()) return {};

  BANZUKE_ASSIGN(const std::vector<Json> scores, json["scores"].items(most_players));
  if (scores.size() != calculation.places.size()) {
    return json["scores"].fault(fmt::format("needs one score for each of the {} teams, and has {}",
                                            calculation.places.size(), scores.size()));
  }
  for (rating::Entrant& entrant : calculation.entrants) {
    BANZUKE_ASSIGN(const double score, scores[entrant.side].number());
    if (!is_usable_score(score)) return scores[entrant.side].fault("must be a number within 2^53");
    entrant.score = score;
  }
  return {};
}

Result<rating::Entrant> read_entrant(const Json& player, rating::Model model, std::size_t side) {
  rating::Entrant entrant{.side = side};
  BANZUKE_ASSIGN(entrant.skill, read_skill(player, model, rating::default_skill(model)));
  BANZUKE_TRY(check_part_names(player, model));
  if (const auto* elo = std::get_if<rating::Elo>(&model)) {
    // Elo's one parameter is the K that a player may have of their own.
    BANZUKE_TRY(read_parameters(player, model));
    entrant.k = elo->k;
  }
  if (std::holds_alternative<rating::Margin>(model)) BANZUKE_TRY(read_past(player, entrant));
  return entrant;
}

}  // namespace

Result<Calculation> read_calculation(const Json& json) {
  BANZUKE_TRY(json.members());
  Calculation calculation;
  BANZUKE_ASSIGN(calculation.model, read_model(json));

  BANZUKE_ASSIGN(const std::vector<Json> teams, json["teams"].items(most_players));
  if (teams.size() < 2) return json["teams"].fault("needs at least two teams");
  for (std::size_t side = 0; side < teams.size(); ++side) {
    BANZUKE_ASSIGN(const std::vector<Json> players, teams[side].items(most_players));
    if (players.empty()) return teams[side].fault("needs at least one player");
    if (calculation.entrants.size() + players.size() > most_players) {
      return json["teams"].fault(
          fmt::format("has more than the limit of {} players", most_players));
    }
    for (const Json& player : players) {
      BANZUKE_ASSIGN(const rating::Entrant entrant, read_entrant(player, calculation.model, side));
      calculation.entrants.push_back(entrant);
    }
  }

  BANZUKE_ASSIGN(const std::vector<Json> places, json["places"].items(most_players));
  if (places.size() != teams.size()) {
    return json["places"].fault(fmt::format("needs one place for each of the {} teams, and has {}",
                                            teams.size(), places.size()));
  }
  for (const Json& entry : places) {
    BANZUKE_ASSIGN(const int place, entry.whole(0));
    calculation.places.push_back(place);
  }
  if (std::holds_alternative<rating::Margin>(calculation.model)) {
    BANZUKE_TRY(read_scores_and_ground(json, calculation));
  }
  return calculation;
}

}  // namespace banzuke::formats
