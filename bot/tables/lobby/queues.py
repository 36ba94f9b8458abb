"""Joining and leaving a server's queues, starting the games that they make, and entries that expire."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from sqlite3 import Connection
from typing import NamedTuple

import rules
from bot.store import people, queue_entries, server_settings
from bot.store.queue_entries import Queue, QueueEntry
from bot.store.records import ServerTimer, Table
from bot.store.server_messages import QueueLeft
from bot.tables import limits, queries
from bot.tables.caller import Caller
from bot.tables.community import ratings, server_rules
from bot.tables.community.quiet_hours import is_quiet_or_away
from bot.tables.durations import DAY, HOUR
from bot.tables.errors import Refusal, quoted
from bot.tables.lobby import formats, matchmaking, seating
from bot.tables.lobby.matchmaking import Match
from bot.tables.pace import Pace
from bot.tables.server_transaction import ServerTransaction

TIMER = "queues"
USUAL_DAYS, MOST_DAYS = 3, 14
FULL_SERVER_RETRY = HOUR


class Location(NamedTuple):
    """Where somebody asks, and what they can see from there."""

    home_id: int
    channel_id: int
    visible_channels: Collection[int]


@dataclass(slots=True)
class QueueStatus:
    """One queue, as one person sees it."""

    queue: Queue
    waiting: list[QueueEntry]
    own: QueueEntry | None
    starts_at: float | None
    """If enough are waiting: when a game starts, unless a closer match comes first."""


def queue_for(draft: Table) -> Queue:
    """`draft` is from `seating.draft`, so the game can be played."""
    if draft.players == 1:
        raise Refusal("A solo game needs no queue: /game new starts one at once.")
    format = draft.format
    return Queue(draft.game, format.name if format else "", draft.players, Pace.of(draft).text())


def join(
    tx: ServerTransaction, caller: Caller, queue: Queue, where: Location, days: int = USUAL_DAYS
) -> Table | None:
    """Returns their game, if it starts. Joining again renews the entry, which keeps its place."""
    server_rules.require_may_open(tx.db, caller, where.home_id)
    if not 1 <= days <= MOST_DAYS:
        raise Refusal(f"You can wait for 1 to {MOST_DAYS} days, not {days}.")
    own = queue_entries.of_user(tx.db, tx.guild_id, caller.id)
    earlier = next((entry for entry in own if entry.queue == queue), None)
    if earlier is None:
        limits.check_new_queue_entry(tx.db, tx.guild_id, caller.id, len(own))
    entry = QueueEntry(
        earlier.id if earlier else 0,
        tx.guild_id,
        caller.id,
        caller.name,
        caller.handle,
        *queue,
        home_id=where.home_id,
        channel_id=where.channel_id,
        visible_channels=sorted({where.home_id, *where.visible_channels}),
        joined_at=earlier.joined_at if earlier else tx.now,
        expires_at=tx.now + days * DAY,
    )
    queue_entries.put(tx.db, entry)
    people.reopen_dms(tx.db, caller.id)
    return next((table for table in _settle(tx, only=queue) if table.seat_of(caller.id)), None)


def join_with(tx: ServerTransaction, caller: Caller, entry_id: int, visible: Collection[int]) -> Table | None:
    """The same queue as somebody who is waiting, from the same channel."""
    for entry in queue_entries.in_server(tx.db, tx.guild_id):
        if entry.id == entry_id and entry.home_id in visible:
            return join(tx, caller, entry.queue, Location(entry.home_id, entry.channel_id, visible))
    raise Refusal("That queue has changed, so nothing was done. /queue list shows it as it is now.")


def leave(tx: ServerTransaction, caller: Caller, typed: str | None = None) -> list[QueueEntry]:
    """Every queue of theirs, unless `typed` gives an entry's number. Returns those that they have left."""
    own = queue_entries.of_user(tx.db, tx.guild_id, caller.id)
    if not own:
        raise Refusal("You are in no queue here. If you have just been matched, /games shows the game.")
    leaving = [entry for entry in own if typed is None or entry.id == queries.number_in(typed)]
    if not leaving:
        raise Refusal(f"{quoted(typed or '')} is not one of your queues. /queue list shows them.")
    for entry in leaving:
        queue_entries.remove(tx.db, entry)
    return leaving


