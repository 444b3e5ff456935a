#include "banzuke/service/import/import.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "banzuke/base/text.hpp"

namespace banzuke::service {

Result<void> check_request(const ImportRequest& request) {
  constexpr std::size_t longest_source = 40;
  if (request.ratings && !request.source.empty())
    return invalid("--source", "is for matches, and not for starting ratings");
  // It goes into the ids of matches, and so into addresses.
  const auto is_plain = [](char each) {
    return (each >= 'a' && each <= 'z') || (each >= 'A' && each <= 'Z') ||
           (each >= '0' && each <= '9') || each == '-' || each == '_';
  };
  if (request.source.size() <= longest_source && std::ranges::all_of(request.source, is_plain))
    return {};
  return invalid("--source", fmt::format("{} is not a name of up to {} letters, digits, - and _",
                                         in_quotes(request.source), longest_source));
}

Error too_many_players(const ImportRequest& request) {
  return {ErrorCode::too_large,
          {},
          fmt::format("is past the {} entries of players that a server takes from one file; split "
                      "the file, or import it without --url",
                      request.most_players)};
}

Result<ImportReport> import_file(std::FILE* file, const ImportRequest& request,
                                 Workshop& workshop) {
  BANZUKE_TRY(check_request(request));
  BANZUKE_ASSIGN(std::vector<LadderRow> rows, workshop.reader.ladders());
  const auto row = std::ranges::find(rows, request.ladder, &LadderRow::id);
  if (row == rows.end()) {
    std::vector<std::string_view> ids;
    ids.reserve(rows.size());
    for (const LadderRow& each : rows) ids.emplace_back(each.id);
    Error error = no_such_ladder(request.ladder);
    error.message += suggestion(request.ladder, ids);
    return error;
  }
  BANZUKE_ASSIGN(Rules rules, parse_stored_rules(row->id, row->text));
  const LadderPointer ladder = make_ladder(std::move(*row), std::move(rules));
  BANZUKE_TRY(check_open(*ladder));
  BANZUKE_ASSIGN(ImportReport report, (request.ratings ? import_ratings : import_history)(
                                          file, request, ladder, workshop));
  report.ladder = request.ladder;
  report.dry_run = request.dry_run;
  return report;
}

}  // namespace banzuke::service
