-- Everyone who has a standing. An id is never used twice.
CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    simulated_name TEXT UNIQUE,
    rating INTEGER NOT NULL DEFAULT 0,
    points INTEGER NOT NULL DEFAULT 0,
    won INTEGER NOT NULL DEFAULT 0,
    lost INTEGER NOT NULL DEFAULT 0,
    drawn INTEGER NOT NULL DEFAULT 0,
    cancelled INTEGER NOT NULL DEFAULT 0,
    rounds_won INTEGER NOT NULL DEFAULT 0,
    disconnects INTEGER NOT NULL DEFAULT 0,
    first_guess_wins INTEGER NOT NULL DEFAULT 0,
    quick_wins INTEGER NOT NULL DEFAULT 0,
    rated INTEGER NOT NULL DEFAULT 0,
    -- The player's value on each leaderboard, or NULL while no match counts for it.
    rating_board INTEGER,
    points_board INTEGER
) STRICT;
CREATE INDEX by_rating ON players (rating_board DESC) WHERE rating_board IS NOT NULL;
CREATE INDEX by_points ON players (points_board DESC) WHERE points_board IS NOT NULL;

-- All that identifies a person is here and nowhere else, so that it can be erased. A foreign key
-- would stop SQLite from emptying the table page by page, which erasing relies on.
CREATE TABLE accounts (
    player INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE,
    username_key TEXT UNIQUE,
    password_hash TEXT,
    recovery_hash BLOB,
    google_subject TEXT UNIQUE
) STRICT;

-- A session that was replaced stays for a while, so that its device can be told why it ended.
CREATE TABLE sessions (
    id INTEGER PRIMARY KEY,
    token_hash BLOB NOT NULL UNIQUE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    expires_at INTEGER NOT NULL,
    replaced INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX sessions_by_player ON sessions (player);
CREATE UNIQUE INDEX one_session ON sessions (player) WHERE NOT replaced;

-- `record` is a MatchRecord as JSON, with nobody in its seats.
CREATE TABLE matches (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    record TEXT NOT NULL
) STRICT;

-- Who sat where, with what History filters by and the Rating chart draws.
CREATE TABLE seats (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    match INTEGER NOT NULL REFERENCES matches,
    seat INTEGER NOT NULL,
    kind TEXT NOT NULL,
    outcome TEXT NOT NULL,
    ended_at INTEGER NOT NULL,
    rating INTEGER, -- afterwards, or NULL if the match did not count for Rating
    PRIMARY KEY (player, match)
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX seats_by_match ON seats (match, seat);
