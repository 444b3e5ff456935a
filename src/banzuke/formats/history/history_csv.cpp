#include "banzuke/formats/history/history_csv.hpp"

#include <fmt/format.h>

#include "banzuke/formats/calendar.hpp"
#include "banzuke/formats/csv_writer.hpp"
#include "banzuke/formats/report_json.hpp"

namespace banzuke::formats::history {

std::string history_csv_header() {
  std::string out(spreadsheet_start);
  CsvWriter(out).text_row({"match", "played_at", "player", "team", "place", "score", "game_scores",
                           "exit", "keeps_place", "duration_s", "neutral"});
  return out;
}

void append_history_csv(std::string& out, const Report& report) {
  const std::string played_at = report.played_at ? format_instant(*report.played_at) : "";
  CsvWriter csv(out);
  for (const SeatReport& seat : report.seats) {
    csv.name(report.id).text(played_at).name(seat.player).name(seat.team);
    csv.number(seat.place).number(seat.score);
    // The brackets keep a spreadsheet from taking the list for a number, a date or a formula.
    csv.text(seat.game_scores ? fmt::format("[{}]", fmt::join(*seat.game_scores, " ")) : "");
    csv.text(name_of(seat.exit)).text(seat.keeps_place ? "true" : "");
    report.duration ? csv.number(to_seconds(*report.duration)) : csv.empty();
    csv.text(report.neutral ? "true" : "").end_row();
  }
}

}  // namespace banzuke::formats::history
