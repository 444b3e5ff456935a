#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "cluster/caller.hpp"
#include "cluster/nodes.hpp"

namespace banzuke::testing {

/// All that clients have been told. Every id is unique over all ladders.
struct Told {
  static constexpr std::int64_t stake = 100;
  static constexpr const char* staked_ladder = "staked";

  struct Match {
    std::string ladder;
    std::string winner;
    std::string loser;
    bool started = false;
    bool voided = false;
  };
  struct Credit {
    std::string player;
    std::int64_t amount = 0;
  };
  struct Event {
    std::string ladder;
    std::string type;
    /// Of the ticket or the match, and its players.
    std::string id;
    std::vector<std::string> players;
  };

  std::map<std::string, Match> matches;
  std::map<std::string, Credit> credits;
  /// Each one's match, or nothing for one that was cancelled.
  std::map<std::string, std::string> tickets;
  /// The hosts' feeds, by number.
  std::multimap<std::int64_t, Event> events;
  std::int64_t writes = 0;
  /// Of those, the ones that an attempt without an answer had already made.
  std::int64_t found_made = 0;
  std::int64_t retries = 0;
  /// Answers that no sound server gives.
  std::vector<std::string> complaints;
};

/// Players who each queue on two ladders at once, one with stakes; a host for each ladder; a game
/// that only reports results; a cashier; and an operator who voids matches. Each is a thread.
class Crowd {
 public:
  static constexpr std::array ladders{Told::staked_ladder, "plain", "reported", "probe"};

  Crowd(Nodes& nodes, const Ports& ports, std::uint64_t seed);
  ~Crowd();

  /// Queues two players through these nodes, and returns when they have played.
  void probe(const Ports& ports);
  /// Sees every call and every match to its end.
  Told finish();

 private:
  using Role = std::function<void(Caller&)>;

  void cast(std::vector<std::thread>& threads, const std::string& credential, Role role);
  void stop();

  void play(const std::string& player, const std::string& ladder, Caller& caller);
  void host(const std::string& ladder, Caller& caller);
  void report(Caller& caller);
  void pay(Caller& caller);
  void correct(Caller& caller);

  void credit(Caller& caller, const std::string& player, std::int64_t amount);
  void settle(Caller& caller, const std::string& id, const Told::Match& match);
  /// Counts an acknowledged write that is answered 201 the first time.
  void count(const Reply& created);
  std::string new_id() { return "id" + std::to_string(++ids_); }
  template <class Change>
  auto note(const Change& change) {
    const std::scoped_lock lock(mutex_);
    return change();
  }

  const Ports& ports_;
  std::uint64_t seed_;
  std::atomic<std::uint64_t> ids_ = 0;
  std::uint64_t streams_ = 0;
  std::atomic<bool> stopping_ = false;
  std::atomic<bool> only_hosts_are_left_ = false;
  std::mutex mutex_;
  Told told_;
  std::vector<std::thread> hosts_;
  std::vector<std::thread> others_;
};

}  // namespace banzuke::testing
