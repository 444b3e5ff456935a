#pragma once

#include <string>
#include <vector>

#include "banzuke/formats/history/sheet.hpp"
#include "banzuke/formats/samples/headings.hpp"

namespace banzuke::formats::samples {

/// One sample as text, whatever the file's layout. Cells are folded, and have no currency signs.
struct Case {
  /// Its first.
  std::size_t line = 0;
  /// For each player. A cell that was blank is empty.
  std::vector<std::string> scores;
  std::vector<std::string> payouts;
  /// As often as the case gives it.
  std::vector<std::string> pots;
};

struct Cases {
  std::vector<Case> all;
  bool one_row_a_player = false;
};

Result<Cases> read_cases(const history::Sheet& sheet, const Headings& headings);

}  // namespace banzuke::formats::samples
