"""A server's queues as one person sees them, and the message that says an entry has ended."""

from collections.abc import Sequence

from bot.panels.kit import text
from bot.panels.kit.actions import GREEN, Action, Button
from bot.panels.kit.screen import SAND, SLATE, Block, Line, Screen
from bot.store.queue_entries import Queue, QueueEntry
from bot.store.records import Table
from bot.store.server_messages import QueueLeft
from bot.tables.lobby.queues import QueueStatus
from bot.tables.pace import Pace

LIST = Action("queues", int)
"""Page number."""
JOIN = Action("queue-join", int)
"""The entry of somebody who is waiting."""
LEAVE = Action("queue-leave", int)
A_PAGE = 5

_CONSENT = "-# When your game starts, I will ping you, and DM you your cards and your turns."


def listing(statuses: Sequence[QueueStatus], number: int = 0, lead: str = "") -> Screen:
    if not statuses:
        return Screen([lead, "Nobody is in a queue here. `/queue join` begins one."], SLATE)
    last = (len(statuses) - 1) // A_PAGE
    number = max(0, min(number, last))
    blocks: list[Block] = [lead, "## Queues", _CONSENT]
    for status in statuses[number * A_PAGE : (number + 1) * A_PAGE]:
        blocks += [Line(), _status(status), [_button(status)]]
    turning = [
        LIST.button("Previous", number - 1, disabled=number == 0),
        LIST.button("Next", number + 1, disabled=number == last),
    ]
    return Screen([*blocks, turning if last else None], SAND)


def joined(statuses: Sequence[QueueStatus], queue: Queue) -> Screen:
    status = next((one for one in statuses if one.queue == queue and one.own), None)
    if status is None:
        return listing(statuses)
    others = [LIST.button("All queues", 0)] if len(statuses) > 1 else []
    return Screen(["## You are in the queue", _status(status), _CONSENT, [_button(status), *others]], SAND)


def matched(table: Table) -> Screen:
    return Screen([f"You are matched, and the game has begun: {text.game_link(table)}"], SAND)


def left(entries: Sequence[QueueEntry]) -> str:
    if len(entries) > 1:
        return f"You have left your {len(entries)} queues."
    return f"You have left the queue for {text.escape(_title(entries[0].queue))}."


def suggestion(entry: QueueEntry) -> str:
    """The number comes first, as a client may send this label in place of its value."""
    return text.clip(f"#{entry.id} · {_title(entry.queue)} · {Pace.parse(entry.pace).describe()}", 100)


def entry_ended(message: QueueLeft, in_dm: bool) -> Screen:
    queue = Queue(message.game, message.format, message.players, message.pace)
    why = (
        "Too few people came in time. `/queue join` puts you back, and `/open` lists lobbies."
        if message.expired
        else "Its format has been removed, or can no longer be played by so many. `/format list` has others."
    )
    whose = "Your" if in_dm else f"{text.mention(message.user)}, your"
    ended = "has expired" if message.expired else "has been cancelled"
    alert = f"{whose} place in the {text.short_name(message.game)} queue {ended}."
    where = f" · {text.channel(message.channel)}" if in_dm else ""
    blocks = [why, f"-# {text.escape(_title(queue))} · {Pace.parse(queue.pace).describe()}{where}"]
    return Screen(blocks, SLATE, [] if in_dm else [message.user], message.silent, alert)


def _title(queue: Queue) -> str:
    game = text.short_name(queue.game)
    played = text.tidy_name(queue.format) or game
    played += "" if game in played else f" ({game})"
    return f"{played}, {queue.players} players"


def _status(status: QueueStatus) -> str:
    count, players, pace = len(status.waiting), status.queue.players, Pace.parse(status.queue.pace)
    state = f"{count} of {players} waiting" if count < players else f"{count} waiting"
    state += ", you included." if status.own else "."
    if status.starts_at:
        latest = text.when(status.starts_at)
        state += f" Their ratings are far apart, so a game starts {latest}, or with a closer match."
    elif count >= players:
        state += " They cannot play together yet: that takes a channel that all can see."
    reminders = (
        f"reminders after {text.hours(pace.reminder_hours)}" if pace.reminder_hours else "no reminders"
    )
    expiry = f"\n-# Your entry expires {text.when(status.own.expires_at)}." if status.own else ""
    return (
        f"**{text.escape(_title(status.queue))}**\n{state}\n-# With {pace.describe()} · {reminders}{expiry}"
    )


def _button(status: QueueStatus) -> Button:
    if status.own:
        return LEAVE.button("Leave this queue", status.own.id)
    return JOIN.button("Join this queue", status.waiting[0].id, style=GREEN)
