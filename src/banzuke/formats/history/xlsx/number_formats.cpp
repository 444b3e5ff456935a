#include "banzuke/formats/history/xlsx/number_formats.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "banzuke/formats/history/unicode.hpp"
#include "banzuke/formats/numbers.hpp"

namespace banzuke::formats::history::xlsx {
namespace {

using Kind = NumberFormat::Kind;

/// A code's own letters, without quoted text, colours, locales and padding.
std::string letters_of(std::string_view code) {
  std::string letters;
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (code[at] == '"' || code[at] == '[') {
      at = std::min(code.find(code[at] == '"' ? '"' : ']', at + 1), code.size());
    } else if (code[at] == '\\' || code[at] == '_' || code[at] == '*') {
      ++at;
    } else if (is_ascii_letter(code[at])) {
      letters += code[at];
    }
  }
  return folded(letters);
}

}  // namespace

NumberFormat built_in_format(int id) {
  const auto among = [id](int first, int last) { return id >= first && id <= last; };
  if (among(18, 21) || among(32, 33) || among(45, 47)) return {Kind::time};
  // From 27 on, these are East Asian.
  return {among(14, 22) || among(27, 36) || among(50, 58) ? Kind::date : Kind::number};
}

NumberFormat coded_format(std::string_view code) {
  constexpr std::size_t most_zeros = 20;
  if (code.find_first_not_of('0') == std::string_view::npos) {
    return {Kind::number, static_cast<std::uint8_t>(std::min(code.size(), most_zeros))};
  }
  const std::string letters = letters_of(code);
  const auto has = [&](const char* any) { return letters.find_first_of(any) != std::string::npos; };
  if (letters == "standard") return {};
  return {has("yd") ? Kind::date : has("hs") ? Kind::time : has("m") ? Kind::date : Kind::number};
}

std::string shown(std::string stored, NumberFormat format, DayZero day_zero) {
  constexpr double days_to_year_9999 = 2'957'000;
  constexpr double longest_time = 1000;
  if (format.kind != Kind::number || !std::ranges::all_of(stored, is_digit)) {
    const std::optional<double> number = parse_exactly<double>(stored);
    if (!number) return stored;
    if (format.kind == Kind::time && *number >= 0 && *number < longest_time) {
      const long long seconds = std::llround(*number * 86400);
      return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }
    // Before 1900, only some spreadsheets have dates.
    if (format.kind != Kind::number && *number > -600'000 && *number < days_to_year_9999) {
      std::string date = format_instant(from_day_number(*number, day_zero));
      date.resize(date.ends_with("T00:00:00Z") ? 10 : 19);
      return date;
    }
    // A spreadsheet shows 15 digits, and the rest are noise.
    stored = fmt::format("{:.15g}", *number);
  }
  if (!stored.empty() && stored.size() < format.least_digits &&
      std::ranges::all_of(stored, is_digit)) {
    stored.insert(0, format.least_digits - stored.size(), '0');
  }
  return stored;
}

}  // namespace banzuke::formats::history::xlsx
