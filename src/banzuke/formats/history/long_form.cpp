#include "banzuke/base/text.hpp"
#include "banzuke/formats/history/forms.hpp"
#include "banzuke/formats/history/result_words.hpp"
#include "banzuke/formats/history/unicode.hpp"

namespace banzuke::formats::history {
namespace {

class LongForm final : public MatchSource {
 public:
  LongForm(RecordReader& records, const Table& table, const Options& options)
      : records_(records),
        columns_(table.columns),
        is_grouped_(table.is_grouped),
        players_(columns_.first_player()),
        may_hold_teams_(columns_.has(Field::members) || !options.team_separator.empty()),
        has_rare_columns_(columns_.has(Field::game_scores) || columns_.has(Field::exit) ||
                          columns_.has(Field::keeps_place) || columns_.has(Field::duration) ||
                          columns_.has(Field::neutral) || columns_.has(Field::result)) {}

  Result<bool> next(FileMatch& match) override {
    if (records_.at_end()) return false;
    BANZUKE_TRY(records_.begin_match(match, !is_grouped_));
    id_cell_ = cell(Field::match);
    for (bool same_match = true; same_match;) {
      BANZUKE_TRY(add_row(match));
      BANZUKE_TRY(records_.advance());
      if (records_.at_end() || !has_id_of_match()) break;
      if (is_grouped_ && !records_.row().continues) break;
      // A sheet may give the date on a match's first row alone.
      std::optional<Instant> played_at;
      BANZUKE_TRY(records_.read_played_at(played_at));
      same_match = !played_at || played_at == match.report.played_at;
    }
    match.close();
    return true;
  }

 private:
  [[nodiscard]] std::string_view cell(Field field) const { return records_.text(columns_[field]); }

  /// Cells that were merged downward are saved as CSV with the id on a match's first row alone.
  /// The file's second row shows whether it is such a file; in any other, an empty id is a slip.
  bool has_id_of_match() {
    const std::string_view id = cell(Field::match);
    if (!ids_come_once_) ids_come_once_ = id.empty() && !is_grouped_;
    return id == id_cell_ || (id.empty() && *ids_come_once_);
  }

  Result<void> add_row(FileMatch& match) {
    const std::size_t first = match.cells.size();
    const std::string_view players = records_.text(players_);
    BANZUKE_TRY(may_hold_teams_ ? records_.add_players(match, players_, players)
                                : records_.add_player(match, players_, players));
    std::vector<SeatReport>& seats = match.report.seats;
    BANZUKE_TRY(read_seat(seats[first], match.report));
    for (std::size_t mate = first + 1; mate < match.cells.size(); ++mate) {
      if (seats[first].team.empty()) seats[first].team = seats[first].player;
      std::string player = std::move(seats[mate].player);
      seats[mate] = seats[first];
      seats[mate].player = std::move(player);
    }
    return {};
  }

  Result<void> read_seat(SeatReport& seat, Report& report) {
    if (const std::string_view team = cell(Field::team); !is_no_name(team)) {
      BANZUKE_TRY(records_.read_name(columns_[Field::team], team, seat.team));
    }
    BANZUKE_TRY(records_.read_place(columns_[Field::place], seat.place));
    BANZUKE_TRY(records_.read_number(columns_[Field::score], seat.score));
    if (!has_rare_columns_) return {};
    if (columns_.has(Field::result)) {
      BANZUKE_ASSIGN(seat.place, read_result());
    }

    BANZUKE_TRY(records_.read_numbers(columns_[Field::game_scores], seat.game_scores));
    BANZUKE_ASSIGN(seat.exit, read_exit());
    BANZUKE_ASSIGN(seat.keeps_place, records_.read_yes_or_no(columns_[Field::keeps_place]));
    return records_.read_circumstances(report);
  }

  /// As a place.
  [[nodiscard]] Result<std::optional<int>> read_result() const {
    const std::string_view written = cell(Field::result);
    if (means_unplayed(written)) return std::optional<int>();
    const std::string word = folded(written);
    const std::optional<Outcome> outcome = means_draw(word) ? Outcome::draw : parse_result(word);
    if (outcome) return std::optional(outcome == Outcome::second_won ? 2 : 1);
    return records_.fault(columns_[Field::result],
                          in_quotes(written) +
                              " is not win, loss or draw; --columns names a "
                              "column that holds a place or a score");
  }

  [[nodiscard]] Result<Exit> read_exit() const {
    const std::string_view written = cell(Field::exit);
    if (is_blank(written)) return Exit::none;
    if (const std::optional<Exit> named = exit_named(folded(written))) return *named;
    return records_.fault(columns_[Field::exit],
                          in_quotes(written) + " is not disconnect, concede or empty");
  }

  RecordReader& records_;
  const Columns& columns_;
  bool is_grouped_;
  std::size_t players_;
  bool may_hold_teams_;
  bool has_rare_columns_;
  std::string id_cell_;
  std::optional<bool> ids_come_once_;
};

}  // namespace

std::unique_ptr<MatchSource> read_long_form(RecordReader& records, const Table& table,
                                            const Options& options) {
  return std::make_unique<LongForm>(records, table, options);
}

}  // namespace banzuke::formats::history
