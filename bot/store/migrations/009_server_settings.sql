-- What `/server setup` stores. `server_settings.py` explains the columns.
CREATE TABLE server_settings (
    guild_id INTEGER PRIMARY KEY,
    game_channels TEXT NOT NULL,
    host_roles TEXT NOT NULL,
    results_channel INTEGER,
    ping_role INTEGER,
    default_format TEXT NOT NULL,
    default_pace TEXT NOT NULL,
    referee_role INTEGER,
    pinged_at REAL,
    warning TEXT NOT NULL
);

-- The open seats that a server's role has been, or will be, pinged for. Seat -1 stands for a lobby.
CREATE TABLE seat_pings (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    pinged INTEGER NOT NULL,
    PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;

-- Who is told when a setting stops working. It is apart, so that forgetting them leaves the settings.
CREATE TABLE server_contacts (
    guild_id INTEGER PRIMARY KEY,
    user_id INTEGER NOT NULL
);

-- Why a channel refuses the server's messages, once somebody has been told.
CREATE TABLE channel_troubles (
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    trouble TEXT NOT NULL,
    PRIMARY KEY (guild_id, channel_id)
) WITHOUT ROWID;

-- Where each message is that the bot keeps up to date by editing.
CREATE TABLE live_posts (
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, name)
) WITHOUT ROWID;

CREATE TABLE server_timers (
    guild_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    key INTEGER NOT NULL,
    due_at REAL NOT NULL,
    count INTEGER NOT NULL,
    PRIMARY KEY (guild_id, kind, key)
) WITHOUT ROWID;
CREATE INDEX server_timers_by_due ON server_timers (due_at);

-- A message now belongs to a game or to a server. SQLite can drop NOT NULL only by making the table again.
ALTER TABLE outbox RENAME TO old_outbox;
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id INTEGER REFERENCES games ON DELETE CASCADE,
    kind TEXT NOT NULL,
    user_id INTEGER,
    payload TEXT NOT NULL,
    created_at REAL NOT NULL,
    due_at REAL NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    sent_at REAL,
    message_id INTEGER,
    guild_id INTEGER,
    channel_id INTEGER,
    live_post TEXT,
    CHECK ((game_id IS NULL) != (guild_id IS NULL))
);
INSERT INTO sqlite_sequence SELECT 'outbox', seq FROM sqlite_sequence WHERE name = 'old_outbox';
INSERT INTO outbox SELECT *, NULL, NULL, NULL FROM old_outbox;
DROP TABLE old_outbox;
CREATE INDEX outbox_owed ON outbox (game_id, id) WHERE sent_at IS NULL;
CREATE INDEX outbox_by_game ON outbox (game_id);
CREATE INDEX outbox_of_servers ON outbox (guild_id, id) WHERE sent_at IS NULL AND guild_id IS NOT NULL;
