#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "banzuke/formats/adjustment_json.hpp"
#include "banzuke/match/live_play.hpp"
#include "banzuke/service/ladder.hpp"
#include "banzuke/service/played.hpp"
#include "banzuke/service/player_commands.hpp"
#include "banzuke/service/review/commands.hpp"
#include "banzuke/service/rows.hpp"
#include "banzuke/service/seasons/commands.hpp"
#include "banzuke/service/tournaments/commands.hpp"

// Every write that the service takes, each with the outcome that it gives.
namespace banzuke::service {

struct Imported;
struct Restatement;

/// Ends the live match with the report's id, or records a new one.
struct RecordResult {
  using Outcome = Touched;
  std::string ladder;
  Report report;
  /// Whether it may decide a dispute.
  bool from_operator = false;
};

/// A match as the journal has it. Only a replay sends this.
struct ReplayMatch {
  using Outcome = Touched;
  /// What the last correction that is still to come makes of it.
  struct Corrected {
    Played played;
    int revision = 1;
    std::int64_t by = 0;
  };

  std::string ladder;
  Played played;
  std::string digest;
  std::shared_ptr<const Corrected> corrected;
};

/// Moves the stakes of a match that was corrected. Only a replay sends this.
struct ReplayCorrection {
  using Outcome = Touched;
  std::string ladder;
  Played was;
  Played is;
};

struct AdjustStanding {
  std::string ladder;
  std::string player;
  formats::AdjustmentBody body;
  /// It comes from the journal. See `fitted`.
  bool accepted_before = false;

  struct Outcome {
    bool tier_came_late = false;
  };
};

struct NamePlayer {
  std::string player;
  /// Unset takes the name away.
  std::optional<std::string> name;

  struct Outcome {};
};

struct ErasePlayer {
  std::string player;
  /// An id that nobody has. A replay gives `player` itself, which is the alias by then.
  std::string alias;

  using Outcome = Touched;
};

struct ApplyRules {
  std::string ladder;
  std::string text;
  /// What `text` parses to.
  std::shared_ptr<const Rules> rules;
  /// Refused unless this is the current version.
  std::optional<int> if_version;
  bool dry_run = false;
  /// Skipped if the same text was the last to come from a folder, so that a restart does not undo
  /// what was applied since.
  bool from_folder = false;
  /// The version that `text` is taken from, if any.
  std::optional<int> restores;

  struct Outcome {
    int version = 0;
    /// As it was before. Null if it is new.
    LadderPointer previous;
    bool changed = false;
    int tickets_cancelled = 0;
    int rooms_closed = 0;
  };
};

/// Credits a player's wallet, or debits it.
struct Transfer {
  std::string id;
  std::string player;
  std::string currency;
  std::int64_t amount = 0;
  /// The operator's note. May be empty.
  std::string reason;

  struct Outcome {
    /// As it now stands.
    std::int64_t balance = 0;
    bool created = false;
  };
};

/// The stakes of a match that opened, as the journal has them. Only a replay sends this.
struct HoldStakes {
  using Outcome = Touched;
  std::string ladder;
  std::string match;
  std::vector<std::string> table;
};

struct ChangeKey {
  using Outcome = Touched;
  enum class Action : std::uint8_t { make, limit, revoke };

  std::string name;
  Action action = Action::make;
  // See `Key`.
  bool is_admin = false;
  std::vector<std::string> ladders;
  std::string digest;
};

struct SetSite {
  using Outcome = Touched;
  Site site;
};

/// Makes a webhook, or replaces its settings.
struct SetWebhook {
  using Outcome = Touched;
  /// Its `secret` is for a new one. Its `delivered` is not read.
  Webhook webhook;
  bool replaces_secret = false;
  /// The event to go on after. Unset, a new one starts now and an old one stays where it is.
  std::optional<std::int64_t> after;
};

struct RemoveWebhook {
  using Outcome = Touched;
  std::string id;
};

/// Keeps how far a webhook's deliveries have got, unless it has been changed since they began.
struct NoteDelivery {
  using Outcome = Touched;
  std::string id;
  std::string edition;
  std::int64_t delivered = 0;
};

/// Tells the audit log that a sign-in link was used.
struct NoteSignIn {
  using Outcome = Touched;
};

// Where a command below has `as_player`, it is unset for a host or an admin, who may act on
// anything.

/// Queues the player, with their party if they lead one.
struct JoinQueue {
  using Outcome = Touched;
  std::string ladder;
  std::string id;
  std::string player;
  /// Without its roles and its players.
  Wishes wishes;
  /// By player. Those under an empty id are for whoever is not named.
  std::map<std::string, std::vector<std::string>> roles;
  /// The plans that the player's token claims.
  std::vector<std::string> claimed_plans;
};

struct CancelTicket {
  using Outcome = Touched;
  std::string ladder;
  std::string id;
  std::optional<std::string> as_player;
};

/// Opens a table that the matcher found, unless one of its tickets has gone since. Tickets that can
/// no longer pay the stake are cancelled instead, and the others wait on. Where the ladder has a
/// ready check, that comes first.
struct FormMatch {
  using Outcome = Touched;
  std::string ladder;
  std::string id;
  std::vector<TicketSide> sides;
  std::string bot_version;
  Venue venue;
};

struct AnswerReadyCheck {
  using Outcome = Touched;
  std::string ladder;
  /// The ticket's.
  std::string id;
  std::string player;
  bool accepts = true;
};

/// Gives a ticket a leaver's seat, unless either has gone since the matcher found them.
struct FillSeat {
  using Outcome = Touched;
  std::string ladder;
  std::string match;
  std::string leaver;
  std::string ticket;
};

struct AttachReplay {
  using Outcome = Touched;
  std::string ladder;
  /// The match's.
  std::string id;
  /// See `ReplayRow`.
  std::shared_ptr<const std::string> packed;
};

/// A host's own match, which is playing from the start.
struct OpenMatch {
  using Outcome = Touched;
  std::string ladder;
  std::string id;
  /// Their players and teams.
  std::vector<LiveSeat> seats;
  std::string tier_room;
};

struct PlayMatch {
  using Outcome = Touched;
  std::string ladder;
  std::string id;
  std::optional<std::string> as_player;
  Move move;
};

struct OpenRoom {
  using Outcome = Touched;
  std::string ladder;
  std::string id;
  std::string player;
  /// Empty for a room that anyone may join.
  std::string passphrase_hash;
  std::optional<int> sides;
  std::optional<int> side_size;
  std::vector<std::string> claimed_plans;
};

struct JoinRoom {
  using Outcome = Touched;
  std::string ladder;
  std::string id;
  std::string player;
  std::string passphrase_hash;
  /// From 1. Unset, the first with a free seat.
  std::optional<int> side;
  /// For the match, if this fills the room.
  std::string match_id;
};

struct LeaveRoom {
  using Outcome = Touched;
  std::string ladder;
  std::string id;
  std::string player;
};

struct ChangeParty {
  using Outcome = Touched;
  enum class Action : std::uint8_t { found, invite, accept, leave };

