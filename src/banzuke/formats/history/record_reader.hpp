#pragma once

#include "banzuke/formats/history/cell_reader.hpp"
#include "banzuke/formats/history/dates.hpp"
#include "banzuke/formats/history/match_source.hpp"
#include "banzuke/formats/history/team_cells.hpp"

namespace banzuke::formats::history {

/// Reads the cells that every form of history has.
class RecordReader : public CellReader {
 public:
  /// The table must outlive this.
  RecordReader(const Table& table, std::unique_ptr<RowSource> body, const Calendar& calendar,
               const Options& options);

  /// Begins a match with this row's id and date, and no seats. One that need not have an id, and
  /// has none, is numbered from 1.
  Result<void> begin_match(FileMatch& match, bool needs_id);
  /// Adds the row's duration and ground, which any row of a match may give.
  Result<void> read_circumstances(Report& report);
  Result<void> read_played_at(std::optional<Instant>& played_at);

  /// Adds a seat that has only its player.
  Result<void> add_player(FileMatch& match, std::size_t column, std::string_view written);
  /// The same for each player that a cell, or a part of it, names.
  Result<void> add_players(FileMatch& match, std::size_t column, std::string_view written);

  [[nodiscard]] const TeamCells& teams() const { return teams_; }

 private:
  const Columns& columns_;
  DateReader dates_;
  TeamCells teams_;
  std::vector<std::string_view> members_;
  std::size_t matches_ = 0;
  /// Neighbouring rows mostly share a date.
  std::string last_date_cell_;
  std::optional<Instant> last_date_;
};

}  // namespace banzuke::formats::history
