#include "banzuke/formats/json_reader.hpp"
#include "banzuke/store/database.hpp"
#include "banzuke/store/opening.hpp"
#include "banzuke/store/sqlite/setup.hpp"
#include "banzuke/store/tables/head.hpp"
#include "banzuke/store/tables/journal.hpp"
#include "banzuke/store/tables/ladders.hpp"
#include "banzuke/store/tables/ledger.hpp"
#include "banzuke/store/tables/matches.hpp"
#include "banzuke/store/tables/players.hpp"
#include "banzuke/store/tables/records.hpp"
#include "banzuke/store/tables/seasons.hpp"
#include "banzuke/store/tables/standings.hpp"

namespace banzuke::store {
namespace {

using namespace service;

class TableInspector final : public Inspector {
 public:
  TableInspector(ConnectionPointer connection, bool is_file)
      : owned_(std::move(connection)), connection_(*owned_), is_file_(is_file) {}

  Result<void> check_files(bool with_indexes) override {
    if (!is_file_) {
      if (!with_indexes) return {};
      return Error{ErrorCode::malformed, "--indexes", "is for SQLite; PostgreSQL has pg_amcheck"};
    }
    std::string verdict;
    const Result<void> ran =
        connection_.each(with_indexes ? "PRAGMA integrity_check(1)" : "PRAGMA quick_check(1)",
                         [&](Row& row) { row.read(verdict); });
    if (ran && verdict == "ok") return {};
    return invalid("database", "its file is damaged: " + (ran ? verdict : ran.error().message));
  }

  Result<Head> head() override {
    BANZUKE_TRY(check_one_head(connection_));
    return read_head(connection_);
  }

  Result<Head> numbers_in_use() override {
    Head used;
    BANZUKE_TRY(
        connection_.each("SELECT (SELECT max(seq) FROM events), (SELECT max(key) FROM players), "
                         "(SELECT max(key) FROM ladders), (SELECT max(seq) FROM audit), (SELECT "
                         "count(*) FROM staged_seats)",
                         [&](Row& row) {
                           row.read(used.event_seq, used.player_key, used.ladder_key,
                                    used.audit_seq, used.staged_seats);
                         }));
    formats::JsonParser parser;
    BANZUKE_TRY(connection_.scan("SELECT body FROM records WHERE ended_at IS NULL", [&](Row& row) {
      const Result<formats::Json> body = parser.parse(row.next<std::string_view>());
      const Result<std::int64_t> serial = body ? (*body)["serial"].amount() : body.error();
      if (serial) used.record_serial = std::max(used.record_serial, *serial);
    }));
    return used;
  }

  Result<std::vector<StoredLadder>> ladders() override {
    std::vector<StoredLadder> ladders;
    BANZUKE_TRY(connection_.each("SELECT key, id, version FROM ladders", [&](Row& row) {
      StoredLadder& ladder = ladders.emplace_back();
      row.read(ladder.key, ladder.id, ladder.version);
    }));
    for (StoredLadder& ladder : ladders) {
      BANZUKE_TRY(connection_.each(
          "SELECT version, seq FROM rule_versions WHERE ladder = ? ORDER BY version",
          [&](Row& row) {
            auto& [version, seq] = ladder.versions.emplace_back();
            row.read(version, seq);
          },
          ladder.key));
      BANZUKE_ASSIGN(ladder.seasons, read_seasons(connection_, ladder.key));
    }
    return ladders;
  }

  Result<void> each_player(const Visit<PlayerRow>& visit) override {
    return read_players(connection_, visit);
  }

  Result<std::vector<JournalEntry>> journal(std::int64_t after, int limit) override {
    return read_journal(connection_, after, limit);
  }

  Result<std::vector<JournalEntry>> correcting_entries() override {
    return read_correcting_entries(connection_);
  }

  Result<std::vector<MatchRow>> matches(std::int64_t after, std::int64_t last) override {
    return read_bare_matches(connection_, after, last);
  }

  Result<void> each_standing(const Visit<StandingRow>& visit) override {
    return read_bare_standings(connection_, visit);
  }

