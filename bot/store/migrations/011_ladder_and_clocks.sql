-- Clocks. `records.py` explains the columns.

ALTER TABLE games ADD COLUMN tournament_id INTEGER;
ALTER TABLE games ADD COLUMN bank_hours INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN increment_hours INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN leave_days INTEGER;

ALTER TABLE seats ADD COLUMN bank REAL;
ALTER TABLE seats ADD COLUMN increment_turn INTEGER NOT NULL DEFAULT -1;
ALTER TABLE seats ADD COLUMN leave_used REAL NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN clock_since REAL;
ALTER TABLE seats ADD COLUMN clock_hours TEXT;
CREATE INDEX running_banks ON seats (clock_since) WHERE bank IS NOT NULL AND clock_since IS NOT NULL;

INSERT OR IGNORE INTO timers
SELECT id, 'stand-in reminder', number, 0, 0 FROM games JOIN seats ON game_id = id
WHERE status = 'running' AND user_id IS NOT NULL AND computer != '';

-- Who began each game, and the turns that people have missed. `attendance.py` explains the columns.

CREATE TABLE starters (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    last_to_leave INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;
CREATE INDEX starters_by_user ON starters (user_id);
INSERT OR IGNORE INTO starters (game_id, seat, user_id)
SELECT id, seat, user_id FROM games JOIN occupants ON game_id = id WHERE since = started_at;

CREATE TABLE missed_turns (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    at REAL NOT NULL,
    waited REAL NOT NULL,
    timed_out INTEGER NOT NULL
);
CREATE INDEX missed_turns_by_game ON missed_turns (game_id);
CREATE INDEX missed_turns_by_user ON missed_turns (user_id);
INSERT INTO missed_turns
SELECT id, user_id, at, deadline_hours * 3600, 1
FROM events JOIN games ON id = events.game_id JOIN occupants ON occupants.game_id = id
WHERE kind = 'table'
    AND instr(text, 'The deadline has passed, so a computer stands in for {u' || user_id || '}') = 1;

-- Results. `results.py` explains the columns.

ALTER TABLE endings ADD COLUMN void INTEGER NOT NULL DEFAULT 0;
ALTER TABLE endings ADD COLUMN number INTEGER;
ALTER TABLE endings ADD COLUMN season INTEGER NOT NULL DEFAULT 0;
ALTER TABLE endings ADD COLUMN carried INTEGER NOT NULL DEFAULT 0;
CREATE INDEX endings_by_number ON endings (number);
UPDATE endings SET carried = 1
WHERE unrated = '' AND game_id IN (SELECT id FROM games WHERE status = 'finished');

-- Each seat of each finished game. So far only six-player Uprising has teams, of alternate seats.
CREATE TEMP TABLE ranked_seats AS
SELECT games.id AS game_id, seats.value AS seat, ended_at, guild_id, game, players,
    CASE WHEN game = 'uprising' AND players = 6 THEN 'team ' || (seats.value % 2) ELSE '' END AS team,
    1 + (
        SELECT coalesce(sum(CASE WHEN players = 6 THEN 1 ELSE json_array_length(ahead.value) END), 0)
        FROM json_each(result, '$.ranking') AS ahead WHERE ahead.key < places.key
    ) AS place
FROM games, json_each(result, '$.ranking') AS places, json_each(places.value) AS seats
WHERE status = 'finished';

ALTER TABLE results RENAME TO old_results;
CREATE TABLE results (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id INTEGER,
    role TEXT NOT NULL,
    won INTEGER NOT NULL,
    rating_before INTEGER,
    rating_after INTEGER,
    place INTEGER NOT NULL DEFAULT 0,
    score INTEGER,
    team TEXT NOT NULL DEFAULT '',
    turn_position INTEGER NOT NULL DEFAULT 0,
    dropped INTEGER NOT NULL DEFAULT 0,
    substitute INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (game_id, seat, substitute)
);
INSERT INTO results (game_id, seat, user_id, role, won, rating_before, rating_after, place, team)
SELECT old_results.*, coalesce(place, 0), coalesce(team, '')
FROM old_results LEFT JOIN ranked_seats USING (game_id, seat);
DROP TABLE old_results;
CREATE INDEX results_by_user ON results (user_id) WHERE user_id IS NOT NULL;

-- Ratings. `ladders.py` explains the columns.

CREATE TABLE seasons (
    guild_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    name TEXT NOT NULL,
    started_at REAL NOT NULL,
    ended_at REAL,
    PRIMARY KEY (guild_id, number)
) WITHOUT ROWID;

-- Ratings used to be one for all table sizes. These are the games that were rated so. Their rows stay
-- as they are, so that what one of them did to the ratings can be worked out and taken off again.
CREATE TABLE carried_results (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    players INTEGER NOT NULL,
    rated_game INTEGER NOT NULL,
    ended_at REAL NOT NULL,
    seat INTEGER NOT NULL,
    user_id INTEGER,
    team TEXT NOT NULL,
    place INTEGER NOT NULL,
    won INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game, rated_game, seat)
);
CREATE INDEX carried_results_by_user ON carried_results (user_id);
INSERT INTO carried_results
SELECT guild_id, game, players, game_id, ended_at, seat, user_id, ranked_seats.team, ranked_seats.place,
    coalesce(won, 0)
FROM ranked_seats JOIN endings USING (game_id) LEFT JOIN results USING (game_id, seat) WHERE carried;
DROP TABLE ranked_seats;

-- Such a rating is where its owner starts at each table size at which they had played.
CREATE TABLE carried_ratings (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    players INTEGER NOT NULL,
    teams INTEGER NOT NULL,
    season INTEGER NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game, user_id, players, teams, season)
) WITHOUT ROWID;
CREATE INDEX carried_ratings_by_user ON carried_ratings (user_id);
INSERT INTO carried_ratings
SELECT guild_id, game, user_id, coalesce(players, 4), coalesce(team != '', 0), 0,
    mu, sigma, CASE WHEN players IS NULL THEN games ELSE count(*) END, coalesce(sum(won), wins)
FROM ratings LEFT JOIN carried_results USING (guild_id, game, user_id)
GROUP BY guild_id, game, user_id, players;

DROP TABLE ratings;
CREATE TABLE ratings (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    players INTEGER NOT NULL,
    teams INTEGER NOT NULL,
    season INTEGER NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game, user_id, players, teams, season)
) WITHOUT ROWID;
CREATE INDEX ratings_by_user ON ratings (user_id);
INSERT INTO ratings SELECT * FROM carried_ratings;
