#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "banzuke/ladder/rules.hpp"
#include "banzuke/match/report.hpp"

// What leaving matches leads to. The enumerators here are stored by number.
namespace banzuke {

struct Strike {
  std::string match;
  Exit exit = Exit::disconnect;
  Instant at;
  /// How many it counts for.
  int weight = 1;
};

/// Each keeps a player from queues and rooms. A ban also takes them off the boards.
enum class Bar : std::uint8_t { none, suspended, banned };

struct Sanction {
  Bar bar = Bar::none;
  Instant since;
  /// Unset, it is for good.
  std::optional<Instant> until;

  [[nodiscard]] bool holds_at(Instant now) const {
    return bar != Bar::none && now < until.value_or(Instant::max());
  }
};

struct StrikeRecord {
  /// Oldest first.
  std::vector<Strike> strikes;
  Sanction earned;
};

/// Those that have not faded.
int strikes_at(const BanRules& rules, std::span<const Strike> strikes, Instant now);

/// Gives whether it counted. `strike.weight` is filled in here.
bool add_strike(const BanRules& rules, StrikeRecord& record, Strike strike, Instant now);

/// Takes away the match's strike, and whatever rested on it. Gives whether there was one.
bool remove_strike(const std::optional<BanRules>& rules, StrikeRecord& record,
                   const std::string& match, Instant now);

}  // namespace banzuke
