// A ladder's board and history as CSV.
#include "banzuke/service/spreadsheets.hpp"

#include "banzuke/base/text.hpp"
#include "banzuke/http/route.hpp"
#include "banzuke/service/jobs/jobs.hpp"

namespace banzuke::http {
namespace {

using namespace service;

using Sheet = Result<std::string> (*)(StoreReader&, const Ladder&, Period);

Result<std::string> whole_history(StoreReader& reader, const Ladder& ladder, Period period) {
  constexpr std::size_t most_bytes = std::size_t{256} << 20;
  return history_sheet(reader, ladder, period, most_bytes);
}

Result<void> get_sheet(Sheet sheet, const Call& call) {
  BANZUKE_ASSIGN(const LadderView* ladder, call.ladder());
  const std::string_view text = call.target.query("period").value_or("all");
  const std::optional<Period> period = formats::parse_period(text);
  if (!period) return invalid("period", in_quotes(text) + " is not all, or a month as YYYY-MM");
  call.backend.jobs.run<std::string>(
      [sheet, copy = ladder->ladder(), period = *period](Workshop& workshop) {
        return sheet(workshop.reader, copy, period);
      },
      [respond = std::move(call.respond)](Result<std::string> csv) {
        if (!csv) return respond(problem(csv.error()));
        respond(
            {.content_type = "text/csv; charset=utf-8",
             .body = std::move(*csv),
             .headers = {{"Content-Disposition", "attachment"}, {"Cache-Control", "no-store"}}});
      });
  return {};
}

}  // namespace

void add_spreadsheet_routes(Routes& routes) {
  routes.push_back({"GET", "/v1/ladders/{ladder}/history.csv", Role::admin,
                    std::bind_front(get_sheet, whole_history)});
  routes.push_back({"GET", "/v1/ladders/{ladder}/leaderboard.csv", Role::admin,
                    std::bind_front(get_sheet, board_sheet)});
}

}  // namespace banzuke::http
