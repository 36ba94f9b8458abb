"""Taking a person who has asked to be forgotten out of one game."""

import logging
import sqlite3
from collections.abc import Sequence
from sqlite3 import Connection

import rules
from bot.store import erasure, games, messages
from bot.tables import changes
from bot.tables.caller import Caller
from bot.tables.governance import absence, votes
from bot.tables.lobby import invitations, lobbies
from bot.tables.play import reminders
from bot.tables.transaction import GameTransaction

log = logging.getLogger(__name__)


def erase_from_game(
    db: Connection,
    game_id: int,
    user_id: int,
    now: float,
    on_game_over: Sequence[changes.Listener],
    packs: rules.Packs | None = None,
) -> GameTransaction | None:
    """The person leaves the game as by resigning, and every trace of them in it goes."""
    if games.get(db, game_id) is None:
        return None
    db.execute("SAVEPOINT leaving")
    try:
        tx, _ = changes.apply(db, game_id, now, lambda tx: _give_up_seat(tx, user_id), on_game_over, packs)
    except sqlite3.OperationalError:
        raise
    except Exception:
        log.exception("Game %d cannot be played on, so a seat is erased as it stands", game_id)
        db.execute("ROLLBACK TO leaving")
        tx, _ = changes.apply(db, game_id, now, lambda tx: _stop_asking(tx, user_id), on_game_over, packs)
    db.execute("RELEASE leaving")
    erasure.from_game(db, game_id, user_id, absence.STAND_IN_LEVEL)
    return tx


def _stop_asking(tx: GameTransaction, user_id: int) -> None:
    """It needs no position."""
    votes.lapse_involving(tx, user_id)
    if seat := tx.table.seat_of(user_id):
        reminders.stop_waiting_for(tx, seat)


def _give_up_seat(tx: GameTransaction, user_id: int) -> None:
    table, caller = tx.table, Caller(user_id, "")
    _stop_asking(tx, user_id)
    invitations.forget(tx, user_id)
    if user_id in (table.host_id, table.named_by) and table.status == "lobby":
        # Its message names them, or has their words.
        lobbies.update_message(tx)
    if table.seat_of(user_id) is None:
        return
    if table.status == "running":
        absence.resign(tx, caller, user_id)
    elif table.status == "lobby":
        lobbies.leave(tx, caller)
        tx.queue(messages.LobbyUpdate(table.lobby_message_id))
