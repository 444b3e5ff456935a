#include "banzuke/formats/history/sorted_matches.hpp"

#include <algorithm>

#include <boost/sort/pdqsort/pdqsort.hpp>
#include <fmt/core.h>

#include "banzuke/base/text.hpp"
#include "banzuke/formats/history/loaded_rows.hpp"
#include "banzuke/formats/history/order_watch.hpp"
#include "banzuke/formats/history/unicode.hpp"

namespace banzuke::formats::history {
namespace {

/// All the runs of one match, in the file's order.
using Match = std::span<const Run>;

/// Unlike std::sort, this takes one pass over what is in order already, or in reverse.
template <class T, class Less>
void sort_by(std::span<T> items, Less less) {
  boost::sort::pdqsort_branchless(items.begin(), items.end(), less);
}

/// Shows `visit` each stretch of neighbours that are `alike`.
template <class T, class Alike, class Visit>
void for_each_group(std::span<T> items, Alike alike, Visit visit) {
  for (auto first = items.begin(); first != items.end();) {
    const auto end =
        std::find_if(first + 1, items.end(), [&](const T& item) { return !alike(*first, item); });
    visit(std::span<T>(first, end));
    first = end;
  }
}

class Loaded final : public MatchSource {
 public:
  explicit Loaded(const Table& table) : table_(table) {}

  Result<void> load(MatchSource& source) {
    for (FileMatch match;;) {
      BANZUKE_ASSIGN(const bool more, source.next(match));
      if (!more) return {};
      BANZUKE_ASSIGN(const Run run, rows_.add(match, table_.columns.form == Form::long_form));
      runs_.push_back(run);
    }
  }

  /// Rows with one id and one date are a match. This leaves the matches by date, and then by id.
  Result<void> join_runs() {
    BANZUKE_TRY(fill_in_dates());
    const auto same_date = [](const Run& a, const Run& b) { return a.date == b.date; };
    const auto same_id = [](const Run& a, const Run& b) { return a.id == b.id; };
    sort_by(std::span(runs_), [](const Run& a, const Run& b) { return a.date < b.date; });
    matches_.reserve(runs_.size());
    for_each_group(std::span(runs_), same_date, [&](std::span<Run> day) {
      sort_by(day, [](const Run& a, const Run& b) { return a.id < b.id; });
      for_each_group(day, same_id, [&](std::span<Run> match) {
        std::ranges::sort(match, {}, &Run::first_seat);
        matches_.emplace_back(match);
      });
    });
    return table_.is_grouped ? check_none_is_scattered() : check_repeated_ids();
  }

  SameDate sort() {
    const auto same_date = [](Match a, Match b) { return a[0].date == b[0].date; };
    const auto sort_each_date = [&](const auto& less) {
      for_each_group(std::span(matches_), same_date,
                     [&](std::span<Match> day) { sort_by(day, less); });
    };
    const auto is_numbered = [&](Match match) { return is_digit(rows_.id_of(match[0]).back()); };
    const bool scattered = 2 * std::ranges::count_if(matches_, is_scattered) > std::ssize(matches_);
    if (scattered && std::ranges::all_of(matches_, is_numbered)) {
      if (!rows_.ids_are_in_order())
        sort_each_date([&](Match a, Match b) { return id_is_before(a, b); });
      return SameDate::by_id;
    }
    sort_each_date([](Match a, Match b) { return a[0].first_seat < b[0].first_seat; });
    if (scattered || !is_newest_first()) return SameDate::top_down;
    for_each_group(std::span(matches_), same_date,
                   [](std::span<Match> day) { std::ranges::reverse(day); });
    return SameDate::bottom_up;
  }

  [[nodiscard]] bool is_quick() const override { return true; }

  Result<bool> next(FileMatch& match) override {
    constexpr std::size_t ahead = 8;
    if (given_ == matches_.size()) return false;
    if (given_ + ahead < matches_.size()) {
      for (const Run& run : matches_[given_ + ahead]) rows_.prefetch(run);
    }
    BANZUKE_TRY(rows_.fill(matches_[given_++], match));
    return true;
  }

 private:
  static bool is_scattered(Match match) { return match.size() > 1; }

  [[nodiscard]] bool id_is_before(Match a, Match b) const {
    return counts_before(rows_.id_of(a[0]), rows_.id_of(b[0]));
  }