def on_timer(tx: ServerTransaction, timer: ServerTimer) -> None:
    _settle(tx)


def statuses(db: Connection, guild_id: int, user_id: int, visible: Collection[int]) -> list[QueueStatus]:
    """Their own first, then those nearest to full. Nobody is counted who asked where they cannot see."""
    found = []
    for queue, waiting in _by_queue(db, guild_id).items():
        own = next((entry for entry in waiting if entry.user_id == user_id), None)
        if seen := [entry for entry in waiting if entry is own or entry.home_id in visible]:
            match = _next_match(db, seen)
            found.append(QueueStatus(queue, seen, own, match.due_at if match else None))
    return sorted(found, key=lambda one: (one.own is None, one.queue.players - len(one.waiting)))


def _by_queue(db: Connection, guild_id: int) -> dict[Queue, list[QueueEntry]]:
    queues: dict[Queue, list[QueueEntry]] = {}
    for entry in queue_entries.in_server(db, guild_id):
        queues.setdefault(entry.queue, []).append(entry)
    return queues


def _settle(tx: ServerTransaction, only: Queue | None = None) -> list[Table]:
    """Start the games that are due, end the entries that have expired, and set the timer for the rest."""
    started: list[Table] = []
    due: list[float] = []
    for queue, waiting in _by_queue(tx.db, tx.guild_id).items():
        # After an outage, nobody is seated long after the time that they gave.
        waiting = _without_expired(tx, waiting, tx.now - HOUR)
        while (match := _next_match(tx.db, waiting)) and match.due_at <= tx.now and only in (None, queue):
            if not limits.has_room(tx.db, tx.guild_id):
                match = match._replace(due_at=tx.now + FULL_SERVER_RETRY)
                break
            started += _start(tx, match)
            waiting = [entry for entry in waiting if entry not in match.entries]
        if only in (None, queue):
            waiting = _without_expired(tx, waiting, tx.now)
        due += [*(entry.expires_at for entry in waiting), *([match.due_at] if match else [])]
    if due:
        tx.set_timer(TIMER, min(due))
    else:
        tx.clear_timer(TIMER)
    return started


def _next_match(db: Connection, waiting: Sequence[QueueEntry]) -> Match | None:
    if not waiting or len(waiting) < waiting[0].players:
        return None
    strengths = {
        entry.user_id: ratings.strength(db, entry.guild_id, entry.game, entry.players, entry.user_id)
        for entry in waiting
    }
    allowed = server_settings.get(db, waiting[0].guild_id).game_channels
    return matchmaking.next_match(waiting, strengths, allowed)


def _start(tx: ServerTransaction, match: Match) -> list[Table]:
    """No table, if the format has gone or changed so that it cannot be played."""
    queue, home = match.home.queue, match.home
    try:
        format = formats.find(tx.db, tx.guild_id, queue.format) if queue.format else None
        draft = seating.draft(queue.game, queue.players, {}, tx.packs, format)
    except (Refusal, rules.RulesError):
        for entry in match.entries:
            _drop(tx, entry, expired=False)
        return []
    Pace.parse(queue.pace).apply(draft)
    for entry in match.entries:
        queue_entries.remove(tx.db, entry)
    players = [Caller(entry.user_id, entry.name, entry.handle) for entry in match.entries]
    return [seating.start_table(tx, draft, players, home.home_id, home.channel_id, set_order=False)]


def _without_expired(tx: ServerTransaction, waiting: list[QueueEntry], by: float) -> list[QueueEntry]:
    for entry in waiting:
        if entry.expires_at <= by:
            _drop(tx, entry, expired=True)
    return [entry for entry in waiting if entry.expires_at > by]


def _drop(tx: ServerTransaction, entry: QueueEntry, expired: bool) -> None:
    queue_entries.remove(tx.db, entry)
    person = people.get(tx.db, entry.user_id)
    silent = is_quiet_or_away(person, tx.now)
    message = QueueLeft(entry.user_id, entry.channel_id, *entry.queue, expired=expired, silent=silent)
    if person.takes_dms:
        tx.dm(entry.user_id, message)
    else:
        tx.post(entry.channel_id, message)
