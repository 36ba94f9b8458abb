"""Leagues and Swiss events, with their entrants and tables. Players read "event"."""

from dataclasses import dataclass, field
from sqlite3 import Connection
from typing import Literal

from bot.store import timers
from bot.store.records import ServerTimer
from bot.store.sqlite.rows import Mapper
from rules.core.formats import Format

TIMER = "tournament"
"""A server's timer, whose key is a tournament that may have something to do."""

System = Literal["league", "swiss"]
Status = Literal["sign-up", "running", "finished", "cancelled"]
EntrantState = Literal["in", "left", "absent", "removed"]
Stage = Literal["round", "semi-final", "final"]
TableState = Literal["planned", "due", "playing", "finished", "judged", "abandoned", "void", "bye"]


@dataclass(slots=True)
class Tournament:
    id: int
    guild_id: int
    name: str
    game: str
    players: int
    """At a full table."""
    rounds: int
    """Without the cut."""
    system: System = "league"
    side_by_side: bool = False
    cut: int = 0
    options: dict[str, str] = field(default_factory=dict)
    format_json: str = field(default="", repr=False)
    pace: str = ""
    round_days: int = 0
    points: str = ""
    seed: str = ""
    """Of the draws, and public. No game's seed comes from it."""
    most_entrants: int = 0
    may_be_short: bool = False
    teams: list[int] = field(default_factory=list)
    """In a team game, the team of each place in turn order."""
    home_id: int = 0
    """Where its games get their threads."""
    channel_id: int = 0
    """Where its messages go: the same, or a post if that is a forum."""
    status: Status = "sign-up"
    announced_round: int = 0
    champion: int | None = None
    """An entrant's number."""
    trouble: str = ""
    """Why its tables cannot be made."""
    needs_post: bool = False
    """Its message is out of date."""

    @property
    def format(self) -> Format | None:
        return Format.model_validate_json(self.format_json) if self.format_json else None

    @property
    def is_open(self) -> bool:
        return self.status in ("sign-up", "running")


@dataclass(slots=True)
class Entrant:
    tournament_id: int
    number: int
    """From 1, in order of signing up. Draws and results hold only this."""
    user_id: int | None
    """None once they have been forgotten."""
    name: str
    handle: str
    joined_at: float
    state: EntrantState = "in"
    """One who is `absent` was dropped for not playing, or for leaving the server."""

    @property
    def can_be_seated(self) -> bool:
        return self.state == "in" and self.user_id is not None


@dataclass(slots=True)
class TournamentTable:
    """One table of a draw. A round's byes are its table 0."""

    tournament_id: int
    round: int
    """The semi-finals and the final are numbered on from the last round."""
    number: int
    stage: Stage
    entrants: list[int]
    """In turn order."""
    state: TableState = "planned"
    """A `due` table's game is yet to be made. A `judged` one was stopped at the time limit."""
    game_id: int | None = None
    ends_at: float | None = None
    warned: bool = False
    """Its players have been told that `ends_at` is near."""
    result: list[tuple[int, int, int | None, bool]] = field(default_factory=list)
    """The fields of each entrant's `points.Finish`."""


_TOURNAMENTS = Mapper(Tournament, "tournaments", as_json=("options", "teams"))
_ENTRANTS = Mapper(Entrant, "tournament_entrants")
_TABLES = Mapper(TournamentTable, "tournament_tables", as_json=("entrants", "result"))


def create(db: Connection, tournament: Tournament) -> None:
    tournament.id = _TOURNAMENTS.insert(db, tournament, id=None)


def get(db: Connection, tournament_id: int) -> Tournament | None:
    row = db.execute("SELECT * FROM tournaments WHERE id = ?", (tournament_id,)).fetchone()
    return _TOURNAMENTS.read(row) if row else None


def save(db: Connection, tournament: Tournament) -> None:
    _TOURNAMENTS.update(db, tournament, {"id": tournament.id}, id=tournament.id)


def in_server(db: Connection, guild_id: int) -> list[Tournament]:
    """The open ones first, then the newest."""
    query = "SELECT * FROM tournaments WHERE guild_id = ? ORDER BY status IN ('finished', 'cancelled'), -id"
    return [_TOURNAMENTS.read(row) for row in db.execute(query, (guild_id,))]


