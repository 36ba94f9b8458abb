"""What is stored, and who is told, when a message cannot be delivered."""

from bot.store import outbox, people
from bot.store.records import Owed
from bot.tables.sitting import Sitting

RETRY_TIMER = "deliver"


def postpone(sitting: Sitting, owed: Owed, wait: float, trouble: str = "") -> None:
    """Try again later. `trouble` is something that a person must mend: the players are told of it once."""
    table = sitting.table
    outbox.postpone(sitting.db, owed.id, sitting.now + wait)
    if trouble and trouble != table.trouble:
        table.trouble = trouble
        for user_id in table.people:
            sitting.owe("trouble", user_id)


def give_up(sitting: Sitting, owed: Owed) -> None:
    outbox.mark_sent(sitting.db, owed.id, sitting.now, None)


def dms_closed(sitting: Sitting, owed: Owed, user_id: int) -> None:
    give_up(sitting, owed)
    people.set_dm(sitting.db, user_id, None, closed=True)
    if sitting.table.status == "running" and sitting.table.seat_of(user_id):
        sitting.owe("closed dms", user=user_id)


def thread_gone(sitting: Sitting, thread_id: int) -> None:
    if sitting.table.thread_id == thread_id:
        sitting.table.thread_id = sitting.table.lobby_message_id = None


def thread_made(sitting: Sitting, thread_id: int) -> None:
    sitting.table.thread_id = thread_id


def mended(sitting: Sitting) -> None:
    sitting.table.trouble = ""
