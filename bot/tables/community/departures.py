"""The games of a server that has removed the bot: telling their players, and when each is erased."""

from collections import Counter
from sqlite3 import Connection
from typing import NamedTuple

from bot.store import games, history, messages, outbox, people, servers
from bot.store.records import Table
from bot.tables.durations import DAY
from bot.tables.transaction import GameTransaction

SERVER_GRACE_DAYS = 30
"""Counted from the removal or from a person's last move, whichever is later."""
WARNING_DAYS = 7
REMOVED = "I have been removed from its server."
"""The `Table.trouble` of these games."""


class Review(NamedTuple):
    warned: list[int]
    """The games that have new warnings to send."""
    due: list[int]
    """The games to erase now."""


def tell_of_removal(tx: GameTransaction) -> None:
    if tx.table.status == "running":
        tx.report_trouble(REMOVED)


def resume_posting(tx: GameTransaction) -> None:
    if tx.table.trouble == REMOVED:
        tx.table.trouble = ""
        # Those who shared no other server with the bot could not be sent DMs meanwhile.
        for user_id in tx.table.holders:
            people.reopen_dms(tx.db, user_id)
        outbox.make_due(tx.db, tx.table.id, tx.now)
        tx.has_messages_due = True


def review(db: Connection, guild_id: int, removed_at: float, now: float) -> Review:
    """No game is due until a full week after its warning, however long the bot was stopped."""
    to_warn: list[tuple[Table, float]] = []
    due = []
    for game_id in games.in_server(db, guild_id):
        earliest = _earliest_erasure(db, game_id, removed_at)
        # A day early, as this runs once a day.
        if now < earliest - (WARNING_DAYS + 1) * DAY:
            continue
        told = servers.erasure_told(db, game_id)
        if told is not None and told >= earliest:
            due += [game_id] if now >= told else []
        elif table := games.get(db, game_id):
            erase_at = max(earliest, now + WARNING_DAYS * DAY)
            servers.set_erasure_told(db, game_id, erase_at)
            to_warn.append((table, erase_at))
    return Review(_queue_warnings(db, to_warn, now), due)


def is_due(db: Connection, game_id: int, guild_id: int, now: float) -> bool:
    """Asked again as the game is erased: a move or an invitation may have come since the review."""
    removed_at, told = servers.departures(db).get(guild_id), servers.erasure_told(db, game_id)
    if removed_at is None or told is None:
        return False
    return _earliest_erasure(db, game_id, removed_at) <= told <= now


def _earliest_erasure(db: Connection, game_id: int, removed_at: float) -> float:
    return max(removed_at, history.last_played_at(db, game_id)) + SERVER_GRACE_DAYS * DAY


def _queue_warnings(db: Connection, to_warn: list[tuple[Table, float]], now: float) -> list[int]:
    """One for each running game, and one a person for all of their past games."""
    begun = [(table, erase_at) for table, erase_at in to_warn if table.started_at is not None]
    past = Counter(seat.user_id for table, _ in begun if table.ended_at for seat in table.seats)
    for table, erase_at in sorted(begun, key=lambda pair: pair[1]):
        for user_id in filter(None, (seat.user_id for seat in table.seats)):
            if count := past.pop(user_id, 0) if table.ended_at else 1:
                outbox.add(db, table.id, messages.ErasureWarning(erase_at, count), user_id, now)
    return [table.id for table, _ in begun]
