#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "banzuke/base/result.hpp"

namespace banzuke::formats::history {

/// The order of day, month and year in a date such as `01/02/03`.
enum class DateOrder : std::uint8_t { dmy, mdy, ymd };

inline constexpr std::array date_orders{DateOrder::dmy, DateOrder::mdy, DateOrder::ymd};

inline std::string_view name_of(DateOrder order) {
  return order == DateOrder::dmy ? "dmy" : order == DateOrder::mdy ? "mdy" : "ymd";
}

enum class DecimalMark : std::uint8_t { point, comma };

/// Gives a column of the file one of the usual headings, or the name `ignore`.
struct ColumnName {
  std::string name;
  /// The column's own heading, or its number from 1.
  std::string heading;
};

struct ColumnMap {
  std::vector<ColumnName> names;
  /// The file has no header, and `names` are its columns from the left.
  bool replaces_header = false;
};

/// Reads `player=Spieler,score=Punkte`, or `date,winner,loser` for a file with no header.
Result<ColumnMap> parse_columns(std::string_view text);

/// What a file may leave open. Whatever is not set here is worked out from the file.
struct Options {
  std::string encoding;
  std::optional<DateOrder> date_order;
  std::optional<DecimalMark> decimal_mark;
  ColumnMap columns;
  /// A workbook's sheet, by its name or its number from 1.
  std::string sheet;
  /// What stands between team-mates in one cell, or `none`.
  std::string team_separator;
  /// The most that a workbook may unpack to. A quarter of it may be held in memory.
  std::uint64_t unpacked_bytes = std::uint64_t{512} << 20;
  /// Whether a `"` can wrap a cell of separated text. If not, it is a letter like any other.
  bool quotes_wrap_cells = true;
};

/// Options as a person gives them, on a command line or in a query. Empty is not given.
struct OptionTexts {
  std::string encoding;
  std::string date_order;
  std::string decimal;
  std::string columns;
  std::string sheet;
  std::string team_separator;
  std::string quotes;
};

/// An error's field is the flag, such as `--date-order`.
Result<Options> parse_options(const OptionTexts& texts);

}  // namespace banzuke::formats::history
