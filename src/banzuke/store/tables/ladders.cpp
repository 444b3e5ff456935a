#include "banzuke/store/tables/ladders.hpp"

#include "banzuke/store/tables/seasons.hpp"

namespace banzuke::store {

using namespace service;

Result<void> write(Connection& connection, const LadderRow& ladder) {
  BANZUKE_TRY(connection.defer(
      "INSERT INTO ladders (key, id, version, folder_digest) VALUES (?, ?, ?, ?) ON CONFLICT (key) "
      "DO UPDATE SET version = excluded.version, folder_digest = excluded.folder_digest",
      ladder.key, ladder.id, ladder.version, OrNull{ladder.folder_digest}));
  // Each season is the last at some time, so the others are there.
  if (!ladder.seasons.empty())
    BANZUKE_TRY(write_season(connection, ladder.key, ladder.seasons.back()));
  return connection.defer(
      "INSERT INTO rule_versions (ladder, version, seq) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
      ladder.key, ladder.version, ladder.rules_seq);
}

Result<std::vector<LadderRow>> read_ladders(Connection& connection) {
  std::vector<LadderRow> ladders;
  BANZUKE_TRY(connection.each(
      "SELECT l.key, l.id, l.version, j.seq, j.body, l.folder_digest, j.at FROM ladders l "
      "JOIN rule_versions v ON v.ladder = l.key AND v.version = l.version "
      "JOIN journal j ON j.seq = v.seq",
      [&](Row& row) {
        LadderRow& ladder = ladders.emplace_back();
        row.read(ladder.key, ladder.id, ladder.version, ladder.rules_seq, ladder.text,
                 ladder.folder_digest, ladder.applied_at);
      }));
  for (LadderRow& ladder : ladders) {
    BANZUKE_ASSIGN(ladder.seasons, read_seasons(connection, ladder.key));
  }
  return ladders;
}

Result<std::string> read_rules(Connection& connection, const Needs::RulesName& name) {
  std::string text;
  BANZUKE_TRY(connection.each(
      "SELECT body FROM rule_versions v JOIN journal j ON j.seq = v.seq "
      "WHERE v.ladder = ? AND version = ?",
      [&](Row& row) { row.read(text); }, name.ladder, name.version));
  return text;
}

Result<std::vector<VersionRow>> read_versions(Connection& connection, LadderKey ladder, Page page) {
  std::vector<VersionRow> versions;
  BANZUKE_TRY(connection.each(
      "SELECT version, v.seq, at, actor FROM rule_versions v JOIN journal j ON j.seq = v.seq "
      "WHERE v.ladder = ? AND version < ? ORDER BY version DESC LIMIT ?",
      [&](Row& row) {
        VersionRow& version = versions.emplace_back();
        row.read(version.version, version.seq, version.at, version.actor);
      },
      ladder, page.before, page.rows));
  return versions;
}

Result<std::vector<bool>> read_use(Connection& connection, std::span<const LadderKey> ladders) {
  std::vector<bool> in_use(ladders.size());
  BANZUKE_TRY(
      connection.look_up("SELECT EXISTS (SELECT 1 FROM standings WHERE ladder = ?1) "
                         "OR EXISTS (SELECT 1 FROM matches WHERE ladder = ?1) "
                         "OR EXISTS (SELECT 1 FROM records WHERE kind = 'match' AND ladder = ?1)",
                         ladders, values<LadderKey>,
                         [&](std::size_t at, Row& row) { in_use[at] = row.next<bool>(); }));
  return in_use;
}

}  // namespace banzuke::store
