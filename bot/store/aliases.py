"""What is left of a forgotten person's rated games: a random negative number in place of their id.

Their opponents' ratings depend on how strong they were, so those could not be worked out again without it.
Nothing that is stored leads from the number back to the person.
"""

import secrets
from sqlite3 import Connection

_BY_SERVER = ("carried_results", "carried_ratings")
_BY_GAME = ("results", "starters")
_RATED_GAMES = (
    "SELECT id FROM games WHERE guild_id = :guild AND rated"
    " AND NOT EXISTS (SELECT 1 FROM endings WHERE game_id = id AND unrated != '')"
)


def is_alias(user_id: int | None) -> bool:
    return user_id is not None and user_id < 0


def replace_user(db: Connection, user_id: int) -> None:
    """With another alias on each server."""
    servers = db.execute(
        "SELECT guild_id FROM ratings WHERE user_id = :id"
        " UNION SELECT guild_id FROM carried_results WHERE user_id = :id"
        " UNION SELECT guild_id FROM games JOIN starters ON game_id = id WHERE user_id = :id AND rated",
        {"id": user_id},
    ).fetchall()
    for (guild_id,) in servers:
        values = {"id": user_id, "guild": guild_id, "alias": -1 - secrets.randbits(62)}
        for table in _BY_SERVER:
            db.execute(
                f"UPDATE {table} SET user_id = :alias WHERE user_id = :id AND guild_id = :guild", values
            )
        for table in _BY_GAME:
            db.execute(
                f"UPDATE {table} SET user_id = :alias WHERE user_id = :id AND game_id IN ({_RATED_GAMES})",
                values,
            )


def clear(db: Connection, game_id: int) -> None:
    """A game that has ended unrated needs none. Its results keep their places, with no user."""
    db.execute("UPDATE results SET user_id = NULL WHERE game_id = ? AND user_id < 0", (game_id,))
    db.execute("DELETE FROM starters WHERE game_id = ? AND user_id < 0", (game_id,))


def by_seat(db: Connection, game_id: int) -> dict[int, int]:
    query = "SELECT seat, user_id FROM starters WHERE game_id = ? AND user_id < 0"
    return dict(db.execute(query, (game_id,)).fetchall())


def rename(db: Connection, old: int, new: int) -> None:
    for table in _BY_GAME:
        db.execute(f"UPDATE {table} SET user_id = ? WHERE user_id = ?", (new, old))
