// [bans] and [collusion]: fair play.
#include <fmt/core.h>

#include "banzuke/formats/ladder/sections.hpp"

namespace banzuke::formats::ladder {

void read_bans(const Field& file, Rules& rules) {
  constexpr int most_strikes = 1000;
  const Field section = file["bans"].table();
  BanRules bans;
  section["window"].read(bans.window, Duration{1});
  section["disconnect"].read(bans.disconnect, 0, most_strikes);
  section["concede"].read(bans.concede, 0, most_strikes);
  section["warn_at"].read(bans.warn_at, 1, most_strikes);
  section["suspend_at"].read(bans.suspend_at, 1, most_strikes);
  section["ban_at"].read(bans.ban_at, 1, most_strikes);
  section["suspend_for"].read(bans.suspend_for, Duration{1});
  if (section.is_sound() && (bans.suspend_at < bans.warn_at || bans.ban_at < bans.suspend_at)) {
    section.fault(fmt::format("warn_at, suspend_at and ban_at must not fall, and are {}, {} and {}",
                              bans.warn_at, bans.suspend_at, bans.ban_at));
  }
  if (section) rules.bans = bans;
}

void read_collusion(const Field& file, Rules& rules) {
  const Field section = file["collusion"].table();
  CollusionRules collusion;
  section["window"].read(collusion.window, std::chrono::hours{1});
  section["every"].read(collusion.every, std::chrono::minutes{1});
  if (section) rules.collusion = collusion;
}

}  // namespace banzuke::formats::ladder
