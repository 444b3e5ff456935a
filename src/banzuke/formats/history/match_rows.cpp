#include <algorithm>

#include "banzuke/base/text.hpp"
#include "banzuke/formats/history/forms.hpp"
#include "banzuke/formats/history/result_words.hpp"
#include "banzuke/formats/history/unicode.hpp"

namespace banzuke::formats::history {
namespace {

/// A side in the row at hand.
struct Seated {
  const Side* columns;
  std::size_t first_seat;
  std::size_t end_seat;
  std::optional<double> score;
  std::optional<int> place;
};

/// The columns that are all blank until a match has been played.
std::vector<std::size_t> outcome_columns(const Columns& columns) {
  std::vector<std::size_t> all{columns[Field::result], columns[Field::winner]};
  for (const Side& side : columns.sides) {
    all.insert(all.end(), {side.score, side.place});
    if (columns.form == Form::two_sides || columns.form == Form::many_sides) continue;
    all.insert(all.end(), side.players.begin(), side.players.end());
  }
  std::erase(all, no_column);
  return all;
}

class MatchRows final : public MatchSource {
 public:
  MatchRows(RecordReader& records, const Table& table, std::size_t& unplayed)
      : records_(records),
        table_(table),
        columns_(table.columns),
        outcome_columns_(outcome_columns(columns_)),
        is_duel_(columns_.form == Form::two_sides || columns_.form == Form::winner_and_loser),
        unplayed_(unplayed) {}

  Result<bool> next(FileMatch& match) override {
    for (; !records_.at_end() && is_fixture(); ++unplayed_) BANZUKE_TRY(records_.advance());
    if (records_.at_end()) return false;

    BANZUKE_TRY(records_.begin_match(match, false));
    BANZUKE_TRY(records_.read_circumstances(match.report));
    sides_.clear();
    for (const Side& side : columns_.sides) BANZUKE_TRY(read_side(side, match));
    if (sides_.empty()) return records_.fault(columns_.sides[0].players[0], "is empty");
    match.close();
    if (columns_.form != Form::by_place) BANZUKE_TRY(is_duel_ ? decide_duel() : decide_table());

    for (const Seated& side : sides_) {
      for (std::size_t index = side.first_seat; index < side.end_seat; ++index) {
        SeatReport& seat = match.report.seats[index];
        if (side.end_seat - side.first_seat > 1)
          seat.team = std::to_string(&side - sides_.data() + 1);
        seat.place = side.place;
        seat.score = side.score;
      }
    }
    BANZUKE_TRY(records_.advance());
    return true;
  }

 private:
  [[nodiscard]] std::string_view cell(Field field) const { return records_.text(columns_[field]); }

  /// A row that stops short of its outcome is not one: the file may have been cut.
  [[nodiscard]] bool is_fixture() const {
    const bool names_decide =
        columns_.form == Form::winner_and_loser || columns_.form == Form::by_place;
    return std::ranges::all_of(outcome_columns_, [&](std::size_t column) {
      const std::string_view text = records_.text(column);
      const bool may_be_name = names_decide || column == columns_[Field::winner];
      return records_.reaches(column) &&
             (text.empty() ||
              (may_be_name ? !is_player(text) && is_blank(text) : means_unplayed(text)));
    });
  }

  /// Whether a `winner` cell that looks blank is a player of the row.
  [[nodiscard]] bool is_player(std::string_view text) const {
    if (text.size() > 4) return true;
    if (!columns_.has(Field::winner)) return !is_no_name(text);
    return std::ranges::any_of(columns_.sides, [&](const Side& side) {
      return !is_no_name(text) && records_.text(side.players[0]) == text;
    });
  }

