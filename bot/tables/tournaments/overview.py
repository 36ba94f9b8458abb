"""An event as it stands: who is in it, its tables, and the standings that follow from them."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from sqlite3 import Connection

from bot.store import live_posts, tournaments
from bot.store.live_posts import LivePost
from bot.store.tournaments import Entrant, Stage, Tournament, TournamentTable
from bot.tables.tournaments import draws, lookup, points, updates
from bot.tables.tournaments.results import result_of

COUNTED = ("finished", "judged")
UNDER_WAY = ("due", "playing")


@dataclass(frozen=True)
class Overview:
    tournament: Tournament
    entrants: dict[int, Entrant]
    tables: list[TournamentTable]
    post: LivePost | None
    """Where its message is."""

    @property
    def shape(self) -> draws.TableShape:
        return shape_of(self.tournament)

    @cached_property
    def rule(self) -> points.PointsRule:
        return points.parse_rule(self.tournament.points, self.shape)

    @property
    def still_in(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants.values() if entrant.can_be_seated]

    @property
    def begun(self) -> list[TournamentTable]:
        return [table for table in self.tables if table.state != "planned"]

    @property
    def under_way(self) -> list[TournamentTable]:
        return [table for table in self.tables if table.state in UNDER_WAY]

    @property
    def round(self) -> int:
        """The latest that has begun, or 0."""
        return max((table.round for table in self.begun), default=0)

    @property
    def takes_newcomers(self) -> bool:
        return self.tournament.is_open and self.round < self.tournament.rounds

    def of_stage(self, stage: Stage) -> list[TournamentTable]:
        return [table for table in self.begun if table.stage == stage]

    def entrant_of(self, user_id: int) -> Entrant | None:
        return next((entrant for entrant in self.entrants.values() if entrant.user_id == user_id), None)

    @cached_property
    def standings(self) -> list[points.Standing]:
        """Those who have dropped out come after all who have not."""
        finals = [cut_result(table) for table in self.of_stage("final")]
        semifinals = [cut_result(table) for table in self.of_stage("semi-final")]
        rows = self._ranked(semifinals, finals[0] if finals else [])
        rows.sort(key=lambda row: self.entrants[row.entrant].state != "in")
        return [replace(row, rank=rank) for rank, row in enumerate(rows, 1)]

    @property
    def seeds(self) -> list[points.Standing]:
        """Those who can be seated, as the rounds alone rank them."""
        return [row for row in self._ranked([], []) if self.entrants[row.entrant].can_be_seated]

    def _ranked(
        self, semifinals: Sequence[list[points.Finish]], final: list[points.Finish]
    ) -> list[points.Standing]:
        rounds = self.of_stage("round")
        results = [result_of(table) for table in rounds if table.state in COUNTED]
        byes = [number for table in rounds if table.state == "bye" for number in table.entrants]
        drawn = {number for table in self.begun for number in table.entrants}
        listed = [number for number, one in self.entrants.items() if one.state == "in" or number in drawn]
        return points.standings(listed, results, self.rule, self.tournament.seed, byes, semifinals, final)


def read(db: Connection, tournament_id: int) -> Overview:
    tournament = lookup.require(db, tournament_id)
    return Overview(
        tournament,
        tournaments.entrants(db, tournament_id),
        tournaments.tables(db, tournament_id),
        live_posts.get(db, tournament.guild_id, updates.post_name(tournament)),
    )


def read_if_stored(db: Connection, tournament_id: int) -> Overview | None:
    return read(db, tournament_id) if tournaments.get(db, tournament_id) else None


async def rank(event: Overview) -> None:
    """Work its standings out off the event loop. They are kept."""
    await asyncio.to_thread(lambda: event.standings)


def shape_of(tournament: Tournament) -> draws.TableShape:
    return draws.TableShape(tournament.players, tournament.may_be_short, tuple(tournament.teams))


def cut_result(table: TournamentTable) -> list[points.Finish]:
    return result_of(table) or points.undecided(table.entrants)


def as_rounds(tables: Sequence[TournamentTable]) -> tuple[draws.Round, ...]:
    rounds = [list(group) for _, group in groupby(tables, key=lambda table: table.round)]
    return tuple(
        draws.Round(
            tuple(tuple(table.entrants) for table in group if not is_byes(table)),
            tuple(number for table in group if is_byes(table) for number in table.entrants),
        )
        for group in rounds
    )


def is_byes(table: TournamentTable) -> bool:
    return table.number == 0 or table.state == "bye"


def round_title(table: TournamentTable) -> str:
    return {"round": f"round {table.round}", "semi-final": "the semi-finals", "final": "the final"}[
        table.stage
    ]


def table_title(table: TournamentTable) -> str:
    if table.stage == "round":
        return f"round {table.round}, table {table.number}"
    return "final" if table.stage == "final" else f"semi-final {table.number}"
