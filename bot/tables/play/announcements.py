"""What a table is told when the bot has failed in its game, or has gone back to a backup."""

from bot.ops import metrics
from bot.store import history
from bot.store.records import Timer
from bot.tables.play import reminders
from bot.tables.transaction import GameTransaction

FAULT_NOTICE = (
    "Something went wrong on my side in this game. It stands at its last good position, and no move is lost. "
    "Try another choice. If none works, /undo goes back a turn and /game abandon ends the game. "
    "Please tell whoever hosts me that it is game {id}."
)


def announce_fault(tx: GameTransaction) -> None:
    """Once between two posts. It never loads the position, which may be what is broken."""
    table = tx.table
    notice = FAULT_NOTICE.format(id=table.id)
    since_posted = history.all_events(tx.db, table.id, table.posted_event)
    if table.status == "running" and all(event.text != notice for event in since_posted):
        metrics.FAULTS.inc()
        tx.announce(notice)


def announce_restore(tx: GameTransaction, timer: Timer) -> None:
    """The thread may show later moves, so post the position again and call its players afresh."""
    if tx.table.status != "running":
        return
    tx.announce(
        "My host has restored a backup, so the latest moves above may be gone. "
        "The game goes on from the position that /board shows now."
    )
    for seat in tx.table.awaited:
        reminders.stop_waiting_for(tx, seat)
    tx.repost = tx.needs_advance = True
