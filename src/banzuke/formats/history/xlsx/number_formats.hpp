#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "banzuke/formats/history/date_spelling.hpp"

namespace banzuke::formats::history::xlsx {

/// As much of a cell's format as changes what its number means.
struct NumberFormat {
  enum class Kind : std::uint8_t { number, date, time };
  Kind kind = Kind::number;
  /// 3 for the format `000`, which shows 7 as `007`.
  std::uint8_t least_digits = 0;
};

/// One that a workbook names by its number alone.
NumberFormat built_in_format(int id);
/// From a code such as `yyyy-mm-dd`.
NumberFormat coded_format(std::string_view code);

/// A stored number as text that the readers of dates and numbers take in one way only.
std::string shown(std::string stored, NumberFormat format, DayZero day_zero);

}  // namespace banzuke::formats::history::xlsx
