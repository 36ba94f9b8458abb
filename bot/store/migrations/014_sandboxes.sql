-- Private sandboxes. `sandboxes.py` explains the columns.
CREATE TABLE sandboxes (
    id INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    view_digest TEXT NOT NULL,
    deal INTEGER NOT NULL,
    used_at REAL NOT NULL,
    UNIQUE (game_id, user_id)
);
CREATE INDEX sandboxes_by_user ON sandboxes (user_id, used_at);

-- Buttons hold a step's id, so none may be used twice.
CREATE TABLE sandbox_steps (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    sandbox_id INTEGER NOT NULL REFERENCES sandboxes ON DELETE CASCADE,
    position BLOB NOT NULL,
    picks TEXT NOT NULL,
    events TEXT NOT NULL,
    made_up TEXT NOT NULL,
    begins_turn INTEGER NOT NULL
);
CREATE INDEX sandbox_steps_in_order ON sandbox_steps (sandbox_id, id);
