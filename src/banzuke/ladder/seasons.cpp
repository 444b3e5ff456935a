#include "banzuke/ladder/seasons.hpp"

#include <algorithm>

namespace banzuke {
namespace {

Standing after_reset(const Rules& rules, const Reset& reset, const Standing& was) {
  Standing standing = newcomer(rules);
  standing.last_played = was.last_played;
  standing.season = was.season + 1;
  if (reset.hard) return standing;

  standing.skill = was.skill;
  if (!was.started) return standing;
  standing.started = true;
  standing.rating = was.rating;
  // A half goes away from `toward`.
  const std::int64_t twice = 2 * (std::int64_t{was.rating} - reset.toward) * reset.keep.numerator;
  const std::int64_t half = twice < 0 ? -reset.keep.denominator : reset.keep.denominator;
  const auto kept = static_cast<int>((twice + half) / (2 * reset.keep.denominator) + reset.toward);
  move_rating(rules, standing, std::max(kept, rating_floor(rules)));
  const double gained = std::max(0.0, rules.skill.initial.sigma - was.skill.sigma);
  standing.skill.sigma += gained * (1 - reset.keep.to_double());
  return standing;
}

}  // namespace

Standing carried_over(const Rules& rules, Resets resets, Standing standing) {
  while (static_cast<std::size_t>(standing.season) < resets.size()) {
    standing = after_reset(rules, resets[standing.season], standing);
  }
  return standing;
}

Standing standing_now(const Rules& rules, Resets resets, const Standing* stored,
                      const Grants& grants) {
  if (stored != nullptr) return under_rules(rules, carried_over(rules, resets, *stored), grants);
  Standing standing = newcomer(rules);
  standing.season = static_cast<int>(resets.size());
  return standing;
}

const SeasonPrize* prize_for(const SeasonRules& rules, int rank) {
  const auto row = std::ranges::lower_bound(rules.prizes, rank, {}, &SeasonPrize::to_rank);
  return row == rules.prizes.end() ? nullptr : &*row;
}

}  // namespace banzuke
