"""Noticing that the bot has been down, so that no time bank pays for it."""

from sqlite3 import Connection
from typing import NamedTuple

from bot.store import games, memos
from bot.tables.play.clocks import BEAT

LAST_UP = "last up"
SHORTEST = 2 * BEAT
"""A shorter gap cannot be told from the wait between two beats."""


class Beat(NamedTuple):
    last_up: float
    affected: list[int]
    """The games with a bank that has run since before a gap."""


def next_beat(db: Connection, now: float) -> Beat | None:
    """None while no bank runs."""
    if not games.any_bank_runs(db):
        return None
    last_up = float(memos.get(db, LAST_UP) or 0)
    return Beat(last_up, games.with_banks_since(db, now - SHORTEST) if now - last_up > SHORTEST else [])


def note_up(db: Connection, now: float) -> None:
    memos.put(db, LAST_UP, repr(now))
