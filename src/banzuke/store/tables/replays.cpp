#include "banzuke/store/tables/replays.hpp"

namespace banzuke::store {

using namespace service;

Result<void> write(Connection& connection, const ReplayRow& replay) {
  if (!replay.packed)
    return connection.run("DELETE FROM replays WHERE match_seq = ?", replay.match);
  return connection.run(
      "INSERT INTO replays (match_seq, expires_at, packed) VALUES (?, ?, ?) ON CONFLICT "
      "(match_seq) "
      "DO UPDATE SET expires_at = excluded.expires_at, packed = excluded.packed",
      replay.match, replay.expires_at, *replay.packed);
}

Result<std::string> read_replay(Connection& connection, std::int64_t match) {
  std::string packed;
  BANZUKE_TRY(connection.each(
      "SELECT packed FROM replays WHERE match_seq = ?", [&](Row& row) { row.read(packed); },
      match));
  return packed;
}

Result<void> prune_replays(Connection& connection, Instant now) {
  // More than the matches between two prunes.
  constexpr int most_at_once = 1024;
  return connection.run(
      "DELETE FROM replays WHERE match_seq IN "
      "(SELECT match_seq FROM replays WHERE expires_at <= ? ORDER BY expires_at LIMIT ?)",
      now, most_at_once);
}

Result<void> remove_replays_of(Connection& connection, PlayerKey player) {
  return connection.run(
      "DELETE FROM replays WHERE match_seq IN (SELECT match_seq FROM seats WHERE player = ?)",
      player);
}

}  // namespace banzuke::store
