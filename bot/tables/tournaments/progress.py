"""Taking an event further, one small transaction at a time. Each step is chosen from what is stored."""

from dataclasses import replace

from bot.store import servers, tournaments
from bot.store.tournament_messages import TournamentTrouble
from bot.store.tournaments import TIMER, Tournament, TournamentTable
from bot.tables.durations import HOUR
from bot.tables.errors import is_refusal
from bot.tables.server_transaction import ServerTransaction
from bot.tables.tournaments import (
    draws,
    lookup,
    overview,
    results,
    schedule,
    table_making,
    time_limit,
    updates,
)
from bot.tables.tournaments.overview import Overview

HELD = HOUR
"""How often an event whose tables cannot be made is tried again."""


def step(tx: ServerTransaction, tournament_id: int) -> Overview | bool:
    """Whether there is more to do now; or, if no table is under way, the event, for `go_on`."""
    results.catch_up(tx, tournament_id)
    tournament = lookup.require(tx.db, tournament_id)
    if tournament.status != "running" or tx.guild_id in servers.departures(tx.db):
        return _rest(tx, tournament, None)
    playing = tournaments.tables(tx.db, tournament_id, "playing")
    due = tournaments.tables(tx.db, tournament_id, "due")
    if not playing and not due:
        return overview.read(tx.db, tournament_id)
    if tournament.champion is not None:
        tournament.champion = None
        tournaments.save(tx.db, tournament)
    times = [time_limit.next_due(tournament, table) for table in playing]
    if times and min(times) <= tx.now:
        _apply_limit(tx, tournament, playing[times.index(min(times))])
        return True
    if due and _make_table(tx, tournament, due):
        return True
    return _rest(tx, tournament, min([*times, tx.now + HELD] if due else times))


def go_on(
    tx: ServerTransaction, event: Overview, draw: schedule.Draw | None, rounds: tuple[draws.Round, ...]
) -> None:
    """Begin the rounds that were drawn for `event`, or with no draw, finish it. Not if it has changed."""
    now = overview.read(tx.db, event.tournament.id)
    if (now.tournament.status, now.entrants, now.tables) != ("running", event.entrants, event.tables):
        return
    if draw is None:
        _finish(tx, event, now.tournament)
        return
    for table in schedule.store(tx.db, now, draw, rounds):
        for number in table.entrants if table.state == "bye" else ():
            updates.tell(tx, now.entrants[number], "bye", table.round)
    tournaments.save(tx.db, replace(now.tournament, needs_post=True))


def _rest(tx: ServerTransaction, tournament: Tournament, until: float | None) -> bool:
    updates.post_if_needed(tx, tournament)
    if until is None:
        tx.clear_timer(TIMER, tournament.id)
    else:
        tx.set_timer(TIMER, until, tournament.id)
    return False


def _apply_limit(tx: ServerTransaction, tournament: Tournament, table: TournamentTable) -> None:
    if table.warned:
        tx.change(table.game_id or 0, time_limit.judge, tournament, table)
    else:
        tx.change(table.game_id or 0, time_limit.warn, table)


def _make_table(tx: ServerTransaction, tournament: Tournament, due: list[TournamentTable]) -> bool:
    """False if the game can no longer be set up, as after a change to the host's packs."""
    trouble = ""
    try:
        for players in {tournament.players, overview.shape_of(tournament).fewest}:
            table_making.draft(tournament, players, tx.packs)
    except Exception as error:
        if not is_refusal(error):
            raise
        trouble = str(error)
    if trouble != tournament.trouble:
        tournament.trouble, tournament.needs_post = trouble, True
        if trouble and (organiser := tournaments.organiser(tx.db, tournament.id)):
            tx.dm(organiser, TournamentTrouble(tournament.id))
    if not trouble:
        table_making.make(tx, tournament, due[0])
        # With its last table, so that the announcement can count them.
        if len(due) == 1 and due[0].round > tournament.announced_round:
            tournament.announced_round = due[0].round
            updates.announce_round(tx, tournament, due[0].round)
        tournament.needs_post = True
    tournaments.save(tx.db, tournament)
    return not trouble


def _finish(tx: ServerTransaction, event: Overview, tournament: Tournament) -> None:
    """After a void it may finish again, which is news only if it has another champion."""
    staying = (row.entrant for row in event.standings if event.entrants[row.entrant].state == "in")
    counted = (table for table in event.tables if table.state in overview.COUNTED)
    was_played = any(not finish.forfeit for table in counted for finish in results.result_of(table))
    champion = next(staying, None) if was_played else None
    if champion is None or champion != tournament.champion:
        updates.announce_end(tx, tournament)
    tournaments.delete_unstarted_tables(tx.db, tournament.id)
    tournaments.save(tx.db, replace(tournament, status="finished", champion=champion, needs_post=True))