def with_work_left(db: Connection) -> list[int]:
    return [id_ for (id_,) in db.execute("SELECT id FROM tournaments WHERE status = 'running' OR needs_post")]


def organiser(db: Connection, tournament_id: int) -> int | None:
    query = "SELECT user_id FROM tournament_organisers WHERE tournament_id = ?"
    row = db.execute(query, (tournament_id,)).fetchone()
    return int(row[0]) if row else None


def set_organiser(db: Connection, tournament_id: int, user_id: int) -> None:
    db.execute("REPLACE INTO tournament_organisers VALUES (?, ?)", (tournament_id, user_id))


def entrants(db: Connection, tournament_id: int) -> dict[int, Entrant]:
    """By number."""
    query = "SELECT * FROM tournament_entrants WHERE tournament_id = ? ORDER BY number"
    return {row["number"]: _ENTRANTS.read(row) for row in db.execute(query, (tournament_id,))}


def entrant_of(db: Connection, tournament_id: int, user_id: int) -> Entrant | None:
    query = "SELECT * FROM tournament_entrants WHERE user_id = ? AND tournament_id = ?"
    row = db.execute(query, (user_id, tournament_id)).fetchone()
    return _ENTRANTS.read(row) if row else None


def put_entrant(db: Connection, entrant: Entrant) -> None:
    _ENTRANTS.insert(db, entrant, replace=True)


def delete_entrant(db: Connection, entrant: Entrant) -> None:
    query = "DELETE FROM tournament_entrants WHERE tournament_id = ? AND number = ?"
    db.execute(query, (entrant.tournament_id, entrant.number))


def forget(db: Connection, user_id: int, name: str) -> None:
    """Their results stay under this name, as others' points depend on them."""
    entered = db.execute(
        "SELECT id, guild_id, status FROM tournaments JOIN tournament_entrants ON tournament_id = id"
        " WHERE user_id = ?",
        (user_id,),
    )
    for tournament_id, guild_id, status in entered.fetchall():
        entrant = entrant_of(db, tournament_id, user_id)
        assert entrant is not None
        if status == "sign-up":
            delete_entrant(db, entrant)
        else:
            state = "left" if status == "running" else entrant.state
            put_entrant(db, Entrant(tournament_id, entrant.number, None, name, "", 0, state))
        db.execute("UPDATE tournaments SET needs_post = 1 WHERE id = ?", (tournament_id,))
        timers.put(db, ServerTimer(guild_id, TIMER, tournament_id, 0))


def tables(db: Connection, tournament_id: int, state: TableState | None = None) -> list[TournamentTable]:
    query = (
        "SELECT * FROM tournament_tables WHERE tournament_id = ? AND state = coalesce(?, state)"
        " ORDER BY round, number"
    )
    return [_TABLES.read(row) for row in db.execute(query, (tournament_id, state))]


def table_of_game(db: Connection, game_id: int) -> TournamentTable | None:
    row = db.execute("SELECT * FROM tournament_tables WHERE game_id = ?", (game_id,)).fetchone()
    return _TABLES.read(row) if row else None


def ended_unseen(db: Connection, tournament_id: int) -> list[TournamentTable]:
    """Tables in play whose games have ended or gone with no listener told, as in a restore."""
    rows = db.execute(
        "SELECT * FROM tournament_tables WHERE tournament_id = ? AND state = 'playing'"
        " AND NOT EXISTS (SELECT 1 FROM games WHERE id = game_id AND status = 'running')",
        (tournament_id,),
    )
    return [_TABLES.read(row) for row in rows]


def put_table(db: Connection, table: TournamentTable) -> None:
    _TABLES.insert(db, table, replace=True)


def delete_table(db: Connection, table: TournamentTable) -> None:
    query = "DELETE FROM tournament_tables WHERE tournament_id = ? AND round = ? AND number = ?"
    db.execute(query, (table.tournament_id, table.round, table.number))


def delete_unstarted_tables(db: Connection, tournament_id: int) -> None:
    query = "DELETE FROM tournament_tables WHERE tournament_id = ? AND state IN ('planned', 'due')"
    db.execute(query, (tournament_id,))