  /// A row with no date takes its match's, if that has exactly one. A fixture needs none.
  Result<void> fill_in_dates() {
    const auto is_dated = [](const Run& run) { return run.date != Run::no_date; };
    if (std::ranges::all_of(runs_, is_dated) || std::ranges::none_of(runs_, is_dated)) return {};
    boost::unordered_flat_map<std::uint64_t, Instant> only_date;
    for (const Run& run : runs_) {
      if (!is_dated(run)) continue;
      Instant& date = only_date.emplace(run.id, run.date).first->second;
      if (date != run.date) date = Run::no_date;
    }
    for (Run& run : runs_) {
      if (!is_dated(run)) run.date = only_date.emplace(run.id, Run::no_date).first->second;
      if (is_dated(run) || !rows_.has_outcome(run)) continue;
      return invalid(table_.cell_name(rows_.line_of(run), Field::played_at),
                     fmt::format("is empty, though other matches have a date; --columns ignore={} "
                                 "leaves the dates out",
                                 table_.columns[Field::played_at] + 1));
    }
    return {};
  }

  /// Where the format keeps a match together, a second part is a second match.
  [[nodiscard]] Result<void> check_none_is_scattered() const {
    const auto twice = std::ranges::find_if(matches_, is_scattered);
    if (twice == matches_.end()) return {};
    return invalid(table_.cell_name(rows_.line_of((*twice)[1]), Field::match),
                   fmt::format("match {} is on line {} too", in_quotes(rows_.id_of(twice->front())),
                               rows_.line_of(twice->front())));
  }

  /// An id on two dates is a slip of the pen, unless the file numbers its matches afresh each
  /// date. That shows in someone who played under one id twice.
  [[nodiscard]] Result<void> check_repeated_ids() const {
    const auto id = [](Match match) { return match[0].id; };
    if (table_.columns.form != Form::long_form ||
        std::ranges::adjacent_find(matches_, std::greater_equal{}, id) == matches_.end()) {
      return {};
    }
    std::vector<Match> by_id = matches_;
    // The runs are in date order.
    sort_by(std::span(by_id), [&](Match a, Match b) {
      return std::pair(id(a), a.data()) < std::pair(id(b), b.data());
    });
    const auto repeat = std::ranges::adjacent_find(by_id, {}, id);
    if (repeat == by_id.end()) return {};
    boost::unordered_flat_map<std::uint32_t, const Run*> last_match_of_player;
    for (const Match match : std::span(repeat, by_id.end())) {
      for (const Run& run : match) {
        for (std::size_t seat = run.first_seat; seat < run.first_seat + run.seats; ++seat) {
          const Run*& last = last_match_of_player[rows_.player_in(seat)];
          if (last != nullptr && last->id == run.id && last->date != run.date) return {};
          last = &run;
        }
      }
    }
    const auto [earlier, later] =
        std::minmax({rows_.line_of(repeat[0][0]), rows_.line_of(repeat[1][0])});
    return invalid(table_.cell_name(later, Field::played_at),
                   fmt::format("match {} has another date on line {}; give its rows one date, or "
                               "give two matches two ids",
                               in_quotes(rows_.id_of(repeat->front())), earlier));
  }

  /// The matches must be by date, and then in the file's order.
  [[nodiscard]] bool is_newest_first() const {
    std::size_t falls = 0;
    bool ids_rise_within_dates = true;
    // Of the date before this one. Every match of this one has to stand above it.
    std::optional<std::uint32_t> top_of_earlier;
    const auto is_dated = [](Match match) { return match[0].date != Run::no_date; };
    std::size_t first_of_date = std::ranges::find_if(matches_, is_dated) - matches_.begin();
    for (std::size_t index = first_of_date + 1; index < matches_.size(); ++index) {
      const Match match = matches_[index];
      if (match[0].date != matches_[index - 1][0].date) {
        ++falls;
        top_of_earlier = matches_[std::exchange(first_of_date, index)][0].first_seat;
      } else if (ids_rise_within_dates) {
        ids_rise_within_dates = id_is_before(matches_[index - 1], match);
      }
      if (top_of_earlier && match[0].first_seat > *top_of_earlier) return false;
    }
    // A spreadsheet that sorts by falling date keeps each date's rows as they were, which ids
    // show. Without ids, one fall alone may be a late result that was put at the top.
    return table_.columns.has(Field::match) ? falls > 0 && !ids_rise_within_dates : falls > 1;
  }

  const Table& table_;
  LoadedRows rows_;
  std::vector<Run> runs_;
  std::vector<Match> matches_;
  std::size_t given_ = 0;
};

}  // namespace

Result<SortedMatches> sort_matches(MatchSource& source, const Table& table) {
  auto loaded = std::make_unique<Loaded>(table);
  BANZUKE_TRY(loaded->load(source));
  BANZUKE_TRY(loaded->join_runs());
  const SameDate same_date = loaded->sort();
  return SortedMatches{std::move(loaded), same_date};
}

}  // namespace banzuke::formats::history
