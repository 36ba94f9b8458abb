ALTER TABLE seats ADD COLUMN chose_stand_in INTEGER NOT NULL DEFAULT 0;

-- Each person's last typed move in a game, so that a retry of it can be told from a new one.
CREATE TABLE typed_commands (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    fingerprint TEXT NOT NULL,
    picks TEXT NOT NULL,
    move INTEGER NOT NULL,
    at REAL NOT NULL,
    answered INTEGER NOT NULL,
    PRIMARY KEY (game_id, user_id)
) WITHOUT ROWID;
CREATE INDEX typed_commands_by_user ON typed_commands (user_id);

-- Until a game ends, a short check value of each forgotten person who has seen one of its hands.
CREATE TABLE forgotten_occupants (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    check_value INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    PRIMARY KEY (game_id, check_value, seat)
) WITHOUT ROWID;

-- A hash of each person, game and server that has been erased, so that a restore can erase it again.
CREATE TABLE erasure_log (
    hash BLOB PRIMARY KEY,
    at REAL NOT NULL
) WITHOUT ROWID;

-- A game could be left waiting for somebody without the deadline that its table had set.
INSERT OR IGNORE INTO timers
SELECT DISTINCT id, 'check deadlines', 0, 0, 0 FROM games JOIN seats ON seats.game_id = id
WHERE status = 'running' AND deadline_hours AND NOT paused AND waiting_since IS NOT NULL
    AND NOT EXISTS (SELECT 1 FROM timers WHERE game_id = id AND kind = 'deadline' AND key = number);
