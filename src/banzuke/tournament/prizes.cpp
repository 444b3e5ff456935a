#include "banzuke/tournament/prizes.hpp"

#include <algorithm>
#include <string>

#include "banzuke/base/limits.hpp"
#include "banzuke/payout/pattern.hpp"
#include "banzuke/payout/payout.hpp"
#include "banzuke/payout/shares.hpp"

namespace banzuke::tournament {
namespace {

Result<void> check_proportion(std::string field, Fraction value) {
  if (value.denominator < 1 || value.numerator < 0 || value.numerator > value.denominator) {
    return invalid(std::move(field), "must be from 0 to 1");
  }
  if (value.denominator > largest_share_denominator) {
    return invalid(std::move(field), "has too many decimal places");
  }
  return {};
}

/// Those who share a rank, and the parts of the places that they span.
struct PaidRank {
  std::vector<int> entrants;
  std::int64_t parts = 0;
};

std::vector<PaidRank> paid_ranks(const Parts& parts, std::span<const Placement> ranking) {
  std::vector<PaidRank> ranks;
  std::size_t place = 0;
  int rank = 0;
  for (const Placement& placement : ranking) {
    if (!placement.takes_prize) continue;
    const bool is_paid = place < parts.each.size();
    if (placement.rank != rank) {
      if (!is_paid) break;
      ranks.emplace_back();
      rank = placement.rank;
    }
    ranks.back().entrants.push_back(placement.entrant);
    if (is_paid) ranks.back().parts += parts.each[place++];
  }
  return ranks;
}

}  // namespace

Result<void> check_prizes(const PrizeTable& table) {
  BANZUKE_TRY(check_proportion("rake", table.rake));
  if (table.shares.empty() || table.shares.size() > limits::prize_rank) {
    return invalid("shares", "must have 1 to " + std::to_string(limits::prize_rank) + " shares");
  }
  const auto field = [](std::size_t at) { return "shares[" + std::to_string(at) + "]"; };
  for (std::size_t at = 0; at < table.shares.size(); ++at) {
    BANZUKE_TRY(check_proportion(field(at), table.shares[at]));
  }
  const std::optional<Parts> parts = parts_of(table.shares);
  if (!parts) return invalid("shares", "have too large a common denominator");
  for (std::size_t at = 1; at < parts->each.size(); ++at) {
    if (parts->each[at] > parts->each[at - 1]) {
      return invalid(field(at), "must not be more than the share before");
    }
  }
  if (const Fraction sum = parts->sum(); sum != Fraction{1, 1}) {
    return invalid("shares", "must add up to 1, not " + std::to_string(sum.numerator) + "/" +
                                 std::to_string(sum.denominator));
  }
  return {};
}

Result<Prizes> divide_prizes(const PrizeTable& table, std::int64_t pot,
                             std::span<const Placement> ranking) {
  static_assert(limits::prize_rank <= limits::players_in_match);
  BANZUKE_TRY(check_prizes(table));
  const Parts parts = *parts_of(table.shares);
  std::vector<PaidRank> ranks = paid_ranks(parts, ranking);

  // A tie can be larger than any match, so each rank takes part in the payout as one finisher. It
  // needs two of them.
  ranks.resize(std::max<std::size_t>(ranks.size(), 2));
  PayoutRules rules{.rake = table.rake, .remainder = table.remainder};
  std::vector<Fraction>& shares = rules.shares[pattern_without_ties(ranks.size())];
  std::vector<Finisher> finishers(ranks.size());
  shares.resize(ranks.size());
  for (int at = 0; at < std::ssize(ranks); ++at) {
    shares[at] = Fraction::of(ranks[at].parts, parts.whole);
    finishers[at].place = at;
  }
  BANZUKE_ASSIGN(const Payout payout, pay_out(rules, pot, finishers));

  Prizes prizes{.amounts = std::vector<std::int64_t>(ranking.size()), .rake = pot};
  for (std::size_t at = 0; at < ranks.size(); ++at) {
    const std::int64_t tied = std::ssize(ranks[at].entrants);
    for (std::int64_t turn = 0; turn < tied; ++turn) {
      const bool gets_odd_unit =
          table.remainder == Remainder::players && turn < payout.amounts[at] % tied;
      const std::int64_t amount = payout.amounts[at] / tied + (gets_odd_unit ? 1 : 0);
      prizes.amounts[ranks[at].entrants[turn]] = amount;
      prizes.rake -= amount;
    }
  }
  return prizes;
}

}  // namespace banzuke::tournament
