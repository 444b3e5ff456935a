-- Times are milliseconds since 1970 in UTC. A period is 0 for the overall standing, YYYYMM for a
-- month, and -N for the Nth season, once the player has moved on from it.

-- One row: the last number handed out of each kind.
CREATE TABLE head (
  journal_seq INTEGER NOT NULL,
  event_seq INTEGER NOT NULL,
  player_key INTEGER NOT NULL,
  ladder_key INTEGER NOT NULL,
  ladders_revision INTEGER NOT NULL,
  record_serial INTEGER NOT NULL,
  ledger_seq INTEGER NOT NULL,
  audit_seq INTEGER NOT NULL,
  commits INTEGER NOT NULL,
  job_run INTEGER NOT NULL,
  staged_seats INTEGER NOT NULL, -- how many rows that table has
  staged_in_force INTEGER NOT NULL
) STRICT;
INSERT INTO head VALUES (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);

-- These two are the only tables that say who a player is.
CREATE TABLE players (
  key INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  name TEXT
) STRICT;

-- What a player is found by: their id and name, folded, from each word on.
CREATE TABLE search_terms (
  term TEXT NOT NULL,
  player INTEGER NOT NULL,
  PRIMARY KEY (term, player)
) STRICT, WITHOUT ROWID;

CREATE TABLE ladders (
  key INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  version INTEGER NOT NULL,
  folder_digest TEXT
) STRICT;

-- Every accepted input, in order. The ladder is 0 for a transfer and an erasure.
CREATE TABLE journal (
  seq INTEGER PRIMARY KEY,
  at INTEGER NOT NULL,
  kind TEXT NOT NULL,
  ladder INTEGER NOT NULL,
  player INTEGER,
  actor TEXT NOT NULL,
  digest TEXT,
  body TEXT NOT NULL
) STRICT;
CREATE INDEX journal_by_player ON journal (player, seq) WHERE player IS NOT NULL;
CREATE TRIGGER journal_is_never_updated BEFORE UPDATE ON journal
BEGIN SELECT RAISE(ABORT, 'the journal is append-only'); END;
CREATE TRIGGER journal_is_never_deleted BEFORE DELETE ON journal
BEGIN SELECT RAISE(ABORT, 'the journal is append-only'); END;

-- What operators have done, in order.
CREATE TABLE audit (
  seq INTEGER PRIMARY KEY,
  at INTEGER NOT NULL,
  actor TEXT NOT NULL,
  action TEXT NOT NULL,
  ladder TEXT, -- its id
  player INTEGER,
  subject TEXT,
  detail TEXT NOT NULL
) STRICT;
CREATE INDEX audit_by_player ON audit (player, seq) WHERE player IS NOT NULL;
CREATE TRIGGER audit_is_never_updated BEFORE UPDATE ON audit
BEGIN SELECT RAISE(ABORT, 'the audit log is append-only'); END;
CREATE TRIGGER audit_is_never_deleted BEFORE DELETE ON audit
BEGIN SELECT RAISE(ABORT, 'the audit log is append-only'); END;

-- Each correction, under the number of its first journal entry. Actions: 0 void, 1 amend, 2 void a
-- player's matches, 3 follow another ladder, 4 follow a file.
CREATE TABLE corrections (
  seq INTEGER PRIMARY KEY,
  ladder INTEGER NOT NULL,
  action INTEGER NOT NULL,
  reason TEXT NOT NULL,
  match_id TEXT, -- where there was only one
  matches INTEGER NOT NULL
) STRICT;

-- What a correction did to a player's standing. A rating is null where they had none.
CREATE TABLE moves (
  player INTEGER NOT NULL,
  correction INTEGER NOT NULL,
  rating_before INTEGER,
  rating_after INTEGER,
  matches_before INTEGER NOT NULL,
  matches_after INTEGER NOT NULL,
  took_part INTEGER NOT NULL,
  PRIMARY KEY (player, correction)
) STRICT, WITHOUT ROWID;

