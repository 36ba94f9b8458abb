"""Each person's private sandbox of a game, with the position after each of its steps."""

from dataclasses import dataclass
from sqlite3 import Connection
from typing import Any

from bot.store.sqlite.rows import Mapper


@dataclass(slots=True)
class StoredSandbox:
    game_id: int
    user_id: int
    seat: int
    view_digest: str
    """Of the seat's view of the real game, from which it was dealt."""
    deal: int
    used_at: float
    id: int = 0


@dataclass(slots=True)
class SandboxStep:
    """The opening position, or what one press led to."""

    position: bytes
    picks: list[str]
    """The player's own."""
    events: list[dict[str, Any]]
    """Each has `kind`, `text`, `seat`, `is_private` and `is_made_up`."""
    made_up: dict[str, list[str]]
    """As `Sandbox.made_up`."""
    begins_turn: bool
    """It has led to the start of a turn of the player's."""
    id: int = 0


_SANDBOXES = Mapper(StoredSandbox, "sandboxes")
_STEPS = Mapper(SandboxStep, "sandbox_steps", as_json=("picks", "events", "made_up"))


def get(db: Connection, game_id: int, user_id: int) -> StoredSandbox | None:
    query = "SELECT * FROM sandboxes WHERE game_id = ? AND user_id = ?"
    row = db.execute(query, (game_id, user_id)).fetchone()
    return _SANDBOXES.read(row) if row else None


def steps(db: Connection, sandbox_id: int) -> list[SandboxStep]:
    """Oldest first. Only the last comes with its position."""
    rows = db.execute(
        "SELECT id, picks, events, made_up, begins_turn, CASE WHEN id ="
        " (SELECT max(id) FROM sandbox_steps WHERE sandbox_id = :id) THEN position ELSE x'' END AS position"
        " FROM sandbox_steps WHERE sandbox_id = :id ORDER BY id",
        {"id": sandbox_id},
    )
    return [_STEPS.read(row) for row in rows]


def position(db: Connection, step_id: int) -> bytes | None:
    row = db.execute("SELECT position FROM sandbox_steps WHERE id = ?", (step_id,)).fetchone()
    return bytes(row[0]) if row else None


def replace(db: Connection, sandbox: StoredSandbox, its_steps: list[SandboxStep], most: int) -> None:
    """The person keeps only the `most` that they used last."""
    delete(db, sandbox.game_id, sandbox.user_id)
    db.execute(
        "DELETE FROM sandboxes WHERE id IN"
        " (SELECT id FROM sandboxes WHERE user_id = ? ORDER BY used_at DESC, id DESC LIMIT -1 OFFSET ?)",
        (sandbox.user_id, most - 1),
    )
    sandbox_id = _SANDBOXES.insert(db, sandbox, id=None)
    for step in its_steps:
        _STEPS.insert(db, step, id=None, sandbox_id=sandbox_id)


def add_step(db: Connection, after: int, step: SandboxStep, now: float) -> bool:
    """False, and nothing is changed, unless `after` is the last step of a sandbox."""
    sandbox_id = _ending_in(db, after)
    if sandbox_id is not None:
        _STEPS.insert(db, step, id=None, sandbox_id=sandbox_id)
        mark_used(db, sandbox_id, now)
    return sandbox_id is not None


def go_back(db: Connection, last: int, to: int, now: float) -> bool:
    """False, and nothing is changed, unless `last` is the last step of a sandbox."""
    sandbox_id = _ending_in(db, last)
    if sandbox_id is not None:
        db.execute("DELETE FROM sandbox_steps WHERE sandbox_id = ? AND id > ?", (sandbox_id, to))
        mark_used(db, sandbox_id, now)
    return sandbox_id is not None


def mark_used(db: Connection, sandbox_id: int, now: float) -> None:
    db.execute("UPDATE sandboxes SET used_at = ? WHERE id = ?", (now, sandbox_id))


def delete(db: Connection, game_id: int, user_id: int) -> None:
    db.execute("DELETE FROM sandboxes WHERE game_id = ? AND user_id = ?", (game_id, user_id))


def prune(db: Connection, unused_since: float) -> None:
    """Also those of games that have ended, and of seats that have changed hands."""
    db.execute(
        "DELETE FROM sandboxes WHERE used_at < ? OR NOT EXISTS (SELECT 1 FROM seats JOIN games"
        " ON games.id = seats.game_id WHERE seats.game_id = sandboxes.game_id AND status = 'running'"
        " AND seats.number = sandboxes.seat AND seats.user_id = sandboxes.user_id)",
        (unused_since,),
    )


def _ending_in(db: Connection, step_id: int) -> int | None:
    row = db.execute(
        "SELECT sandbox_id FROM sandbox_steps AS step WHERE id = ?"
        " AND id = (SELECT max(id) FROM sandbox_steps WHERE sandbox_id = step.sandbox_id)",
        (step_id,),
    ).fetchone()
    return int(row[0]) if row else None
