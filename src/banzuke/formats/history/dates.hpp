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
  Result<Instant> work_out(std::string_view cell);
  Result<void> settle_order(std::string_view open_cell);

  const Table& table_;
  Calendar calendar_;
  std::optional<DateOrder> order_;
  /// Recent cells by their hash, as a file that is out of order comes back to each date.
  std::vector<std::pair<std::string, Instant>> recent_;
};

}  // namespace banzuke::formats::history
