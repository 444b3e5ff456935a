#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>

#include <libpq-fe.h>

#include "banzuke/base/result.hpp"
#include "banzuke/base/time.hpp"

namespace banzuke::store::postgres {

struct Settings {
  /// As libpq takes it.
  std::string url;
  /// What `pg_stat_activity` shows.
  std::string name = "banzuke command";
  /// How long the server may stay silent before the connection is given up. Unset, for ever.
  std::optional<Duration> patience;
  /// Of several hosts in the URL, take the one that can write.
  bool needs_primary = false;
  /// Run after each connecting.
  std::string script;
  /// No other has its name, so any connection with that name is one that it has lost, and is ended.
  bool is_named_alone = false;
};

using Reply = std::unique_ptr<PGresult, decltype(&PQclear)>;

/// libpq's connection, made again after it is lost, and with a limit on every wait.
class Socket {
 public:
  explicit Socket(Settings settings) : settings_(std::move(settings)) {}

  /// Connects, unless it is connected. Gives whether it had to.
  Result<bool> connect();
  void close() { connection_.reset(); }
  /// Null while it is closed.
  [[nodiscard]] PGconn* get() const { return connection_.get(); }

  /// Sends what is unsent, and waits. Null at the end of a statement's replies.
  Result<Reply> next_reply();
  /// Reads a statement's replies to their end, and gives the last, or the first that failed.
  Result<Reply> last_reply();
  Result<void> run_script(const std::string& sql);

  /// Closes it, and gives libpq's reason.
  Error lose();

 private:
  bool is_alive();

  Settings settings_;
  std::unique_ptr<PGconn, decltype(&PQfinish)> connection_{nullptr, PQfinish};
  std::optional<Error> last_failure_;
  std::chrono::steady_clock::time_point failed_at_;
};

/// Unset unless the statement failed.
std::optional<Error> failure_in(const PGresult* reply);

}  // namespace banzuke::store::postgres
