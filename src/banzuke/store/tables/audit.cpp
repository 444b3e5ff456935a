#include "banzuke/store/tables/audit.hpp"

#define AUDIT_COLUMNS                                                                            \
  "SELECT seq, at, actor, action, ladder, player, (SELECT id FROM players WHERE key = player), " \
  "subject, detail FROM audit WHERE "
#define AUDIT_PAGE "seq < ?2 ORDER BY seq DESC LIMIT ?3"

namespace banzuke::store {

using namespace service;

Result<void> write(Connection& connection, const AuditRow& row) {
  return connection.defer(
      "INSERT INTO audit (seq, at, actor, action, ladder, player, subject, detail) "
      "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
      row.seq, row.at, row.actor, row.action, OrNull{row.ladder}, row.player_key,
      OrNull{row.subject}, row.detail);
}

Result<std::vector<AuditRow>> read_audit(Connection& connection,
                                         std::optional<std::string_view> player, Page page) {
  std::vector<AuditRow> entries;
  BANZUKE_TRY(connection.each(
      player ? AUDIT_COLUMNS "player = (SELECT key FROM players WHERE id = ?1) AND " AUDIT_PAGE
             : AUDIT_COLUMNS AUDIT_PAGE,
      [&](Row& row) {
        AuditRow& entry = entries.emplace_back();
        row.read(entry.seq, entry.at, entry.actor, entry.action, entry.ladder, entry.player_key,
                 entry.player, entry.subject, entry.detail);
      },
      player, page.before, page.rows));
  return entries;
}

}  // namespace banzuke::store
