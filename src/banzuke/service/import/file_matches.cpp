#include "banzuke/service/import/file_matches.hpp"

#include <algorithm>

#include "banzuke/base/text.hpp"
#include "banzuke/formats/history/history.hpp"
#include "banzuke/formats/history/starting_ratings.hpp"
#include "banzuke/match/placing.hpp"
#include "banzuke/service/import/ladder_matches.hpp"

namespace banzuke::service {
namespace {

namespace history = formats::history;

/// The journal says it of all of a match's leavers at once.
Result<void> settle_kept_places(std::vector<SeatReport>& seats) {
  for (SeatReport& seat : seats) seat.keeps_place = seat.keeps_place && seat.exit != Exit::none;
  const auto is_last = [](const SeatReport& seat) {
    return seat.exit != Exit::none && !seat.keeps_place;
  };
  if (std::ranges::none_of(seats, &SeatReport::keeps_place) || std::ranges::none_of(seats, is_last))
    return {};
  return invalid({}, "on a ladder, either all of a match's leavers keep their places or none does");
}

class Collector final : public history::Sink {
 public:
  Collector(const ImportRequest& request, const Rules& rules)
      : request_(request), rules_(rules), prefix_(id_prefix(request.source)) {}

  void next_is_from(const history::Origin& origin) override { origin_ = origin; }

  Result<void> take(const Report& report) override {
    players_ += report.seats.size();
    if (players_ > request_.most_players) return too_many_players(request_);
    BANZUKE_TRY(place(rules_, report));
    Report& own = matches.emplace_back(FileMatch{report, origin_.line}).report;
    // An export has the ids that the source was given.
    const bool has_prefix =
        own.id.starts_with(prefix_) || own.id.starts_with(request_.source + '.');
    own.id = origin_.id_is_made_up ? "" : has_prefix ? own.id : prefix_ + own.id;
    if (!own.id.empty()) BANZUKE_TRY(check_text("id", own.id));
    return settle_kept_places(own.seats);
  }

  void start_over() override {
    matches.clear();
    players_ = 0;
  }

  std::vector<FileMatch> matches;

 private:
  const ImportRequest& request_;
  const Rules& rules_;
  std::string prefix_;
  history::Origin origin_;
  std::size_t players_ = 0;
};

bool holds_ratings(std::FILE* file, const ImportRequest& request, const Rules& rules) {
  return std::fseek(file, 0, SEEK_SET) == 0 &&
         read_starting_ratings(file, rules.skill.model, request.reading,
                               [](const history::StartingRating&) { return Result<void>(); });
}

}  // namespace

Result<FileMatches> read_file_matches(std::FILE* file, const ImportRequest& request,
                                      const Ladder& ladder) {
  Collector collector(request, ladder.rules);
  Result<history::Summary> summary =
      read_history(file, ladder.calendar, request.reading, collector);
  if (summary) return FileMatches{std::move(collector.matches), std::move(summary->description)};
  Error error = summary.error();
  if (collector.matches.empty() && holds_ratings(file, request, ladder.rules))
    error.message += "\nIf the file holds starting ratings, import it with --ratings.";
  return error;
}

}  // namespace banzuke::service
