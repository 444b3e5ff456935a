#include "banzuke/store/tables/corrections.hpp"

#define MOVE_COLUMNS "rating_before, rating_after, matches_before, matches_after, took_part"

namespace banzuke::store {

using namespace service;

Result<void> write(Connection& connection, const CorrectionRow& correction,
                   std::span<const MoveRow> moves) {
  for (const MoveRow& move : moves) {
    BANZUKE_TRY(connection.defer("INSERT INTO moves (player, correction, " MOVE_COLUMNS
                                 ") VALUES (?, ?, ?, ?, ?, ?, ?)",
                                 move.key, correction.seq, move.before, move.after,
                                 move.matches_before, move.matches_after, move.took_part));
  }
  return connection.defer(
      "INSERT INTO corrections (seq, ladder, action, reason, match_id, matches) VALUES (?, ?, ?, "
      "?, ?, ?)",
      correction.seq, correction.ladder, correction.action, correction.reason,
      OrNull{correction.match}, correction.matches);
}

Result<std::vector<Moved>> read_moves(Connection& connection, LadderKey ladder,
                                      std::string_view player, Page page) {
  std::vector<Moved> moves;
  BANZUKE_TRY(connection.each(
      "SELECT seq, (SELECT at FROM journal j WHERE j.seq = correction), ladder, action, reason, "
      "match_id, matches, player, " MOVE_COLUMNS
      " FROM moves JOIN corrections ON seq = correction "
      "WHERE player = (SELECT key FROM players WHERE id = ?1) AND ?2 IN (0, ladder) AND correction "
      "< ?3 "
      "ORDER BY correction DESC LIMIT ?4",
      [&](Row& row) {
        auto& [seq, by, move] = moves.emplace_back();
        row.read(by.seq, by.at, by.ladder, by.action, by.reason, by.match, by.matches, move.key,
                 move.before, move.after, move.matches_before, move.matches_after, move.took_part);
        seq = by.seq;
        move.player = player;
      },
      player, ladder, page.before, page.rows));
  return moves;
}

}  // namespace banzuke::store
