-- What the bot remembers of itself, such as a fingerprint of the commands that Discord was last given.
CREATE TABLE memos (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;

-- Servers that have removed the bot. Their data is erased some time after `since`.
CREATE TABLE departures (
    guild_id INTEGER PRIMARY KEY,
    since REAL NOT NULL
);

-- Only a table's own notices can name a user, so only they are searched when somebody is forgotten.
CREATE INDEX notices ON events (game_id) WHERE kind = 'table';

-- The games in which a computer was about to move when the bot stopped.
CREATE INDEX computers_due ON timers (game_id) WHERE kind = 'computer';
