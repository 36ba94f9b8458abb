-- Reviews of finished games, and games that begin from a position of another. `reviews.py` and `records.py`
-- explain the columns.

ALTER TABLE games ADD COLUMN origin_json TEXT NOT NULL DEFAULT '';

CREATE TABLE reviews (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    last_move INTEGER NOT NULL,
    asked_at REAL NOT NULL,
    state TEXT NOT NULL CHECK (state IN ('waiting', 'ready', 'failed')),
    progress REAL NOT NULL,
    failures INTEGER NOT NULL,
    review_json TEXT NOT NULL
);
CREATE INDEX reviews_waiting ON reviews (asked_at, game_id) WHERE state = 'waiting';

-- The finished jobs of a review that is not ready, so that a restart loses none of them.
CREATE TABLE review_answers (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    key TEXT NOT NULL,
    answer TEXT NOT NULL,
    PRIMARY KEY (game_id, key)
) WITHOUT ROWID;

-- Who set each review going. It is apart from `reviews`, as erasing a person must not erase the review.
CREATE TABLE review_requests (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (game_id, user_id)
) WITHOUT ROWID;
CREATE INDEX review_requests_by_user ON review_requests (user_id, at);