  Result<void> each_ledger_entry(const Visit<LedgerRow>& visit) override {
    LedgerRow entry;
    return connection_.scan(
        "SELECT account, currency, seq, cause, kind, reference, amount, balance FROM ledger "
        "ORDER BY account, currency, seq",
        [&](Row& row) {
          row.read(entry.of.account, entry.of.currency, entry.seq, entry.cause, entry.kind,
                   entry.reference, entry.amount, entry.balance);
          visit(entry);
        });
  }

  Result<void> each_transfer(const Visit<TransferRow>& visit) override {
    TransferRow transfer;
    return connection_.scan("SELECT id, seq FROM transfers", [&](Row& row) {
      row.read(transfer.id, transfer.seq);
      visit(transfer);
    });
  }

  Result<std::map<RecordName, std::string>> conduct() override {
    std::map<RecordName, std::string> bodies;
    BANZUKE_TRY(connection_.scan("SELECT ladder, id, body FROM records WHERE kind = 'conduct'",
                                 [&](Row& row) {
                                   RecordName name{RecordKind::conduct};
                                   row.read(name.ladder, name.id);
                                   row.read(bodies[name]);
                                 }));
    return bodies;
  }

  Result<void> clear_derived() override {
    // Not TRUNCATE, after which a backup that is under way would find the tables empty.
    BANZUKE_TRY(connection_.run_script(
        "DELETE FROM records WHERE kind = 'conduct'; DELETE FROM seasons; DELETE FROM transfers; "
        "DELETE FROM standings; DELETE FROM staged_seats; DELETE FROM seats; DELETE FROM matches; "
        "DELETE FROM rule_versions"));
    if (!is_file_) {
      return connection_.run_script(
          "ALTER TABLE ledger DISABLE TRIGGER USER; DELETE FROM ledger; "
          "ALTER TABLE ledger ENABLE TRIGGER USER");
    }
    // The trigger that keeps the ledger append-only is put back as it was, if it is there.
    std::string guard;
    BANZUKE_TRY(
        connection_.each("SELECT sql FROM sqlite_schema WHERE name = 'ledger_is_never_deleted'",
                         [&](Row& row) { row.read(guard); }));
    return connection_.run_script(
        "DROP TRIGGER IF EXISTS ledger_is_never_deleted; DELETE FROM ledger;" + guard);
  }

  Result<void> add_derived(const Changes& changes) override {
    for (LadderRow ladder : changes.ladders) {
      // This one is no part of the journal.
      BANZUKE_TRY(connection_.each(
          "SELECT folder_digest FROM ladders WHERE key = ?",
          [&](Row& row) { row.read(ladder.folder_digest); }, ladder.key));
      BANZUKE_TRY(write(connection_, ladder));
    }
    for (const auto& match : changes.matches) BANZUKE_TRY(write(connection_, *match));
    for (const StandingRow& row : changes.standings) BANZUKE_TRY(write(connection_, row));
    for (const RecordPointer& record : changes.records) BANZUKE_TRY(write(connection_, record));
    for (const LedgerRow& row : changes.ledger) BANZUKE_TRY(write(connection_, row));
    for (const TransferRow& row : changes.transfers) BANZUKE_TRY(write(connection_, row));
    return {};
  }

  Result<void> put(const Head& head) override { return write(connection_, head); }

  Result<void> commit() override { return connection_.commit(); }

 private:
  ConnectionPointer owned_;
  Connection& connection_;
  bool is_file_;
};

Result<std::unique_ptr<Inspector>> inspect(const std::string& location, Result<Opened> opened) {
  if (!opened) return opened.error();
  if (opened->version < std::ssize(embedded::sqlite_migrations())) {
    return invalid("database", "is in an older format; start the server once to migrate it");
  }
  return std::unique_ptr<Inspector>(
      std::make_unique<TableInspector>(std::move(opened->connection), !is_postgres(location)));
}

}  // namespace

Result<std::unique_ptr<Inspector>> open_inspector(const std::string& location) {
  return inspect(location, open_snapshot(location));
}

Result<std::unique_ptr<Inspector>> open_to_rebuild(const std::string& location) {
  return inspect(location, open_exclusively(location));
}

}  // namespace banzuke::store
