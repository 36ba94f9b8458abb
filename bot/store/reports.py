"""The problems that people have reported, each with its game's position at that moment."""

from dataclasses import dataclass, field
from sqlite3 import Connection

from bot.store.sqlite.rows import Mapper


@dataclass(slots=True)
class Report:
    game_id: int
    number: int
    """Within its game."""
    user_id: int
    name: str
    at: float
    problem: str
    posted_move: int
    headline: str
    story: list[str]
    """These three are public: the last move that was posted, and how the game then stood."""
    for_host: str = field(repr=False)
    move: int = field(repr=False)
    undone_moves: list[int] = field(repr=False)
    position: bytes = field(repr=False)
    """These four are for the host alone. Even the count of picks in a turn can give a secret away."""
    closed: bool = False

    @property
    def label(self) -> str:
        return f"{self.game_id}-{self.number}"


_REPORTS = Mapper(Report, "reports", as_json=("story", "undone_moves"))


def add(db: Connection, report: Report) -> None:
    _REPORTS.insert(db, report)


def get(db: Connection, game_id: int, number: int) -> Report | None:
    row = db.execute("SELECT * FROM reports WHERE game_id = ? AND number = ?", (game_id, number)).fetchone()
    return _REPORTS.read(row) if row else None


def close(db: Connection, report: Report) -> None:
    query = "UPDATE reports SET closed = 1 WHERE game_id = ? AND number = ?"
    db.execute(query, (report.game_id, report.number))


def times_by(db: Connection, user_id: int, since: float) -> list[float]:
    query = "SELECT at FROM reports WHERE user_id = ? AND at > ? ORDER BY at"
    return [at for (at,) in db.execute(query, (user_id, since))]


def open_times(db: Connection, game_id: int) -> list[float]:
    query = "SELECT at FROM reports WHERE game_id = ? AND NOT closed ORDER BY at"
    return [at for (at,) in db.execute(query, (game_id,))]


def of_server(db: Connection, guild_id: int) -> list[tuple[int, int]]:
    """Each one's game and number: the open ones first, and then the newest."""
    query = (
        "SELECT game_id, number FROM reports JOIN games ON id = game_id WHERE guild_id = ?"
        " ORDER BY closed, at DESC, game_id DESC, number DESC"
    )
    return [(game_id, number) for game_id, number in db.execute(query, (guild_id,))]


def everything(db: Connection) -> list[Report]:
    return [_REPORTS.read(row) for row in db.execute("SELECT * FROM reports ORDER BY at, game_id, number")]
