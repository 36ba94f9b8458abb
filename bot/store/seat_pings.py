"""The open seats that a server's role has been pinged for, or will be."""

from collections.abc import Collection
from sqlite3 import Connection

LOBBY = -1
"""In place of a seat: a lobby is pinged for once, however its seats come and go."""


def keep(db: Connection, game_id: int, seats: Collection[int]) -> bool:
    """These are now the game's open seats. Returns whether any is new."""
    known = {seat for (seat,) in db.execute("SELECT seat FROM seat_pings WHERE game_id = ?", (game_id,))}
    filled, new = known - {*seats, LOBBY}, {*seats} - known
    db.executemany("DELETE FROM seat_pings WHERE game_id = ? AND seat = ?", [(game_id, n) for n in filled])
    db.executemany("INSERT INTO seat_pings VALUES (?, ?, 0)", [(game_id, n) for n in new])
    return bool(new)


def waiting(db: Connection, guild_id: int) -> list[int]:
    """The games whose ping has not been sent, oldest first."""
    query = (
        "SELECT DISTINCT id FROM games JOIN seat_pings ON game_id = id"
        " WHERE guild_id = ? AND status IN ('lobby', 'running') AND NOT pinged ORDER BY id"
    )
    return [game_id for (game_id,) in db.execute(query, (guild_id,))]


def mark_pinged(db: Connection, game_id: int) -> None:
    db.execute("UPDATE seat_pings SET pinged = 1 WHERE game_id = ?", (game_id,))


def drop_waiting(db: Connection, game_id: int) -> None:
    db.execute("DELETE FROM seat_pings WHERE game_id = ? AND NOT pinged", (game_id,))
