-- People whom a game's notices name though they never sat in it: moderators, and those offered a seat.
CREATE TABLE names (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (game_id, user_id)
) WITHOUT ROWID;
CREATE INDEX names_by_user ON names (user_id);

-- The time of erasure that a game's players were last told of.
CREATE TABLE erasure_warnings (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    erase_at REAL NOT NULL
);
