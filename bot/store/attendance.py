"""Who began each game, and the turns that people have missed."""

from sqlite3 import Connection
from typing import NamedTuple

from bot.store.records import Table


class Starter(NamedTuple):
    user_id: int
    """An alias, once they have been forgotten."""
    last_to_leave: bool
    """They resigned when nobody else was left, which ends a game but is no dropping out."""


def add_starters(db: Connection, table: Table) -> None:
    rows = [(table.id, seat.number, seat.user_id) for seat in table.seats if seat.user_id]
    db.executemany("REPLACE INTO starters (game_id, seat, user_id) VALUES (?, ?, ?)", rows)


def starters(db: Connection, game_id: int) -> dict[int, Starter]:
    """By seat."""
    rows = db.execute("SELECT seat, user_id, last_to_leave FROM starters WHERE game_id = ?", (game_id,))
    return {seat: Starter(user_id, bool(last)) for seat, user_id, last in rows}


def mark_last_to_leave(db: Connection, game_id: int, user_id: int) -> None:
    db.execute("UPDATE starters SET last_to_leave = 1 WHERE game_id = ? AND user_id = ?", (game_id, user_id))


def add_missed_turn(
    db: Connection, game_id: int, user_id: int, at: float, waited: float, timed_out: bool
) -> None:
    """`timed_out` if the clock or the table took the seat, rather than its owner giving it up."""
    db.execute("INSERT INTO missed_turns VALUES (?, ?, ?, ?, ?)", (game_id, user_id, at, waited, timed_out))


def missed_waits(db: Connection, game_id: int) -> list[tuple[int, float]]:
    """Each missed turn's user, and the seconds for which the table had waited."""
    query = "SELECT user_id, waited FROM missed_turns WHERE game_id = ?"
    return [(user_id, waited) for user_id, waited in db.execute(query, (game_id,))]
