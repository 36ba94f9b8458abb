"""What an event counts for each of its games: finished, abandoned, void or rewound."""

from collections.abc import Sequence
from dataclasses import astuple
from sqlite3 import Connection

from bot.store import attendance, games, results, tournaments
from bot.store.records import Table
from bot.store.tournaments import Tournament, TournamentTable
from bot.tables.community import places
from bot.tables.durations import DAY
from bot.tables.server_transaction import ServerTransaction
from bot.tables.tournaments import updates
from bot.tables.tournaments.points import Finish
from bot.tables.transaction import GameTransaction

REWOUND_DAYS = 7
"""A game that is played on has at least this long."""
MOST_FORFEITS = 2


def on_result_changed(tx: GameTransaction) -> None:
    """When a game ends, is made void, or is rewound after its end. It does nothing for a game of no event."""
    if tx.table.tournament_id and (drawn := tournaments.table_of_game(tx.db, tx.table.id)):
        _follow(tx.server, drawn, tx.table)


def catch_up(tx: ServerTransaction, tournament_id: int) -> None:
    for drawn in tournaments.ended_unseen(tx.db, tournament_id):
        _follow(tx, drawn, games.get(tx.db, drawn.game_id or 0))


def finishes(db: Connection, drawn: TournamentTable, table: Table) -> list[Finish]:
    """By the game's places, or its scores so far. Whoever dropped out of it forfeits."""
    entrants = tournaments.entrants(db, drawn.tournament_id)
    placed: dict[int | None, places.Place] = {place.user_id: place for place in places.places(db, table)}
    found = []
    for number in drawn.entrants:
        place = placed.get(entrants[number].user_id)
        if place is None or place.dropped:
            found.append(Finish(number, len(drawn.entrants), forfeit=True))
        else:
            found.append(Finish(number, place.place, place.score))
    return found


def stored(result: Sequence[Finish]) -> list[tuple[int, int, int | None, bool]]:
    return [astuple(finish) for finish in result]


def result_of(drawn: TournamentTable) -> list[Finish]:
    return [Finish(*finish) for finish in drawn.result]


def play_again(db: Connection, drawn: TournamentTable) -> None:
    """A final is drawn afresh, so that the next best takes the place of a finalist who has gone."""
    if drawn.stage == "final":
        tournaments.delete_table(db, drawn)
    else:
        drawn.state, drawn.game_id, drawn.ends_at, drawn.result = "due", None, None, []
        tournaments.put_table(db, drawn)


def reopen(tournament: Tournament) -> None:
    """`progress` finishes it again when it can, and announces the champion anew."""
    if tournament.status == "finished":
        tournament.status = "running"


def _follow(tx: ServerTransaction, drawn: TournamentTable, table: Table | None) -> None:
    db, tournament = tx.db, tournaments.get(tx.db, drawn.tournament_id)
    assert tournament is not None
    if table is None or results.ending(db, table.id).void:
        drawn.state, drawn.result = "void", []
    elif table.status == "running":
        if drawn.state != "playing":
            drawn.ends_at, drawn.warned = max(drawn.ends_at or 0, tx.now + REWOUND_DAYS * DAY), False
        drawn.state, drawn.result = "playing", []
    elif table.status == "finished":
        drawn.state, drawn.result = "finished", stored(finishes(db, drawn, table))
    elif drawn.state != "judged":
        _count_abandoned(db, tournament, drawn, table)
    tournaments.put_table(db, drawn)
    if drawn.state == "void" and tournament.status != "cancelled" and _is_latest_of_the_cut(db, drawn):
        play_again(db, drawn)
    if table and tournament.status == "running":
        _drop_absentees(tx, drawn, table)
    reopen(tournament)
    updates.changed(tx, tournament)


def _count_abandoned(db: Connection, tournament: Tournament, drawn: TournamentTable, table: Table) -> None:
    """It gives no points, or a table could agree on a draw. A side that was left alone has won."""
    entrants, dropped = tournaments.entrants(db, tournament.id), places.dropped_seats(db, table)
    stayed = {one.user_id for seat, one in attendance.starters(db, table.id).items() if seat not in dropped}
    result = [Finish(number, 1, forfeit=entrants[number].user_id not in stayed) for number in drawn.entrants]
    sides = zip(tournament.teams or drawn.entrants, result, strict=True)
    is_won = len({side for side, finish in sides if not finish.forfeit}) == 1
    drawn.state, drawn.result = "finished" if is_won else "abandoned", stored(result)


def _is_latest_of_the_cut(db: Connection, drawn: TournamentTable) -> bool:
    return drawn.stage != "round" and drawn.round == tournaments.tables(db, drawn.tournament_id)[-1].round


def _drop_absentees(tx: ServerTransaction, drawn: TournamentTable, table: Table) -> None:
    """So that no later table has to wait for them."""
    forfeited = [finish.entrant for finish in result_of(drawn) if finish.forfeit]
    if not forfeited:
        return
    entrants = tournaments.entrants(tx.db, drawn.tournament_id)
    every_table = tournaments.tables(tx.db, drawn.tournament_id)
    forfeits = [finish.entrant for one in every_table for finish in result_of(one) if finish.forfeit]
    for entrant in (entrants[number] for number in forfeited):
        seat = table.seat_of(entrant.user_id)
        never_came_back = seat is not None and seat.computer and not seat.chose_stand_in
        if entrant.state == "in" and (never_came_back or forfeits.count(entrant.number) >= MOST_FORFEITS):
            entrant.state = "absent"
            tournaments.put_entrant(tx.db, entrant)
            updates.tell(tx, entrant, "absent")
