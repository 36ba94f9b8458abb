-- `reports.py`, `rulings.py` and `team_threads.py` explain the columns. Every key begins with the game's id,
-- so that a restore can copy a game's rows as they are.
CREATE TABLE reports (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    at REAL NOT NULL,
    problem TEXT NOT NULL,
    for_host TEXT NOT NULL,
    move INTEGER NOT NULL,
    undone_moves TEXT NOT NULL,
    posted_move INTEGER NOT NULL,
    headline TEXT NOT NULL,
    story TEXT NOT NULL,
    position BLOB NOT NULL,
    closed INTEGER NOT NULL,
    PRIMARY KEY (game_id, number)
);
CREATE INDEX reports_by_user ON reports (user_id, at);

-- So that the number of an erased report is not given to another.
ALTER TABLE games ADD COLUMN last_report INTEGER NOT NULL DEFAULT 0;

ALTER TABLE games ADD COLUMN has_forgotten_occupant INTEGER NOT NULL DEFAULT 0;
UPDATE games SET has_forgotten_occupant = 1 WHERE id IN (SELECT game_id FROM forgotten_occupants);

CREATE TABLE rulings (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    event INTEGER NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('rewind', 'void')),
    at REAL NOT NULL,
    move INTEGER NOT NULL,
    back_to INTEGER,
    PRIMARY KEY (game_id, event)
) WITHOUT ROWID;

-- The reason of a ruling that waits to be confirmed. It is too long for a button's id.
CREATE TABLE ruling_drafts (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    key INTEGER NOT NULL,
    reason TEXT NOT NULL,
    PRIMARY KEY (game_id, user_id)
) WITHOUT ROWID;

CREATE TABLE team_threads (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    team TEXT NOT NULL,
    seats TEXT NOT NULL,
    home_id INTEGER,
    thread_id INTEGER,
    size INTEGER NOT NULL,
    greeted INTEGER NOT NULL,
    PRIMARY KEY (game_id, team)
) WITHOUT ROWID;

CREATE TABLE team_thread_members (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    team TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (game_id, team, user_id)
) WITHOUT ROWID;
