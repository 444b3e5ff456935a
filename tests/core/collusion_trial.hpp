#pragma once

#include <set>

#include "core/collusion_world.hpp"
#include "support/ladders.hpp"

namespace banzuke::testing::collusion {

inline Game duels() { return {preset("duel")}; }
/// Luck counts for more at cards.
inline Game tables() { return {preset("daifugo-plus"), 4, 1, 0.6}; }
inline Game teams() { return {preset("standard"), 2, 3}; }

struct Share {
  int count = 0;
  int of = 0;

  void add(bool happened) {
    count += happened ? 1 : 0;
    ++of;
  }
  [[nodiscard]] double percent() const { return 100.0 * count / of; }
};

/// What scans made of some worlds.
struct Trial {
  /// Dishonest circles whose members are all in one suspicion; of honest ones, members flagged.
  std::array<Share, styles.size()> by_style;
  Share pairs_found;
  /// Of the honest players who played, those flagged; and the same for those in circles.
  Share honest_flagged;
  Share friends_flagged;

  void run(const Game& game, int members, std::uint64_t seed) {
    World world(game, members, seed);
    review::Scan scan(game.rules);
    std::set<review::PlayerNumber> honest;
    world.run([&](const review::SeenMatch& match) {
      scan.add(match);
      for (const review::SeenSeat& seat : match.seats) honest.insert(seat.player);
    });
    const std::vector<review::Suspicion> suspicions = scan.suspicions();
    std::map<review::PlayerNumber, const review::Suspicion*> listed;
    for (const review::Suspicion& suspicion : suspicions) {
      for (const review::PlayerNumber player : suspicion.players) listed[player] = &suspicion;
    }

    for (const Circle& circle : world.circles()) {
      Share& share = by_style[circle.style - styles.data()];
      if (circle.style->honest()) {
        for (const int member : circle.members) {
          share.add(listed.contains(member));
          friends_flagged.add(listed.contains(member));
        }
        continue;
      }
      const bool found = std::ranges::all_of(circle.members, [&](int member) {
        return listed.contains(member) && listed.at(member) == listed.at(circle.members[0]);
      });
      share.add(found);
      if (circle.style->bond == Bond::pair) pairs_found.add(found);
      for (const int member : circle.members) honest.erase(member);
    }
    for (const review::PlayerNumber player : honest) honest_flagged.add(listed.contains(player));
  }
};

}  // namespace banzuke::testing::collusion
