#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "banzuke/base/limits.hpp"
#include "banzuke/base/result.hpp"

namespace banzuke::formats::history {

struct Row {
  /// Where it begins, from 1.
  std::size_t line = 0;
  /// UTF-8, without the spaces around them. Valid until the next row is read.
  std::vector<std::string_view> cells;
  /// It comes from the same record as the row before: one JSON object can hold many players.
  bool continues = false;

  /// Empty past the row's end, and so for `no_column`.
  [[nodiscard]] std::string_view operator[](std::size_t column) const {
    return column < cells.size() ? cells[column] : std::string_view{};
  }
};

inline constexpr std::size_t no_column = std::string_view::npos;

/// Stands between the items of a cell that its format gave as a list. No name can hold it.
inline constexpr char list_separator = '\x1f';

/// As many as a spreadsheet has.
inline constexpr std::size_t most_columns = 16'384;

/// All that a file format has to supply.
class RowSource {
 public:
  virtual ~RowSource() = default;
  /// The next row that has anything in it, or false at the end.
  virtual Result<bool> next(Row& row) = 0;
};

/// Begins at the top of the file, apart from any other source that is open on it.
using OpenRows = std::function<std::unique_ptr<RowSource>()>;

inline std::string line_name(std::size_t line) { return "line " + std::to_string(line); }

inline Error line_too_long(std::size_t line) {
  return {ErrorCode::too_large, line_name(line),
          "is longer than the limit of " + std::to_string(limits::history_line_bytes) + " bytes"};
}

}  // namespace banzuke::formats::history
