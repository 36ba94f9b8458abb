"""Each person's last typed move in a game."""

from dataclasses import dataclass
from sqlite3 import Connection

from bot.store.sqlite.rows import Mapper


@dataclass(slots=True)
class TypedCommand:
    game_id: int
    user_id: int
    fingerprint: str
    """Of the command's name and arguments."""
    picks: list[str]
    """The ids of the options that it picked."""
    move: int
    """The game's last move once it was made."""
    at: float
    answered: bool = False
    """Discord has shown the person its answer."""


_COMMANDS = Mapper(TypedCommand, "typed_commands", as_json=("picks",))


def get(db: Connection, game_id: int, user_id: int) -> TypedCommand | None:
    query = "SELECT * FROM typed_commands WHERE game_id = ? AND user_id = ?"
    row = db.execute(query, (game_id, user_id)).fetchone()
    return _COMMANDS.read(row) if row else None


def last_unanswered(db: Connection, user_id: int, fingerprint: str) -> TypedCommand | None:
    """In any game."""
    row = db.execute(
        "SELECT * FROM typed_commands WHERE user_id = ? AND fingerprint = ? AND NOT answered"
        " ORDER BY at DESC LIMIT 1",
        (user_id, fingerprint),
    ).fetchone()
    return _COMMANDS.read(row) if row else None


def put(db: Connection, command: TypedCommand) -> None:
    _COMMANDS.insert(db, command, replace=True)


def mark_answered(db: Connection, command: TypedCommand) -> None:
    """Unless a later one has taken its place."""
    db.execute(
        "UPDATE typed_commands SET answered = 1 WHERE game_id = ? AND user_id = ? AND move = ? AND at = ?",
        (command.game_id, command.user_id, command.move, command.at),
    )


def clear(db: Connection, game_id: int, user_id: int) -> None:
    db.execute("DELETE FROM typed_commands WHERE game_id = ? AND user_id = ?", (game_id, user_id))


def clear_all(db: Connection, game_id: int) -> None:
    db.execute("DELETE FROM typed_commands WHERE game_id = ?", (game_id,))
