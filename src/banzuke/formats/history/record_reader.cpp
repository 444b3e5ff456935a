#include "banzuke/formats/history/record_reader.hpp"

#include <algorithm>
#include <cmath>

#include "banzuke/base/text.hpp"
#include "banzuke/formats/history/result_words.hpp"
#include "banzuke/formats/history/unicode.hpp"

namespace banzuke::formats::history {
namespace {

NumberReader score_reader(const Table& table, std::optional<DecimalMark> mark) {
  std::vector<std::size_t> scores{table.columns[Field::score], table.columns[Field::result]};
  for (const Side& side : table.columns.sides) scores.push_back(side.score);
  return {
      table, [&table, scores](const auto& visit) { return table.scan(scores, visit); }, mark,
      table.columns.has(Field::game_scores) ? NumberReader::Need::size : NumberReader::Need::order};
}

}  // namespace

RecordReader::RecordReader(const Table& table, std::unique_ptr<RowSource> body,
                           const Calendar& calendar, const Options& options)
    : CellReader(table, std::move(body), score_reader(table, options.decimal_mark),
                 table.columns.first_player()),
      columns_(table.columns),
      dates_(table, calendar, options.date_order),
      teams_(table, options.team_separator) {}

Result<void> RecordReader::begin_match(FileMatch& match, bool needs_id) {
  Report& report = match.report;
  const std::string_view id = text(columns_[Field::match]);
  ++matches_;
  match.cells.clear();
  match.id_is_made_up = id.empty() && !needs_id;
  if (match.id_is_made_up) {
    report.id = std::to_string(matches_);
  } else {
    BANZUKE_TRY(read_text(columns_[Field::match], id, report.id));
    // A Japanese keyboard types either kind of digit.
    if (id[0] != '\'' && !std::ranges::all_of(id, is_ascii)) {
      if (std::string number = folded(id); plain_digits(number)) report.id = std::move(number);
    }
  }
  report.duration.reset();
  report.neutral = false;
  return read_played_at(report.played_at);
}

Result<void> RecordReader::read_circumstances(Report& report) {
  if (columns_.has(Field::neutral)) {
    BANZUKE_ASSIGN(const bool neutral, read_yes_or_no(columns_[Field::neutral]));
    report.neutral |= neutral;
  }
  if (!columns_.has(Field::duration)) return {};
  const std::size_t column = columns_[Field::duration];
  std::optional<double> seconds;
  BANZUKE_TRY(read_number(column, seconds));
  if (!seconds) return {};
  if (*seconds < 0 || *seconds > 1e9) {
    return fault(column, in_quotes(text(column)) + " is not from 0 to 1000000000 seconds");
  }
  report.duration = std::max(report.duration, {Duration{std::llround(*seconds * 1000)}});
  return {};
}

Result<void> RecordReader::read_played_at(std::optional<Instant>& played_at) {
  const std::size_t column = columns_[Field::played_at];
  const std::string_view cell = text(column);
  if (cell != last_date_cell_) {
    last_date_.reset();
    if (!means_unplayed(cell)) BANZUKE_TRY(store(column, dates_.read(cell), last_date_));
    last_date_cell_ = cell;
  }
  played_at = last_date_;
  return {};
}

Result<void> RecordReader::add_player(FileMatch& match, std::size_t column,
                                      std::string_view written) {
  if (match.cells.size() == limits::players_in_match) {
    return too_many_players(line(), match.report.id);
  }
  SeatReport& seat = match.add_seat({line(), column});
  seat.team.clear();
  return read_name(column, written, seat.player);
}

Result<void> RecordReader::add_players(FileMatch& match, std::size_t column,
                                       std::string_view written) {
  if (!teams_.may_hold_several(written)) return add_player(match, column, written);
  BANZUKE_TRY(teams_.split(written, members_));
  for (const std::string_view member : members_) BANZUKE_TRY(add_player(match, column, member));
  return {};
}

}  // namespace banzuke::formats::history
