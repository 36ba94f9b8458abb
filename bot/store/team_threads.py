"""The private thread of each team at a table that has asked for them, and whom the bot has added to it."""

from dataclasses import dataclass, field
from sqlite3 import Connection

from bot.store.sqlite.rows import Mapper


@dataclass(slots=True)
class TeamThread:
    game_id: int
    team: str
    seats: list[int]
    home_id: int | None = None
    thread_id: int | None = None
    size: int = 0
    """How many people are in it. If `members` has fewer, one has been forgotten and cannot be taken out."""
    greeted: bool = False
    members: set[int] = field(default_factory=set)


_THREADS = Mapper(TeamThread, "team_threads", as_json=("seats",), skip=("members",))


def of_game(db: Connection, game_id: int) -> list[TeamThread]:
    rows = db.execute("SELECT * FROM team_threads WHERE game_id = ? ORDER BY team", (game_id,))
    threads = [_THREADS.read(row) for row in rows]
    query = "SELECT user_id FROM team_thread_members WHERE game_id = ? AND team = ?"
    for thread in threads:
        thread.members = {user_id for (user_id,) in db.execute(query, (game_id, thread.team))}
    return threads


def put(db: Connection, thread: TeamThread) -> None:
    _THREADS.insert(db, thread, replace=True)
    db.execute(
        "DELETE FROM team_thread_members WHERE game_id = ? AND team = ?", (thread.game_id, thread.team)
    )
    # Through `occupants`, so that somebody who was forgotten while Discord answered is not stored again.
    db.executemany(
        "INSERT INTO team_thread_members SELECT game_id, ?, user_id FROM occupants"
        " WHERE game_id = ? AND user_id = ?",
        [(thread.team, thread.game_id, user_id) for user_id in thread.members],
    )
