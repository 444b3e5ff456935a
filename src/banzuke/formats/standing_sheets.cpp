#include "banzuke/formats/standing_sheets.hpp"

#include <fmt/core.h>

#include "banzuke/formats/csv_writer.hpp"
#include "banzuke/formats/text_table.hpp"

namespace banzuke::formats {
namespace {

std::string grade_name(const Profile& profile) {
  return profile.grade != nullptr ? profile.grade->name : "";
}

std::string note_on(const Profile& profile) {
  return profile.bot ? "bot" : profile.provisional ? "provisional" : "";
}

}  // namespace

std::string standings_table(const Rules& rules, std::span<const Profile> profiles, Sort sort) {
  std::vector<TextColumn> columns;
  const auto add = [&](std::string heading, Align align, const auto& cell_of) {
    columns.push_back({std::move(heading), align, {}});
    for (const Profile& profile : profiles) columns.back().cells.push_back(cell_of(profile));
  };
  const auto add_tally = [&](std::string heading, const auto& cell_of) {
    add(std::move(heading), Align::right,
        [&](const Profile& profile) { return cell_of(profile.standing.tally); });
  };
  add("Rank", Align::right,
      [](const Profile& profile) { return profile.rank ? std::to_string(*profile.rank) : "-"; });
  add("Player", Align::left, [](const Profile& profile) { return std::string(profile.name); });
  add(rules.points ? "Points" : "Rating", Align::right,
      [](const Profile& profile) { return std::to_string(profile.standing.rating); });
  add("Last", Align::right, [](const Profile& profile) {
    const int change = profile.standing.last_change;
    return change == 0 ? "0" : fmt::format("{:+}", change);
  });
  add("Grade", Align::left, [](const Profile& profile) {
    return profile.title != nullptr ? profile.title->name : grade_name(profile);
  });
  add_tally("Matches", [](const Tally& tally) { return std::to_string(tally.matches); });
  add_tally("Wins", [](const Tally& tally) { return std::to_string(tally.wins); });
  add_tally("Win rate",
            [](const Tally& tally) { return fmt::format("{:.0f}%", 100 * tally.win_rate()); });
  // Between two sides, the average place says little that the win rate does not.
  if (rules.match.sides.max > 2 || sort == Sort::average_place) {
    add_tally("Avg place", [](const Tally& tally) {
      const std::optional<double> average = tally.average_place();
      return average ? fmt::format("{:.2f}", *average) : "";
    });
  }
  add("Note", Align::left, note_on);
  return text_table(columns);
}

std::string standings_csv(const Rules& rules, std::span<const Profile> profiles) {
  const rating::SkillNames skill = rating::skill_names(rules.skill.model);
  std::string out(spreadsheet_start);
  CsvWriter csv(out);
  for (const std::string_view heading :
       {"rank", "player", "name", "rating", "grade", "matches", "wins", "win_rate", "average_place",
        "provisional", "confidence", "last_change", "bot"}) {
    csv.text(heading);
  }
  for (const std::string_view part : {skill.mu, skill.sigma, skill.volatility}) {
    if (!part.empty()) csv.text(fmt::format("skill_{}", part));
  }
  csv.end_row();
  for (const Profile& profile : profiles) {
    const Standing& standing = profile.standing;
    csv.number(profile.rank).name(profile.player).name(profile.name);
    csv.number(standing.rating).name(grade_name(profile));
    csv.number(standing.tally.matches).number(standing.tally.wins);
    csv.number(standing.tally.win_rate()).number(standing.tally.average_place());
    csv.boolean(profile.provisional).number(profile.confidence);
    csv.number(standing.last_change).boolean(profile.bot).number(standing.skill.mu);
    if (!skill.sigma.empty()) csv.number(standing.skill.sigma);
    if (!skill.volatility.empty()) csv.number(standing.skill.volatility);
    csv.end_row();
  }
  return out;
}

}  // namespace banzuke::formats
