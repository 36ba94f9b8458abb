"""Games, their seats and who has sat in them."""

from collections.abc import Iterable
from sqlite3 import Connection
from typing import Any, NamedTuple

from bot.store.records import Invitation, Seat, Table
from bot.store.sqlite.rows import Mapper

_GAMES = Mapper(
    Table, "games", as_json=("options", "result"), skip=("seats", "names", "occupants", "invitations")
)
_SEATS = Mapper(Seat, "seats", as_json=("orders", "clock_hours"))
_INVITATIONS = Mapper(Invitation, "invitations")


class Stored(NamedTuple):
    """A table's rows as they were read, for `save` to compare with."""

    game: dict[str, Any]
    seats: list[dict[str, Any]]
    invitations: list[dict[str, Any]]


def create(db: Connection, table: Table) -> None:
    table.id = _GAMES.insert(db, table, id=None)
    for seat in table.seats:
        _SEATS.insert(db, seat, game_id=table.id)


def get(db: Connection, game_id: int) -> Table | None:
    row = db.execute("SELECT * FROM games WHERE id = ?", (game_id,)).fetchone()
    if row is None:
        return None
    table = _GAMES.read(row)
    seats = db.execute("SELECT * FROM seats WHERE game_id = ? ORDER BY number", (game_id,))
    table.seats = [_SEATS.read(seat) for seat in seats]
    named = db.execute(
        "SELECT user_id, name, 1 FROM occupants WHERE game_id = :id"
        " UNION ALL SELECT user_id, name, 0 FROM names WHERE game_id = :id",
        {"id": game_id},
    ).fetchall()
    table.names = {user_id: name for user_id, name, _ in named}
    table.occupants = {user_id for user_id, _, sat in named if sat}
    if table.status == "lobby":
        invited = db.execute(
            "SELECT * FROM invitations WHERE game_id = ? ORDER BY sent_at, place", (game_id,)
        )
        table.invitations = [_INVITATIONS.read(row) for row in invited]
    return table


def get_many(db: Connection, game_ids: Iterable[int]) -> list[Table]:
    """In the same order, without any that has been erased."""
    return [table for game_id in game_ids if (table := get(db, game_id))]


def stored(table: Table) -> Stored:
    return Stored(_GAMES.values(table), [_SEATS.values(seat) for seat in table.seats], _invitations(table))


def _invitations(table: Table) -> list[dict[str, Any]]:
    return [_INVITATIONS.values(one) for one in table.invitations] if table.status == "lobby" else []


def save(db: Connection, table: Table, before: Stored) -> None:
    _GAMES.update(db, table, before.game, id=table.id)
    for seat in table.seats:
        if seat.number < len(before.seats):
            _SEATS.update(db, seat, before.seats[seat.number], game_id=table.id, number=seat.number)
        else:
            _SEATS.insert(db, seat, game_id=table.id)
    if len(table.seats) < len(before.seats):
        db.execute("DELETE FROM seats WHERE game_id = ? AND number >= ?", (table.id, len(table.seats)))
    if _invitations(table) != before.invitations:
        db.execute("DELETE FROM invitations WHERE game_id = ?", (table.id,))
        for invitation in table.invitations if table.status == "lobby" else ():
            _INVITATIONS.insert(db, invitation, game_id=table.id)


def in_thread(db: Connection, thread_id: int) -> Table | None:
    row = db.execute("SELECT id FROM games WHERE thread_id = ?", (thread_id,)).fetchone()
    return get(db, row[0]) if row else None


def of_user(db: Connection, user_id: int, ended: bool = False, limit: int = 200) -> list[Table]:
    """The lobbies and running games, or else the ended ones, in which the user has a seat; newest first."""
    rows = db.execute(
        "SELECT id FROM seats JOIN games ON id = game_id"
        " WHERE user_id = ? AND (status IN ('finished', 'abandoned')) = ? ORDER BY game_id DESC LIMIT ?",
        (user_id, ended, limit),
    )
    return get_many(db, [game_id for (game_id,) in rows])


def next_waiting(db: Connection, user_id: int, after: int) -> Table | None:
    """Of the user's other games, the one that has waited longest for them, with no order about to answer."""
    row = db.execute(
        "SELECT id FROM seats JOIN games ON id = game_id WHERE user_id = ? AND id != ? AND status = 'running'"
        " AND waiting_since IS NOT NULL AND NOT paused AND NOT held ORDER BY waiting_since, id LIMIT 1",
        (user_id, after),
    ).fetchone()
    return get(db, row[0]) if row else None


def newest_lobbies(db: Connection, guild_id: int, limit: int) -> list[Table]:
    query = "SELECT id FROM games WHERE guild_id = ? AND status = 'lobby' ORDER BY id DESC LIMIT ?"
    rows = db.execute(query, (guild_id, limit))
    return get_many(db, [game_id for (game_id,) in rows])


