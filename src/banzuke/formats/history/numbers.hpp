#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "banzuke/formats/history/options.hpp"
#include "banzuke/formats/history/sheet.hpp"

// Errors here have no field: the caller knows the cell.
namespace banzuke::formats::history {

/// Digits alone, and few enough for an int: what most cells are.
inline std::optional<int> plain_digits(std::string_view cell) {
  if (cell.empty() || cell.size() > 9) return std::nullopt;
  int number = 0;
  for (const char digit : cell) {
    if (digit < '0' || digit > '9') return std::nullopt;
    number = number * 10 + (digit - '0');
  }
  return number;
}

/// A cell's value under each decimal mark.
struct Readings {
  explicit Readings(std::string_view cell);

  std::optional<double> with_point;
  std::optional<double> with_comma;
};

/// Reads a table's numbers, with either decimal mark and with thousands grouped or not. Where one
/// such as `1,234` could be either, the table's other numbers have to settle it.
class NumberReader {
 public:
  /// Shows its argument each of the file's scores, until that returns false.
  using Scan = std::function<Result<void>(const std::function<bool(std::string_view)>&)>;

  /// Whether numbers need their true size, as when they are added up, or only their order.
  enum class Need : std::uint8_t { order, size };

  NumberReader(const Sheet& sheet, Scan scan, std::optional<DecimalMark> mark,
               Need need = Need::order)
      : scan_(std::move(scan)),
        point_is_decimal_(sheet.point_is_decimal),
        is_typed_(sheet.is_typed),
        need_(need),
        mark_(mark) {}

  /// Always finite.
  Result<double> read(std::string_view cell);
  /// Numbers with spaces, `;`, `|`, `/` or commas between them.
  Result<std::vector<double>> read_list(std::string_view cell);

 private:
  Result<void> settle_mark(std::string_view open_cell);

  Scan scan_;
  bool point_is_decimal_;
  bool is_typed_;
  Need need_;
  std::optional<DecimalMark> mark_;
};

/// Reads `1`, `1.0`, `1st`, `1.`, `#1`, `1位`, and a tie as `T1`, `=1` or `1=`.
Result<int> parse_place(std::string_view cell);

}  // namespace banzuke::formats::history
