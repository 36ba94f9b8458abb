"""What a table is told when the bot has failed in its game."""

from bot.ops import metrics
from bot.store import history
from bot.tables.transaction import GameTransaction

FAULT_NOTICE = (
    "Something went wrong on my side in this game. It stands at its last good position, and no move is lost. "
    "Try another choice. If none works, /undo goes back a turn and /game abandon ends the game. "
    "A moderator who is not playing can do that with no vote. "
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
