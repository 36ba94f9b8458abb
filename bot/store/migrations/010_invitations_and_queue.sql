-- `records.py` explains the columns.
ALTER TABLE games ADD COLUMN name TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN named_by INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN access TEXT NOT NULL DEFAULT 'open';
ALTER TABLE games ADD COLUMN organised INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN set_order INTEGER NOT NULL DEFAULT 0;

-- A rematch's seats may be held for the last game's players.
UPDATE games SET access = 'unlisted' WHERE status = 'lobby' AND id IN (SELECT rematch_id FROM endings);

-- Only a lobby has these.
CREATE TABLE invitations (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    state TEXT NOT NULL CHECK (state IN ('invited', 'accepted', 'declined', 'expired', 'kicked')),
    place INTEGER,
    sent_at REAL NOT NULL,
    times_sent INTEGER NOT NULL,
    PRIMARY KEY (game_id, user_id)
) WITHOUT ROWID;
CREATE INDEX invitations_by_user ON invitations (user_id);

-- `queue_entries.py` explains the columns.
CREATE TABLE queue_entries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    handle TEXT NOT NULL,
    game TEXT NOT NULL,
    format TEXT NOT NULL,
    players INTEGER NOT NULL,
    pace TEXT NOT NULL,
    home_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    visible_channels TEXT NOT NULL,
    joined_at REAL NOT NULL,
    expires_at REAL NOT NULL
);
CREATE INDEX queue_entries_by_guild ON queue_entries (guild_id);
CREATE INDEX queue_entries_by_user ON queue_entries (user_id);
