"""What referees have done to games. Who and why are in the game's notice, where a name can be erased."""

from dataclasses import dataclass
from sqlite3 import Connection
from typing import Literal

from bot.store.sqlite.rows import Mapper

Kind = Literal["rewind", "void"]


@dataclass(slots=True)
class Ruling:
    game_id: int
    event: int
    """The notice that announced it."""
    kind: Kind
    at: float
    move: int
    """The game's last move at the time."""
    back_to: int | None = None
    """For a rewind, the last move that was left standing."""
    text: str = ""
    """The notice's."""


_STORED = Mapper(Ruling, "rulings", skip=("text",))
_WITH_TEXT = Mapper(Ruling, "rulings")
_SELECT = (
    "SELECT rulings.*, text FROM rulings JOIN events ON events.game_id = rulings.game_id AND number = event"
)


def add(db: Connection, ruling: Ruling) -> None:
    _STORED.insert(db, ruling)


def of_game(db: Connection, game_id: int) -> list[Ruling]:
    rows = db.execute(f"{_SELECT} WHERE rulings.game_id = ? ORDER BY event", (game_id,))
    return [_WITH_TEXT.read(row) for row in rows]


def of_server(db: Connection, guild_id: int) -> list[Ruling]:
    """Newest first."""
    query = (
        f"{_SELECT} JOIN games ON id = rulings.game_id WHERE guild_id = ?"
        " ORDER BY rulings.at DESC, id DESC, event DESC"
    )
    return [_WITH_TEXT.read(row) for row in db.execute(query, (guild_id,))]


def put_draft(db: Connection, game_id: int, user_id: int, key: int, reason: str) -> None:
    db.execute("REPLACE INTO ruling_drafts VALUES (?, ?, ?, ?)", (game_id, user_id, key, reason))


def draft(db: Connection, game_id: int, user_id: int, key: int) -> str | None:
    query = "SELECT reason FROM ruling_drafts WHERE game_id = ? AND user_id = ? AND key = ?"
    row = db.execute(query, (game_id, user_id, key)).fetchone()
    return str(row[0]) if row else None


def drop_draft(db: Connection, game_id: int, user_id: int, key: int) -> None:
    query = "DELETE FROM ruling_drafts WHERE game_id = ? AND user_id = ? AND key = ?"
    db.execute(query, (game_id, user_id, key))


def drop_drafts(db: Connection, game_id: int) -> None:
    db.execute("DELETE FROM ruling_drafts WHERE game_id = ?", (game_id,))
