"""When a server's message fails: whether it is retried, how soon, and who is told."""

from bot.delivery import retries
from bot.delivery.error_policy import ErrorKind, kind_of
from bot.store import live_posts, outbox, people, server_settings, servers
from bot.store.outbox import OutboxEntry
from bot.store.server_messages import ChannelTrouble, ServerMessage
from bot.tables.durations import DAY
from bot.tables.server_transaction import ServerTransaction

KEPT_DAYS = 7
"""A message that is still refused at this age is dropped."""
GONE = "The channel is gone, or takes no plain messages. Choose another."
_TROUBLES = {
    ErrorKind.CHANNEL_GONE: GONE,
    ErrorKind.LOCKED: "The thread is locked. A moderator can unlock it.",
    ErrorKind.BLOCKED_TEXT: retries.TROUBLES[ErrorKind.BLOCKED_TEXT],
}
_NOT_ALLOWED = "I need View Channel, Send Messages and Attach Files there."


def after_failed_build(tx: ServerTransaction, entry: OutboxEntry) -> None:
    if entry.attempts + 1 < retries.BUILD_ATTEMPTS:
        outbox.postpone(tx.db, entry.id, tx.now + retries.back_off(ErrorKind.RETRY, entry.attempts))
    else:
        outbox.mark_sent(tx.db, entry.id, tx.now, None)


def after_failed_send(tx: ServerTransaction, entry: OutboxEntry, error: Exception) -> None:
    kind = kind_of(error)
    wait = _wait(tx, entry, kind, retries.wait_after(error, kind, entry.attempts))
    if wait is None or (kind is not ErrorKind.RETRY and tx.now > entry.created_at + KEPT_DAYS * DAY):
        outbox.mark_sent(tx.db, entry.id, tx.now, None)
    else:
        outbox.postpone(tx.db, entry.id, tx.now + wait)


def _wait(tx: ServerTransaction, entry: OutboxEntry, kind: ErrorKind, usual: float) -> float | None:
    """None gives the message up."""
    if kind in retries.PASSING:
        return usual
    if (
        kind is ErrorKind.MESSAGE_GONE
        and entry.live_post
        and live_posts.get(tx.db, tx.guild_id, entry.live_post)
    ):
        live_posts.remove(tx.db, tx.guild_id, entry.live_post)
        return 0
    if kind in (ErrorKind.SIMPLIFY, ErrorKind.MESSAGE_GONE):
        return None
    if entry.user_id is not None:
        return _wait_for_dm(tx, entry, entry.user_id, kind, usual)
    if tx.guild_id in servers.departures(tx.db):
        return usual
    _report(tx, entry, _TROUBLES.get(kind, _NOT_ALLOWED))
    return None if kind in (ErrorKind.CHANNEL_GONE, ErrorKind.BLOCKED_TEXT) else usual


def _wait_for_dm(
    tx: ServerTransaction, entry: OutboxEntry, user_id: int, kind: ErrorKind, usual: float
) -> float | None:
    # Closed DMs are not noted here: it is a game's message that must find that out, and tell its table.
    if kind in (ErrorKind.DMS_CLOSED, ErrorKind.BLOCKED_TEXT):
        message = entry.message
        if isinstance(message, ServerMessage) and (channel_id := message.channel_instead_of_dm()):
            tx.post(channel_id, message)
        return None
    if kind is ErrorKind.CHANNEL_GONE and not entry.attempts:
        people.set_dm(tx.db, user_id, None, closed=False)
        return 0
    return usual


def _report(tx: ServerTransaction, entry: OutboxEntry, trouble: str) -> None:
    channel_id, message = entry.channel_id or 0, entry.message
    if server_settings.troubles(tx.db, tx.guild_id).get(channel_id) == trouble:
        return
    server_settings.set_trouble(tx.db, tx.guild_id, channel_id, trouble)
    own = message.contact() if isinstance(message, ServerMessage) else None
    for user_id in filter(None, {own, server_settings.contact(tx.db, tx.guild_id)}):
        tx.dm(user_id, ChannelTrouble(channel_id, trouble))
