"""How a game ended, in words that several messages share."""

from collections.abc import Sequence

from bot.panels.kit import text
from bot.store.records import Table
from bot.store.results import SeatResult
from bot.tables.durations import DAY, HOUR
from bot.tables.history.replays import counted_result
from rules import engine
from rules.core.text import counted, listed


def verdict(table: Table, seats: Sequence[SeatResult] = ()) -> str:
    """With the game's results, a win passes over whoever dropped out."""
    won = counted_result(table, seats).winners if table.result else ()
    winners = [text.escape(table.seats[seat].name) for seat in won]
    if engine(table.game).cooperative:
        return "🏆 You win together!" if winners else "You lose together."
    if not winners:
        return "A Rival wins."
    return f"🏆 {listed(winners)} {'wins' if len(winners) == 1 else 'win'}!"


def reason(table: Table) -> str:
    return text.say((table.result or {}).get("reason", ""), text.names(table))


def rating_change(result: SeatResult) -> str:
    if result.rating_before is None or result.rating_after is None:
        return ""
    return f"{result.rating_after} ({result.rating_after - result.rating_before:+})".replace("-", "−")


def span(seconds: float) -> str:
    for unit, size, least in (("day", DAY, 2), ("hour", HOUR, 1.5), ("minute", 60, 1)):
        if seconds >= size * least:
            return counted(round(seconds / size), unit)
    return "under a minute"
