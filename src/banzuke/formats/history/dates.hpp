#pragma once

#include <optional>
#include <string_view>

#include "banzuke/formats/history/columns.hpp"
#include "banzuke/formats/history/date_spelling.hpp"

namespace banzuke::formats::history {

/// Reads a table's dates in their usual spellings. Where one leaves the order of day and month
/// open, the table's other dates have to settle it.
class DateReader {
 public:
  /// The table must outlive this.
  DateReader(const Table& table, Calendar calendar, std::optional<DateOrder> order)
      : table_(table), calendar_(std::move(calendar)), order_(order) {}

  /// An error has no field: the caller knows the cell.
  Result<Instant> read(std::string_view cell);

 private:
  Result<void> settle_order(std::string_view open_cell);

  const Table& table_;
  Calendar calendar_;
  std::optional<DateOrder> order_;
};

}  // namespace banzuke::formats::history
