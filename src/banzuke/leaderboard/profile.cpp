#include "banzuke/leaderboard/profile.hpp"

#include "banzuke/base/text.hpp"
#include "banzuke/ladder/honours.hpp"

namespace banzuke {

Profile profile_of(const Rules& rules, const Ranked& ranked, const Standing& overall,
                   const Grants* grants) {
  const Player& player = *ranked.player;
  const bool bot = is_bot(player.id);
  const bool provisional = in_placement(rules, overall, bot);
  return {.player = player.id,
          .name = player.name.empty() ? player.id : player.name,
          .standing = ranked.standing,
          .rank = ranked.rank,
          .grade = grade_of(rules, ranked.standing.rating, provisional),
          .title = grants != nullptr ? title_of(rules, *grants, overall.season) : nullptr,
          .grants = grants,
          .provisional = provisional,
          .confidence = confidence_of(rules, overall),
          .bot = bot,
          .season = overall.season};
}

}  // namespace banzuke
