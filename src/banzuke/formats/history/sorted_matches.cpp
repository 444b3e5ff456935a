#include "banzuke/formats/history/sorted_matches.hpp"

#include <algorithm>
#include <deque>
#include <span>

#include <boost/unordered/unordered_flat_map.hpp>
#include <fmt/core.h>

#include "banzuke/base/text.hpp"
#include "banzuke/formats/history/order_watch.hpp"
#include "banzuke/formats/history/unicode.hpp"

namespace banzuke::formats::history {
namespace {

/// Texts by number.
class Names {
 public:
  /// The same number for the same text.
  std::uint32_t share(const std::string& text) {
    if (const auto known = numbers_.find(text); known != numbers_.end()) return known->second;
    const std::uint32_t number = add(text);
    numbers_.emplace(texts_.back(), number);
    return number;
  }
  std::uint32_t add(const std::string& text) {
    texts_.push_back(text);
    return static_cast<std::uint32_t>(texts_.size() - 1);
  }
  const std::string& operator[](std::uint32_t number) const { return texts_[number]; }

 private:
  std::deque<std::string> texts_;
  boost::unordered_flat_map<std::string_view, std::uint32_t> numbers_;
};

/// A SeatReport in a third of the room.
struct Seat {
  std::size_t line;
  std::optional<double> score;
  std::uint32_t player;
  std::uint32_t team;
  /// 0 for none.
  int place;
  std::uint16_t column;
  Exit exit;
  bool keeps_place;
};

/// Neighbouring rows of one match.
struct Run {
  std::optional<Instant> date;
  std::optional<Duration> duration;
  std::size_t first_seat;
  std::uint32_t seats;
  std::uint32_t id;
  bool id_is_made_up;
  bool neutral;
};

/// All the runs of one match, in the file's order.
using Match = std::span<const Run>;

class Loaded final : public MatchSource {
 public:
  explicit Loaded(const Table& table) : table_(table) {}

  void add(const FileMatch& match) {
    const Report& report = match.report;
    const bool spans_rows = table_.columns.form == Form::long_form && !match.id_is_made_up;
    runs_.push_back({report.played_at, report.duration, seats_.size(),
                     static_cast<std::uint32_t>(match.cells.size()),
                     spans_rows ? ids_.share(report.id) : ids_.add(report.id), match.id_is_made_up,
                     report.neutral});
    for (std::size_t index = 0; index < match.cells.size(); ++index) {
      const SeatReport& seat = report.seats[index];
      const auto [line, column] = match.cells[index];
      if (seat.game_scores) game_scores_[seats_.size()] = *seat.game_scores;
      seats_.push_back({line, seat.score, names_.share(seat.player), names_.share(seat.team),
                        seat.place.value_or(0), static_cast<std::uint16_t>(column), seat.exit,
                        seat.keeps_place});
    }
  }

  /// Rows with one id and one date are a match.
  Result<void> join_runs() {
    BANZUKE_TRY(fill_in_dates());
    std::ranges::sort(runs_, {},
                      [](const Run& run) { return std::tie(run.id, run.date, run.first_seat); });
    for (auto first = runs_.begin(); first != runs_.end();) {
      const auto end = std::find_if(first, runs_.end(), [&](const Run& run) {
        return run.id != first->id || run.date != first->date;
      });
      if (table_.is_grouped && end - first > 1) {
        return invalid(
            table_.cell_name(line_of(first[1]), Field::match),
            fmt::format("match {} is on line {} too", in_quotes(ids_[first->id]), line_of(*first)));
      }
      matches_.emplace_back(first, end);
      first = end;
    }
    return table_.is_grouped ? Result<void>() : check_repeated_ids();
  }

  SameDate sort() {
    std::ranges::sort(matches_, {}, [](Match match) { return match[0].first_seat; });
    const SameDate same_date = choose_same_date();
    std::ranges::sort(matches_, [&](Match a, Match b) {
      if (a[0].date != b[0].date) return a[0].date < b[0].date;
      if (same_date == SameDate::by_id) return counts_before(id_of(a), id_of(b));
      if (same_date == SameDate::bottom_up) return b[0].first_seat < a[0].first_seat;
      return a[0].first_seat < b[0].first_seat;
    });
    return same_date;
  }

  Result<bool> next(FileMatch& out) override {
    if (given_ == matches_.size()) return false;
    const Match match = matches_[given_++];
    Report& report = out.report;
    report.id = id_of(match);
    report.played_at = match[0].date;
    report.duration.reset();
    report.neutral = false;
    out.id_is_made_up = match[0].id_is_made_up;
    out.cells.clear();
    for (const Run& run : match) {
      report.duration = std::max(report.duration, run.duration);
      report.neutral |= run.neutral;
      for (std::size_t index = run.first_seat; index < run.first_seat + run.seats; ++index) {
        const Seat& seat = seats_[index];
        if (out.cells.size() == limits::players_in_match) {
          return too_many_players(seat.line, report.id);
        }
        fill(out.add_seat({seat.line, seat.column}), index);
      }
    }
    out.close();
    return true;
  }

