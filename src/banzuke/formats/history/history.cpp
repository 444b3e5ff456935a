#include "banzuke/formats/history/history.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "banzuke/base/text.hpp"
#include "banzuke/formats/history/forms.hpp"
#include "banzuke/formats/history/id_watch.hpp"
#include "banzuke/formats/history/order_watch.hpp"
#include "banzuke/formats/history/sorted_matches.hpp"
#include "banzuke/match/seating.hpp"

namespace banzuke::formats::history {
namespace {

/// One reading of a table from its top.
struct Pass {
  Pass(const Table& table, std::unique_ptr<RowSource> body, const Calendar& calendar,
       const Options& options)
      : records(table, std::move(body), calendar, options),
        matches(table.columns.form == Form::long_form ? read_long_form(records, table, options)
                                                      : read_match_rows(records, table, unplayed)) {
  }

  RecordReader records;
  std::size_t unplayed = 0;
  std::unique_ptr<MatchSource> matches;
};

Result<std::unique_ptr<Pass>> begin_pass(const Table& table, const Calendar& calendar,
                                         const Options& options) {
  BANZUKE_ASSIGN(std::unique_ptr<RowSource> body, table.open_body());
  auto pass = std::make_unique<Pass>(table, std::move(body), calendar, options);
  BANZUKE_TRY(pass->records.advance());
  return pass;
}

/// The column that a part of a seat came from, or would have.
std::size_t column_of(std::string_view part, std::size_t player_column, const Columns& columns) {
  for (const Side& side : columns.sides) {
    if (std::ranges::count(side.players, player_column) == 0) continue;
    if (part == "place" && side.place != no_column) return side.place;
    return part == "score" && side.score != no_column ? side.score : player_column;
  }
  if (part == "player") return player_column;
  if (part == "team") return columns[Field::team];
  if (columns.has(Field::result)) return columns[Field::result];
  if (part == "score" && columns.has(Field::score)) return columns[Field::score];
  return columns[part != "game_scores" && columns.has(Field::place) ? Field::place
                                                                    : Field::game_scores];
}

Error located(const Error& refusal, const FileMatch& match, const Table& table) {
  for (std::size_t seat = 0; seat < match.cells.size(); ++seat) {
    const std::string prefix = seat_field(seat, "");
    if (!refusal.field.starts_with(prefix)) continue;
    const auto [line, player] = match.cells[seat];
    const std::size_t column =
        column_of(refusal.field.substr(prefix.size()), player, table.columns);
    return {refusal.code, table.header.cell_name(line, column), refusal.message};
  }
  if (match.id_is_made_up) return {refusal.code, line_name(match.cells[0].line), refusal.message};
  return {refusal.code, table.cell_name(match.cells[0].line, Field::match),
          "match " + in_quotes(match.report.id) + ": " + refusal.message};
}

/// Whether a match in long form has its players, and no outcome for any of them.
bool is_fixture(const Report& report) {
  return report.seats.size() > 1 && std::ranges::none_of(report.seats, [](const SeatReport& seat) {
           return seat.place || seat.score || seat.game_scores || seat.exit != Exit::none;
         });
}

struct Delivery {
  std::size_t matches = 0;
  std::size_t unplayed = 0;
  bool dated = false;
  IdWatch ids;
  /// The sink's first.
  std::optional<Error> refusal;
};

/// Reads on after a refusal, as the match may only have lacked rows that come later.
Result<Delivery> deliver(MatchSource& source, const Table& table, Sink& sink) {
  Delivery delivery;
  BANZUKE_TRY(for_each_match(source, [&](const FileMatch& match) {
    if (delivery.refusal) return;
    if (is_fixture(match.report)) {
      ++delivery.unplayed;
      return;
    }
    sink.next_is_from({match.cells[0].line, match.id_is_made_up});
    const Result<void> taken = sink.take(match.report);
    if (!taken) delivery.refusal = located(taken.error(), match, table);
    if (!match.id_is_made_up) delivery.ids.see(match.report);
    ++delivery.matches;
    delivery.dated = match.report.played_at.has_value();
  }));
  return delivery;
}

std::string describe_form(const Table& table) {
  const Columns& columns = table.columns;
  if (table.is_grouped) return "one object a match";
  if (columns.has(Field::members)) return "one row a side";
  if (columns.form == Form::long_form) return "one row a player";
  const auto headings = [&](const Side& side) {
    const auto& all = table.header.headings();
    std::string first = in_quotes(all[side.players.front()]);
    if (side.players.size() == 1) return first;
    return first + (side.players.size() == 2 ? " with " : " to ") +
           in_quotes(all[side.players.back()]);
  };
  return fmt::format("one row a match, {}{} {} {}", columns.form == Form::by_place ? "places " : "",
                     headings(columns.sides.front()),
                     columns.form == Form::two_sides          ? "against"
                     : columns.form == Form::winner_and_loser ? "over"
                                                              : "to",
                     headings(columns.sides.back()));
}

std::string_view describe_order(bool dated, std::optional<SameDate> sorted) {
  if (sorted == SameDate::by_id) return dated ? "sorted by date and id" : "no dates, sorted by id";
  if (!dated) return "no dates";
  if (sorted == SameDate::bottom_up) return "newest first";
  return sorted ? "sorted by date" : "in date order";
}

Result<Summary> summarise(const Table& table, const Pass& pass, const Delivery& delivery,
                          std::optional<SameDate> sorted) {
  if (delivery.refusal) return *delivery.refusal;
  Summary summary{.matches = delivery.matches,
                  .unplayed = pass.unplayed + delivery.unplayed,
                  .ids = delivery.ids.ids()};
  std::string& text = summary.description;
  text = fmt::format("{} {}; {}; {}{}; {}", summary.matches,
                     summary.matches == 1 ? "match" : "matches", table.format, describe_form(table),
                     pass.records.teams().describe(), describe_order(delivery.dated, sorted));
  if (summary.ids == Ids::repeated) text += "; some matches share an id";
  if (summary.unplayed > 0) text += fmt::format("; {} with no result skipped", summary.unplayed);
  text += table.header.describe_unused(table.columns.used());
  return summary;
}

}  // namespace

Result<Summary> read_history(std::FILE* file, const Calendar& calendar, const Options& options,
                             Sink& sink) {
  BANZUKE_ASSIGN(const Table table, open_table(file, options));

  BANZUKE_ASSIGN(std::unique_ptr<Pass> pass, begin_pass(table, calendar, options));
  OrderWatch watched(*pass->matches, table.columns.form == Form::long_form);
  BANZUKE_ASSIGN(Delivery delivery, deliver(watched, table, sink));
  if (watched.in_order()) return summarise(table, *pass, delivery, std::nullopt);

  sink.start_over();
  BANZUKE_ASSIGN(pass, begin_pass(table, calendar, options));
  BANZUKE_ASSIGN(const SortedMatches sorted, sort_matches(*pass->matches, table));
  BANZUKE_ASSIGN(delivery, deliver(*sorted.matches, table, sink));
  return summarise(table, *pass, delivery, sorted.same_date);
}

}  // namespace banzuke::formats::history
