#include "banzuke/service/scheduler.hpp"

#include <algorithm>

namespace banzuke::service {
namespace {

constexpr const char* actor = "server";

/// Bounds how long other writes wait behind one round. The rest come in the next.
constexpr std::size_t most_of_a_kind = 4096;

/// A pool that has not changed is looked at this often, as windows widen with time alone.
constexpr Duration pass_interval{250};

// One prune deletes several times `prune_after_events`, so pruning keeps up with any rate of play.
constexpr Duration prune_interval = std::chrono::minutes{1};
constexpr std::int64_t prune_after_events = Changes::most_pruned / 4;

}  // namespace

Pool Pool::of(const View& view, LadderKey ladder, Instant now) {
  const LiveView::Shelf& shelf = view.live().all(RecordKind::ticket, ladder);
  Pool pool;
  pool.waiting.reserve(shelf.size());
  pool.tickets.reserve(shelf.size());
  for (const auto& [serial, record] : shelf) {
    const auto& ticket = record->as<Ticket>();
    if (ticket.expires_at <= now) continue;
    pool.waiting.push_back(ticket.as_waiting());
    pool.tickets.push_back(&ticket);
  }
  return pool;
}

std::vector<Command> Scheduler::due(const View& view, Instant now) {
  std::vector<Command> commands;
  for (RecordName& name : view.live().due(now, most_of_a_kind)) {
    commands.push_back({Expire{std::move(name), awake_since_}, actor});
  }
  for (const auto& [id, ladder] : view.ladders()) form_tables(view, ladder.ladder(), now, commands);

  if (now - pruned_at_ >= std::min(prune_interval, options_.retention) ||
      view.event_seq() - pruned_at_seq_ >= prune_after_events) {
    pruned_at_ = now;
    pruned_at_seq_ = view.event_seq();
    commands.push_back(
        {Prune{{now - options_.retention, view.settings().delivered_to_all()}}, actor});
  }
  return commands;
}

void Scheduler::wake(Instant now) { awake_since_ = now; }

void Scheduler::form_tables(const View& view, const Ladder& ladder, Instant now,
                            std::vector<Command>& commands) {
  const LadderKey key = ladder.row.key;
  Pass& last = last_pass_[key];
  const Pass pass{view.live().pool_revision(key), now};
  if (pass.pool_revision == last.pool_revision && abs(now - last.at) < pass_interval) return;
  last = pass;

  const Pool pool = Pool::of(view, key, now);
  std::vector<Table> tables = match_tickets(ladder.rules, pool.waiting, now);
  tables.resize(std::min(tables.size(), most_of_a_kind));
  const std::string& bot_version =
      options_.bot_version.empty() ? ladder.rules.queue.bot_version : options_.bot_version;
  for (const Table& table : tables) {
    FormMatch form{ladder.row.id, options_.new_id(), {}, bot_version};
    for (const TableSide& side : table.sides) {
      FormMatch::Side& named = form.sides.emplace_back(FormMatch::Side{.bots = side.bots});
      for (const std::size_t ticket : side.tickets)
        named.tickets.push_back(pool.tickets[ticket]->id);
    }
    commands.push_back({std::move(form), actor});
  }
}

}  // namespace banzuke::service
