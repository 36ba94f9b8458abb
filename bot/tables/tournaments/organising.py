"""What an organiser does to an event. Each is announced, since an organiser may be an entrant too."""

from sqlite3 import Connection

from bot.store import games, tournaments
from bot.store.records import Table
from bot.store.server_messages import ServerNotice
from bot.store.tournaments import Tournament, TournamentTable
from bot.tables import limits
from bot.tables.caller import Caller
from bot.tables.community import server_rules
from bot.tables.durations import DAY
from bot.tables.errors import Refusal, literal, quoted
from bot.tables.governance import absence
from bot.tables.server_transaction import ServerTransaction
from bot.tables.tags import time_tag
from bot.tables.tournaments import (
    draws,
    entries,
    lookup,
    overview,
    results,
    table_making,
    time_limit,
    updates,
)
from bot.tables.tournaments.overview import Overview
from rules.core.text import counted


def start(tx: ServerTransaction, caller: Caller, tournament_id: int) -> None:
    """The draw and the tables follow after the commit."""
    event = _as_organiser(tx.db, caller, tournament_id)
    tournament, count = event.tournament, len(event.still_in)
    if tournament.status != "sign-up":
        raise Refusal(f"{quoted(tournament.name)} has already started.")
    if count < event.shape.fewest:
        raise Refusal(
            f"A table needs {event.shape.fewest} players, and {quoted(tournament.name)} has "
            f"{counted(count, 'entrant')}. Wait for more to sign up."
        )
    at_once = tournament.rounds if tournament.side_by_side else 1
    limits.check_room(tx.db, tx.guild_id, at_once * len(draws.table_sizes(count, event.shape)))
    table_making.draft(tournament, tournament.players, tx.packs)
    tournament.status = "running"
    updates.changed(tx, tournament)


def cancel(tx: ServerTransaction, caller: Caller, tournament_id: int) -> None:
    """Its games under way go on, with no time limit."""
    event = _as_organiser(tx.db, caller, tournament_id)
    tournament = event.tournament
    tournament.status, tournament.champion = "cancelled", None
    tournaments.delete_unstarted_tables(tx.db, tournament_id)
    updates.announce_end(tx, tournament)
    for entrant in event.still_in:
        updates.tell(tx, entrant, "cancelled")
    updates.changed(tx, tournament)


def remove(tx: ServerTransaction, caller: Caller, tournament_id: int, user_id: int) -> None:
    """They cannot sign up again, and a computer takes their seat in each game under way."""
    event = _as_organiser(tx.db, caller, tournament_id)
    entrant = event.entrant_of(user_id)
    if entrant is None or entrant.state == "removed":
        raise Refusal(f"That person is not in {quoted(event.tournament.name)}.")
    seats = [table for table in running_games(tx.db, tournament_id) if table.seat_of(user_id)]
    is_opponent = any(games.seat_once_held(tx.db, table.id, caller.id) is not None for table in seats)
    if user_id != caller.id and is_opponent:
        raise Refusal("You cannot remove somebody whom you are playing. Ask another organiser.")
    entries.set_state(tx.db, entrant, "removed")
    updates.tell(tx, entrant, "removed")
    _announce(tx, event.tournament, "an organiser has removed an entrant.")
    updates.changed(tx, event.tournament)
    for table in seats:
        tx.change(table.id, absence.resign, caller, user_id)


def readmit(tx: ServerTransaction, caller: Caller, tournament_id: int, user_id: int) -> None:
    """They may sign up again. It is for them to do so, as that is their consent."""
    event = _as_organiser(tx.db, caller, tournament_id)
    entrant = event.entrant_of(user_id)
    if entrant is None or entrant.state != "removed":
        raise Refusal(f"That person has not been removed from {quoted(event.tournament.name)}.")
    if event.tournament.status == "sign-up":
        tournaments.delete_entrant(tx.db, entrant)
    else:
        entries.set_state(tx.db, entrant, "left")
    updates.changed(tx, event.tournament)