  Result<void> read_side(const Side& side, FileMatch& match) {
    Seated seated{&side, match.cells.size()};
    BANZUKE_TRY(records_.read_number(side.score, seated.score));
    if (side.place != no_column) BANZUKE_TRY(records_.read_place(side.place, seated.place));
    const bool is_needed = is_duel_ || seated.score || seated.place;
    if (columns_.form == Form::by_place) {
      seated.place = static_cast<int>(&side - columns_.sides.data()) + 1;
    }
    for (const std::size_t column : side.players) {
      std::string_view names = records_.text(column);
      if ((!is_needed || side.players.size() > 1) && is_no_name(names)) continue;
      // Within a place, this sign stands between sides that tie.
      constexpr std::string_view tie = " = ";
      for (std::size_t at = 0;
           columns_.form == Form::by_place && (at = names.find(tie)) != std::string_view::npos;) {
        BANZUKE_TRY(records_.add_players(match, column, trimmed(names.substr(0, at))));
        seated.end_seat = match.cells.size();
        sides_.push_back(seated);
        seated.first_seat = seated.end_seat;
        names = trimmed(names.substr(at + tie.size()));
      }
      BANZUKE_TRY(records_.add_players(match, column, names));
    }
    seated.end_seat = match.cells.size();
    if (seated.end_seat > seated.first_seat) {
      sides_.push_back(seated);
    } else if (is_needed) {
      return records_.fault(side.players[0], "is empty");
    }
    seats_ = &match.report.seats;
    return {};
  }

  Result<void> decide_duel() {
    Seated& first = sides_[0];
    Seated& second = sides_[1];
    Outcome outcome = Outcome::first_won;
    const bool has_result = columns_.has(Field::result) && !means_unplayed(cell(Field::result));
    if (has_result && !first.score && !second.score) BANZUKE_TRY(take_scores_from_result());
    if (columns_.form == Form::winner_and_loser) {
      BANZUKE_ASSIGN(outcome, read_draw_flag());
    } else if (names_a_winner()) {
      BANZUKE_ASSIGN(outcome, read_outcome(Field::winner));
    } else if (has_result) {
      BANZUKE_ASSIGN(outcome, read_outcome(Field::result));
    } else if (first.score && second.score) {
      outcome = outcome_of(*first.score, *second.score);
    } else {
      return missing_outcome((first.score ? second : first).columns->score);
    }
    first.place = outcome == Outcome::second_won ? 2 : 1;
    second.place = outcome == Outcome::first_won ? 2 : 1;
    return {};
  }

  /// Places and scores speak for themselves. With only a winner, the rest share second place.
  Result<void> decide_table() {
    const auto is_decided = [](const Seated& side) { return side.place || side.score; };
    if (!names_a_winner() || std::ranges::any_of(sides_, is_decided)) return {};
    const Seated* winner = side_named(Field::winner);
    if (winner == nullptr && !means_draw(folded(cell(Field::winner))))
      return unknown(Field::winner);
    for (Seated& side : sides_) side.place = winner == nullptr || &side == winner ? 1 : 2;
    return {};
  }

  [[nodiscard]] bool names_a_winner() const {
    const std::string_view winner = cell(Field::winner);
    return !winner.empty() && (is_player(winner) || !is_blank(winner));
  }

  /// `3-1` is a score. So is `1-0`, unless the file has only such results as chess does.
  Result<void> take_scores_from_result() {
    if (!results_are_scores_) {
      constexpr int most_looked_at = 10'000;
      results_are_scores_ = false;
      BANZUKE_TRY(
          table_.scan({columns_[Field::result]}, [&, seen = 0](std::string_view text) mutable {
            const auto line = parse_score_line(folded(text));
            results_are_scores_ = line && (*line)[0] + (*line)[1] > 1;
            return !*results_are_scores_ && ++seen < most_looked_at;
          }));
    }
    if (!*results_are_scores_) return {};
    if (const auto line = parse_score_line(folded(cell(Field::result)))) {
      sides_[0].score = (*line)[0];
      sides_[1].score = (*line)[1];
    }
    return {};
  }

