#include "cluster/faults.hpp"

#include <stdexcept>

namespace banzuke::testing {

using Moment = Proxy::Moment;
using Steady = std::chrono::steady_clock;
using Then = Proxy::Then;

struct Faults::Kind {
  const char* name;
  int share;
  std::function<void(Faults&)> bring;
};

const std::vector<Faults::Kind>& Faults::all_kinds() {
  static const std::vector<Kind> kinds{
      {"Cut before COMMIT arrives", 4, [](Faults& on) { on.cut(Moment::committing, Then::cut); }},
      {"Cut after COMMIT, before its reply", 4,
       [](Faults& on) { on.cut(Moment::committed, Then::cut); }},
      {"Cut before COMMIT, unnoticed by PostgreSQL", 2,
       [](Faults& on) { on.cut(Moment::committing, Then::cut_unnoticed); }},
      {"Cut off from PostgreSQL", 1, [](Faults& on) { on.cut_off(); }},
      {"SIGKILL at any moment", 1, [](Faults& on) { on.stop_node({}, SIGKILL); }},
      {"SIGKILL in a transaction", 2, [](Faults& on) { on.stop_node(Moment::locked, SIGKILL); }},
      {"SIGKILL after COMMIT, before its reply", 1,
       [](Faults& on) { on.stop_node(Moment::committed, SIGKILL); }},
      {"SIGSTOP at any moment", 1, [](Faults& on) { on.stop_node({}, SIGSTOP); }},
      {"SIGSTOP in a transaction", 2, [](Faults& on) { on.stop_node(Moment::locked, SIGSTOP); }},
      {"PostgreSQL restarts, fast", 1, [](Faults& on) { on.restart_postgres("fast"); }},
      {"PostgreSQL restarts, immediate", 1, [](Faults& on) { on.restart_postgres("immediate"); }}};
  return kinds;
}

int Faults::kinds() { return static_cast<int>(all_kinds().size()); }

void Faults::bring_next() {
  if (hand_.empty()) {
    for (const Kind& kind : all_kinds())
      hand_.insert(hand_.end(), tallies_.empty() ? 1 : kind.share, &kind);
    random_.shuffle(std::span(hand_));
  }
  const Kind& kind = *hand_.back();
  hand_.pop_back();
  std::this_thread::sleep_for(Duration(random_.below(100)));
  // Counted from the leader, so that a seed decides which faults meet it.
  const std::size_t past_leader = random_.below(ports_.size());
  victim_ = (nodes_.leader() + past_leader) % ports_.size();
  tally_ = &tallies_[kind.name];
  ++tally_->count;
  tally_->on_leader += past_leader == 0 ? 1 : 0;
  struck_at_ = Steady::now();
  kind.bring(*this);
}

void Faults::at(Moment moment, const std::function<Then()>& act) {
  const std::future<void> sprung = nodes_[victim_].proxy.trap(moment, [this, act] {
    struck_at_ = Steady::now();
    return act();
  });
  if (eventually(sprung)) return;
  nodes_[victim_].proxy.trap(moment, [] { return Then::go_on; });
  throw std::runtime_error("a node no longer writes");
}

void Faults::probe_the_others() {
  Ports others;
  for (std::size_t node = 0; node < others.size(); ++node)
    others.at(node) = node == victim_ ? 0 : ports_.at(node).load();
  crowd_.probe(others);
  tally_->longest = std::max<decltype(Tally::longest)>(tally_->longest, Steady::now() - struck_at_);
}

void Faults::cut(Moment moment, Then then) {
  at(moment, [then] { return then; });
  probe_the_others();
}

void Faults::cut_off() {
  Proxy& proxy = nodes_[victim_].proxy;
  proxy.admit_new_connections(false);
  proxy.cut_all();
  probe_the_others();
  proxy.admit_new_connections(true);
}

void Faults::stop_node(std::optional<Moment> moment, int signal) {
  Node& node = nodes_[victim_];
  // One that is to be killed is stopped first, to ask PostgreSQL what it was doing.
  const auto freeze = [&node] {
    node.freeze();
    return Then::go_on;
  };
  moment ? at(*moment, freeze) : void(freeze());
  tally_->with_lock += nodes_.holds_lock(node) ? 1 : 0;
  if (signal == SIGSTOP) {
    probe_the_others();
    node.thaw();
    return;
  }
  ports_.at(victim_) = 0;
  const Finished killed = node.server.stop(SIGKILL);
  if (killed.status != 128 + SIGKILL) throw std::runtime_error("a node had ended:\n" + killed.err);
  probe_the_others();
  node.server.start();
  ports_.at(victim_) = node.server.port();
}

void Faults::restart_postgres(const char* mode) {
  nodes_.postgres.stop(mode);
  nodes_.postgres.start();
  probe_the_others();
}

}  // namespace banzuke::testing
