"""Entering an event, and leaving it."""

from collections.abc import Collection
from sqlite3 import Connection

from bot.store import people, tournaments
from bot.store.tournaments import Entrant, EntrantState
from bot.tables.caller import Caller
from bot.tables.errors import Refusal, quoted
from bot.tables.server_transaction import ServerTransaction
from bot.tables.tournaments import lookup, overview, updates


def join(tx: ServerTransaction, caller: Caller, tournament_id: int) -> None:
    """Before the start, late, or again after dropping out. It is consent to be seated and sent DMs."""
    tournament = lookup.require_open(tx.db, tournament_id)
    event, name = overview.read(tx.db, tournament_id), quoted(tournament.name)
    known = event.entrant_of(caller.id)
    if known and known.state == "in":
        raise Refusal(f"You are already in {name}.")
    if known and known.state == "removed":
        raise Refusal(f"An organiser has removed you from {name}, and only an organiser can undo that.")
    if not known and not event.takes_newcomers:
        raise Refusal(f"The last round of {name} has begun, so it takes no more entrants.")
    if len(event.still_in) >= tournament.most_entrants:
        raise Refusal(
            f"{name} is full, with {tournament.most_entrants} entrants. A place opens if one leaves."
        )
    number = known.number if known else max(event.entrants, default=0) + 1
    tournaments.put_entrant(
        tx.db, Entrant(tournament_id, number, caller.id, caller.name, caller.handle, tx.now)
    )
    people.reopen_dms(tx.db, caller.id)
    updates.changed(tx, tournament)


def leave(tx: ServerTransaction, caller: Caller, tournament_id: int) -> None:
    """Their games under way go on."""
    tournament = lookup.require_open(tx.db, tournament_id)
    entrant = tournaments.entrant_of(tx.db, tournament_id, caller.id)
    if entrant is None or entrant.state != "in":
        raise Refusal(f"You are not in {quoted(tournament.name)}.")
    if tournament.status == "sign-up":
        tournaments.delete_entrant(tx.db, entrant)
    else:
        set_state(tx.db, entrant, "left")
    updates.changed(tx, tournament)


def drop_departed(tx: ServerTransaction, tournament_id: int, user_ids: Collection[int]) -> None:
    """They have left the server."""
    for entrant in tournaments.entrants(tx.db, tournament_id).values():
        if entrant.user_id in user_ids and entrant.state == "in":
            set_state(tx.db, entrant, "absent")
    updates.changed(tx, lookup.require(tx.db, tournament_id))


def set_state(db: Connection, entrant: Entrant, state: EntrantState) -> None:
    entrant.state = state
    tournaments.put_entrant(db, entrant)
