"""Where each player finishes. One who has dropped out comes last, however well their seat did.

A player has dropped out if the seat is no longer theirs at the end, or if others made most of its picks.
"""

from collections import Counter
from collections.abc import Sequence
from sqlite3 import Connection
from typing import NamedTuple

import rules
from bot.store import attendance, history, results
from bot.store.aliases import is_alias
from bot.store.records import Move, Table
from bot.store.results import SeatResult
from rules.core.views import Standing


class Place(NamedTuple):
    user_id: int
    seat: int
    place: int
    """From 1. Ties go 1, 1, 3. Teams take places 1 and 2, and a teammate who dropped out takes 3."""
    score: int
    dropped: bool
    won: bool


def places(db: Connection, table: Table) -> list[Place]:
    """Of each person who began the game and has not been forgotten, best first.

    A finished game's are those that `ratings.record` stored. Any other game is judged by its scores so far.
    """
    if table.status == "finished":
        seats = results.with_aliases(db, table.id)
    else:
        seats = seat_results(db, table, history.game_from(table.id, history.position(db, table.id)))
    began = {starter.user_id for starter in attendance.starters(db, table.id).values()}
    found = [
        Place(seat.user_id, seat.seat, seat.place, seat.score or 0, seat.dropped, seat.won)
        for seat in seats
        if seat.user_id and seat.user_id in began and not is_alias(seat.user_id) and not seat.substitute
    ]
    return sorted(found, key=lambda one: (one.place, one.seat))


def dropped_seats(db: Connection, table: Table) -> set[int]:
    """The seats whose first players have dropped out, as things stand. It needs no position."""
    return _dropped(table, attendance.starters(db, table.id), _picks(db, table))


def seat_results(db: Connection, table: Table, game: rules.Game) -> list[SeatResult]:
    """One for each seat and its first player, and one more for a substitute who made most of its picks."""
    engine = rules.engine(table.game)
    standings = [side for side in engine.standings(game.view(None)) if side.seat is not None]
    starters, picks = attendance.starters(db, table.id), _picks(db, table)
    dropped = _dropped(table, starters, picks)
    winners = set(table.result["winners"]) if table.result else set()
    place_of = _places(standings, _ranks(table, standings), dropped)
    order = _turn_order(db, table)
    known = results.occupant_names(db, table.id)
    found = []
    for number, side in enumerate(standings):
        user_id = starters[number].user_id if number in starters else None
        result = SeatResult(table.id, number, user_id, side.role, number in winners, score=side.score)
        result.place, result.turn_position = place_of[number], order.get(number, 0)
        result.team = "" if engine.cooperative else side.team
        if number in dropped:
            result.dropped, result.won = True, False
        elif winners and winners <= dropped:
            result.won = result.place == 1
        found.append(result)
        substitute = _main_player(picks[number])
        if substitute != user_id and substitute in known:
            found.append(SeatResult(table.id, number, substitute, side.role, number in winners))
            found[-1].substitute, found[-1].turn_position = True, result.turn_position
    return found


def _picks(db: Connection, table: Table) -> list[list[Move]]:
    moves = [move for move in history.moves(db, table.id) if not move.undone]
    return [[move for move in moves if move.seat == seat.number] for seat in table.seats]


def _dropped(table: Table, starters: dict[int, attendance.Starter], picks: list[list[Move]]) -> set[int]:
    found = set()
    for seat, made in zip(table.seats, picks, strict=True):
        starter = starters.get(seat.number)
        if starter is None:
            # People began every seat of a rated game, so this one has been erased without an alias.
            if table.rated:
                found.add(seat.number)
            continue
        has_left = seat.user_id != starter.user_id and not starter.last_to_leave
        if has_left or 2 * sum(move.user_id == starter.user_id for move in made) < len(made):
            found.add(seat.number)
    return found


def _main_player(picks: Sequence[Move]) -> int | None:
    makers = Counter(move.user_id for move in picks)
    return next((user_id for user_id, made in makers.items() if 2 * made > len(picks)), None)


def _ranks(table: Table, standings: Sequence[Standing]) -> list[int]:
    """By seat; lower is better."""
    if table.result:
        rank_of = {seat: rank for rank, seats in enumerate(table.result["ranking"]) for seat in seats}
        return [rank_of[seat] for seat in range(len(standings))]
    return [
        -sum(other.score for other in standings if other is side or (side.team and other.team == side.team))
        for side in standings
    ]


def _places(standings: Sequence[Standing], ranks: Sequence[int], dropped: set[int]) -> list[int]:
    sides = [side.team or number for number, side in enumerate(standings)]
    staying = {side: ranks[number] for number, side in enumerate(sides) if number not in dropped}
    # A team keeps its place for those who stayed, so last place is one further down.
    last = len(set(sides)) + any(side.team for side in standings)
    return [
        last if number in dropped else 1 + sum(rank < ranks[number] for rank in staying.values())
        for number in range(len(sides))
    ]


def _turn_order(db: Connection, table: Table) -> dict[int, int]:
    """Each seat's position in the first round, from 1."""
    dealt = history.snapshot_game(db, history.snapshots(db, table.id)[0].id)
    seats = rules.engine(table.game).opening_order(dealt)
    return {seat: position for position, seat in enumerate(seats, 1)}
