#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "banzuke/tournament/fixture.hpp"
#include "banzuke/tournament/format.hpp"

// What lies ahead, for pages. All of it can be asked before the start too.
namespace banzuke::tournament {

struct StagePlan {
  int first_round = 1;
  /// Those that it took, once it is over. Until then, the most that it can take.
  int rounds = 0;
  int rounds_drawn = 0;
  /// For a stage that is not drawn yet, as they will be if nobody else leaves.
  std::vector<int> group_sizes;
};

/// One for each stage.
std::vector<StagePlan> plan_of(const Format& format, std::span<const Entrant> entrants,
                               std::span<const Fixture> fixtures);

/// Of the whole event, as plan_of counts them.
int planned_rounds(const Format& format, std::span<const Entrant> entrants,
                   std::span<const Fixture> fixtures);

enum class From : std::uint8_t { nobody, seed, winner, loser };

struct Source {
  From from = From::nobody;
  /// A seed within the group, or an index into the same bracket.
  int index = 0;
  /// Once it is known, and unless nobody comes.
  std::optional<int> entrant;
};

struct BracketSlot {
  /// These three are as in its fixture.
  Part part = Part::winners;
  int round = 1;
  int slot = 0;
  /// The fixture's seats may be in the other order.
  Source top;
  Source bottom;
  /// An index into the fixtures, once it is drawn.
  std::optional<int> fixture;
  /// It will have no fixture: nobody reached it, or it is a reset that was not needed.
  bool skipped = false;
};

/// Each group's whole bracket, with every slot after its sources. Byes show in the first round;
/// slots that they would leave half empty in the losers' part are left out. Empty, unless the stage
/// is a knockout.
std::vector<std::vector<BracketSlot>> brackets_of(const Format& format,
                                                  std::span<const Entrant> entrants,
                                                  std::span<const Fixture> fixtures, int stage);

/// The fixtures of a round robin that are not drawn yet, by round, as draw_next will give them if
/// no status changes. Empty for other stages, and for a later one until it begins.
std::vector<Fixture> schedule_of(const Format& format, std::span<const Entrant> entrants,
                                 std::span<const Fixture> fixtures, int stage);

}  // namespace banzuke::tournament
