#include "banzuke/store/tables/journal.hpp"

#include <algorithm>

#include "banzuke/store/tables/matches.hpp"

#define ENTRY_COLUMNS "seq, at, kind, ladder, player, actor, digest, body"

namespace banzuke::store {

using namespace service;

namespace {

void read_entry(Row& row, JournalEntry& entry) {
  row.read(entry.seq, entry.at, entry.kind, entry.ladder, entry.subject, entry.actor, entry.digest,
           entry.body);
}

}  // namespace

Result<void> write(Connection& connection, const JournalEntry& entry) {
  return connection.defer("INSERT INTO journal (" ENTRY_COLUMNS ") VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                          entry.seq, entry.at, entry.kind, entry.ladder, entry.subject, entry.actor,
                          OrNull{entry.digest}, entry.body);
}

Result<std::vector<JournalEntry>> read_journal(Connection& connection, std::int64_t after,
                                               int limit) {
  std::vector<JournalEntry> entries;
  BANZUKE_TRY(connection.each(
      "SELECT " ENTRY_COLUMNS " FROM journal WHERE seq > ? ORDER BY seq LIMIT ?",
      [&](Row& row) { read_entry(row, entries.emplace_back()); }, after, limit));
  return entries;
}

Result<std::int64_t> read_last_entry_before(Connection& connection, Instant time) {
  // By halving, as there is no index by time. A clock that stepped back only blurs the answer.
  std::int64_t before = 0;
  BANZUKE_ASSIGN(std::int64_t last, connection.number("SELECT max(seq) FROM journal"));
  while (before < last) {
    const std::int64_t middle = before + (last - before + 1) / 2;
    BANZUKE_ASSIGN(const std::int64_t at,
                   connection.number("SELECT at FROM journal WHERE seq = ?", middle));
    if (Instant{Duration{at}} < time) {
      before = middle;
    } else {
      last = middle - 1;
    }
  }
  return before;
}

Result<std::vector<JournalEntry>> read_correcting_entries(Connection& connection) {
  std::vector<JournalEntry> entries;
  BANZUKE_TRY(connection.each("SELECT " ENTRY_COLUMNS
                              " FROM journal WHERE kind = 'correction' ORDER BY seq",
                              [&](Row& row) { read_entry(row, entries.emplace_back()); }));
  return entries;
}

Result<Outline> read_outline(Connection& connection, LadderKey ladder, std::int64_t after,
                             std::int64_t last) {
  Outline outline;
  BANZUKE_TRY(connection.each(
      "SELECT match_seq, player FROM seats WHERE match_seq > ? AND match_seq <= ? AND ladder + 0 = "
      "? "
      "ORDER BY match_seq",
      [&](Row& row) {
        auto& [match, player] = outline.seats.emplace_back();
        row.read(match, player);
      },
      after, last, ladder));
  BANZUKE_TRY(connection.each(
      "SELECT " ENTRY_COLUMNS
      " FROM journal WHERE seq > ? AND seq <= ? AND (kind = 'erasure' OR "
      "(ladder = ? AND kind IN ('adjustment', 'idleness', 'correction'))) ORDER BY seq",
      [&](Row& row) { read_entry(row, outline.entries.emplace_back()); }, after, last, ladder));
  return outline;
}

Result<Outline> read_outline_of(Connection& connection, LadderKey ladder,
                                std::span<const PlayerKey> players, std::int64_t last) {
  Outline outline;
  const auto key = [&](PlayerKey player) { return values(player, ladder, last); };
  BANZUKE_TRY(connection.look_up(
      "SELECT match_seq FROM seats WHERE player = ? AND ladder = ? AND match_seq <= ?", players,
      key, [&](std::size_t at, Row& row) {
        outline.seats.push_back({row.next<std::int64_t>(), players[at]});
      }));
  BANZUKE_TRY(connection.look_up(
      "SELECT " ENTRY_COLUMNS
      " FROM journal WHERE player = ? AND (kind = 'erasure' OR "
      "(ladder = ? AND kind IN ('adjustment', 'idleness'))) AND seq <= ?",
      players, key,
      [&](std::size_t /*at*/, Row& row) { read_entry(row, outline.entries.emplace_back()); }));
  std::ranges::sort(outline.seats, {}, &Outline::Seat::match);
  std::ranges::sort(outline.entries, {}, &JournalEntry::seq);
  return outline;
}

Result<std::vector<std::int64_t>> read_imported(Connection& connection, LadderKey ladder,
                                                std::int64_t after, std::int64_t last) {
  std::vector<std::int64_t> seqs;
  BANZUKE_TRY(connection.each(
      "SELECT seq FROM journal WHERE seq > ? AND seq <= ? AND ladder = ? AND digest LIKE ? "
      "ORDER BY seq",
      [&](Row& row) { row.read(seqs.emplace_back()); }, after, last, ladder,
      std::string(import_mark) + '%'));
  return seqs;
}

Result<std::vector<Recorded>> read_recorded(Connection& connection,
                                            std::span<const std::int64_t> seqs) {
  BANZUKE_ASSIGN(std::vector<MatchRow> matches, read_matches(connection, seqs));
  std::vector<Recorded> recorded(matches.size());
  BANZUKE_TRY(connection.look_up(
      "SELECT " ENTRY_COLUMNS " FROM journal WHERE seq = ?", matches,
      [](const MatchRow& match) { return values(match.corrected_by.value_or(match.seq)); },
      [&](std::size_t at, Row& row) { read_entry(row, recorded[at].entry); }));
  for (std::size_t at = 0; at < matches.size(); ++at) recorded[at].match = std::move(matches[at]);
  return recorded;
}

}  // namespace banzuke::store
