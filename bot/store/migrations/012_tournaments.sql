-- Leagues and Swiss events. `tournaments.py` explains the columns.

CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    game TEXT NOT NULL,
    players INTEGER NOT NULL,
    rounds INTEGER NOT NULL,
    system TEXT NOT NULL,
    side_by_side INTEGER NOT NULL,
    cut INTEGER NOT NULL,
    options TEXT NOT NULL,
    format_json TEXT NOT NULL,
    pace TEXT NOT NULL,
    round_days INTEGER NOT NULL,
    points TEXT NOT NULL,
    seed TEXT NOT NULL,
    most_entrants INTEGER NOT NULL,
    may_be_short INTEGER NOT NULL,
    teams TEXT NOT NULL,
    home_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    status TEXT NOT NULL,
    announced_round INTEGER NOT NULL,
    champion INTEGER,
    trouble TEXT NOT NULL,
    needs_post INTEGER NOT NULL
);
CREATE INDEX tournaments_by_server ON tournaments (guild_id);

-- Who is told of an event's troubles. It is apart, so that forgetting them leaves the event.
CREATE TABLE tournament_organisers (
    tournament_id INTEGER PRIMARY KEY REFERENCES tournaments ON DELETE CASCADE,
    user_id INTEGER NOT NULL
);

CREATE TABLE tournament_entrants (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    handle TEXT NOT NULL,
    joined_at REAL NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (tournament_id, number)
);
CREATE UNIQUE INDEX tournament_entrants_by_user ON tournament_entrants (user_id, tournament_id);

-- `game_id` is no foreign key: a result outlasts its game.
CREATE TABLE tournament_tables (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    round INTEGER NOT NULL,
    number INTEGER NOT NULL,
    stage TEXT NOT NULL,
    entrants TEXT NOT NULL,
    state TEXT NOT NULL,
    game_id INTEGER UNIQUE,
    ends_at REAL,
    warned INTEGER NOT NULL,
    result TEXT NOT NULL,
    PRIMARY KEY (tournament_id, round, number)
);
