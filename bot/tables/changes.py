"""What every change to a game goes through, inside its transaction."""

from collections.abc import Callable, Sequence
from sqlite3 import Connection
from typing import TypeVar

from bot.tables.governance import ballots, votes
from bot.tables.play import turn_flow
from bot.tables.transaction import GameTransaction, load_table

T = TypeVar("T")

Listener = Callable[[GameTransaction], None]


def apply(
    db: Connection,
    game_id: int,
    now: float,
    work: Callable[[GameTransaction], T],
    on_game_over: Sequence[Listener],
) -> tuple[GameTransaction, T]:
    """Run `work`, advance play, keep the ballots true, and store the result."""
    tx = GameTransaction(db, load_table(db, game_id), now)
    table = tx.table
    was_over, posted, thread_id = table.ended_at is not None, table.posted_event, table.thread_id
    result = work(tx)
    if thread_id is not None and table.thread_id != thread_id:
        votes.repost_ballots(tx, thread_id)
    if tx.needs_advance and table.status == "running":
        turn_flow.advance(tx)
    ended = not was_over and table.ended_at is not None
    # Not after every pick: a ballot that lapsed would show a turn that has not been posted yet.
    if ended or tx.announced or table.posted_event != posted:
        votes.lapse_outdated(tx)
    if table.trouble:
        ballots.send_all_by_dm(tx)
    if ended and table.started_at is not None:
        for listener in on_game_over:
            listener(tx)
    tx.save()
    return tx, result
