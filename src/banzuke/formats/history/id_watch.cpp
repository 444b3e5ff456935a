#include "banzuke/formats/history/id_watch.hpp"

#include <algorithm>

#include "banzuke/formats/history/order_watch.hpp"

namespace banzuke::formats::history {

void IdWatch::see(const Report& report) {
  constexpr std::size_t most_remembered = 50'000;
  const auto note_repeat = [&](const std::optional<Instant>& earlier) {
    ids_ = std::max(ids_, earlier == report.played_at ? Ids::repeated : Ids::per_date);
  };
  ids_ = std::max(ids_, Ids::unique);
  if (report.id == last_id_) note_repeat(last_date_);
  last_id_ = report.id;
  last_date_ = report.played_at;

  const bool is_highest = counts_before(highest_remembered_, report.id);
  const auto known = is_highest ? last_date_of_id_.end() : last_date_of_id_.find(report.id);
  if (known != last_date_of_id_.end()) {
    note_repeat(std::exchange(known->second, report.played_at));
  } else if (last_date_of_id_.size() < most_remembered) {
    last_date_of_id_.emplace(report.id, report.played_at);
    if (is_highest) highest_remembered_ = report.id;
  }
}

}  // namespace banzuke::formats::history
