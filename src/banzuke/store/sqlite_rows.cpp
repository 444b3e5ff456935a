#include "banzuke/store/sqlite_rows.hpp"

#include <ranges>

#include "banzuke/service/record_codec.hpp"

// Macros, so that the compiler joins them into the constants that statements are found by.
#define STANDING_COLUMNS                                                                 \
  "rating, last_change, matches, wins, over_max_bots, placed, place_micros, mu, sigma, " \
  "volatility, started, start_tier, titles"
#define SEAT_COLUMNS                                                                        \
  "player, team, place, score, game_scores, exit, rated, rating_before, rating_after, mu, " \
  "sigma, volatility, matches, grade, grade_id, receipt, payout"
#define MATCH_COLUMNS                                                                         \
  "id, state, reason, revision, rules_version, played_at, duration_ms, from_room, currency, " \
  "stake, pattern, rake, house, draw"

namespace banzuke::store::sqlite {

using namespace service;

namespace {

/// An id holds no control character, so a line break can part them.
std::string join_lines(const std::vector<std::string>& ids) {
  std::string lines;
  for (const std::string& id : ids) lines += (lines.empty() ? "" : "\n") + id;
  return lines;
}

void read_standing_columns(Row& row, StandingRow& into) {
  auto& [rating, last_change, tally, skill, started, last_played] = into.standing;
  std::string titles;
  row.read(rating, last_change, tally.matches, tally.wins, tally.over_max_bots, tally.placed,
           tally.place_micros, skill.mu, skill.sigma, skill.volatility, started,
           into.grants.start_tier, titles);
  into.grants.titles.clear();
  for (const auto line : std::views::split(titles, '\n')) {
    into.grants.titles.emplace_back(line.begin(), line.end());
  }
}

/// The ladder, then the rest.
Result<void> read_match_columns(Row& row, MatchRow& match) {
  StakesRow& stakes = match.stakes;
  std::string draw;
  row.read(match.ladder, match.id, match.state, match.reason, match.revision, match.rules_version,
           match.played_at, match.duration, match.from_room, stakes.currency, stakes.stake,
           stakes.pattern, stakes.rake, stakes.house, draw);
  if (draw.empty()) return {};
  formats::JsonParser parser;
  const Result<formats::Json> json = parser.parse(draw);
  Result<Draw> read = json ? decode_draw(*json) : json.error();
  if (!read) return Error{ErrorCode::storage_unavailable, "stored rounds", read.error().text()};
  match.draw = std::move(*read);
  return {};
}

void read_seat_columns(Row& row, SeatRow& seat) {
  row.read(seat.key, seat.team, seat.place, seat.score, seat.game_scores, seat.exit, seat.rated,
           seat.before, seat.after, seat.skill_after.mu, seat.skill_after.sigma,
           seat.skill_after.volatility, seat.matches_after, seat.grade, seat.grade_id, seat.receipt,
           seat.payout);
}

}  // namespace

Result<void> write(Connection& connection, const Head& head) {
  return connection.run(
      "UPDATE head SET journal_seq = ?, event_seq = ?, player_key = ?, ladder_key = ?, "
      "ladders_revision = ?, record_serial = ?, ledger_seq = ?, audit_seq = ?, commits = ?",
      head.journal_seq, head.event_seq, head.player_key, head.ladder_key, head.ladders_revision,
      head.record_serial, head.ledger_seq, head.audit_seq, head.commits);
}

Result<Head> read_head(Connection& connection) {
  Head head;
  BANZUKE_TRY(connection.each(
      "SELECT journal_seq, event_seq, player_key, ladder_key, ladders_revision, record_serial, "
      "ledger_seq, audit_seq, commits FROM head",
      [&](Row& row) {
        row.read(head.journal_seq, head.event_seq, head.player_key, head.ladder_key,
                 head.ladders_revision, head.record_serial, head.ledger_seq, head.audit_seq,
                 head.commits);
      }));
  return head;
}

Result<void> write(Connection& connection, const LadderRow& ladder) {
  BANZUKE_TRY(connection.run(
      "INSERT INTO ladders (key, id, version, folder_digest) VALUES (?, ?, ?, ?) ON CONFLICT (key) "
      "DO UPDATE SET version = excluded.version, folder_digest = excluded.folder_digest",
      ladder.key, ladder.id, ladder.version, OrNull{ladder.folder_digest}));
  return connection.run(
      "INSERT INTO rule_versions (ladder, version, seq) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
      ladder.key, ladder.version, ladder.rules_seq);
}

Result<std::vector<LadderRow>> read_ladders(Connection& connection) {
  std::vector<LadderRow> ladders;
  BANZUKE_TRY(connection.each(
      "SELECT l.key, l.id, l.version, j.seq, j.body, l.folder_digest FROM ladders l "
      "JOIN rule_versions v ON v.ladder = l.key AND v.version = l.version "
      "JOIN journal j ON j.seq = v.seq",
      [&](Row& row) {
        LadderRow& ladder = ladders.emplace_back();
        row.read(ladder.key, ladder.id, ladder.version, ladder.rules_seq, ladder.text,
                 ladder.folder_digest);
      }));
  return ladders;
}

Result<void> write(Connection& connection, const JournalEntry& entry) {
  return connection.run(
      "INSERT INTO journal (seq, at, kind, ladder, player, actor, digest, body) "
      "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
      entry.seq, entry.at, entry.kind, entry.ladder, entry.subject, entry.actor,
      OrNull{entry.digest}, entry.body);
}

Result<void> write(Connection& connection, const MatchRow& match) {
  const StakesRow& stakes = match.stakes;
  BANZUKE_TRY(connection.run("INSERT INTO matches (seq, ladder, " MATCH_COLUMNS
                             ") VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                             match.seq, match.ladder, match.id, match.state, OrNull{match.reason},
                             match.revision, match.rules_version, match.played_at, match.duration,
                             match.from_room, OrNull{stakes.currency}, stakes.stake,
                             OrNull{stakes.pattern}, stakes.rake, stakes.house,
                             OrNull{match.draw.empty() ? "" : encode_draw(match.draw)}));
  int number = 0;
  for (const SeatRow& seat : match.seats) {
    BANZUKE_TRY(connection.run(
        "INSERT INTO seats (match_seq, seat, ladder, " SEAT_COLUMNS
        ") VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        match.seq, number++, match.ladder, seat.key, OrNull{seat.team}, seat.place, seat.score,
        OrNull{seat.game_scores}, OrNull{seat.exit}, seat.rated, seat.before, seat.after,
        seat.skill_after.mu, seat.skill_after.sigma, seat.skill_after.volatility,
        seat.matches_after, OrNull{seat.grade}, OrNull{seat.grade_id}, seat.receipt, seat.payout));
  }
  return {};
}

Result<MatchRow> read_match(Connection& connection, std::int64_t seq) {
  MatchRow match{.seq = seq};
  BANZUKE_TRY(connection.each(
      "SELECT digest, m.ladder, " MATCH_COLUMNS
      " FROM matches m JOIN journal j ON j.seq = m.seq WHERE m.seq = ?",
      [&](Row& row) -> Result<bool> {
        row.read(match.digest);
        const Result<void> read = read_match_columns(row, match);
        return read ? Result<bool>(false) : read.error();
      },
      seq));
  BANZUKE_TRY(connection.each(
      "SELECT id, " SEAT_COLUMNS
      " FROM seats JOIN players ON key = player WHERE match_seq = ? ORDER BY seat",
      [&](Row& row) {
        SeatRow& seat = match.seats.emplace_back();
        row.read(seat.player);
        read_seat_columns(row, seat);
      },
      seq));
  return match;
}

Result<std::vector<MatchRow>> read_bare_matches(Connection& connection, std::int64_t after,
                                                std::int64_t last) {
  std::vector<MatchRow> matches;
  BANZUKE_TRY(connection.each(
      "SELECT seq, ladder, " MATCH_COLUMNS " FROM matches WHERE seq > ? AND seq <= ? ORDER BY seq",
      [&](Row& row) {
        MatchRow& match = matches.emplace_back();
        row.read(match.seq);
        if (!read_match_columns(row, match))
          match.draw = {.seed_digest = "unreadable", .rounds = {{}}};
      },
      after, last));
  BANZUKE_TRY(connection.each(
      "SELECT match_seq, ladder, seat, " SEAT_COLUMNS
      " FROM seats WHERE match_seq > ? AND match_seq <= ? ORDER BY match_seq, seat",
      [&](Row& row) {
        std::int64_t seq = 0;
        LadderKey ladder{};
        std::int64_t seat = 0;
        row.read(seq, ladder, seat);
        auto match = std::ranges::lower_bound(matches, seq, {}, &MatchRow::seq);
        if (match == matches.end() || match->seq != seq)
          match = matches.insert(match, {seq, ladder});
        // A seat that is out of its place is left blank, which is a difference like any other.
        const bool in_place = ladder == match->ladder && seat == std::ssize(match->seats);
        SeatRow& read = match->seats.emplace_back();
        if (in_place) read_seat_columns(row, read);
      },
      after, last));
  return matches;
}

Result<void> read_bare_standings(Connection& connection,
                                 const StoreReader::Visit<StandingRow>& visit) {
  StandingRow standing;
  return connection.each("SELECT ladder, period, player, " STANDING_COLUMNS " FROM standings",
                         [&](Row& row) {
                           row.read(standing.ladder, standing.period, standing.key);
                           read_standing_columns(row, standing);
                           visit(standing);
                         });
}

Result<std::optional<MatchRow>> read_match_found_by(Connection& connection,
                                                    const Result<std::int64_t>& search) {
  if (!search) return search.error();
  std::optional<MatchRow> match;
  if (*search != 0) {
    BANZUKE_ASSIGN(match, read_match(connection, *search));
  }
  return match;
}

Result<std::optional<MatchRow>> read_match(Connection& connection, LadderKey ladder,
                                           std::string_view id) {
  return read_match_found_by(
      connection,
      connection.number("SELECT seq FROM matches WHERE ladder = ? AND id = ?", ladder, id));
}

Result<void> write(Connection& connection, const StandingRow& row) {
  const auto& [rating, last_change, tally, skill, started, last_played] = row.standing;
  return connection.run(
      "INSERT OR REPLACE INTO standings (ladder, period, player, " STANDING_COLUMNS
      ") VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
      row.ladder, row.period, row.key, rating, last_change, tally.matches, tally.wins,
      tally.over_max_bots, tally.placed, tally.place_micros, skill.mu, skill.sigma,
      skill.volatility, started, OrNull{row.grants.start_tier},
      OrNull{join_lines(row.grants.titles)});
}

Result<std::optional<StandingRow>> read_standing(Connection& connection,
                                                 const Needs::StandingName& name) {
  std::optional<StandingRow> standing;
  BANZUKE_TRY(connection.each(
      "SELECT " STANDING_COLUMNS " FROM standings WHERE ladder = ? AND period = ? AND player = ?",
      [&](Row& row) {
        standing = {name.ladder, name.period, name.player};
        read_standing_columns(row, *standing);
      },
      name.ladder, name.period, name.player));
  return standing;
}

Result<void> read_standings(Connection& connection, LadderKey ladder, Period first, Period last,
                            const StoreReader::Visit<StandingRow>& visit) {
  StandingRow standing{ladder};
  return connection.each(
      "SELECT period, key, id, " STANDING_COLUMNS
      " FROM standings JOIN players ON key = player WHERE ladder = ? AND period BETWEEN ? AND ?",
      [&](Row& row) {
        row.read(standing.period, standing.key, standing.player);
        read_standing_columns(row, standing);
        visit(standing);
      },
      ladder, first, last);
}

Result<std::vector<StandingRow>> read_standings_of(Connection& connection, PlayerKey player) {
  // There is no index by player, which every result would pay for, so each board is asked.
  BANZUKE_ASSIGN(const std::vector<LadderRow> ladders, read_ladders(connection));
  std::vector<StandingRow> standings;
  for (const LadderRow& ladder : ladders) {
    BANZUKE_ASSIGN(std::vector<Period> periods, read_months(connection, ladder.key));
    periods.push_back(Period::all());
    for (const Period period : periods) {
      BANZUKE_ASSIGN(auto standing, read_standing(connection, {ladder.key, period, player}));
      if (standing) standings.push_back(*std::move(standing));
    }
  }
  return standings;
}

Result<std::vector<PlayedRow>> read_played(Connection& connection, const Needs::PlayedName& name) {
  std::vector<PlayedRow> rows;
  BANZUKE_TRY(connection.each(
      "SELECT match_seq, at, from_room, rated FROM seats s JOIN matches m ON m.seq = match_seq "
      "JOIN journal j ON j.seq = match_seq WHERE s.player = ? AND s.ladder = ? AND place IS NOT "
      "NULL "
      "ORDER BY match_seq DESC",
      [&](Row& row) {
        PlayedRow played;
        row.read(played.recent.match, played.recent.ended_at, played.from_room, played.rated);
        if (played.recent.ended_at < name.since) return false;
        rows.push_back(played);
        return true;
      },
      name.player, name.ladder));
  return rows;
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
      "SELECT version, at, actor FROM rule_versions v JOIN journal j ON j.seq = v.seq "
      "WHERE v.ladder = ? AND version < ? ORDER BY version DESC LIMIT ?",
      [&](Row& row) {
        VersionRow& version = versions.emplace_back();
        row.read(version.version, version.at, version.actor);
      },
      ladder, page.before, page.rows));
  return versions;
}

Result<std::vector<Period>> read_months(Connection& connection, LadderKey ladder) {
  std::vector<Period> months;
  // From each month straight to the one before, past its standings.
  for (std::int64_t month = std::numeric_limits<int>::max();;) {
    BANZUKE_ASSIGN(month, connection.number(
                              "SELECT max(period) FROM standings WHERE ladder = ? AND period < ?",
                              ladder, month));
    if (month == 0) return months;
    months.push_back({static_cast<int>(month)});
  }
}

}  // namespace banzuke::store::sqlite
