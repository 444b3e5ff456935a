#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <future>
#include <list>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

#include "support/temp_folder.hpp"

namespace banzuke::testing {

/// The network between one node and PostgreSQL's socket. It reads enough of the protocol to act at
/// a chosen moment of a write.
class Proxy {
 public:
  enum class Moment : std::uint8_t {
    locked,      ///< The node is about to hear that it has the lock.
    committing,  ///< The server has the rows, and is about to get the COMMIT.
    committed    ///< The node is about to hear that its COMMIT succeeded.
  };
  enum class Then : std::uint8_t {
    go_on,
    cut,
    /// The node's end is closed, and the server never hears of it.
    cut_unnoticed
  };

  explicit Proxy(std::string server_socket);
  ~Proxy();

  [[nodiscard]] std::string url() const;
  /// The name that the node's writer last connected with.
  [[nodiscard]] std::string node() const;

  /// Calls `act` once, on another thread, when the node's writer next reaches that moment. The
  /// future is ready when it has returned.
  std::future<void> trap(Moment moment, std::function<Then()> act);
  void admit_new_connections(bool admits) { admits_ = admits; }
  /// How many connections it has not put through.
  [[nodiscard]] int refusals() const { return refusals_; }
  void cut_all();
  /// Keeps the node from hearing of other nodes' commits.
  void hold_watch(bool holds) { holds_watch_ = holds; }

 private:
  class Link;
  struct Trap {
    Moment moment;
    std::function<Then()> act;
    std::promise<void> sprung;
  };

  void accept_all();
  Then reach(Moment moment);

  TempFolder folder_;
  std::string server_socket_;
  int listener_;
  std::atomic<bool> admits_ = true;
  std::atomic<int> refusals_ = 0;
  std::atomic<bool> holds_watch_ = false;
  mutable std::mutex mutex_;
  std::string node_;
  std::optional<Trap> trap_;
  std::list<Link> links_;
  std::thread thread_;
};

}  // namespace banzuke::testing
