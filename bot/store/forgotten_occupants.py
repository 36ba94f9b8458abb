"""Which hands a forgotten person has seen, kept until the game ends so that they cannot see a second.

All that is kept of them is 16 bits, which differ from game to game. Each value fits many thousands of
Discord's users, so it names nobody; and one newcomer in 65,536 is refused a seat by mistake.
"""

import hmac
from sqlite3 import Connection


def keep(db: Connection, game_id: int, user_id: int) -> None:
    """Call it while `occupants` still has the person."""
    db.execute(
        "INSERT OR IGNORE INTO forgotten_occupants SELECT game_id, ?, seat"
        " FROM occupants JOIN games ON id = game_id WHERE game_id = ? AND user_id = ? AND ended_at IS NULL",
        (_check_value(db, game_id, user_id), game_id, user_id),
    )


def seats_held(db: Connection, game_id: int, user_id: int) -> set[int]:
    query = "SELECT seat FROM forgotten_occupants WHERE game_id = ? AND check_value = ?"
    return {seat for (seat,) in db.execute(query, (game_id, _check_value(db, game_id, user_id)))}


def clear(db: Connection, game_id: int) -> None:
    db.execute("DELETE FROM forgotten_occupants WHERE game_id = ?", (game_id,))


def _check_value(db: Connection, game_id: int, user_id: int) -> int:
    (seed,) = db.execute("SELECT coalesce(max(seed), '') FROM games WHERE id = ?", (game_id,)).fetchone()
    return int.from_bytes(hmac.digest(seed.encode(), f"occupant {user_id}".encode(), "sha256")[:2])
