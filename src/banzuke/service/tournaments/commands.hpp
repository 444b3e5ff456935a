#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "banzuke/service/touched.hpp"

// In each, `id` is the tournament's. Those with a `revision` were worked out from a snapshot, and
// are refused as `overloaded` if the tournament's is another by then.
namespace banzuke::service {

struct EnterTournament {
  using Outcome = Touched;
  std::string ladder;
  std::string id;
  std::string player;
  /// Unset, the party that they lead, where a side is a team.
  std::optional<std::vector<std::string>> teammates;
  std::string name;
  std::optional<int> division;
  /// An organiser's entry needs neither grade nor plan, nor `late_entry`.
  bool by_organiser = false;
  std::vector<std::string> claimed_plans;
  /// For a late entry: the round at which a snapshot allowed it.
  std::optional<int> late_at_round;
};

/// Makes a tournament, or changes it.
struct SetTournament {
  using Outcome = Touched;
  std::string ladder;
  std::string id;
  Terms terms;
  Arrangements arrangements;
  std::uint64_t seed = 0;
  /// For a league's next season: who has earned which division.
  std::vector<Entry> carried;
};

struct CancelTournament {
  using Outcome = Touched;
  std::string ladder;
  std::string id;
  /// For the job that returns the fees.
  std::string job;
};

struct ChangeEntry {
  using Outcome = Touched;
  enum class Action : std::uint8_t { check_in, withdraw, disqualify };

  std::string ladder;
  std::string id;
  std::string player;
  Action action = Action::check_in;
  bool by_organiser = false;
  /// Those that the entrant has yet to play, as of that round.
  std::vector<std::string> fixtures;
  int round = 0;
};

/// Starts the job that draws the round, or that finishes the event if there is none left.
struct StartRound {
  using Outcome = Touched;
  std::string ladder;
  std::string id;
  int round = 1;
  bool ends_stage = false;
  std::string job;
};

/// What a round's job has worked out.
struct Drawn {
  struct Winner {
    Entry entry;
    bool is_champion = false;
  };

  int revision = 0;
  /// Why there is no round, or empty.
  std::string failure;
  /// At the start.
  std::optional<Field> field;
  /// The entries that gain a place, lose their chance of one, or were never drawn. Where `paid` is
  /// 0, the fee is returned.
  std::vector<Entry> changed;
  tournament::Format format;
  std::vector<Pairing> pairings;
  /// Unset, the event is finished.
  std::optional<int> round;
  std::vector<Winner> winners;
  std::int64_t rake = 0;
};

struct ApplyDraw {
  using Outcome = Touched;
  std::string ladder;
  std::string id;
  std::string job;
  std::shared_ptr<const Drawn> drawn;
};

/// Ends the job that follows a cancellation.
struct WindUp {
  using Outcome = Touched;
  std::string ladder;
  std::string id;
  std::string job;
  std::vector<Entry> refunded;
  std::vector<std::string> live_matches;
};

/// Opens a fixture's next match, or calls its no-shows, if it is time. With a player, first notes
/// that their side is ready.
struct TendFixture {
  using Outcome = Touched;
  std::string ladder;
  std::string id;
  std::string fixture;
  std::optional<std::string> ready_player;
  /// See `move::Advance`.
  Instant awake_since = Instant::max();
};

/// A game's result, which ends its live match or else is recorded as a match.
struct ReportGame {
  using Outcome = Touched;
  std::string ladder;
  std::string id;
  std::string fixture;
  /// From 1.
  int game = 1;
  /// A captain stands for teammates who are not named.
  std::vector<SeatReport> result;
  bool by_organiser = false;
};

struct ReviseFixture {
  using Outcome = Touched;
  std::string ladder;
  std::string id;
  int revision = 0;
  tournament::Fixture was;
  tournament::Fixture is;
  /// The match of each game that is left.
  std::vector<std::string> matches;
  /// The ids of the fixtures that rest on it.
  std::vector<std::string> undone;
  /// Corrects the game's match on the ladder.
  std::optional<Job> job;
  std::string reason;
};

/// Fees, refunds and prizes, as the journal has them.
struct MoveFunds {
  using Outcome = Touched;
  std::string ladder;
  std::string id;
  std::string currency;
  std::vector<Leg> legs;
};

}  // namespace banzuke::service
