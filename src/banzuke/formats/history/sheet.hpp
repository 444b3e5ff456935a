#pragma once

#include "banzuke/formats/history/date_spelling.hpp"
#include "banzuke/formats/history/header.hpp"
#include "banzuke/formats/history/seekable_file.hpp"

namespace banzuke::formats::history {

/// A file whose format and header are known. Its rows can be read any number of times, by one
/// thread at a time.
struct Sheet {
  OpenRows open_rows;
  /// For people: `CSV in UTF-8`.
  std::string format;
  /// Whether the format itself suggests that `1.234` is a little over one.
  bool point_is_decimal = false;
  /// Whether the format knows numbers from text and each cell's column, as CSV does not.
  bool is_typed = false;
  /// Whether the format says which rows belong together, by `Row::continues`.
  bool is_grouped = false;
  DayZero day_zero = DayZero::in_1900;
  Header header;
  std::size_t rows_above_body = 0;

  /// The rows below the header.
  [[nodiscard]] Result<std::unique_ptr<RowSource>> open_body() const;
  /// Shows `visit` every cell of these columns that is not empty, until it returns false.
  Result<void> scan(const std::vector<std::size_t>& columns,
                    const std::function<bool(std::string_view)>& visit) const;
};

/// How to tell the header of one kind of file.
struct HeaderTest {
  /// How many of a row's cells are usual names of columns.
  std::function<std::size_t(const Row&)> count_known;
  /// Says what the sheet's header lacks, if anything.
  std::function<Result<void>(const Sheet&)> check;
};

/// Works out a file's format, and finds its header below any title. `file` must outlive the sheet.
Result<Sheet> open_sheet(std::FILE* file, const Options& options, const HeaderTest& test);

}  // namespace banzuke::formats::history
