#include "banzuke/formats/csv_writer.hpp"

#include <algorithm>
#include <cmath>

#include <csv.h>
#include <fmt/core.h>

#include "banzuke/formats/history/unicode.hpp"

namespace banzuke::formats {
namespace {

/// Guards already there are looked past, so that adding one can always be undone.
std::string_view past_guards(std::string_view text) {
  return text.substr(std::min(text.find_first_not_of("' "), text.size()));
}

bool is_formula(std::string_view text) {
  text = past_guards(text);
  return !text.empty() && std::string_view("=+-@\t\r\n").find(text[0]) != std::string_view::npos;
}

/// Whether letters may be part of a number or a date: `1e5`, `Mar 1`, `6pm`.
bool goes_with_digits(std::string_view word) {
  constexpr std::string_view months =
      " january february march april may june july august september october november december";
  return word.empty() ||
         history::is_one_of(word, {"e", "am", "pm", "年", "月", "日", "時", "分", "€", "£", "¥"}) ||
         (word.size() >= 3 && months.find(' ' + std::string(word)) != std::string_view::npos);
}

/// Whether a spreadsheet, or our own reader, would take a name for some other value.
bool is_taken_for_a_value(std::string_view name) {
  // Longer numbers are shown, and saved again, with their last digits rounded away.
  constexpr std::size_t most_digits = 11;
  name = past_guards(name);
  if (std::ranges::all_of(name, history::is_digit)) {
    return name.size() > most_digits || (name.size() > 1 && name[0] == '0');
  }
  const std::string text = history::folded(name);
  if (history::is_one_of(text, {"true", "false", "null", "n/a", "na", "-", "#n/a", "#name?"}) ||
      (text.starts_with('#') && text.ends_with('!'))) {
    return true;
  }
  const auto is_letter = [](char byte) {
    return !history::is_ascii(byte) || history::is_ascii_letter(byte) || byte == '_';
  };
  for (auto word = text.begin(); word != text.end();) {
    const auto end = std::find_if_not(word, text.end(), is_letter);
    if (!goes_with_digits({word, end})) return false;
    word = std::find_if(end, text.end(), is_letter);
  }
  return std::ranges::any_of(text, history::is_digit);
}

/// Some locales split on `;` whatever the file meant, which could start a cell with a formula.
bool needs_quotes(std::string_view text) {
  return text.find_first_of(",;\t\"\r\n") != std::string_view::npos || text.starts_with(' ') ||
         text.ends_with(' ');
}

}  // namespace

CsvWriter& CsvWriter::text(std::string_view text) { return guarded_cell(text, is_formula(text)); }

CsvWriter& CsvWriter::name(std::string_view name) {
  return guarded_cell(name, is_formula(name) || is_taken_for_a_value(name));
}

CsvWriter& CsvWriter::guarded_cell(std::string_view text, bool guard) {
  const std::string guarded = (guard ? "'" : "") + std::string(text);
  if (!needs_quotes(guarded)) return cell(guarded);
  std::string quoted(csv_write(nullptr, 0, guarded.data(), guarded.size()), '\0');
  csv_write(quoted.data(), quoted.size(), guarded.data(), guarded.size());
  return cell(quoted);
}

CsvWriter& CsvWriter::number(double number) {
  return std::isfinite(number) ? cell(fmt::format("{}", number)) : empty();
}

void CsvWriter::end_row() {
  out_ += '\n';
  row_begun_ = false;
}

void CsvWriter::text_row(std::initializer_list<std::string_view> texts) {
  for (const std::string_view each : texts) text(each);
  end_row();
}

CsvWriter& CsvWriter::cell(std::string_view spelling) {
  if (row_begun_) out_ += ',';
  out_ += spelling;
  row_begun_ = true;
  return *this;
}

std::string_view without_guard(std::string_view text) {
  const bool guarded = text.starts_with('\'') && (is_formula(text) || is_taken_for_a_value(text));
  return guarded ? text.substr(1) : text;
}

}  // namespace banzuke::formats
