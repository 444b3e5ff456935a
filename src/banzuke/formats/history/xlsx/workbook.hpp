#pragma once

#include <deque>

#include "banzuke/formats/history/rows.hpp"
#include "banzuke/formats/history/xlsx/archive.hpp"
#include "banzuke/formats/history/xlsx/number_formats.hpp"

namespace banzuke::formats::history::xlsx {

/// A worksheet.
struct Tab {
  std::string name;
  std::int64_t part = 0;
  bool hidden = false;
};

/// All of an xlsx file but its cells.
struct Workbook {
  std::unique_ptr<Archive> archive;
  std::vector<Tab> tabs;
  DayZero day_zero = DayZero::in_1900;
  /// By a cell's style.
  std::vector<NumberFormat> formats;
  /// The shared strings end to end, and where each ends.
  std::string shared_text;
  std::deque<std::size_t> shared_ends;
};

Result<std::shared_ptr<const Workbook>> read_workbook(const SeekableFile& file,
                                                      std::uint64_t unpacked_limit);

/// A row's line is its number in the sheet. A cell that is merged downward is in each of its rows.
Result<OpenRows> open_tab(const std::shared_ptr<const Workbook>& book, const Tab& tab);

}  // namespace banzuke::formats::history::xlsx
