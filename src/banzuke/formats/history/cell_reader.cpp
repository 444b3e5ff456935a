#include "banzuke/formats/history/cell_reader.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "banzuke/base/text.hpp"
#include "banzuke/formats/csv_writer.hpp"
#include "banzuke/formats/history/result_words.hpp"
#include "banzuke/formats/history/unicode.hpp"

namespace banzuke::formats::history {
namespace {

/// What a spreadsheet makes of a long number: `7.65612E+16`. Many ids give the same.
bool is_rounded_number(std::string_view cell) {
  if (cell.size() < 7 || (cell[1] != '.' && cell[1] != ',') || !is_digit(cell[0])) return false;
  const std::string_view exponent = cell.substr(cell.size() - 4);
  return (exponent.starts_with("E+") || exponent.starts_with("e+")) &&
         plain_digits(exponent.substr(2)) >= 11;
}

bool is_spreadsheet_error(std::string_view cell) {
  return cell.starts_with('#') && is_one_of(cell, {"#N/A", "#REF!", "#NAME?", "#VALUE!", "#DIV/0!",
                                                   "#NUM!", "#NULL!", "#UNCALCULATED!"});
}

/// Whether a name needs neither changing nor a closer look.
bool is_plain_name(std::string_view cell) {
  return !cell.empty() && cell.size() <= limits::id_bytes && cell[0] != '\'' && cell[0] != '#' &&
         is_plainly_composed(cell) && !is_rounded_number(cell);
}

bool is_garbled(const std::string& name) {
  return name.find("\ufffd") != std::string::npos || name.find('\x1a') != std::string::npos;
}

}  // namespace

bool is_blank(std::string_view cell) {
  if (cell.empty()) return true;
  if (is_digit(cell.back()) || is_digit(cell.front())) return false;
  return is_one_of(folded(cell), {"na", "n/a", "null", "-"});
}

bool says_total(std::string_view cell) {
  return is_one_of(heading_key(cell), {"total", "totals", "subtotal", "合計", "小計"});
}

Result<void> CellReader::advance() {
  do {
    BANZUKE_ASSIGN(const bool more, body_->next(row_));
    at_end_ = !more;
    if (at_end_) return {};
  } while (repeats_header() || is_total());

  const std::size_t width = header_.headings().size();
  for (std::size_t column = width; column < row_.cells.size(); ++column) {
    if (row_.cells[column].empty()) continue;
    return Error{ErrorCode::malformed, fmt::format("line {}, column {}", line(), column + 1),
                 fmt::format("{} is past the header's {} columns; a cell that holds the separator "
                             "needs quotes",
                             in_quotes(row_.cells[column]), width)};
  }
  return {};
}

/// Files that were joined end to end have their header again.
bool CellReader::repeats_header() const {
  const std::vector<std::string>& headings = header_.headings();
  for (std::size_t column = 0; column < headings.size(); ++column) {
    if (row_[column] != headings[column]) return false;
  }
  return true;
}

bool CellReader::is_total() const {
  return row_[player_column_].empty() && std::ranges::any_of(row_.cells, says_total);
}

Result<void> CellReader::read_name(std::size_t column, std::string_view written,
                                   std::string& name) {
  if (is_plain_name(written)) {
    name = written;
    return {};
  }
  spelling_ = written;
  if (const auto known = checked_names_.find(spelling_); known != checked_names_.end()) {
    name = known->second;
    return {};
  }
  BANZUKE_TRY(read_text(column, written, name));
  checked_names_.emplace(spelling_, name);
  return {};
}

Result<void> CellReader::read_text(std::size_t column, std::string_view written, std::string& text,
                                   std::size_t most_bytes) const {
  if (is_plain_name(written)) {
    text = written;
    return {};
  }
  if (is_rounded_number(written)) {
    return fault(column, in_quotes(written) +
                             " is a long number that a spreadsheet has rounded; enter it again in "
                             "a column that is formatted as text");
  }
  if (is_spreadsheet_error(written)) {
    return fault(column, in_quotes(written) + " is a formula that gave no value");
  }
  text = composed(without_guard(written));
  if (is_garbled(text)) {
    return fault(column, in_quotes(text) +
                             " has a character that could not be read; if the file is "
                             "in another encoding, pass --encoding");
  }
  const Result<void> checked = check_text({}, text, most_bytes);
  return checked ? checked : fault(column, checked.error().message);
}

Result<void> CellReader::read_number(std::size_t column, std::optional<double>& number) {
  const std::string_view cell = text(column);
  number = plain_digits(cell);
  if (number || means_unplayed(cell)) return {};
  return store(column, numbers_.read(cell), number);
}

Result<void> CellReader::read_numbers(std::size_t column,
                                      std::optional<std::vector<double>>& numbers) {
  numbers.reset();
  if (is_blank(text(column))) return {};
  return store(column, numbers_.read_list(text(column)), numbers);
}

Result<void> CellReader::read_place(std::size_t column, std::optional<int>& place) const {
  const std::string_view cell = text(column);
  place = plain_digits(cell);
  if (place >= 1 || means_unplayed(cell)) return {};
  return store(column, parse_place(cell), place);
}

Result<bool> CellReader::read_yes_or_no(std::size_t column) const {
  const std::string_view cell = text(column);
  if (cell.empty()) return false;
  const std::string word = folded(cell);
  if (is_one_of(word, {"false", "no", "n", "f", "0", "falsch", "faux", "falso", "×"})) return false;
  if (is_one_of(word, {"true", "yes", "y", "t", "1", "x", "wahr", "vrai", "verdadero", "○", "✓"}) ||
      word == heading_key(header_.names()[column])) {
    return true;
  }
  if (is_blank(cell)) return false;
  return fault(column, in_quotes(cell) + " is not yes or no");
}

Error CellReader::fault(std::size_t column, std::string message) const {
  return invalid(header_.cell_name(line(), column), std::move(message));
}

}  // namespace banzuke::formats::history
