#pragma once

#include <concepts>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

namespace banzuke::formats {

/// Begins a file that is meant for a spreadsheet. Without this mark, Excel does not read UTF-8.
inline constexpr std::string_view spreadsheet_start = "\ufeff";

/// Appends CSV to a string that must outlive it. Text stays text in a spreadsheet, and numbers stay
/// numbers, so the caller says which a cell is.
class CsvWriter {
 public:
  explicit CsvWriter(std::string& out) : out_(out) {}

  /// Text that a spreadsheet would run as a formula gets a `'` in front.
  CsvWriter& text(std::string_view text);
  /// So does a name that it would turn into a number or a date, such as `007` or `1-2`.
  CsvWriter& name(std::string_view name);
  /// The shortest spelling that reads back as the same number. Empty if it is not finite.
  CsvWriter& number(double number);
  template <std::integral Whole>
  CsvWriter& number(Whole number) {
    return cell(std::to_string(number));
  }
  template <class Number>
  CsvWriter& number(const std::optional<Number>& maybe) {
    return maybe ? number(*maybe) : empty();
  }
  CsvWriter& boolean(bool value) { return cell(value ? "true" : "false"); }
  CsvWriter& empty() { return cell({}); }
  void end_row();

  /// A whole row of text, such as the header.
  void text_row(std::initializer_list<std::string_view> texts);

 private:
  CsvWriter& guarded_cell(std::string_view text, bool guard);
  CsvWriter& cell(std::string_view spelling);

  std::string& out_;
  bool row_begun_ = false;
};

/// Undoes the `'` that CsvWriter puts in front.
std::string_view without_guard(std::string_view text);

}  // namespace banzuke::formats
