#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "banzuke/formats/history/sheet.hpp"

namespace banzuke::formats::history {

enum class Form : std::uint8_t {
  /// A row for each player of each match.
  long_form,
  /// A row for each match, with two sides and their scores or a result.
  two_sides,
  /// A row for each match, with the winner first.
  winner_and_loser,
  /// A row for each match, with any number of sides and a score or a place for each.
  many_sides,
  /// A row for each match, with a column for each place.
  by_place,
};

/// What a column can mean, other than a part of a Side.
enum class Field : std::uint8_t {
  match,
  played_at,
  duration,
  neutral,
  // The long form. `members` is a whole team, in place of `player`.
  player,
  members,
  team,
  place,
  score,
  game_scores,
  exit,
  keeps_place,
  // In any form.
  result,
  // One row a match.
  winner,
  draw,
};

/// The columns of one side, where a row is a match.
struct Side {
  /// What tells it from the others in headings: `1`, `a`, `home`, `winner`.
  std::string mark;
  std::vector<std::size_t> players;
  /// The team's own name, beside its players.
  std::size_t label = no_column;
  std::size_t score = no_column;
  std::size_t place = no_column;
};

/// Which column holds what.
class Columns {
 public:
  explicit Columns(Form layout) : form(layout) { fields_.fill(no_column); }

  /// `no_column` if the file lacks it.
  [[nodiscard]] std::size_t operator[](Field field) const {
    return fields_[static_cast<std::size_t>(field)];
  }
  [[nodiscard]] bool has(Field field) const { return (*this)[field] != no_column; }
  void assign(Field field, std::size_t column) {
    fields_[static_cast<std::size_t>(field)] = column;
  }
  [[nodiscard]] std::size_t first_player() const {
    if (!sides.empty()) return sides[0].players[0];
    return (*this)[has(Field::player) ? Field::player : Field::members];
  }
  [[nodiscard]] std::vector<std::size_t> used() const;

  Form form;
  std::vector<Side> sides;

 private:
  std::array<std::size_t, static_cast<std::size_t>(Field::draw) + 1> fields_{};
};

/// A sheet of matches.
struct Table : Sheet {
  Columns columns;

  [[nodiscard]] std::string cell_name(std::size_t line, Field field) const {
    return header.cell_name(line, columns[field]);
  }
};

/// Finds the header by the usual names in any case or spacing, or says what it lacks.
Result<Table> open_table(std::FILE* file, const Options& options);

}  // namespace banzuke::formats::history