-- Tickets, parties, rooms, live matches, what each player is engaged in, conduct, plans, cases, prizes,
-- tournaments, jobs, named keys, webhooks and the site's look.
-- The body is JSON, with players by key. The ladder is 0 for those of none.
CREATE TABLE records (
  kind TEXT NOT NULL,
  ladder INTEGER NOT NULL,
  id TEXT NOT NULL,
  ended_at INTEGER,
  body TEXT NOT NULL,
  PRIMARY KEY (kind, ladder, id)
) STRICT, WITHOUT ROWID;
CREATE INDEX records_by_end ON records (ended_at);

CREATE TABLE replays (
  match_seq INTEGER PRIMARY KEY,
  expires_at INTEGER NOT NULL,
  packed TEXT NOT NULL -- in gzip and then base64
) STRICT;
CREATE INDEX replays_by_expiry ON replays (expires_at);

CREATE TABLE events (
  seq INTEGER PRIMARY KEY,
  at INTEGER NOT NULL,
  type TEXT NOT NULL,
  ladder INTEGER,
  player INTEGER,
  cause INTEGER, -- a journal entry
  record TEXT -- as a record's body, without its secrets
) STRICT;

-- The tables from here on are derived from the journal.

CREATE TABLE rule_versions (
  ladder INTEGER NOT NULL,
  version INTEGER NOT NULL,
  seq INTEGER NOT NULL,
  PRIMARY KEY (ladder, version)
) STRICT, WITHOUT ROWID;

-- Those that have ended, with what their rules then said. Sorts: 0 rating, 1 average place.
CREATE TABLE seasons (
  ladder INTEGER NOT NULL,
  seq INTEGER NOT NULL,
  id TEXT NOT NULL,
  name TEXT NOT NULL,
  starts_at INTEGER NOT NULL,
  ends_at INTEGER NOT NULL,
  rules_version INTEGER NOT NULL,
  hard_reset INTEGER NOT NULL,
  keep_numerator INTEGER NOT NULL,
  keep_denominator INTEGER NOT NULL,
  toward INTEGER NOT NULL,
  sort INTEGER NOT NULL,
  min_matches INTEGER NOT NULL,
  counts_opponents INTEGER NOT NULL,
  hides_inactive INTEGER NOT NULL,
  PRIMARY KEY (ladder, seq)
) STRICT, WITHOUT ROWID;

CREATE TABLE matches (
  seq INTEGER PRIMARY KEY,
  ladder INTEGER NOT NULL,
  id TEXT NOT NULL,
  state TEXT NOT NULL,
  reason TEXT,
  revision INTEGER NOT NULL,
  corrected_by INTEGER, -- the journal entry that holds its result, if not its own
  rules_version INTEGER NOT NULL,
  from_room INTEGER NOT NULL,
  played_at INTEGER NOT NULL,
  duration_ms INTEGER,
  currency TEXT,
  stake INTEGER NOT NULL,
  pattern TEXT, -- null where the stakes were returned
  rake INTEGER NOT NULL,
  house INTEGER NOT NULL,
  draw TEXT, -- a paired lobby's seed and rounds, as in a record's body
  tier_room TEXT,
  region TEXT,
  tournament TEXT,
  UNIQUE (ladder, id)
) STRICT;

