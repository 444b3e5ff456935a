#include "banzuke/ladder/strikes.hpp"

#include <algorithm>
#include <utility>

namespace banzuke {
namespace {

/// What the last of the strikes brings about.
Sanction earned_by(const BanRules& rules, std::span<const Strike> strikes) {
  const Instant at = strikes.back().at;
  const int count = strikes_at(rules, strikes, at);
  if (count >= rules.ban_at) return {Bar::banned, at};
  if (count >= rules.suspend_at) return {Bar::suspended, at, at + rules.suspend_for};
  return {};
}

}  // namespace

int strikes_at(const BanRules& rules, std::span<const Strike> strikes, Instant now) {
  int count = 0;
  for (const Strike& strike : strikes) count += now < strike.at + rules.window ? strike.weight : 0;
  return count;
}

bool add_strike(const BanRules& rules, StrikeRecord& record, Strike strike, Instant now) {
  // A host may go on seating one who is banned.
  constexpr std::size_t most_kept = 2000;
  strike.weight = strike.exit == Exit::concede ? rules.concede : rules.disconnect;
  std::vector<Strike>& strikes = record.strikes;
  if (strike.weight == 0 || strike.at + rules.window <= now || strikes.size() >= most_kept) {
    return false;
  }
  const auto later = std::ranges::upper_bound(strikes, strike.at, {}, &Strike::at);
  strikes.insert(later, std::move(strike));
  // A ban keeps the strikes that it rests on, so that voiding one of their matches can undo it.
  if (record.earned.bar == Bar::banned) return true;
  std::erase_if(strikes, [&](const Strike& each) { return each.at + rules.window <= now; });
  if (const Sanction due = earned_by(rules, strikes); due.holds_at(now)) record.earned = due;
  return true;
}

bool remove_strike(const std::optional<BanRules>& rules, StrikeRecord& record,
                   const std::string& match, Instant now) {
  const auto is_of_match = [&](const Strike& each) { return each.match == match; };
  if (std::erase_if(record.strikes, is_of_match) == 0) return false;
  const Bar harshest = std::exchange(record.earned, {}).bar;
  for (std::size_t count = 1; rules && count <= record.strikes.size(); ++count) {
    const Sanction due = earned_by(*rules, std::span(record.strikes).first(count));
    if (due.bar > harshest || !due.holds_at(now)) continue;
    record.earned = due;
    if (due.bar == Bar::banned) break;
  }
  return true;
}

}  // namespace banzuke
