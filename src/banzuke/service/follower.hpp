#pragma once

#include <atomic>
#include <cstdint>
#include <deque>
#include <functional>
#include <thread>

#include "banzuke/service/cluster.hpp"
#include "banzuke/service/task.hpp"
#include "banzuke/service/writes.hpp"

namespace banzuke::service {

/// The thread that keeps a node's view up with the other nodes' commits, and contends for the
/// lease. Use it from the thread that owns the view, where the hooks are called too.
class Follower {
 public:
  struct Hooks {
    /// The node has gained or lost the lease. It starts without.
    std::function<void(bool)> leads;
    /// The commits that the view lacks are gone, or some that it has, so that it must be loaded
    /// afresh.
    std::function<void()> left_behind;
  };

  Follower(Cluster& cluster, const View& view, Writes& writes, Post post, Hooks hooks);
  ~Follower();

  /// `done` is called once the view has every commit that had been made by now, or with why not.
  void catch_up(Done<bool> done);
  /// After the view has followed a commit, so that it is not fetched as well.
  void follow(const Commit& commit);
  /// Gives up the lease for good, but goes on following.
  void resign() { resigned_ = true; }

 private:
  void run(const std::stop_token& stop);
  Result<void> fetch();
  bool contend();
  void answer(std::int64_t asked, const Result<void>& fetched);

  Cluster& cluster_;
  Writes& writes_;
  Post post_;
  Hooks hooks_;
  /// The last `waiting_.size()` of those counted in `asked_`.
  std::deque<Done<bool>> waiting_;
  bool leads_ = false;
  bool cut_off_ = false;
  std::atomic<std::int64_t> asked_ = 0;
  std::atomic<bool> woken_ = false;
  std::atomic<bool> resigned_ = false;
  std::atomic<std::int64_t> followed_;
  std::jthread thread_;
};

}  // namespace banzuke::service
