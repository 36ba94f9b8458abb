"""When a post or a DM fails: whether it is retried, and how soon."""

import logging

import discord

from bot.delivery import failures, threads
from bot.delivery.error_policy import ErrorKind, kind_of
from bot.store import messages, people, servers
from bot.store.outbox import OutboxEntry
from bot.store.records import Table
from bot.tables.community import departures
from bot.tables.durations import DAY
from bot.tables.service import Tables

log = logging.getLogger(__name__)

QUICK_RETRY = (30.0, 900.0)
SLOW_RETRY = (600.0, DAY)
"""The first and the longest wait. Refused requests count towards a ban, so they are retried slowly."""
BUILD_ATTEMPTS = 3
MOST_ATTEMPTS = 12
"""For a refused DM, and for a game that is over: neither waits for ever."""
BLOCKED = (
    "Cloudflare or Discord's anti-spam flag is blocking the bot. Its messages are kept, and tried again "
    "slowly. If this lasts, see 'When Discord refuses' in docs/hosting.md"
)

PASSING = (ErrorKind.RETRY, ErrorKind.BAD_TOKEN, ErrorKind.BOT_BLOCKED)
"""These are the bot's troubles, and say nothing about the message or its channel."""
SHUT = (ErrorKind.NOT_ALLOWED, ErrorKind.LOCKED, ErrorKind.ARCHIVED)
"""The thread is there, and may open again."""

_KINDS: dict[type, ErrorKind] = {
    threads.ChannelGone: ErrorKind.CHANNEL_GONE,
    threads.ThreadRefused: ErrorKind.THREAD_REFUSED,
}
TROUBLES = {
    ErrorKind.THREAD_REFUSED: "Discord refuses to make its thread, even under a neutral name.",
    ErrorKind.LOCKED: "Its thread is locked. A moderator can unlock it.",
    ErrorKind.ARCHIVED: "Its thread is archived, and I may not reopen it. A message there will.",
    ErrorKind.NO_ROOM: "The server has too many active threads. A moderator can close some.",
    ErrorKind.NEEDS_TAG: "Its forum demands a tag that I may not use. A moderator can add one.",
    ErrorKind.CHANNEL_GONE: "Its channel is gone.",
    ErrorKind.BLOCKED_TEXT: "AutoMod blocks my messages. A moderator can exempt me.",
}


def back_off(kind: ErrorKind, attempts: int) -> float:
    first, longest = QUICK_RETRY if kind is ErrorKind.RETRY else SLOW_RETRY
    return float(min(first * 2 ** min(attempts, 20), longest))


def wait_after(error: Exception, kind: ErrorKind, attempts: int) -> float:
    if kind is ErrorKind.BOT_BLOCKED:
        log.warning(BLOCKED)
    return max(back_off(kind, attempts), error.retry_after if isinstance(error, discord.RateLimited) else 0)


async def after_failed_build(tables: Tables, entry: OutboxEntry) -> None:
    if entry.attempts + 1 < BUILD_ATTEMPTS:
        await tables.change(
            entry.game_id, failures.postpone, entry, back_off(ErrorKind.RETRY, entry.attempts)
        )
    else:
        await tables.change(entry.game_id, failures.give_up, entry)
        await tables.report_fault(entry.game_id)


async def after_failed_send(
    client: discord.Client, tables: Tables, table: Table, entry: OutboxEntry, error: Exception
) -> None:
    kind = _KINDS.get(type(error)) or kind_of(error)
    wait = wait_after(error, kind, entry.attempts)
    if kind in (ErrorKind.SIMPLIFY, ErrorKind.MESSAGE_GONE) or (
        table.ended_at and entry.attempts >= MOST_ATTEMPTS and kind is not ErrorKind.RETRY
    ):
        await tables.change(table.id, failures.give_up, entry)
    elif entry.user_id is not None and kind not in (ErrorKind.RETRY, ErrorKind.BAD_TOKEN):
        await _after_refused_dm(tables, entry, entry.user_id, kind, wait)
    elif kind in PASSING or entry.is_edit:
        await tables.change(table.id, failures.postpone, entry, wait)
    elif table.guild_id in await tables.db.read(servers.departures):
        await tables.change(table.id, failures.postpone, entry, wait, departures.REMOVED)
    elif kind is ErrorKind.CHANNEL_GONE and table.thread_id is not None:
        await tables.change(table.id, failures.thread_gone, table.thread_id)
    else:
        missing = threads.missing_permissions(client, table)
        trouble = TROUBLES.get(kind, f"A moderator must give me {missing} in its channel.")
        await tables.change(table.id, failures.postpone, entry, wait, trouble)


async def _after_refused_dm(
    tables: Tables, entry: OutboxEntry, user_id: int, kind: ErrorKind, wait: float
) -> None:
    if kind is ErrorKind.DMS_CLOSED:
        if entry.kind == messages.ErasureWarning.kind:
            log.warning("A player of game %d takes no DMs, so was not warned of its erasure", entry.game_id)
        await tables.change(entry.game_id, failures.dms_closed, entry, user_id)
    elif kind is ErrorKind.BLOCKED_TEXT or entry.attempts >= MOST_ATTEMPTS:
        await tables.change(entry.game_id, failures.give_up, entry)
    elif kind is ErrorKind.CHANNEL_GONE and not entry.attempts:
        # The stored DM channel is out of date, so a new one is opened at once.
        await tables.db.write(people.set_dm, user_id, None, closed=False)
        await tables.change(entry.game_id, failures.postpone, entry, 0)
    else:
        await tables.change(entry.game_id, failures.dm_refused, entry, user_id, wait)
