#pragma once

#include <boost/unordered/unordered_flat_map.hpp>

#include "banzuke/formats/history/numbers.hpp"

namespace banzuke::formats::history {

/// Whether a cell is empty, or says that it is: `NA`, `n/a`, `null`, `-`.
bool is_blank(std::string_view cell);

/// The same where a name may stand. `NA` is North America as often as it is nothing.
inline bool is_no_name(std::string_view cell) {
  return cell.empty() || (cell.size() <= 4 && cell != "NA" && cell != "Na" && is_blank(cell));
}

bool says_total(std::string_view cell);

/// Steps through the rows under a header, and reads their cells as values. An empty or missing
/// cell gives an empty value, and an error names the line and the column.
class CellReader {
 public:
  /// The sheet must outlive this. A row that says `Total` and has no player is passed over.
  CellReader(const Sheet& sheet, std::unique_ptr<RowSource> body, NumberReader numbers,
             std::size_t player_column)
      : header_(sheet.header),
        body_(std::move(body)),
        numbers_(std::move(numbers)),
        player_column_(player_column) {}

  /// Moves to the next row, if there is one.
  Result<void> advance();
  [[nodiscard]] bool at_end() const { return at_end_; }
  [[nodiscard]] const Row& row() const { return row_; }
  [[nodiscard]] std::size_t line() const { return row_.line; }
  /// Whether the row has a cell in this column, even an empty one.
  [[nodiscard]] bool reaches(std::size_t column) const { return column < row_.cells.size(); }
  [[nodiscard]] std::string_view text(std::size_t column) const { return row_[column]; }

  /// A player's or a team's name, which must not be empty. `written` is the column's cell, or a
  /// part of it.
  Result<void> read_name(std::size_t column, std::string_view written, std::string& name);
  /// The same for text that seldom comes twice.
  Result<void> read_text(std::size_t column, std::string_view written, std::string& text,
                         std::size_t most_bytes = limits::id_bytes) const;
  Result<void> read_number(std::size_t column, std::optional<double>& number);
  Result<void> read_numbers(std::size_t column, std::optional<std::vector<double>>& numbers);
  Result<void> read_place(std::size_t column, std::optional<int>& place) const;
  /// Empty is no.
  [[nodiscard]] Result<bool> read_yes_or_no(std::size_t column) const;

  [[nodiscard]] Error fault(std::size_t column, std::string message) const;

 protected:
  /// Names the cell in an error that has no place yet.
  template <class T>
  Result<void> store(std::size_t column, Result<T> read, std::optional<T>& target) const {
    if (!read)
      return read.error().field.empty() ? fault(column, read.error().message) : read.error();
    target = *std::move(read);
    return {};
  }

 private:
  [[nodiscard]] bool repeats_header() const;
  [[nodiscard]] bool is_total() const;

  const Header& header_;
  std::unique_ptr<RowSource> body_;
  Row row_;
  bool at_end_ = false;
  NumberReader numbers_;
  std::size_t player_column_;
  /// Names that took more than a glance, by their spelling in the file.
  boost::unordered_flat_map<std::string, std::string> checked_names_;
  std::string spelling_;
};

}  // namespace banzuke::formats::history
