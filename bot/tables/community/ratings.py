"""Writing down a game's result, rating it, and working a server's ratings out again."""

from collections.abc import Iterable
from dataclasses import replace
from sqlite3 import Connection

import rules
from bot.store import aliases, history, ladders, results
from bot.store.aliases import is_alias
from bot.store.ladders import ALL_TIME, Ladder, RatedGame, Rating
from bot.store.records import Table
from bot.store.results import Ending, SeatResult
from bot.tables.community import places
from bot.tables.community.rating_model import Skill, points, rate
from bot.tables.transaction import GameTransaction

REWOUND = "it was rewound after its seed was shown"
_ABANDONED = "it was abandoned"

_Ratings = dict[tuple[Ladder, int, int], Rating]
"""By ladder, season and user."""


def record(tx: GameTransaction) -> None:
    """In the transaction that ends the game, so that it counts exactly once."""
    db, table = tx.db, tx.table
    seats = places.seat_results(db, table, tx.game) if table.result else _of_abandoned(tx)
    season = ladders.current_season(db, table.guild_id)
    ending = results.ending(db, table.id)
    ending.unrated = _why_unrated(tx, ending) if seats else ending.unrated or _ABANDONED
    ending.number, ending.season = results.next_number(db), season.number if season else ALL_TIME
    results.put_ending(db, ending)
    for seat in seats:
        results.put(db, seat)
    if ending.unrated:
        aliases.clear(db, table.id)
    if ending.unrated or ending.void:
        return
    began = [seat for seat in seats if not seat.substitute]
    if any(is_alias(seat.user_id) for seat in began):
        # A forgotten person's rating is not stored, so it has to be worked out.
        recompute(db, table.guild_id, table.game)
        return
    stored = (ladders.of_user(db, table.guild_id, table.game, seat.user_id or 0) for seat in began)
    known = _indexed(rating for own in stored for rating in own)
    ladder = Ladder(table.game, table.players, any(seat.team for seat in began))
    _add_game(db, table.guild_id, known, RatedGame(ladder, ending.season, began))
    ladders.put_ratings(db, known.values())


def recompute(db: Connection, guild_id: int, game: str) -> None:
    """From the stored results, as if the void ones had never been played."""
    known = _indexed(_carried(db, guild_id, game))
    for rated in ladders.rated_games(db, guild_id, game):
        _add_game(db, guild_id, known, rated)
    ladders.clear_ratings(db, guild_id, game)
    ladders.put_ratings(db, known.values())


def void(db: Connection, table: Table) -> None:
    """Strike out a game's result, and work the ratings out again."""
    results.put_ending(db, replace(results.ending(db, table.id), void=True))
    results.clear_rating_changes(db, table.id)
    recompute(db, table.guild_id, table.game)


def withdraw(db: Connection, table: Table) -> None:
    """Take back the result of a game that is to be played on. It is recorded afresh when it ends again."""
    ending = results.ending(db, table.id)
    unrated = "" if table.rated or ending.unrated == _ABANDONED else ending.unrated
    results.put_ending(db, Ending(table.id, unrated, ending.rematch_id))
    results.clear(db, table.id)
    recompute(db, table.guild_id, table.game)


def strength(db: Connection, guild_id: int, game: str, players: int, user_id: int) -> float:
    """For matchmaking: the model's best guess, `mu`, over all seasons. A newcomer's is the average, 25."""
    own = ladders.of_user(db, guild_id, game, user_id)
    return next((one.mu for one in own if (one.players, one.season) == (players, ALL_TIME)), Skill().mu)


def _of_abandoned(tx: GameTransaction) -> list[SeatResult]:
    """Abandoning a game spares nobody who has dropped out of it. If only one side stayed, it has won."""
    table = tx.table
    if table.players < 2 or not places.dropped_seats(tx.db, table):
        return []
    try:
        seats = places.seat_results(tx.db, table, tx.game)
    except rules.RulesError:
        # It was abandoned because it no longer loads, which is no player's fault.
        return []
    seats = [seat for seat in seats if not seat.substitute]
    stayed = [seat for seat in seats if not seat.dropped]
    alone = len({seat.team or seat.seat for seat in stayed}) == 1 and not tx.engine.cooperative
    for seat in stayed:
        seat.place, seat.won = (1, True) if alone and table.rated else (0, False)
    return seats


def _why_unrated(tx: GameTransaction, ending: Ending) -> str:
    table = tx.table
    if tx.engine.cooperative:
        return "it is cooperative"
    if ending.unrated:
        return ending.unrated
    if not table.rated:
        first_picks = {move.seat: move for move in history.moves(tx.db, table.id)[::-1] if not move.undone}
        by_computer = any(move.source == "computer" for move in first_picks.values())
        return "a computer had a seat" if by_computer else "the lobby chose so"
    return "it was a solo game" if table.players < 2 else ""


def _indexed(ratings: Iterable[Rating]) -> _Ratings:
    return {(rating.ladder, rating.season, rating.user_id): rating for rating in ratings}


def _add_game(db: Connection, guild_id: int, known: _Ratings, rated: RatedGame) -> None:
    """To the all-time ratings and the season's. The change that players are shown is the season's."""
    ladder = rated.ladder
    for season in sorted({ALL_TIME, rated.season}):
        old = [known.get((ladder, season, seat.user_id or 0)) for seat in rated.seats]
        before = [Skill(rating.mu, rating.sigma) if rating else Skill() for rating in old]
        for seat, was, now in zip(rated.seats, before, rate(rated.seats, before), strict=True):
            if now is None or seat.user_id is None:
                continue
            first = Rating(guild_id, ladder.game, seat.user_id, *now, 0, 0, *ladder[1:], season)
            rating = known.setdefault((ladder, season, seat.user_id), first)
            rating.mu, rating.sigma = now
            rating.games += 1
            rating.wins += seat.won
            change = (points(was), points(now))
            if season == rated.season and change != (seat.rating_before, seat.rating_after):
                seat.rating_before, seat.rating_after = change
                results.put(db, seat)


def _carried(db: Connection, guild_id: int, game: str) -> list[Rating]:
    """The ratings from before table sizes were kept apart, less what their void games did to them."""
    carried, played = ladders.carried_ratings(db, guild_id, game), ladders.carried_games(db, guild_id, game)
    struck = [rated for rated in played if not rated.stands]
    if not struck:
        return carried
    with_all, without = _pooled(played), _pooled(rated for rated in played if rated.stands)
    for rating in carried:
        was, now = with_all.get(rating.user_id, Skill()), without.get(rating.user_id, Skill())
        # The two differ only if an opponent was erased in those days, and is replayed as a newcomer.
        rating.mu, rating.sigma = now.mu + (rating.mu - was.mu), now.sigma * (rating.sigma / was.sigma)
        for rated in struck:
            for seat in rated.seats:
                if rated.ladder == rating.ladder and seat.user_id == rating.user_id:
                    rating.games -= 1
                    rating.wins -= seat.won
    return [rating for rating in carried if rating.games > 0]


def _pooled(played: Iterable[RatedGame]) -> dict[int, Skill]:
    """By user, with every table size in one pool."""
    skills: dict[int, Skill] = {}
    for rated in played:
        before = [skills.get(seat.user_id or 0, Skill()) for seat in rated.seats]
        for seat, skill in zip(rated.seats, rate(rated.seats, before), strict=True):
            if seat.user_id and skill:
                skills[seat.user_id] = skill
    return skills
