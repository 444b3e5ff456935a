#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "banzuke/leaderboard/profile.hpp"
#include "banzuke/service/batch.hpp"
#include "banzuke/service/live_view.hpp"
#include "banzuke/service/queue_history.hpp"
#include "banzuke/service/settings_view.hpp"

namespace banzuke::service {

/// One ladder as readers see it: its rules, its overall board, and its boards from the current
/// month on. Earlier months stay in the database.
class LadderView {
 public:
  LadderView(LadderPointer ladder, Instant now);

  [[nodiscard]] const Ladder& ladder() const { return *ladder_; }
  [[nodiscard]] const Rules& rules() const { return ladder_->rules; }
  [[nodiscard]] const Board& overall() const { return overall_; }
  /// Null for a past month.
  [[nodiscard]] const Board* board(Period period) const;
  /// Rises whenever a late result, a correction or an erasure changes that past month.
  [[nodiscard]] std::int64_t revision_of(Period past_month) const;

  /// The player's overall standing, ranked by the ladder's own sort.
  [[nodiscard]] std::optional<Profile> profile(const Player& player) const;
  /// An entry of any of this ladder's boards, with what is shown beside it.
  [[nodiscard]] Profile profile(const Ranked& ranked, Period period) const;

  /// Ids of grades, empty for none, and how many players go with them. Each reads the whole board.
  using GradeMoves = std::map<std::pair<std::string, std::string>, int>;
  [[nodiscard]] std::map<std::string, int> grade_spread() const;
  [[nodiscard]] GradeMoves grade_moves(const Rules& from, const Rules& to) const;

  [[nodiscard]] const QueueHistory& queue_history() const { return queue_history_; }

 private:
  friend class View;
  Result<void> load(StoreReader& reader, Roster& roster);
  void put(const Player& player, const StandingRow& row);
  void remove(const Player& player);
  void remove(const Player& player, Period period);
  /// Keeps a row's grants, and gives its standing as a board shows it.
  Standing take_in(const Player& player, const StandingRow& row);
  /// Not for a past month.
  Board& board_for(Period period);
  void change_rules(LadderPointer ladder);
  void drop_past_months(Instant now);
  [[nodiscard]] const Grants* grants_of(const Player& player) const;
  [[nodiscard]] const Grade* grade_under(const Rules& rules, const Ranked& ranked) const;

  LadderPointer ladder_;
  Board overall_;
  Period first_month_;
  std::map<Period, Board> months_;
  std::map<Period, std::int64_t> past_revisions_;
  std::int64_t removals_ = 0;
  std::unordered_map<const Player*, Grants> grants_;
  QueueHistory queue_history_;
};

/// The copy in memory that reads are answered from. It only ever follows what has been committed,
/// so a restart rebuilds it. Not thread-safe.
class View {
 public:
  using Ladders = std::map<std::string, LadderView, std::less<>>;

  static Result<View> load(StoreReader& reader, Instant now);

  /// Commits must come in their order.
  void follow(const Commit& commit, Instant now);

  [[nodiscard]] const Ladders& ladders() const { return ladders_; }
  /// Null if there is none.
  [[nodiscard]] const LadderView* ladder(std::string_view id) const;
  [[nodiscard]] const LadderView& ladder(LadderKey key) const { return *by_key_.at(key); }
  /// Empty for `no_ladder`, and for a ladder that the view has yet to follow.
  [[nodiscard]] std::string_view ladder_id(LadderKey key) const;
  /// The player's id, if they have no name.
  [[nodiscard]] std::string_view name_of(std::string_view player) const;
  /// Unset for a player with no standing on the ladder.
  [[nodiscard]] std::optional<Profile> profile(const LadderView& ladder,
                                               std::string_view player) const;
  [[nodiscard]] const LiveView& live() const { return live_; }
  [[nodiscard]] const SettingsView& settings() const { return settings_; }
  /// As the last commit that the view has followed left it.
  [[nodiscard]] const Head& head() const { return head_; }
  /// The last event that the view reflects.
  [[nodiscard]] std::int64_t event_seq() const { return head_.event_seq; }
  [[nodiscard]] bool has_followed(std::int64_t journal_seq) const {
    return journal_seq <= head_.journal_seq;
  }
  [[nodiscard]] const Roster& roster() const { return roster_; }
  /// Rises with every commit, so that what was made from the view can be reused until then.
  [[nodiscard]] std::int64_t revision() const { return revision_; }

 private:
  Result<void> fill(StoreReader& reader, Instant now);
  LadderView& put(const LadderPointer& ladder, Instant now);
  void follow_queues(const std::vector<RecordPointer>& records, Instant now);

  Roster roster_;
  LiveView live_;
  SettingsView settings_;
  Head head_;
  Ladders ladders_;
  std::map<LadderKey, LadderView*> by_key_;
  std::int64_t revision_ = 0;
};

}  // namespace banzuke::service
