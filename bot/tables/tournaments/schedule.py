"""Which round comes next, and drawing it. A draw is slow, so it is made between two transactions."""

from dataclasses import dataclass, replace
from fractions import Fraction
from sqlite3 import Connection
from typing import Literal

from bot.store import tournaments
from bot.store.tournaments import Stage, TournamentTable
from bot.tables.tournaments import draws, overview
from bot.tables.tournaments.overview import Overview


@dataclass(frozen=True, slots=True)
class Draw:
    """All that a draw depends on. It is stored only if this is still the same when it has been made."""

    kind: Literal["league", "swiss", "cut", "final"]
    round: int
    shape: draws.TableShape
    seed: str
    entrants: tuple[int, ...]
    """Best first."""
    points: tuple[Fraction, ...]
    played: tuple[draws.Round, ...] = ()
    planned: tuple[draws.Round, ...] = ()
    rounds: int = 1
    cut: int = 0
    semifinals: tuple[dict[int, int], ...] = ()


def next_draw(event: Overview) -> Draw | None:
    """For an event with no table under way. None if it is over."""
    tournament, seeds = event.tournament, event.seeds
    if event.of_stage("final") or len(seeds) < event.shape.fewest:
        return None
    entrants, points = tuple(row.entrant for row in seeds), tuple(row.points for row in seeds)
    draw = Draw(tournament.system, event.round + 1, event.shape, tournament.seed, entrants, points)
    if event.round < tournament.rounds:
        planned = overview.as_rounds([table for table in event.tables if table.state == "planned"])
        played = overview.as_rounds(event.begun)
        return replace(draw, played=played, planned=planned, rounds=tournament.rounds - event.round)
    if semifinals := event.of_stage("semi-final"):
        return replace(draw, kind="final", semifinals=tuple(map(_places, semifinals)))
    return replace(draw, kind="cut", cut=tournament.cut) if tournament.cut else None


def make(draw: Draw) -> tuple[draws.Round, ...]:
    """The next round, and in a league those after it. They are drawn again only if the entrants differ."""
    if draw.kind == "league":
        if draw.planned and _everyone_in(draw.planned[0]) == set(draw.entrants):
            return draw.planned
        return draws.draw_league(draw.entrants, draw.shape, draw.rounds, draw.seed, draw.played, draw.planned)
    if draw.kind == "swiss":
        points = dict(zip(draw.entrants, draw.points, strict=True))
        return (draws.draw_swiss(points, draw.shape, draw.seed, draw.played),)
    if draw.kind == "cut":
        return (draws.draw_cut(draw.entrants, draw.shape, draw.cut),)
    return (draws.draw_final(draw.entrants, draw.shape, draw.semifinals),)


def store(
    db: Connection, event: Overview, draw: Draw, rounds: tuple[draws.Round, ...]
) -> list[TournamentTable]:
    """Returns the tables and the byes of the rounds that begin now."""
    tournament, begun = event.tournament, []
    tournaments.delete_unstarted_tables(db, tournament.id)
    for round, drawn in enumerate(rounds, draw.round):
        for number, entrants in enumerate((drawn.byes, *drawn.tables)):
            if not entrants:
                continue
            table = TournamentTable(tournament.id, round, number, _stage(draw, drawn), list(entrants))
            if round == draw.round or tournament.side_by_side:
                table.state = "due" if number else "bye"
                begun.append(table)
            tournaments.put_table(db, table)
    return begun


def _stage(draw: Draw, drawn: draws.Round) -> Stage:
    if draw.kind in ("league", "swiss"):
        return "round"
    return "final" if len(drawn.tables) == 1 else "semi-final"


def _everyone_in(drawn: draws.Round) -> set[int]:
    return set(drawn.byes).union(*drawn.tables)


def _places(table: TournamentTable) -> dict[int, int]:
    last = len(table.entrants) + 1
    return {finish.entrant: last if finish.forfeit else finish.place for finish in overview.cut_result(table)}
