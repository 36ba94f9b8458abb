"""What is stored, and who is told, when a message cannot be delivered."""

from bot.store import messages, outbox, people
from bot.store.outbox import OutboxEntry
from bot.tables.governance import ballots
from bot.tables.transaction import GameTransaction


def postpone(tx: GameTransaction, entry: OutboxEntry, wait: float, trouble: str = "") -> None:
    """Try again later. `trouble` is something that a person must mend: the players are told of it once."""
    outbox.postpone(tx.db, entry.id, tx.now + wait)
    if trouble:
        is_news = trouble != tx.table.trouble
        tx.report_trouble(trouble)
        if is_news and tx.table.thread_id is None:
            # For those who take no DMs.
            tx.queue(messages.LobbyUpdate(tx.table.lobby_message_id))


def give_up(tx: GameTransaction, entry: OutboxEntry) -> None:
    outbox.mark_sent(tx.db, entry.id, tx.now, None)


def dms_closed(tx: GameTransaction, entry: OutboxEntry, user_id: int) -> None:
    is_news = not people.get(tx.db, user_id).dm_closed
    people.set_dm(tx.db, user_id, None, closed=True)
    if is_news and tx.table.status == "running" and tx.table.seat_of(user_id):
        tx.queue(messages.DmsClosed(user_id))
        ballots.ping_instead_of_dm(tx, user_id)
    give_up(tx, entry)


def dm_refused(tx: GameTransaction, entry: OutboxEntry, user_id: int, wait: float) -> None:
    """For a reason that is not the reader's. A turn or a vote cannot wait, so it is pinged in the thread."""
    message = entry.message
    if isinstance(message, messages.Reminder):
        give_up(tx, entry)
        tx.queue(message)
        return
    postpone(tx, entry, wait)
    ballots.ping_instead_of_dm(tx, user_id)
    if entry.attempts or people.get(tx.db, user_id).takes_pings:
        return
    # From now on posts ping them. These calls were queued before that was known.
    for waiting in outbox.unsent(tx.db, tx.table.id):
        call = waiting.message if waiting.user_id == user_id else None
        if not isinstance(call, messages.YourTurn) or call.silent:
            continue
        if not outbox.pinged_at(tx.db, tx.table.id, user_id, waiting.created_at):
            tx.queue(messages.Reminder(user_id, call.call, last=False, by=None))


def thread_gone(tx: GameTransaction, thread_id: int) -> None:
    if tx.table.thread_id == thread_id:
        tx.table.thread_id = tx.table.lobby_message_id = None


def thread_made(tx: GameTransaction, thread_id: int) -> None:
    table = tx.table
    table.thread_id = thread_id
    if table.organised and table.lobby_message_id not in (None, thread_id):
        # The thread does not hang from the lobby's message, which therefore needs a link to it.
        tx.queue(messages.LobbyUpdate(table.lobby_message_id))


def lobby_posted(tx: GameTransaction, entry: OutboxEntry, message_id: int) -> None:
    outbox.mark_sent(tx.db, entry.id, tx.now, message_id)
    tx.table.lobby_message_id = message_id
    # The lobby changed while its message was on its way.
    for waiting in outbox.unsent(tx.db, tx.table.id):
        if waiting.kind == messages.LobbyUpdate.kind:
            outbox.rewrite(tx.db, waiting.id, messages.LobbyUpdate(message_id))


def thread_works(tx: GameTransaction) -> None:
    tx.table.trouble = ""
    outbox.make_due(tx.db, tx.table.id, tx.now)
    tx.queue(messages.LobbyUpdate(tx.table.lobby_message_id))