def with_seats_to_fill(db: Connection, guild_id: int) -> list[tuple[int, int]]:
    """The id and home of each lobby, and of each running game with a computer in it; oldest first."""
    query = (
        "SELECT id, home_id FROM games WHERE guild_id = ? AND status IN ('lobby', 'running') AND"
        " (status = 'lobby' OR EXISTS (SELECT 1 FROM seats WHERE game_id = id AND computer != ''))"
        " ORDER BY id"
    )
    return [(game_id, home_id) for game_id, home_id in db.execute(query, (guild_id,))]


def lobbies_of_host(db: Connection, guild_id: int, user_id: int) -> list[Table]:
    query = "SELECT id FROM games WHERE host_id = ? AND status = 'lobby' AND guild_id = ? ORDER BY id DESC"
    rows = db.execute(query, (user_id, guild_id))
    return get_many(db, [game_id for (game_id,) in rows])


def lobbies_hosted(db: Connection, user_id: int, organised: bool = False) -> int:
    query = "SELECT count(*) FROM games WHERE host_id = ? AND status = 'lobby' AND organised = ?"
    return int(db.execute(query, (user_id, organised)).fetchone()[0])


def listing(db: Connection) -> list[dict[str, Any]]:
    """Every game's `id`, `game`, `status` and number of `moves` that stand."""
    rows = db.execute(
        "SELECT id, game, status, (SELECT count(*) FROM moves WHERE game_id = id AND NOT undone)"
        " FROM games ORDER BY id"
    )
    return [dict(zip(("id", "game", "status", "moves"), row, strict=True)) for row in rows]


def add_occupant(db: Connection, game_id: int, seat: Seat, now: float) -> None:
    values = (game_id, seat.user_id, seat.number, seat.name, now)
    db.execute("INSERT OR IGNORE INTO occupants VALUES (?, ?, ?, ?, ?)", values)


def keep_name(db: Connection, game_id: int, user_id: int, name: str) -> None:
    db.execute("REPLACE INTO names VALUES (?, ?, ?)", (game_id, user_id, name))


def seat_once_held(db: Connection, game_id: int, user_id: int) -> int | None:
    query = "SELECT seat FROM occupants WHERE game_id = ? AND user_id = ?"
    row = db.execute(query, (game_id, user_id)).fetchone()
    return int(row[0]) if row else None


def seats_once_held(db: Connection, game_id: int) -> set[int]:
    """Those of a running game that a person has had, even one who has been forgotten."""
    query = (
        "SELECT seat FROM occupants WHERE game_id = :id"
        " UNION SELECT seat FROM forgotten_occupants WHERE game_id = :id"
    )
    return {seat for (seat,) in db.execute(query, {"id": game_id})}


def name_once_used(db: Connection, game_id: int, user_id: int) -> str:
    query = "SELECT name FROM occupants WHERE game_id = ? AND user_id = ?"
    row = db.execute(query, (game_id, user_id)).fetchone()
    return str(row[0]) if row else ""


def make_unrated(db: Connection, game_id: int) -> bool:
    """Returns whether it was rated. It works on every schema."""
    return bool(db.execute("UPDATE games SET rated = 0 WHERE id = ? AND rated", (game_id,)).rowcount)


def in_server(db: Connection, guild_id: int, running: bool = False) -> list[int]:
    query = "SELECT id FROM games WHERE guild_id = ? AND (status = 'running' OR NOT ?)"
    return [game_id for (game_id,) in db.execute(query, (guild_id, running))]


def open_games_in(db: Connection, guild_id: int) -> int:
    query = "SELECT count(*) FROM games WHERE guild_id = ? AND status IN ('lobby', 'running')"
    return int(db.execute(query, (guild_id,)).fetchone()[0])


def open_games_of(db: Connection, user_id: int) -> int:
    query = "SELECT count(*) FROM seats JOIN games ON id = game_id WHERE user_id = ? AND ended_at IS NULL"
    return int(db.execute(query, (user_id,)).fetchone()[0])


def games_by_status(db: Connection) -> dict[str, int]:
    return dict(db.execute("SELECT status, count(*) FROM games GROUP BY 1").fetchall())


def running_games(db: Connection) -> list[int]:
    return [game_id for (game_id,) in db.execute("SELECT id FROM games WHERE status = 'running' ORDER BY id")]


def any_bank_runs(db: Connection) -> bool:
    query = "SELECT 1 FROM seats WHERE bank IS NOT NULL AND clock_since IS NOT NULL LIMIT 1"
    return db.execute(query).fetchone() is not None


def with_banks_since(db: Connection, since: float) -> list[int]:
    """The games in which a time bank has been running since before this time."""
    query = "SELECT DISTINCT game_id FROM seats WHERE bank IS NOT NULL AND clock_since < ?"
    return [game_id for (game_id,) in db.execute(query, (since,))]


def troubled_games(db: Connection) -> list[tuple[int, str]]:
    query = "SELECT id, trouble FROM games WHERE status = 'running' AND trouble != ''"
    return [(game_id, trouble) for game_id, trouble in db.execute(query)]