-- The columns from mu to protected_matches are as the player entered the match.
CREATE TABLE seats (
  match_seq INTEGER NOT NULL,
  seat INTEGER NOT NULL,
  ladder INTEGER NOT NULL,
  player INTEGER NOT NULL,
  team TEXT,
  place INTEGER,
  score REAL,
  game_scores TEXT,
  exit TEXT,
  rated INTEGER NOT NULL,
  rating_before INTEGER NOT NULL,
  rating_after INTEGER NOT NULL,
  mu REAL NOT NULL,
  sigma REAL NOT NULL,
  volatility REAL NOT NULL,
  matches INTEGER NOT NULL,
  last_played INTEGER NOT NULL,
  protected_matches INTEGER NOT NULL,
  grade TEXT,
  grade_id TEXT,
  receipt TEXT NOT NULL,
  payout INTEGER,
  PRIMARY KEY (match_seq, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player, ladder, match_seq);

-- A long correction writes here, a part at a time. Its commit puts all these rows in force at once,
-- and they are then moved into seats.
CREATE TABLE staged_seats (
  match_seq INTEGER NOT NULL,
  seat INTEGER NOT NULL,
  rating_before INTEGER NOT NULL,
  rating_after INTEGER NOT NULL,
  mu REAL NOT NULL,
  sigma REAL NOT NULL,
  volatility REAL NOT NULL,
  matches INTEGER NOT NULL,
  last_played INTEGER NOT NULL,
  protected_matches INTEGER NOT NULL,
  grade TEXT,
  grade_id TEXT,
  receipt TEXT NOT NULL,
  PRIMARY KEY (match_seq, seat)
) STRICT, WITHOUT ROWID;

CREATE VIEW current_seats AS
SELECT s.match_seq, s.seat, ladder, player, team, place, score, game_scores, exit, rated, payout,
  coalesce(n.rating_before, s.rating_before) AS rating_before,
  coalesce(n.rating_after, s.rating_after) AS rating_after,
  coalesce(n.mu, s.mu) AS mu,
  coalesce(n.sigma, s.sigma) AS sigma,
  coalesce(n.volatility, s.volatility) AS volatility,
  coalesce(n.matches, s.matches) AS matches,
  coalesce(n.last_played, s.last_played) AS last_played,
  coalesce(n.protected_matches, s.protected_matches) AS protected_matches,
  CASE WHEN n.seat IS NULL THEN s.grade ELSE n.grade END AS grade,
  CASE WHEN n.seat IS NULL THEN s.grade_id ELSE n.grade_id END AS grade_id,
  coalesce(n.receipt, s.receipt) AS receipt
FROM seats s LEFT JOIN staged_seats n
  ON (SELECT staged_in_force FROM head) = 1 AND n.match_seq = s.match_seq AND n.seat = s.seat;

CREATE TABLE standings (
  ladder INTEGER NOT NULL,
  period INTEGER NOT NULL,
  player INTEGER NOT NULL,
  rating INTEGER NOT NULL,
  last_change INTEGER NOT NULL,
  matches INTEGER NOT NULL,
  wins INTEGER NOT NULL,
  over_max_bots INTEGER NOT NULL,
  placed INTEGER NOT NULL,
  place_micros INTEGER NOT NULL,
  mu REAL NOT NULL,
  sigma REAL NOT NULL,
  volatility REAL NOT NULL,
  started INTEGER NOT NULL,
  last_played INTEGER NOT NULL,
  season INTEGER NOT NULL, -- how many had ended when it last changed
  protected_matches INTEGER NOT NULL,
  idleness INTEGER NOT NULL, -- 0 active, 1 warned, 2 inactive
  idle_since INTEGER NOT NULL,
  opponents_needed INTEGER NOT NULL,
  met TEXT, -- the keys of opponents so far, one to a line
  titles_season INTEGER NOT NULL,
  start_tier TEXT,
  titles TEXT, -- ids, one to a line
  PRIMARY KEY (ladder, period, player)
) STRICT, WITHOUT ROWID;

-- Double-entry: the amounts with one cause add up to zero. An account is a player's key, or -1 for
-- the issuer, -2 for held stakes, -3 for the rake or -4 for the house. Its balance is that of its
-- latest entry. Kinds: 0 transfer, 1 stake, 2 payout, 3 refund, 4 correction, 5 fee, 6 prize.
-- Only a correction takes a player below zero, which is a debt.
CREATE TABLE ledger (
  account INTEGER NOT NULL,
  currency TEXT NOT NULL,
  seq INTEGER NOT NULL,
  cause INTEGER NOT NULL, -- a journal entry
  kind INTEGER NOT NULL,
  reference TEXT NOT NULL, -- the id of the match or the transfer
  amount INTEGER NOT NULL,
  balance INTEGER NOT NULL CHECK (balance >= 0 OR account = -1 OR amount > 0 OR kind = 4),
  PRIMARY KEY (account, currency, seq)
) STRICT, WITHOUT ROWID;
CREATE TRIGGER ledger_is_never_updated BEFORE UPDATE ON ledger
BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
CREATE TRIGGER ledger_is_never_deleted BEFORE DELETE ON ledger
BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;

CREATE TABLE transfers (
  id TEXT PRIMARY KEY,
  seq INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
