-- A server's named formats. `key` is the name in the form in which names are compared.
CREATE TABLE formats (
    guild_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    format_json TEXT NOT NULL,
    PRIMARY KEY (guild_id, key)
);

-- A game has its own copy of its format, so replacing or removing the server's changes no game.
ALTER TABLE games ADD COLUMN format_json TEXT NOT NULL DEFAULT '';
