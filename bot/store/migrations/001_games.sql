-- Times are Unix seconds. `records.py` explains the columns.

CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    players INTEGER NOT NULL,
    options TEXT NOT NULL,
    host_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    home_id INTEGER NOT NULL,
    lobby_channel_id INTEGER NOT NULL,
    created_at REAL NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('lobby', 'running', 'finished', 'abandoned')),
    lobby_message_id INTEGER,
    thread_id INTEGER,
    trouble TEXT NOT NULL,
    rated INTEGER NOT NULL,
    level TEXT NOT NULL,
    reminder_hours INTEGER NOT NULL,
    deadline_hours INTEGER NOT NULL,
    paused INTEGER NOT NULL,
    seed TEXT NOT NULL,
    started_at REAL,
    ended_at REAL,
    result TEXT,
    last_move INTEGER NOT NULL,
    last_event INTEGER NOT NULL,
    snapshot INTEGER,
    posted_snapshot INTEGER,
    posted_move INTEGER NOT NULL,
    posted_event INTEGER NOT NULL,
    posted_turn INTEGER NOT NULL,
    posted_round INTEGER NOT NULL,
    headline TEXT NOT NULL
);
CREATE INDEX games_by_thread ON games (thread_id) WHERE thread_id IS NOT NULL;
CREATE INDEX games_by_guild ON games (guild_id, status);
CREATE INDEX lobbies_by_host ON games (host_id) WHERE status = 'lobby';

CREATE TABLE seats (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    handle TEXT NOT NULL,
    computer TEXT NOT NULL,
    role INTEGER,
    token INTEGER NOT NULL,
    question TEXT NOT NULL,
    waiting_since REAL,
    called_move INTEGER NOT NULL,
    called_event INTEGER NOT NULL,
    news_from INTEGER NOT NULL,
    last_move INTEGER NOT NULL,
    acted_event INTEGER NOT NULL,
    acted_at REAL,
    nudged_at REAL,
    orders TEXT NOT NULL,
    held INTEGER NOT NULL,
    PRIMARY KEY (game_id, number)
) WITHOUT ROWID;
CREATE INDEX seats_by_user ON seats (user_id, game_id) WHERE user_id IS NOT NULL;

-- Everyone who has ever held a seat, and so has seen its hand.
CREATE TABLE occupants (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    name TEXT NOT NULL,
    since REAL NOT NULL,
    PRIMARY KEY (game_id, user_id)
) WITHOUT ROWID;
CREATE INDEX occupants_by_user ON occupants (user_id);

-- The live position: the truth. Every `state` is a zlib-compressed `Game.dump()`.
CREATE TABLE positions (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    state BLOB NOT NULL
);

CREATE TABLE snapshots (
    id INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    move INTEGER NOT NULL,
    event INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    round INTEGER NOT NULL,
    at REAL NOT NULL,
    undone INTEGER NOT NULL DEFAULT 0,
    state BLOB NOT NULL
);
CREATE INDEX snapshots_by_game ON snapshots (game_id, move);

-- The position before each pick that can still be taken back freely.
CREATE TABLE undo_steps (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    move INTEGER NOT NULL,
    event INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    state BLOB NOT NULL,
    PRIMARY KEY (game_id, move)
);

CREATE TABLE moves (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    user_id INTEGER,
    source TEXT NOT NULL CHECK (source IN ('person', 'order', 'computer')),
    option_id TEXT NOT NULL,
    at REAL NOT NULL,
    waited REAL,
    rules_version INTEGER NOT NULL,
    pack_hash TEXT NOT NULL,
    undone INTEGER NOT NULL,
    PRIMARY KEY (game_id, number)
) WITHOUT ROWID;

CREATE TABLE events (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    move INTEGER NOT NULL,
    at REAL NOT NULL,
    kind TEXT NOT NULL,
    text TEXT NOT NULL,
    seat INTEGER,
    audience INTEGER, -- one bit a seat; NULL for everyone
    uncovers INTEGER NOT NULL,
    picture TEXT NOT NULL,
    undone INTEGER NOT NULL,
    PRIMARY KEY (game_id, number)
) WITHOUT ROWID;

-- Every shuffle and roll. Move 0 is the set-up.
CREATE TABLE draws (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    move INTEGER NOT NULL,
    counter INTEGER NOT NULL,
    kind TEXT NOT NULL,
    purpose TEXT NOT NULL,
    items TEXT NOT NULL,
    outcome TEXT NOT NULL,
    undone INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (game_id, move, counter)
) WITHOUT ROWID;

CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    kind TEXT NOT NULL,
    user_id INTEGER,
    payload TEXT NOT NULL,
    created_at REAL NOT NULL,
    due_at REAL NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    sent_at REAL,
    message_id INTEGER
);
CREATE INDEX outbox_owed ON outbox (game_id, id) WHERE sent_at IS NULL;
CREATE INDEX outbox_by_game ON outbox (game_id);

CREATE TABLE timers (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    kind TEXT NOT NULL,
    key INTEGER NOT NULL,
    due_at REAL NOT NULL,
    count INTEGER NOT NULL,
    PRIMARY KEY (game_id, kind, key)
) WITHOUT ROWID;
CREATE INDEX timers_by_due ON timers (due_at);

CREATE TABLE people (
    user_id INTEGER PRIMARY KEY,
    dm_channel_id INTEGER,
    dm_closed INTEGER NOT NULL,
    notify TEXT NOT NULL CHECK (notify IN ('both', 'dm', 'ping')),
    text_only INTEGER NOT NULL,
    confirm INTEGER NOT NULL,
    zone TEXT NOT NULL,
    quiet_from INTEGER NOT NULL,
    quiet_to INTEGER NOT NULL,
    away_until REAL,
    order_delay INTEGER NOT NULL
);

CREATE TABLE votes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    kind TEXT NOT NULL,
    asker_id INTEGER NOT NULL,
    seat INTEGER,
    terms TEXT NOT NULL,
    question TEXT NOT NULL,
    voters TEXT NOT NULL,
    needed INTEGER NOT NULL,
    move INTEGER NOT NULL,
    closes_at REAL NOT NULL,
    ayes TEXT NOT NULL,
    noes TEXT NOT NULL,
    state TEXT NOT NULL CHECK (state IN ('open', 'passed', 'failed', 'lapsed'))
);
CREATE INDEX votes_by_game ON votes (game_id, state);

CREATE TABLE watchers (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (game_id, user_id)
) WITHOUT ROWID;
CREATE INDEX watchers_by_user ON watchers (user_id);

CREATE TABLE notes (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (game_id, user_id)
) WITHOUT ROWID;
CREATE INDEX notes_by_user ON notes (user_id);