  std::string id;
  Action action = Action::found;
  std::string player;
  /// For `invite`.
  std::string guest;
};

/// Acts on a record whose deadline has come.
struct Expire {
  using Outcome = Touched;
  RecordName name;
  /// See `move::Advance`.
  Instant awake_since;
};

/// Deletes some of the events and finished records.
struct Prune {
  using Outcome = Touched;
  PruneBounds bounds;
};

struct StartJob {
  using Outcome = Touched;
  std::string ladder;
  Job job;
};

/// Ends a job that has nothing more to write.
struct EndJob {
  using Outcome = Touched;
  std::string ladder;
  std::string id;
  /// Empty if it succeeded.
  std::string error;
  /// What a dry run found. May be null.
  std::shared_ptr<const Restatement> found;
};

// A correction is a run of the four commands below, each with the number that the first gives.

struct BeginRun {
  using Outcome = Head;
};

/// Clears away some of the staged seats.
struct Unstage {
  using Outcome = Head;
  std::int64_t run = 0;
};

struct StageSeats {
  using Outcome = Head;
  std::int64_t run = 0;
  std::vector<RestatedSeat> seats;
};

/// The moment at which all of a correction takes effect.
struct ApplyCorrection {
  using Outcome = Head;
  std::string ladder;
  std::int64_t run = 0;
  JobAction action = JobAction::void_match;
  std::string reason;
  /// One that this ends, or empty.
  std::string job;
  /// It must reach to the end of the journal, and so is filled in by `Command::prepare`.
  std::shared_ptr<const Restatement> found;
};

/// Matches and adjustments from elsewhere, in order.
using PastPlay = std::vector<std::variant<Ending, AdjustStanding>>;

/// Adds a stretch of another ladder's history, and skips what the rules refuse.
struct CopyHistory {
  using Outcome = Touched;
  std::string ladder;
  std::string job;
  /// The journal entries that it covers.
  std::int64_t after = 0;
  std::int64_t last = 0;
  std::shared_ptr<const PastPlay> play;
  /// What the corrections among those entries have changed here.
  std::shared_ptr<const Restatement> corrected;
};

/// Adds all that a file brings, or nothing. It needs a `Command::prepare`, to be able to refuse
/// late.
struct AddImported {
  using Outcome = Touched;
  std::string ladder;
  std::shared_ptr<const Imported> imported;
};

struct Command {
  std::variant<RecordResult, ReplayMatch, ReplayCorrection, AdjustStanding, NamePlayer, ErasePlayer,
               ApplyRules, Transfer, HoldStakes, ChangeKey, SetSite, SetWebhook, RemoveWebhook,
               NoteDelivery, NoteSignIn, JoinQueue, CancelTicket, FormMatch, OpenMatch, PlayMatch,
               OpenRoom, JoinRoom, LeaveRoom, ChangeParty, Expire, Prune, StartJob, EndJob,
               BeginRun, Unstage, StageSeats, ApplyCorrection, CopyHistory, AddImported,
               AnswerReadyCheck, FillSeat, AttachReplay, ChangeConduct, SetPlan, SetBlock,
               EndSeason, AwardPrizes, TakeIdleStep, FileCases, DecideCase, EnterTournament,
               SetTournament, CancelTournament, ChangeEntry, StartRound, ApplyDraw, WindUp,
               TendFixture, ReportGame, ReviseFixture, MoveFunds>
      write;
  /// Who asked, for the journal.
  std::string actor;
  /// An operator asked, so that what it changes goes in the audit log.
  bool audited = false;
  /// Refused as `overloaded` on a node that does not lead.
  bool needs_lease = false;
  /// Runs once every other writer is shut out, for what must be read then. The command has a
  /// transaction to itself, and so may refuse even after it has written.
  std::function<Result<void>()> prepare;
};

using Outcome = std::variant<Touched, AdjustStanding::Outcome, NamePlayer::Outcome,
                             ApplyRules::Outcome, Transfer::Outcome, Head>;

}  // namespace banzuke::service
