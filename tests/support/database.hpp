#pragma once

#include <memory>
#include <string>
#include <vector>

struct pg_conn;
struct sqlite3;

namespace banzuke::testing {

/// A test's own connection to a file or a PostgreSQL URL, as an operator with an SQL shell has.
class Database {
 public:
  explicit Database(const std::string& location);

  /// Runs any statements, and gives each row with its columns joined by `|`. Throws on an error.
  std::vector<std::string> run(const std::string& sql);
  /// The one row of a query.
  std::string value(const std::string& sql);
  /// Every row of every table, each after its table's name.
  std::vector<std::string> dump();
  /// Each way in which the ledger fails to add up, whatever its own constraints say.
  std::vector<std::string> ledger_faults();
  /// Makes inserting into the table fail with `no room`, where the condition holds for `NEW`.
  void break_table(const std::string& table, const std::string& condition = "true");
  void mend_table(const std::string& table);
  /// Runs statements that an append-only table would refuse.
  void run_unguarded(const std::string& sql);

 private:
  std::vector<std::string> run_in_postgres(const std::string& sql);

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
  std::unique_ptr<pg_conn, void (*)(pg_conn*)> postgres_;
};

}  // namespace banzuke::testing
