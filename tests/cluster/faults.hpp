#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "cluster/crowd.hpp"

namespace banzuke::testing {

/// Brings one fault after another on three nodes and their PostgreSQL, and mends each once the
/// other nodes have shown that they can still form a match and settle it.
class Faults {
 public:
  struct Tally {
    int count = 0;
    int on_leader = 0;
    /// Those after which PostgreSQL showed the stopped node with the lock.
    int with_lock = 0;
    /// From the fault to the end of the probe's match.
    std::chrono::duration<double> longest{0};
  };

  Faults(Nodes& nodes, Ports& ports, Crowd& crowd, std::uint64_t seed)
      : nodes_(nodes), ports_(ports), crowd_(crowd), random_(seed) {}

  /// The first `kinds()` calls bring one of each. Throws if the nodes do not recover.
  void bring_next();
  static int kinds();

  [[nodiscard]] const std::map<std::string, Tally>& tallies() const { return tallies_; }

 private:
  struct Kind;
  static const std::vector<Kind>& all_kinds();

  void cut(Proxy::Moment moment, Proxy::Then then);
  void cut_off();
  /// Unset, at whatever moment this is.
  void stop_node(std::optional<Proxy::Moment> moment, int signal);
  void restart_postgres(const char* mode);

  void at(Proxy::Moment moment, const std::function<Proxy::Then()>& act);
  void probe_the_others();

  Nodes& nodes_;
  Ports& ports_;
  Crowd& crowd_;
  Random random_;
  std::vector<const Kind*> hand_;
  std::map<std::string, Tally> tallies_;
  // Of the fault under way.
  std::size_t victim_ = 0;
  Tally* tally_ = nullptr;
  std::chrono::steady_clock::time_point struck_at_;
};

}  // namespace banzuke::testing
