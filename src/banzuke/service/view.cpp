#include "banzuke/service/view.hpp"

#include <limits>

#include "banzuke/base/text.hpp"
#include "banzuke/ladder/honours.hpp"

namespace banzuke::service {
namespace {

std::string id_of(const Grade* grade) { return grade != nullptr ? grade->id : ""; }

}  // namespace

LadderView::LadderView(LadderPointer ladder, Instant now)
    : ladder_(std::move(ladder)),
      overall_(rules().leaderboard.min_matches),
      first_month_(ladder_->calendar.month_of(now)) {}

const Board* LadderView::board(Period period) const {
  static const Board empty(0);
  if (period.is_all()) return &overall_;
  if (period < first_month_) return nullptr;
  const auto found = months_.find(period);
  return found == months_.end() ? &empty : &found->second;
}

std::int64_t LadderView::revision_of(Period past_month) const {
  const auto found = past_revisions_.find(past_month);
  return removals_ + (found == past_revisions_.end() ? 0 : found->second);
}

const Grants* LadderView::grants_of(const Player& player) const {
  const auto found = grants_.find(&player);
  return found == grants_.end() ? nullptr : &found->second;
}

std::optional<Profile> LadderView::profile(const Player& player) const {
  const Standing* standing = overall_.find(player);
  if (standing == nullptr) return std::nullopt;
  return profile({&player, *standing, overall_.rank(rules().leaderboard.sort, player)},
                 Period::all());
}

Profile LadderView::profile(const Ranked& ranked, Period period) const {
  const Standing* overall = period.is_all() ? nullptr : overall_.find(*ranked.player);
  return profile_of(rules(), ranked, overall != nullptr ? *overall : ranked.standing,
                    grants_of(*ranked.player));
}

const Grade* LadderView::grade_under(const Rules& rules, const Ranked& ranked) const {
  static const Grants none;
  const Grants* grants = ranked.standing.started ? nullptr : grants_of(*ranked.player);
  const Standing standing = under_rules(rules, ranked.standing, grants != nullptr ? *grants : none);
  return grade_of(rules, standing.rating, in_placement(rules, standing, is_bot(ranked.player->id)));
}

std::map<std::string, int> LadderView::grade_spread() const {
  std::map<const Grade*, int> counts;
  overall_.for_each(Sort::rating,
                    [&](const Ranked& each) { ++counts[grade_under(rules(), each)]; });
  std::map<std::string, int> spread;
  for (const auto& [grade, players] : counts) spread[id_of(grade)] = players;
  return spread;
}

LadderView::GradeMoves LadderView::grade_moves(const Rules& from, const Rules& to) const {
  std::map<std::pair<const Grade*, const Grade*>, int> counts;
  overall_.for_each(Sort::rating, [&](const Ranked& each) {
    ++counts[{grade_under(from, each), grade_under(to, each)}];
  });
  GradeMoves moves;
  for (const auto& [grades, players] : counts) {
    const std::pair ids(id_of(grades.first), id_of(grades.second));
    if (ids.first != ids.second) moves[ids] = players;
  }
  return moves;
}

Board& LadderView::board_for(Period period) {
  if (period.is_all()) return overall_;
  return months_.try_emplace(period, rules().leaderboard.min_matches).first->second;
}

Standing LadderView::take_in(const Player& player, const StandingRow& row) {
  if (!row.period.is_all()) return row.standing;
  if (row.grants.empty()) {
    grants_.erase(&player);
  } else {
    grants_[&player] = row.grants;
  }
  return under_rules(rules(), row.standing, row.grants);
}

void LadderView::put(const Player& player, const StandingRow& row) {
  if (!row.period.is_all() && row.period < first_month_) {
    ++past_revisions_[row.period];
  } else {
    board_for(row.period).put(player, take_in(player, row));
  }
}

void LadderView::remove(const Player& player) {
  // Whoever has a month's standing has this one.
  if (overall_.find(player) == nullptr) return;
  overall_.remove(player);
  for (auto& [period, month] : months_) month.remove(player);
  grants_.erase(&player);
  ++removals_;
}

void LadderView::remove(const Player& player, Period period) {
  if (period.is_all()) grants_.erase(&player);
  if (!period.is_all() && period < first_month_) {
    ++past_revisions_[period];
  } else {
    board_for(period).remove(player);
  }
}

Result<void> LadderView::load(StoreReader& reader, Roster& roster) {
  const Period far_future{std::numeric_limits<int>::max()};
  for (const auto& [first, last] :
       {std::pair(Period::all(), Period::all()), std::pair(first_month_, far_future)}) {
    std::map<Period, std::vector<std::pair<const Player*, Standing>>> stored;
    BANZUKE_TRY(reader.each_standing(ladder_->row.key, first, last, [&](const StandingRow& row) {
      const Player& player = roster.enrol(row.player);
      stored[row.period].emplace_back(&player, take_in(player, row));
    }));
    for (const auto& [period, standings] : stored) board_for(period).put_all(standings);
  }
  return {};
}

void LadderView::change_rules(LadderPointer ladder) {
  ladder_ = std::move(ladder);
  overall_.set_min_matches(rules().leaderboard.min_matches);
  for (auto& [period, month] : months_) month.set_min_matches(rules().leaderboard.min_matches);

  std::vector<Ranked> unstarted;
  overall_.for_each(Sort::rating, [&](const Ranked& ranked) {
    if (!ranked.standing.started) unstarted.push_back(ranked);
  });
  for (const auto& [player, standing, rank] : unstarted) {
    const Grants* grants = grants_of(*player);
    overall_.put(*player, under_rules(rules(), standing, grants != nullptr ? *grants : Grants{}));
  }
}

void LadderView::drop_past_months(Instant now) {
  // It never goes back, whatever the clock or the time zone does: what was dropped is incomplete.
  first_month_ = std::max(first_month_, ladder_->calendar.month_of(now));
  months_.erase(months_.begin(), months_.lower_bound(first_month_));
}

Result<View> View::load(StoreReader& reader, Instant now) {
  View view;
  BANZUKE_TRY(reader.at_one_moment([&] { return view.fill(reader, now); }));
  return view;
}

Result<void> View::fill(StoreReader& reader, Instant now) {
  BANZUKE_TRY(
      reader.each_player([&](const PlayerRow& row) { roster_.enrol(row.id).name = row.name; }));
  BANZUKE_ASSIGN(std::vector<LadderRow> rows, reader.ladders());
  BANZUKE_ASSIGN(const service::Ladders ladders, parse_ladders(std::move(rows)));
  for (const auto& [id, ladder] : ladders) {
    BANZUKE_TRY(put(ladder, now).load(reader, roster_));
  }
  BANZUKE_TRY(reader.each_live_record([&](const RecordPointer& record) {
    live_.put(record);
    settings_.put(record);
  }));
  follow_queues({}, now);
  BANZUKE_ASSIGN(head_, reader.head());
  return {};
}

LadderView& View::put(const LadderPointer& ladder, Instant now) {
  const auto [found, added] = ladders_.try_emplace(ladder->row.id, ladder, now);
  if (!added) found->second.change_rules(ladder);
  by_key_[ladder->row.key] = &found->second;
  return found->second;
}

void View::follow_queues(const std::vector<RecordPointer>& records, Instant now) {
  std::map<std::pair<LadderKey, std::string_view>, std::vector<const Ticket*>> tables;
  for (const RecordPointer& record : records) {
    const auto* ticket = std::get_if<Ticket>(&record->value);
    if (ticket == nullptr || ticket->state != TicketState::matched) continue;
    tables[{record->ladder, ticket->match}].push_back(ticket);
  }
  for (const auto& [match, tickets] : tables) {
    by_key_.at(match.first)->queue_history_.note_match(tickets, now);
  }
  for (const auto& [key, ladder] : by_key_) {
    ladder->queue_history_.note_waiting(static_cast<int>(live_.all(RecordKind::ticket, key).size()),
                                        now);
  }
}

void View::follow(const Commit& commit, Instant now) {
  ++revision_;
  head_ = commit.changes.head;
  live_.follow(commit.changes);
  for (const LadderPointer& ladder : commit.ladders) put(ladder, now);
  for (auto& [id, ladder] : ladders_) ladder.drop_past_months(now);
  for (const RecordPointer& record : commit.changes.records) settings_.put(record);
  for (const RecordName& name : commit.changes.removed_records) settings_.remove(name);
  follow_queues(commit.changes.records, now);
  for (const PlayerRow& row : commit.changes.players) roster_.enrol(row.id).name = row.name;
  for (const StandingRow& row : commit.changes.standings) {
    by_key_.at(row.ladder)->put(roster_.enrol(row.player), row);
  }
  for (const StandingRow& row : commit.changes.removed_standings) {
    by_key_.at(row.ladder)->remove(roster_.enrol(row.player), row.period);
  }
  for (const Erasure& erasure : commit.changes.erasures) {
    Player& player = roster_.enrol(erasure.id);
    player.name.clear();
    for (auto& [id, ladder] : ladders_) ladder.remove(player);
  }
}

std::string_view View::ladder_id(LadderKey key) const {
  const auto found = by_key_.find(key);
  return found == by_key_.end() ? std::string_view() : found->second->ladder().row.id;
}

std::string_view View::name_of(std::string_view player) const {
  const Player* known = roster_.find(player);
  return known == nullptr || known->name.empty() ? player : known->name;
}

std::optional<Profile> View::profile(const LadderView& ladder, std::string_view player) const {
  const Player* known = roster_.find(player);
  return known != nullptr ? ladder.profile(*known) : std::nullopt;
}

const LadderView* View::ladder(std::string_view id) const {
  const auto found = ladders_.find(id);
  return found == ladders_.end() ? nullptr : &found->second;
}

}  // namespace banzuke::service
