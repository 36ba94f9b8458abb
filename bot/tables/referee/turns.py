"""The turns to which a game can go back, described from its public log."""

from bisect import bisect_right
from sqlite3 import Connection
from typing import NamedTuple

from bot.store import history
from bot.store.records import NOTICE, LoggedEvent, Snapshot, Table
from bot.tables.history import replays
from rules.core.events import PASS


class Turn(NamedTuple):
    number: int
    """From 1, among the turns that stand."""
    start: Snapshot
    story: list[str]
    """What everybody was told of it. Empty for the turn that is being played."""


def public_events(db: Connection, table: Table) -> list[LoggedEvent]:
    """The game's own. Those of a turn that has not been posted could show what its player holds."""
    up_to = table.last_event if table.ended_at else table.posted_event
    return [event for event in history.events(db, table.id, None, 0, up_to) if event.kind != NOTICE]


def of_game(db: Connection, table: Table) -> list[Turn]:
    starts: dict[int, Snapshot] = {}
    snapshots = replays.snapshots(db, table)
    # A finished game's last position has no move to make.
    for snapshot in snapshots[:-1] if table.status == "finished" else snapshots:
        starts.setdefault(snapshot.turn, snapshot)
    ordered = list(starts.values())
    moves = [start.move for start in ordered]
    told: list[list[LoggedEvent]] = [[] for _ in ordered]
    for event in public_events(db, table):
        if event.move > moves[0]:
            told[bisect_right(moves, event.move - 1) - 1].append(event)
    return [
        Turn(number, start, [event.text for event in [e for e in events if e.kind != PASS] or events])
        for number, (start, events) in enumerate(zip(ordered, told, strict=True), 1)
    ]