  [[nodiscard]] Error missing_outcome(std::size_t score) const {
    const std::size_t column = score != no_column            ? score
                               : columns_.has(Field::result) ? columns_[Field::result]
                                                             : columns_[Field::winner];
    return records_.fault(column, "is empty, and nothing else in the row says who won");
  }

  [[nodiscard]] Result<Outcome> read_draw_flag() const {
    if (cell(Field::draw).empty()) return Outcome::first_won;
    if (means_draw(folded(cell(Field::draw)))) return Outcome::draw;
    BANZUKE_ASSIGN(const bool drawn, records_.read_yes_or_no(columns_[Field::draw]));
    return drawn ? Outcome::draw : Outcome::first_won;
  }

  [[nodiscard]] Result<Outcome> read_outcome(Field field) const {
    const auto won_by = [&](const Seated& side) {
      return &side == sides_.data() ? Outcome::first_won : Outcome::second_won;
    };
    for (const Seated& side : sides_) {
      if (cell(field) == records_.text(side.columns->players[0])) return won_by(side);
    }
    const std::string word = folded(cell(field));
    if (const auto result = field == Field::result ? parse_result(word) : std::nullopt)
      return *result;
    if (means_draw(word)) return Outcome::draw;
    const Seated* winner = side_named(field);
    return winner != nullptr ? Result<Outcome>(won_by(*winner)) : unknown(field);
  }

  [[nodiscard]] Error unknown(Field field) const {
    return records_.fault(
        columns_[field], in_quotes(cell(field)) + (field == Field::result
                                                       ? " is not a result such as 1-0, 0-1 or draw"
                                                       : " is no side's name, nor draw"));
  }

  /// The one side that a cell names, by a player or else by its column; or null.
  [[nodiscard]] const Seated* side_named(Field field) const {
    const auto only = [&](const auto& fits) -> const Seated* {
      return std::ranges::count_if(sides_, fits) == 1 ? &*std::ranges::find_if(sides_, fits)
                                                      : nullptr;
    };
    const auto is_written = [&](const Seated& side) {
      return records_.text(side.columns->players[0]) == cell(field);
    };
    if (const Seated* named = only(is_written)) return named;
    const std::string word = folded(cell(field));
    const Seated* named = only([&](const Seated& side) {
      const std::span seats(seats_->data() + side.first_seat, side.end_seat - side.first_seat);
      return word == folded(records_.text(side.columns->label)) ||
             word == folded(records_.text(side.columns->players[0])) ||
             std::ranges::any_of(seats,
                                 [&](const auto& seat) { return word == folded(seat.player); });
    });
    if (named != nullptr) return named;
    const std::string key = heading_key(word);
    return only([&](const Seated& side) { return names_column(field, key, *side.columns); });
  }

  /// `white`, `H` for `home_team`, `2` or `Team 2` for `player2`. As a result, a lone digit is a
  /// number of points instead.
  [[nodiscard]] bool names_column(Field field, const std::string& key, const Side& side) const {
    if (key.empty() || (is_digit(key[0]) && field == Field::result)) return false;
    for (const char* word : {"", "team", "player", "side", "p"}) {
      if (key == word + side.mark || key == side.mark + word) return true;
    }
    if (key.size() == 1) return !is_digit(key[0]) && side.mark[0] == key[0];
    return key == heading_key(table_.header.headings()[side.players[0]]);
  }

  RecordReader& records_;
  const Table& table_;
  const Columns& columns_;
  std::vector<std::size_t> outcome_columns_;
  bool is_duel_;
  std::size_t& unplayed_;
  std::optional<bool> results_are_scores_;
  std::vector<Seated> sides_;
  const std::vector<SeatReport>* seats_ = nullptr;
};

}  // namespace

std::unique_ptr<MatchSource> read_match_rows(RecordReader& records, const Table& table,
                                             std::size_t& unplayed) {
  return std::make_unique<MatchRows>(records, table, unplayed);
}

}  // namespace banzuke::formats::history
