#include "banzuke/store/tables/head.hpp"

// Lists of columns are macros, so that the compiler joins them into the constants that statements
// are found by.
#define HEAD_COLUMNS                                                                  \
  "journal_seq, event_seq, player_key, ladder_key, ladders_revision, record_serial, " \
  "ledger_seq, audit_seq, commits, job_run, staged_seats, staged_in_force"

namespace banzuke::store {

using namespace service;

namespace {

Result<Head> read_with(Connection& connection, const char* sql) {
  Head head;
  BANZUKE_TRY(connection.each(sql, [&](Row& row) {
    row.read(head.journal_seq, head.event_seq, head.player_key, head.ladder_key,
             head.ladders_revision, head.record_serial, head.ledger_seq, head.audit_seq,
             head.commits, head.job_run, head.staged_seats, head.staged_in_force);
  }));
  return head;
}

}  // namespace

Result<void> write(Connection& connection, const Head& head) {
  return connection.defer(
      "UPDATE head SET (" HEAD_COLUMNS ") = (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", head.journal_seq,
      head.event_seq, head.player_key, head.ladder_key, head.ladders_revision, head.record_serial,
      head.ledger_seq, head.audit_seq, head.commits, head.job_run, head.staged_seats,
      head.staged_in_force);
}

Result<Head> read_head(Connection& connection) {
  return read_with(connection, "SELECT " HEAD_COLUMNS " FROM head");
}

Result<void> check_one_head(Connection& connection) {
  BANZUKE_ASSIGN(const std::int64_t rows, connection.number("SELECT count(*) FROM head"));
  if (rows != 1) return invalid("head", "does not have exactly one row");
  return {};
}

Result<Head> lock_head(Connection& connection) {
  return read_with(connection, "SELECT " HEAD_COLUMNS " FROM head FOR UPDATE");
}

}  // namespace banzuke::store
