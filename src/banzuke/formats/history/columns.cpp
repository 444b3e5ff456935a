#include "banzuke/formats/history/columns.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "banzuke/formats/history/headings.hpp"
#include "banzuke/formats/history/numbers.hpp"

namespace banzuke::formats::history {
namespace {

std::string_view missing_from_long_form(const Columns& columns, bool is_grouped) {
  if (!columns.has(Field::player) && !columns.has(Field::members)) return "a column \"player\"";
  if (!columns.has(Field::match) && !is_grouped) return "a column \"match\"";
  const bool decided = columns.has(Field::place) || columns.has(Field::score) ||
                       columns.has(Field::game_scores) || columns.has(Field::result);
  return decided ? "" : "a column \"place\" or \"score\"";
}

/// Empty if the columns are enough for their form.
std::string_view what_is_missing(const Columns& columns, const Sheet& sheet) {
  if (columns.form == Form::long_form) return missing_from_long_form(columns, sheet.is_grouped);
  const std::vector<Side>& sides = columns.sides;
  if (sides.size() < 2 || sides[0].players.empty() || sides[1].players.empty()) {
    return "a column for each side";
  }
  // A row of numbers alone is no header.
  const auto is_number = [&](std::size_t column) {
    return plain_digits(sheet.header.names()[column]) && !sheet.header.is_mapped(column);
  };
  if (std::ranges::all_of(columns.used(), is_number)) return "a column for each side";
  if (columns.form == Form::winner_and_loser || columns.form == Form::by_place) return {};
  const auto all_have = [&](std::size_t Side::* part) {
    return std::ranges::count(sides, no_column, part) == 0;
  };
  if (all_have(&Side::score) || all_have(&Side::place)) return {};
  if (sides.size() == 2) {
    const bool decided = columns.has(Field::result) || columns.has(Field::winner);
    return decided ? "" : "a score for each side, or a column \"result\" or \"winner\"";
  }
  if (columns.has(Field::winner) && sides[0].score == no_column) return {};
  return "a score or a place for each of its players, or else their teams, as in team1_player1";
}

Result<Columns> recognise_columns(const Sheet& sheet) {
  const Header& header = sheet.header;
  std::optional<Error> unused_map;
  std::string_view missing;
  std::size_t most_used = 0;
  for (Columns& columns : fit_layouts(header, sheet.is_grouped)) {
    const std::vector<std::size_t> used = columns.used();
    const std::string_view lack = what_is_missing(columns, sheet);
    if (!lack.empty()) {
      if (missing.empty() || used.size() > most_used) missing = lack;
      most_used = std::max(most_used, used.size());
    } else if (const Result<void> mapped = header.check_map_is_used(used); !mapped) {
      if (!unused_map) unused_map = mapped.error();
    } else {
      BANZUKE_TRY(header.check_no_twins(used));
      return std::move(columns);
    }
  }
  if (unused_map) return *unused_map;
  return invalid(line_name(header.line()),
                 fmt::format("the header needs {}. A history has the columns match, player and "
                             "place or score; or player1, player2, score1 and score2; or winner "
                             "and loser; or 1st, 2nd and so on. Name others with --columns, as in "
                             "--columns player=Spieler,score=Punkte",
                             missing));
}

}  // namespace

std::vector<std::size_t> Columns::used() const {
  std::vector<std::size_t> all(fields_.begin(), fields_.end());
  for (const Side& side : sides) {
    all.insert(all.end(), side.players.begin(), side.players.end());
    all.insert(all.end(), {side.label, side.score, side.place});
  }
  std::erase(all, no_column);
  return all;
}

Result<Table> open_table(std::FILE* file, const Options& options) {
  const auto check = [](const Sheet& sheet) -> Result<void> {
    BANZUKE_TRY(recognise_columns(sheet));
    return {};
  };
  BANZUKE_ASSIGN(Sheet sheet, open_sheet(file, options, {count_known_headings, check}));
  BANZUKE_ASSIGN(Columns columns, recognise_columns(sheet));
  return Table{std::move(sheet), std::move(columns)};
}

}  // namespace banzuke::formats::history
