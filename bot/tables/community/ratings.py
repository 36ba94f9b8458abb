"""Writing down a game's result, and rating it with openskill's Plackett-Luce model."""

from collections import Counter
from collections.abc import Sequence

from openskill.models import PlackettLuce

from bot.store import history, results
from bot.store.records import Move, Table
from bot.store.results import Ending, Rating, SeatResult
from bot.tables.transaction import GameTransaction
from rules.core.views import Standing

_MODEL = PlackettLuce()
FIRST_RATING = 1000
POINTS_A_UNIT = 40


def points(rating: Rating) -> int:
    """The model's cautious estimate, mu - 3 sigma, which is 0 for a newcomer, on a friendlier scale."""
    return round(FIRST_RATING + POINTS_A_UNIT * (rating.mu - 3 * rating.sigma))


def record(tx: GameTransaction) -> None:
    """In the transaction that ends the game, so that it counts exactly once."""
    db, table = tx.db, tx.table
    if table.result is None:
        results.put_ending(db, Ending(table.id, "it was abandoned"))
        return
    standings = [side for side in tx.engine.standings(tx.game.view(None)) if side.seat is not None]
    moves = [move for move in history.moves(db, table.id) if not move.undone]
    by_seat = [[move for move in moves if move.seat == seat.number] for seat in table.seats]
    known = results.occupant_names(db, table.id)
    seats = []
    for seat, side, picks in zip(table.seats, standings, by_seat, strict=True):
        makers = Counter(move.user_id for move in picks if move.source != "computer")
        user_id = makers.most_common(1)[0][0] if makers else seat.user_id
        credited = user_id if user_id in known and not _mostly_computer(picks) else None
        won = seat.number in table.result["winners"]
        seats.append(SeatResult(table.id, seat.number, credited, side.role, won))
    unrated = _why_unrated(tx, by_seat)
    if not unrated:
        _rate(tx, seats, standings)
    results.put_ending(db, Ending(table.id, unrated))
    for result in seats:
        results.add(db, result)


def _mostly_computer(picks: Sequence[Move]) -> bool:
    return 2 * sum(move.source == "computer" for move in picks) > len(picks)


def _why_unrated(tx: GameTransaction, by_seat: Sequence[Sequence[Move]]) -> str:
    table = tx.table
    if tx.engine.cooperative:
        return "it is cooperative"
    if given_earlier := results.ending(tx.db, table.id).unrated:
        return given_earlier
    if not table.rated:
        by_computer = any(picks and picks[0].source == "computer" for picks in by_seat)
        return "a computer had a seat" if by_computer else "the lobby chose so"
    if table.players < 2:
        return "it was a solo game"
    if any(map(_mostly_computer, by_seat)):
        return "a computer stood in for most of a player's game"
    return ""


def _rate(tx: GameTransaction, seats: Sequence[SeatResult], standings: Sequence[Standing]) -> None:
    table = tx.table
    sides: dict[str | int, list[SeatResult]] = {}
    for result, standing in zip(seats, standings, strict=True):
        sides.setdefault(standing.team or result.seat, []).append(result)
    old = {result.seat: _current(tx, result.user_id) for result in seats}
    rated = _MODEL.rate(
        [[_MODEL.rating(old[one.seat].mu, old[one.seat].sigma) for one in side] for side in sides.values()],
        ranks=[_place(table, side[0].seat) for side in sides.values()],
    )
    for side, estimates in zip(sides.values(), rated, strict=True):
        for result, estimate in zip(side, estimates, strict=True):
            if result.user_id is None:
                continue
            rating = old[result.seat]
            result.rating_before = points(rating)
            rating.mu, rating.sigma = estimate.mu, estimate.sigma
            rating.games += 1
            if result.won:
                rating.wins += 1
            result.rating_after = points(rating)
            results.put_rating(tx.db, rating)


def _current(tx: GameTransaction, user_id: int | None) -> Rating:
    key = (tx.table.guild_id, tx.table.game, user_id or 0)
    return results.rating(tx.db, *key) or Rating(*key, _MODEL.mu, _MODEL.sigma)


def _place(table: Table, seat: int) -> float:
    return next(place for place, seats in enumerate((table.result or {})["ranking"]) if seat in seats)