def check_round_end(db: Connection, caller: Caller, tournament_id: int, days: int) -> list[TournamentTable]:
    """Returns the tables in play."""
    event = _as_organiser(db, caller, tournament_id)
    playing = [table for table in event.tables if table.state == "playing"]
    if not playing:
        raise Refusal(f"{quoted(event.tournament.name)} has no game under way.")
    if not 0 <= days <= limits.DAYS_A_ROUND:
        raise Refusal(f"A round can be given 0 to {limits.DAYS_A_ROUND} more days, not {days}.")
    if not days and event.entrant_of(caller.id):
        raise Refusal("You have entered this event, so you must give notice. Fill in the command's days.")
    return playing


def end_round(tx: ServerTransaction, caller: Caller, tournament_id: int, days: int, round: int = 0) -> float:
    """Move the time limit of every game under way. Returns the new one.

    `round` is the latest that was under way when a button was offered, so that it cannot end a later one.
    """
    playing = check_round_end(tx.db, caller, tournament_id, days)
    if round and playing[-1].round != round:
        raise Refusal("That round is over already, so nothing was changed.")
    tournament, ends_at = lookup.require(tx.db, tournament_id), tx.now + days * DAY
    for table in playing:
        table.ends_at, table.warned = ends_at, not days
        tournaments.put_table(tx.db, table)
    when = time_tag(ends_at) if days else "now"
    _announce(
        tx, tournament, f"an organiser has the round end {when}. If a game is not over, {time_limit.RULE}."
    )
    updates.changed(tx, tournament)
    return ends_at


def replay(tx: ServerTransaction, caller: Caller, tournament_id: int, game_id: int) -> None:
    """Seat the entrants of a void or abandoned game again."""
    server_rules.require_organiser(caller)
    event = overview.read(tx.db, tournament_id)
    tournament = event.tournament
    table = next((table for table in replayable(event) if table.game_id == game_id), None)
    if table is None:
        raise Refusal(
            "Only a void or abandoned game of this event can be played again, and only until the next stage "
            "of the cut has been drawn."
        )
    if (own := event.entrant_of(caller.id)) and own.number in table.entrants:
        raise Refusal("You cannot have your own game played again. Ask another organiser.")
    _announce(tx, tournament, f"an organiser has {overview.table_title(table)} played again.")
    results.play_again(tx.db, table)
    results.reopen(tournament)
    updates.changed(tx, tournament)


def replayable(event: Overview) -> list[TournamentTable]:
    stage = event.begun[-1].stage if event.begun and event.tournament.status != "cancelled" else None
    return [table for table in event.tables if table.state in ("void", "abandoned") and table.stage == stage]


def move(tx: ServerTransaction, caller: Caller, tournament_id: int, home_id: int, channel_id: int) -> None:
    """Its message and its later tables. Games under way keep their threads."""
    tournament = _as_organiser(tx.db, caller, tournament_id).tournament
    server_rules.require_may_open(tx.db, caller, home_id)
    tournament.home_id, tournament.channel_id = home_id, channel_id
    updates.retire_old_post(tx, tournament)
    tournaments.set_organiser(tx.db, tournament_id, caller.id)
    updates.changed(tx, tournament)


def running_games(db: Connection, tournament_id: int) -> list[Table]:
    found = (games.get(db, table.game_id or 0) for table in tournaments.tables(db, tournament_id, "playing"))
    return [table for table in found if table and table.status == "running"]


def _as_organiser(db: Connection, caller: Caller, tournament_id: int) -> Overview:
    guild_id = server_rules.require_organiser(caller)
    if lookup.require_open(db, tournament_id).guild_id != guild_id:
        raise Refusal("That event belongs to another server.")
    return overview.read(db, tournament_id)


def _announce(tx: ServerTransaction, tournament: Tournament, news: str) -> None:
    tx.post(tournament.channel_id, ServerNotice(f"{literal(tournament.name)}: {news}"))
