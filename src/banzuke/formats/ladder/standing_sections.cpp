// [placement], [confidence], [grades], [titles] and [leaderboard]: how a standing is shown.
#include <map>

#include <fmt/core.h>

#include "banzuke/base/color.hpp"
#include "banzuke/base/text.hpp"
#include "banzuke/formats/ladder/sections.hpp"

namespace banzuke::formats::ladder {
namespace {

bool is_language_tag(std::string_view tag) {
  constexpr std::size_t longest = 35;
  const auto is_letter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); };
  const auto is_allowed = [&](char c) {
    return is_letter(c) || (c >= '0' && c <= '9') || c == '-';
  };
  return tag.size() >= 2 && tag.size() <= longest && is_letter(tag[0]) && is_letter(tag[1]) &&
         !tag.ends_with('-') && std::ranges::all_of(tag, is_allowed);
}

void read_color(const Field& field, std::string& color) {
  if (!field.read(color)) return;
  if (!is_color(color)) {
    field.fault(fmt::format(R"(must be #RRGGBB, such as "#FFD700", not {})", in_quotes(color)));
  }
}

std::string id_from_name(std::string name) {
  for (char& letter : name) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    if (letter == ' ') letter = '-';
  }
  return name;
}

/// `taken` maps each id so far to the row that has it.
void read_grade_id(const Field& row, Grade& grade, std::map<std::string, std::string>& taken) {
  const Field id = row["id"];
  if (!id.read(grade.id)) grade.id = id_from_name(grade.name);
  if (!id.is_sound() || grade.id.empty()) return;
  const Field source = id ? id : row["name"];
  if (grade.id == "unranked") {
    source.fault(R"(the id "unranked" is kept for a hidden grade; give this one another id)");
  } else if (grade.id.size() > limits::id_bytes) {
    source.fault(fmt::format("is over the {} bytes of an id; give the grade an id of its own",
                             limits::id_bytes));
  } else if (const auto [owner, is_new] = taken.emplace(grade.id, row.path()); !is_new) {
    source.fault(fmt::format("the id {} is already that of {}; give this grade another id",
                             in_quotes(grade.id), owner->second));
  }
}

}  // namespace

Translations read_translations(const Field& table) {
  Translations names;
  for (const Field& entry : table.entries(most_rows)) {
    if (!entry) continue;
    if (!is_language_tag(entry.key())) entry.fault("is not a language tag such as ja or pt-BR");
    entry.read(names[entry.key()], limits::name_bytes);
  }
  return names;
}

void read_placement(const Field& file, Rules& rules) {
  const Field section = file["placement"].table();
  section["matches"].read(rules.placement.matches, 0, limits::matches);
  section["hide_grade"].read(rules.placement.hide_grade);
}

void read_confidence(const Field& file, Rules& rules) {
  constexpr std::size_t stars_to_earn = 4;
  const Field list = file["confidence"].table()["stars"];
  std::vector<StarRow> stars;
  for (const Field& item : list.items(0, stars_to_earn)) {
    const Field row = item.table();
    StarRow& star = stars.emplace_back();
    row["matches"].read(star.matches, 0, limits::matches);
    row["sigma"].read(star.sigma, 0.0, 1e6);
  }
  if (list) rules.confidence.stars = std::move(stars);
}

void read_grades(const Field& file, Rules& rules) {
  std::map<std::string, std::string> ids;
  std::optional<int> below;
  for (const Field& item : file["grades"].table()["table"].items(0, most_rows)) {
    const Field row = item.table();
    Grade& grade = rules.grades.emplace_back();
    if (const Field from = row["from"].required();
        from.read(grade.from, -limits::rating, limits::rating)) {
      if (below && grade.from <= *below) {
        from.fault(fmt::format("must be above the {} of the grade before it", *below));
      }
      below = grade.from;
    }
    row["name"].required().read(grade.name, limits::name_bytes);
    read_grade_id(row, grade, ids);
    grade.names = read_translations(row["names"]);
    read_color(row["color"], grade.color);
  }
  file["grades"]["protected_matches"].read(rules.protected_matches, 0, limits::matches);
}

void read_titles(const Field& file, Rules& rules) {
  for (const Field& entry : file["titles"].entries(most_rows)) {
    const Field row = entry.table();
    Title& title = rules.titles.emplace_back();
    if (row.has_valid_id()) title.id = row.key();
    row["name"].required().read(title.name, limits::name_bytes);
    title.names = read_translations(row["names"]);
    row["permanent"].read(title.permanent);
  }
}

void read_leaderboard(const Field& file, Rules& rules) {
  const Field section = file["leaderboard"].table();
  section["sort"].read_word(rules.leaderboard.sort, {"rating", "average_place"});
  section["min_matches"].read(rules.leaderboard.min_matches, 0, limits::matches);
  section["max_bots"].read(rules.leaderboard.max_bots, 0, limits::players_in_match);
  section["min_opponents"].read(rules.leaderboard.min_opponents, 0, limits::min_opponents);
}

}  // namespace banzuke::formats::ladder
