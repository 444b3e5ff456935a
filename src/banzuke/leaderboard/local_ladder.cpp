#include "banzuke/leaderboard/local_ladder.hpp"

#include <map>

#include <boost/container/small_vector.hpp>
#include <boost/unordered/unordered_flat_map.hpp>

namespace banzuke {

/// By id and not through the roster: a short id then lies beside its standing in memory.
using Standings = boost::unordered_flat_map<std::string, Standing>;

struct LocalLadder::State {
  Rules rules;
  Roster roster;
  Standings overall;
  std::map<Period, Standings> months;
};

LocalLadder::LocalLadder(Rules rules) : state_(std::make_unique<State>()) {
  state_->rules = std::move(rules);
}
LocalLadder::~LocalLadder() = default;
LocalLadder::LocalLadder(LocalLadder&&) noexcept = default;
LocalLadder& LocalLadder::operator=(LocalLadder&&) noexcept = default;

const Rules& LocalLadder::rules() const { return state_->rules; }

Result<std::vector<SeatChange>> LocalLadder::record(const Report& report, Period month) {
  auto& [rules, roster, overall, months] = *state_;
  BANZUKE_ASSIGN(const Placing placing, place(rules, report));

  // Every lookup comes before any standing is read, so that their waits for memory overlap.
  boost::container::small_vector<Standing*, 16> known;
  for (const SeatReport& seat : report.seats) {
    const auto found = overall.find(seat.player);
    known.push_back(found != overall.end() ? &found->second : nullptr);
  }
  boost::container::small_vector<Standing, 16> before;
  for (const Standing* held : known) before.push_back(held != nullptr ? *held : newcomer(rules));

  std::vector<SeatChange> changes = settle(rules, placing, {before.data(), before.size()});
  for (std::size_t seat = 0; seat < changes.size(); ++seat) {
    if (known[seat] != nullptr) *known[seat] = changes[seat].after;
  }
  // Only now are newcomers added, as that may move the others.
  for (std::size_t seat = 0; seat < changes.size(); ++seat) {
    const std::string& id = report.seats[seat].player;
    if (known[seat] == nullptr) overall.emplace(roster.enrol(id).id, changes[seat].after);
    if (month.is_all() || !placing.seats[seat].rated) continue;
    Standing& in_month = months[month][id];
    in_month =
        month_after(rules, placing, placing.seats[seat], in_month.tally, changes[seat].after);
  }
  return changes;
}

std::vector<Profile> LocalLadder::standings(Sort sort, Period period) const {
  const State& state = *state_;
  if (!period.is_all() && !state.months.contains(period)) return {};
  Board board({state.rules.leaderboard.min_matches});
  for (const auto& [id, standing] : period.is_all() ? state.overall : state.months.at(period)) {
    board.put(*state.roster.find(id), standing);
  }
  std::vector<Profile> profiles;
  profiles.reserve(board.size());
  board.for_each(sort, [&](const Ranked& ranked) {
    profiles.push_back(
        profile_of(state.rules, ranked, state.overall.at(ranked.player->id), nullptr));
  });
  return profiles;
}

}  // namespace banzuke
