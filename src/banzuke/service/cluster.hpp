#pragma once

#include <cstdint>
#include <vector>

#include "banzuke/service/store.hpp"

namespace banzuke::service {

/// One node's link to the others that share its database. Used by one thread at a time, but for
/// `interrupt`.
class Cluster {
 public:
  static constexpr Duration watch_interval{500};

  struct News {
    /// As `decode_commit` gives them, in order. There may be more, and old ones may be gone.
    std::vector<Changes> commits;
    /// The number of the last commit of all.
    std::int64_t latest = 0;
    /// A copy has taken the database's place, so its numbers may stand for other commits.
    bool is_replaced = false;
  };

  virtual ~Cluster() = default;

  virtual Result<News> commits_after(std::int64_t number) = 0;
  /// Frees the locks of the nodes that have been silent for three seconds. Call it every
  /// `watch_interval`, which also keeps this node from being one of them.
  virtual void evict_frozen() = 0;
  /// Takes or renews the lease for three seconds if it can, and gives whether this node holds it.
  virtual Result<bool> contend() = 0;
  virtual void resign() = 0;
  /// False if the node that holds the lease has other secrets.
  virtual Result<bool> shares_secrets() = 0;

  /// Returns early if another node may have committed.
  virtual void wait(Duration longest) = 0;
  /// Ends the wait, or the next one.
  virtual void interrupt() = 0;
};

}  // namespace banzuke::service
