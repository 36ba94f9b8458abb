"""Playing again. The others' seats are held for them, but nobody is seated until they say so."""

from dataclasses import replace
from sqlite3 import Connection

import rules
from bot.store import games, messages, results
from bot.store.records import Table
from bot.tables.caller import Caller
from bot.tables.community import ratings
from bot.tables.errors import Refusal
from bot.tables.lobby import guest_list, lobbies
from bot.tables.pace import Pace
from bot.tables.transaction import GameTransaction


def players(old: Table) -> list[int]:
    """Those for whom a computer was standing in too."""
    return [seat.user_id for seat in old.seats if seat.user_id]


def awaited(old: Table, new: Table) -> list[int]:
    return [user_id for user_id in players(old) if new.seat_of(user_id) is None]


def require_player(old: Table, caller: Caller) -> None:
    if old.ended_at is None:
        raise Refusal("A referee has rewound that game, so it is not over.")
    if caller.id not in players(old):
        raise Refusal("A rematch is for those who played. /game new opens a lobby of your own.")


def existing(db: Connection, game_id: int) -> Table | None:
    """Not one whose lobby closed without a game."""
    new = games.get(db, results.ending(db, game_id).rematch_id or 0)
    return new if new and (new.status == "lobby" or new.started_at) else None


def draft(old: Table, ending: results.Ending, caller: Caller, packs: rules.Packs) -> Table:
    computers = len([seat for seat in old.seats if seat.computer and seat.user_id is None])
    table = lobbies.draft(caller, old.game, old.players, computers, old.options, packs, old.level, old.format)
    table.access = "unlisted"
    Pace.of(old).apply(table)
    return replace(table, rated=old.rated or ending.unrated == ratings.REWOUND)


def offer(tx: GameTransaction, new_id: int) -> None:
    """On the old game, in whose thread the lobby is posted."""
    ending = results.ending(tx.db, tx.table.id)
    results.put_ending(tx.db, replace(ending, rematch_id=new_id))
    tx.queue(messages.RematchOffer(new_id))


def accept(
    tx: GameTransaction, old: Table, caller: Caller, message_id: int | None, packs: rules.Packs
) -> None:
    tx.table.lobby_message_id = message_id
    lobbies.join(tx, caller, packs)
    if tx.table.started_at is not None and guest_list.is_among_friends(old):
        tx.table.access = old.access


def open_to_all(
    tx: GameTransaction, old: Table, caller: Caller, message_id: int | None, declines: bool
) -> None:
    """From here on it is an ordinary lobby. One friend's declining does not advertise it."""
    tx.table.lobby_message_id = message_id
    tx.table.access = "unlisted" if declines and guest_list.is_among_friends(old) else "open"
    if declines and tx.table.seat_of(caller.id):
        lobbies.leave(tx, caller)
