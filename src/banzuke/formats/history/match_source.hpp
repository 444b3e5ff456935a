#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "banzuke/base/result.hpp"
#include "banzuke/match/report.hpp"

namespace banzuke::formats::history {

/// The cell that holds a player's name.
struct SeatCell {
  std::size_t line = 0;
  std::size_t column = 0;
};

struct FileMatch {
  Report report;
  /// One for each seat.
  std::vector<SeatCell> cells;
  bool id_is_made_up = false;

  /// The next seat, whose memory may be reused. `report.seats` is cut to size by `close`.
  SeatReport& add_seat(SeatCell cell) {
    cells.push_back(cell);
    if (report.seats.size() < cells.size()) report.seats.emplace_back();
    return report.seats[cells.size() - 1];
  }
  void close() { report.seats.resize(cells.size()); }
};

/// For a match whose seat on this line is one too many.
Error too_many_players(std::size_t line, std::string_view match);

class MatchSource {
 public:
  virtual ~MatchSource() = default;
  /// Whether `next` does too little to pay for handing its matches from one thread to another.
  [[nodiscard]] virtual bool is_quick() const { return false; }
  /// `match` is new, or was filled by this source before, and its memory is reused. False at the
  /// end.
  virtual Result<bool> next(FileMatch& match) = 0;
};

/// Shows `visit` each match in turn, on the calling thread, while a second thread reads a bounded
/// number ahead. Gives the source's error once the matches before it have been seen.
Result<void> for_each_match(MatchSource& source,
                            const std::function<void(const FileMatch&)>& visit);

}  // namespace banzuke::formats::history
