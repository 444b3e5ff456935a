#pragma once

#include <map>
#include <utility>
#include <vector>

#include "banzuke/store/connection.hpp"
#include "banzuke/store/postgres/dialect.hpp"
#include "banzuke/store/postgres/socket.hpp"

namespace banzuke::store::postgres {

/// A connection to a server. What is deferred goes with the next statement, in one round trip. A
/// connection that is lost is made again, though never within a transaction.
class Session final : public Connection {
 public:
  static Result<std::unique_ptr<Session>> open(Settings settings);
  explicit Session(Settings settings) : socket_(std::move(settings)) {}

  Result<void> run_script(const std::string& sql) override;
  Result<void> begin_snapshot() override;
  Result<void> begin_writing() override;
  /// If the connection is lost on the way, there is no telling whether it succeeded.
  Result<void> commit() override;
  void roll_back() override;
  [[nodiscard]] bool in_transaction() const override { return in_transaction_; }
  Result<void> defer_values(const char* sql, std::span<const Value> given) override;

  [[nodiscard]] bool is_lost() const { return socket_.get() == nullptr; }
  /// How often it has connected.
  [[nodiscard]] int connections() const { return connections_; }
  /// Returns on a notification that is not `ignored`, when the descriptor `wake` can be read, or
  /// after that long.
  void wait(Duration longest, int wake, std::string_view ignored);

 private:
  struct Statement {
    const char* sql = nullptr;
    Form form = Form::plain;
    std::vector<Column> columns;
  };
  struct Prepared {
    std::string name;
    bool exists = false;
  };

  Result<void> query(const char* sql, std::span<const Value> given, Rows rows,
                     const VisitRow& visit) override;
  Result<void> query_each(const char* sql, std::span<const Value> keys, std::size_t width,
                          const VisitFound& visit) override;

  Result<void> begin(const char* sql);
  Result<void> get_ready();
  /// Runs all that waits, and gives the last one's reply.
  Result<Reply> exchange();
  Result<void> flush();
  /// Gives what it had to prepare, or null.
  Result<Prepared*> send(Statement& statement);
  Result<void> stream(Statement statement, const VisitRow& visit);

  Socket socket_;
  int connections_ = 0;
  bool in_transaction_ = false;
  std::vector<Statement> waiting_;
  std::size_t waiting_rows_ = 0;
  std::map<std::pair<const char*, Form>, Prepared> prepared_;
};

}  // namespace banzuke::store::postgres
