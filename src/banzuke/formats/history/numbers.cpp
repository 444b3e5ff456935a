#include "banzuke/formats/history/numbers.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <fmt/core.h>

#include "banzuke/base/text.hpp"
#include "banzuke/formats/history/unicode.hpp"

namespace banzuke::formats::history {
namespace {

/// Whether what stands before a decimal mark is grouped as thousands are: `12`, `345`, `678`.
bool is_in_thousands(std::string_view whole, char grouper) {
  if (whole.starts_with('-')) whole.remove_prefix(1);
  const std::size_t first = whole.find(grouper);
  if (first == 0 || first > 3 || whole[0] == '0' || (whole.size() - first) % 4 != 0) return false;
  for (std::size_t at = 0; at < whole.size(); ++at) {
    const bool between_groups = at >= first && (at - first) % 4 == 0;
    if (between_groups ? whole[at] != grouper : !is_digit(whole[at])) return false;
  }
  return true;
}

std::optional<double> parse_number(std::string text, DecimalMark mark) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.erase(0, 1);
  // Japanese score sheets mark a loss with a triangle.
  for (const std::string_view minus : {"▲", "△"}) {
    if (text.starts_with(minus)) text.replace(0, minus.size(), 1, '-');
  }
  const char decimal = mark == DecimalMark::point ? '.' : ',';
  for (const char grouper : {decimal == '.' ? ',' : '.', ' ', '\''}) {
    if (text.find(grouper) == std::string::npos) continue;
    const std::string_view whole = std::string_view(text).substr(0, text.find(decimal));
    if (text.rfind(grouper) >= whole.size() || !is_in_thousands(whole, grouper))
      return std::nullopt;
    std::erase(text, grouper);
  }
  std::ranges::replace(text, ',', '.');
  double number = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  if (error != std::errc{} || stop != end || !std::isfinite(number)) return std::nullopt;
  return number;
}

/// A short number such as `-12,5` that can be read in one way only, quickly.
std::optional<double> plain_decimal(std::string_view cell) {
  const bool negative = cell.starts_with('-');
  if (negative) cell.remove_prefix(1);
  const std::size_t mark = std::ranges::find_if_not(cell, is_digit) - cell.begin();
  const std::optional<int> whole = plain_digits(cell.substr(0, mark));
  if (!whole) return std::nullopt;
  double number = *whole;
  if (mark < cell.size()) {
    const std::string_view decimals = cell.substr(mark + 1);
    const std::optional<int> part = plain_digits(decimals);
    if ((cell[mark] != '.' && cell[mark] != ',') || !part) return std::nullopt;
    // Three may be thousands. Up to 15 digits are exact, so one division rounds correctly.
    if (decimals.size() == 3 || decimals.size() > 6) return std::nullopt;
    double scale = 1;
    for (std::size_t digit = 0; digit < decimals.size(); ++digit) scale *= 10;
    number = (number * scale + *part) / scale;
  }
  return negative ? -number : number;
}

}  // namespace

Readings::Readings(std::string_view cell) {
  const std::string text = folded(cell);
  with_point = parse_number(text, DecimalMark::point);
  with_comma = parse_number(text, DecimalMark::comma);
}

Result<double> NumberReader::read(std::string_view cell) {
  if (const auto whole = plain_digits(cell)) return *whole;
  if (const auto decimal = plain_decimal(cell)) return *decimal;
  const auto [with_point, with_comma] = Readings(cell);
  if (!with_point && !with_comma) return invalid("", in_quotes(cell) + " is not a number");
  if (!with_point || !with_comma || with_point == with_comma) {
    return with_point ? *with_point : *with_comma;
  }
  if (is_typed_ && cell.find('.') != std::string_view::npos) return *with_point;
  if (!mark_) BANZUKE_TRY(settle_mark(cell));
  return mark_ == DecimalMark::point ? *with_point : *with_comma;
}

Result<void> NumberReader::settle_mark(std::string_view open_cell) {
  const auto [open_point, open_comma] = Readings(open_cell);
  const bool has_point = std::abs(*open_point) < std::abs(*open_comma);
  bool scale_matters = need_ == Need::size;
  const auto look = [&](std::string_view cell) {
    const auto [with_point, with_comma] = Readings(cell);
    if (with_point.has_value() != with_comma.has_value()) {
      mark_ = with_point ? DecimalMark::point : DecimalMark::comma;
    }
    scale_matters |= with_point && with_point == with_comma && *with_point != 0;
    return !mark_;
  };
  BANZUKE_TRY(scan_(look));
  // Where every score has the same doubt, either reading puts them in the same order.
  if (!mark_ && (!scale_matters || (has_point && point_is_decimal_))) {
    mark_ = DecimalMark::point;
  }
  if (mark_) return {};
  return invalid("", fmt::format("no number in the file tells decimals from thousands in {}; pass "
                                 "--decimal point for {}, or --decimal comma for {}",
                                 in_quotes(open_cell), *open_point, *open_comma));
}

Result<std::vector<double>> NumberReader::read_list(std::string_view cell) {
  if (cell.starts_with('[') && cell.ends_with(']')) cell = cell.substr(1, cell.size() - 2);
  std::string_view between = " ;|/\x1f";
  if (cell.find_first_of(between) == std::string_view::npos) between = ",";
  std::vector<double> numbers;
  while (!cell.empty()) {
    std::string_view item = cell.substr(0, cell.find_first_of(between));
    cell.remove_prefix(std::min(item.size() + 1, cell.size()));
    if (item.ends_with(',')) item.remove_suffix(1);
    if (item.empty()) continue;
    BANZUKE_ASSIGN(numbers.emplace_back(), read(item));
  }
  return numbers;
}

Result<int> parse_place(std::string_view cell) {
  const std::string text = folded(cell);
  std::string_view number = text;
  for (const std::string_view prefix : {"#", "=", "t-", "t"}) {
    if (number.starts_with(prefix)) number.remove_prefix(prefix.size());
  }
  for (const std::string_view suffix : {"=", ".", "st", "nd", "rd", "th", "位", "着"}) {
    if (number.ends_with(suffix)) number.remove_suffix(suffix.size());
  }
  if (const auto place = plain_digits(number); place >= 1) return *place;
  std::string decimal(number);
  std::ranges::replace(decimal, ',', '.');
  const std::optional<double> place = parse_number(decimal, DecimalMark::point);
  if (!place || *place < 1 || *place > 1e9 || *place != std::floor(*place)) {
    return invalid("", in_quotes(cell) + " is not a place: a whole number, from 1 for the best");
  }
  return static_cast<int>(*place);
}

}  // namespace banzuke::formats::history
