-- The browsers that have signed in to each account, oldest first. `secret_hash` differs between the
-- accounts of one browser, so it does not link them.
CREATE TABLE browsers (
    id INTEGER PRIMARY KEY,
    player INTEGER NOT NULL,
    secret_hash BLOB NOT NULL UNIQUE
) STRICT;
CREATE INDEX browsers_by_player ON browsers (player);
