#include "support/database.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/core.h>
#include <libpq-fe.h>
#include <sqlite3.h>

namespace banzuke::testing {
namespace {

std::string joined_columns(sqlite3_stmt* statement) {
  std::string row;
  for (int column = 0; column < sqlite3_column_count(statement); ++column) {
    if (column > 0) row += '|';
    // SQLite's own text for a real number stops at 15 digits.
    if (sqlite3_column_type(statement, column) == SQLITE_FLOAT) {
      row += fmt::format("{}", sqlite3_column_double(statement, column));
    } else if (const unsigned char* text = sqlite3_column_text(statement, column)) {
      row += reinterpret_cast<const char*>(text);
    }
  }
  return row;
}

}  // namespace

Database::Database(const std::string& location)
    : connection_(nullptr, sqlite3_close), postgres_(nullptr, PQfinish) {
  if (location.starts_with("postgres://")) {
    postgres_.reset(PQconnectdb(location.c_str()));
    run("SET search_path = banzuke; SET client_min_messages = error");
    return;
  }
  sqlite3* connection = nullptr;
  sqlite3_open(location.c_str(), &connection);
  connection_.reset(connection);
  sqlite3_busy_timeout(connection, 60'000);
}

std::vector<std::string> Database::run_in_postgres(const std::string& sql) {
  if (PQsendQuery(postgres_.get(), sql.c_str()) == 0)
    throw std::runtime_error(PQerrorMessage(postgres_.get()));
  std::vector<std::string> rows;
  std::string failure;
  while (PGresult* reply = PQgetResult(postgres_.get())) {
    if (PQresultStatus(reply) == PGRES_FATAL_ERROR) {
      const char* message = PQresultErrorField(reply, PG_DIAG_MESSAGE_PRIMARY);
      failure = message != nullptr ? message : PQresultErrorMessage(reply);
    }
    for (int at = 0; at < PQntuples(reply); ++at) {
      std::string& row = rows.emplace_back();
      for (int column = 0; column < PQnfields(reply); ++column) {
        row.append(column > 0 ? "|" : "").append(PQgetvalue(reply, at, column));
      }
    }
    PQclear(reply);
  }
  if (!failure.empty()) throw std::runtime_error(failure);
  return rows;
}

std::vector<std::string> Database::run(const std::string& sql) {
  if (postgres_) return run_in_postgres(sql);
  std::vector<std::string> rows;
  for (const char* rest = sql.c_str(); *rest != '\0';) {
    sqlite3_stmt* statement = nullptr;
    const int prepared = sqlite3_prepare_v2(connection_.get(), rest, -1, &statement, &rest);
    while (sqlite3_step(statement) == SQLITE_ROW) rows.push_back(joined_columns(statement));
    if (prepared != SQLITE_OK || sqlite3_finalize(statement) != SQLITE_OK) {
      throw std::runtime_error(sqlite3_errmsg(connection_.get()));
    }
  }
  return rows;
}

std::string Database::value(const std::string& sql) {
  const std::vector<std::string> rows = run(sql);
  if (rows.size() != 1) throw std::runtime_error(fmt::format("{} rows from {}", rows.size(), sql));
  return rows.front();
}

std::vector<std::string> Database::dump() {
  std::string queries;
  const char* tables = postgres_ ? "SELECT tablename FROM pg_tables WHERE schemaname = 'banzuke' "
                                   "AND tablename NOT IN ('banzuke_format', 'lease', 'commit_log')"
                                 : "SELECT name FROM sqlite_schema WHERE type = 'table'";
  for (const std::string& table : run(tables))
    queries += fmt::format("SELECT '{0}', * FROM {0};", table);
  std::vector<std::string> rows = run(queries);
  std::ranges::sort(rows);
  return rows;
}

std::vector<std::string> Database::ledger_faults() {
  const char* pot =
      postgres_ ? "(body::json ->> 'stake')::bigint * json_array_length(body::json -> 'seats')"
                : "body ->> 'stake' * json_array_length(body, '$.seats')";
  return run(fmt::format(R"(
    SELECT 'unbalanced', currency, cause FROM ledger GROUP BY currency, cause HAVING sum(amount) != 0;
    SELECT 'wrong balance', seq FROM (
      SELECT *, sum(amount) OVER (PARTITION BY account, currency ORDER BY seq) AS total FROM ledger) l
      WHERE balance != total OR (total < 0 AND amount < 0 AND account != -1 AND kind != 4);
    SELECT 'held for no match', currency FROM ledger WHERE account = -2
      AND cause NOT IN (SELECT seq FROM journal WHERE kind = 'funds') GROUP BY currency
      HAVING sum(amount) != (SELECT coalesce(sum({}), 0) FROM records
                             WHERE kind = 'match' AND {} ->> 'currency' = currency);
    SELECT 'not paid out', id FROM matches m WHERE rake + house !=
      (SELECT coalesce(sum(stake - coalesce(payout, 0)), 0) FROM seats s, matches own
       WHERE s.match_seq = m.seq AND own.seq = m.seq))",
                         pot, postgres_ ? "body::json" : "body"));
}

void Database::break_table(const std::string& table, const std::string& condition) {
  run(fmt::format("CREATE TRIGGER broken BEFORE INSERT ON {} FOR EACH ROW WHEN ({}) {}", table,
                  condition,
                  postgres_ ? "EXECUTE FUNCTION refuse('no room')"
                            : "BEGIN SELECT RAISE(ABORT, 'no room'); END"));
}

void Database::mend_table(const std::string& table) {
  run("DROP TRIGGER broken" + (postgres_ ? " ON " + table : ""));
}

void Database::run_unguarded(const std::string& sql) {
  if (postgres_) {
    run("BEGIN; SET LOCAL session_replication_role = replica;" + sql + "; COMMIT");
    return;
  }
  sqlite3_db_config(connection_.get(), SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, nullptr);
  run(sql);
  sqlite3_db_config(connection_.get(), SQLITE_DBCONFIG_ENABLE_TRIGGER, 1, nullptr);
}

}  // namespace banzuke::testing
