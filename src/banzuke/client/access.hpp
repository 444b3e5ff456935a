#pragma once

#include "banzuke/client/models.hpp"

// What the server answers of a player's conduct, plans and rights. See models.hpp.
namespace banzuke::client {

struct Strike {
  std::string match;
  Exit exit = Exit::none;
  int strikes = 0;
  Instant at;
  Instant fades_at;
};

enum class ConductState : std::uint8_t { unknown, good, warned, suspended, banned };

struct Conduct {
  std::string player;
  std::string name;
  std::string ladder;
  ConductState state = ConductState::unknown;
  /// `leaving` or `operator`.
  std::string cause;
  /// The operator's own words.
  std::string reason;
  std::optional<Instant> since;
  /// Unset for a ban that is for good.
  std::optional<Instant> until;
  /// Those that have not faded.
  int strikes = 0;
  std::vector<Strike> struck;
};

struct HeldPlan {
  std::string plan;
  Instant expires_at;
};

struct BlockedPlayer {
  std::string player;
  std::string name;
};

struct Membership {
  std::string player;
  /// Those that are stored and have not expired.
  std::vector<HeldPlan> plans;
  std::vector<BlockedPlayer> blocked;
  /// After a ready check that they did not accept.
  std::optional<Instant> cooling_until;
};

struct Lacks {
  /// The lowest grade that may enter, and how far off it is.
  std::string grade_id;
  int rating = 0;
  /// The highest that may, where they are above it.
  std::string outgrown_grade_id;
  int placement_matches = 0;
  std::string plan;
};

/// Whether a queue or a room would take the player now.
struct Door {
  /// Of a tier room.
  std::string id;
  bool open = false;
  Lacks lacks;
};

struct Inactivity {
  /// `active`, `warned` or `inactive`.
  std::string state;
  /// When the next step comes, unless they play.
  std::optional<Instant> next_at;
};

struct Access {
  std::string player;
  Conduct conduct;
  /// Stored, or claimed by the caller's token.
  std::vector<std::string> plans;
  std::optional<Instant> cooling_until;
  Door queue;
  /// For opening one.
  Door rooms;
  std::vector<Door> tier_rooms;
  std::optional<Inactivity> inactivity;
};

}  // namespace banzuke::client
