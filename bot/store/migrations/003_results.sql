-- What outlasts a game. `results.py` explains the columns.

CREATE TABLE endings (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    unrated TEXT NOT NULL,
    rematch_id INTEGER,
    animated_at REAL
);

CREATE TABLE results (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id INTEGER,
    role TEXT NOT NULL,
    won INTEGER NOT NULL,
    rating_before INTEGER,
    rating_after INTEGER,
    PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;
CREATE INDEX results_by_user ON results (user_id) WHERE user_id IS NOT NULL;

CREATE TABLE ratings (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game, user_id)
) WITHOUT ROWID;
CREATE INDEX ratings_by_user ON ratings (user_id);