 private:
  [[nodiscard]] const std::string& id_of(Match match) const { return ids_[match[0].id]; }
  [[nodiscard]] std::size_t line_of(const Run& run) const { return seats_[run.first_seat].line; }

  void fill(SeatReport& report, std::size_t index) const {
    const Seat& seat = seats_[index];
    report.player = names_[seat.player];
    report.team = names_[seat.team];
    report.place = seat.place == 0 ? std::nullopt : std::optional(seat.place);
    report.score = seat.score;
    report.exit = seat.exit;
    report.keeps_place = seat.keeps_place;
    if (game_scores_.empty()) return;
    const auto games = game_scores_.find(index);
    report.game_scores = games == game_scores_.end() ? std::nullopt : std::optional(games->second);
  }

  /// A row with no date takes its match's, if that has exactly one.
  Result<void> fill_in_dates() {
    const auto is_dated = [](const Run& run) { return run.date.has_value(); };
    if (std::ranges::all_of(runs_, is_dated) || std::ranges::none_of(runs_, is_dated)) return {};
    boost::unordered_flat_map<std::uint32_t, std::optional<Instant>> only_date;
    for (const Run& run : runs_) {
      if (!run.date) continue;
      std::optional<Instant>& date = only_date.emplace(run.id, run.date).first->second;
      if (date != run.date) date.reset();
    }
    for (Run& run : runs_) {
      if (!run.date) run.date = only_date[run.id];
      if (run.date) continue;
      return invalid(table_.cell_name(line_of(run), Field::played_at),
                     fmt::format("is empty, though other matches have a date; --columns ignore={} "
                                 "leaves the dates out",
                                 table_.columns[Field::played_at] + 1));
    }
    return {};
  }

  /// An id on two dates is a slip of the pen, unless the file numbers its matches afresh each
  /// date. That shows in someone who played under one id twice.
  [[nodiscard]] Result<void> check_repeated_ids() const {
    const auto same_id = [](Match a, Match b) { return a[0].id == b[0].id; };
    const auto repeat = std::ranges::adjacent_find(matches_, same_id);
    if (repeat == matches_.end()) return {};
    boost::unordered_flat_map<std::uint32_t, const Run*> last_match_of_player;
    for (const Match match : std::span(repeat, matches_.end())) {
      for (const Run& run : match) {
        for (std::size_t seat = run.first_seat; seat < run.first_seat + run.seats; ++seat) {
          const Run*& last = last_match_of_player[seats_[seat].player];
          if (last != nullptr && last->id == run.id && last->date != run.date) return {};
          last = &run;
        }
      }
    }
    const auto [earlier, later] = std::minmax({line_of(repeat[0][0]), line_of(repeat[1][0])});
    return invalid(table_.cell_name(later, Field::played_at),
                   fmt::format("match {} has another date on line {}; give its rows one date, or "
                               "give two matches two ids",
                               in_quotes(id_of(*repeat)), earlier));
  }

  /// Looks at the matches in the order of their first rows.
  [[nodiscard]] SameDate choose_same_date() const {
    const auto is_scattered = [](Match match) { return match.size() > 1; };
    if (2 * std::ranges::count_if(matches_, is_scattered) > std::ssize(matches_)) {
      const auto is_numbered = [&](Match match) { return is_digit(id_of(match).back()); };
      return std::ranges::all_of(matches_, is_numbered) ? SameDate::by_id : SameDate::top_down;
    }
    std::size_t falls = 0;
    bool ids_rise_within_dates = true;
    for (std::size_t index = 1; index < matches_.size(); ++index) {
      const Match above = matches_[index - 1];
      const Match below = matches_[index];
      if (below[0].date > above[0].date) return SameDate::top_down;
      if (below[0].date < above[0].date) {
        ++falls;
      } else if (!counts_before(id_of(above), id_of(below))) {
        ids_rise_within_dates = false;
      }
    }
    // A spreadsheet that sorts by falling date keeps each date's rows as they were, which ids
    // show. Without ids, one fall alone may be a late result that was put at the top.
    const bool reversed =
        table_.columns.has(Field::match) ? falls > 0 && !ids_rise_within_dates : falls > 1;
    return reversed ? SameDate::bottom_up : SameDate::top_down;
  }

  const Table& table_;
  Names ids_;
  Names names_;
  std::deque<Seat> seats_;
  /// By seat.
  boost::unordered_flat_map<std::size_t, std::vector<double>> game_scores_;
  std::vector<Run> runs_;
  std::vector<Match> matches_;
  std::size_t given_ = 0;
};

}  // namespace

Result<SortedMatches> sort_matches(MatchSource& source, const Table& table) {
  auto loaded = std::make_unique<Loaded>(table);
  // On this thread alone: there is too little to do with a match to pay for handing it over.
  for (FileMatch match;; loaded->add(match)) {
    BANZUKE_ASSIGN(const bool more, source.next(match));
    if (!more) break;
  }
  BANZUKE_TRY(loaded->join_runs());
  const SameDate same_date = loaded->sort();
  return SortedMatches{std::move(loaded), same_date};
}

}  // namespace banzuke::formats::history
