#pragma once

#include <optional>
#include <string>
#include <vector>

#include "banzuke/match/live_play.hpp"
#include "banzuke/service/live/scheduler.hpp"
#include "service/stored_service.hpp"

namespace banzuke::testing {

using Strings = std::vector<std::string>;
using service::Write;

/// Duel and daifugo as players host them. The table of four plays one game, and outlives a concede.
std::string hosted_duel_text();
std::string hosted_table_text();
/// Two sides of `size`, at any gap.
std::string teams_text(int size);

/// The players in finishing order.
std::vector<SeatReport> in_order(const Strings& players);

/// The write path, the view and the scheduler over a database, on a clock that the test moves.
/// The scheduler names its matches m1, m2 and so on.
class LiveService {
 public:
  LiveService() { restart(); }

  /// Forgets all that is not on disk, and comes back after the outage.
  void restart(Duration outage = {});
  /// Runs the commands as one batch.
  service::Step step(std::span<const service::Command> commands);
  /// One round of the scheduler, `later` from now.
  void tick(Duration later = {});
  /// A round for each second.
  void wait(std::chrono::seconds time);

  /// Runs every job that is waiting. Throws if one is interrupted.
  void run_jobs();

  /// Throws if it is refused.
  service::Touched must(Write write);
  /// The error as `code: message`, or else `accepted`. Throws if a refusal changed the database.
  std::string refusal(Write write);

  // These are about the one ladder of a scenario.
  static constexpr const char* ladder = "ranked";
  void install(const std::string& text);
  void set_standing(const Strings& players, int rating, int matches);
  /// Each ticket's id is its player's, unless a suffix is given.
  void join(const Strings& players, const std::string& suffix = {});
  /// A host's own match. A player written `team/player` is in that team.
  void open(const std::string& match, const Strings& players);
  void report(const std::string& match, const Strings& finishing_order);
  static Write by_host(const std::string& match, Move move);
  static Write by(const std::string& player, const std::string& match, Move move);

  /// As stored. Null if there is none.
  service::RecordPointer record(service::RecordKind kind, const std::string& id);
  template <class T>
  T stored(const std::string& id) {
    const service::RecordPointer found = record(T::kind, id);
    if (!found) throw std::runtime_error("there is no record " + id);
    return found->as<T>();
  }
  /// A live match's players in seat order. Empty if there is no such match.
  Strings table(const std::string& match);
  service::MatchRow ended(const std::string& match);
  /// A live match's state, or how it ended: `settled (too-short): a 1 unrated, b 2 -20 concede`.
  std::string summary(const std::string& match);
  /// Throws if they have no standing.
  [[nodiscard]] Profile profile(const std::string& player) const;
  /// The listed players of the overall board, best first.
  [[nodiscard]] Strings listed() const;
  service::Conduct conduct(const std::string& player);
  /// Whether the player has no ticket, room or match.
  bool is_free(const std::string& player);
  int count_events(const std::string& type);

  NewDatabase place;
  std::string path = place.location();
  Instant now = at("2026-03-10T12:00:00Z");
  /// Read at a restart.
  service::SchedulerOptions options;

  std::unique_ptr<service::Store> store;
  std::unique_ptr<service::StoreReader> reader;
  std::optional<Database> database;
  std::optional<service::Writer> writer;
  std::optional<service::View> view;
  std::optional<service::Scheduler> scheduler;

 private:
  int matches_formed_ = 0;
};

}  // namespace banzuke::testing
