"""Time banks and leave, in words."""

from collections.abc import Sequence

from bot.panels.kit import text
from bot.store.records import Seat, Table
from bot.tables.community.personal import Clock
from bot.tables.durations import DAY, HOUR
from bot.tables.pace import Pace
from bot.tables.play import clocks
from rules.core.text import counted

MOST_GAMES = 6


def length(seconds: float) -> str:
    """In two units, such as `2d 5h` or `5h 20m`."""
    minutes = round(seconds / 60)
    if minutes < DAY / 60:
        parts = zip(divmod(minutes, 60), "hm", strict=True)
    else:
        parts = zip(divmod(round(minutes / 60), 24), "dh", strict=True)
    return " ".join(f"{count}{unit}" for count, unit in parts if count) or "0m"


def settings(table: Table) -> list[str]:
    """For the line that gives a table's pace."""
    parts = [f"Turn deadline {text.hours(table.deadline_hours)}"] if table.deadline_hours else []
    parts += [f"Time bank {Pace.of(table).describe_bank()}"] if table.bank_hours else []
    if not parts:
        return ["No deadline"]
    if (days := clocks.leave_days(table)) is not None:
        parts.append(f"{counted(days, 'day')} of leave" if days else "No leave")
    return parts


def bank(table: Table, seat: Seat) -> str:
    """As it was when it last started or stopped, so that it stays true in a message that is not edited."""
    return length(table.bank_hours * HOUR if seat.bank is None else seat.bank)


def banks(table: Table) -> list[str]:
    """For `/status`."""
    if not table.bank_hours or table.status != "running":
        return []
    each = (f"{text.escape(seat.name)} {bank(table, seat)}" for seat in table.seats if seat.user_id)
    note = "\n-# A running bank is shown as it was when that move came up." if table.awaited else ""
    return [f"⏱️ **Time banks** · {' · '.join(each)}{note}"]


def after_away(found: Sequence[Clock], away_for: float) -> list[str]:
    """The games in which being away will not hold everything."""
    lines = []
    for clock in found:
        link, left = text.game_link(clock.table), clock.leave_left
        if not clocks.apply_to(clock.table):
            lines.append(
                f"⚠️ {link}: it has no clock, so once it has waited a day for you the others can vote a "
                "computer in. If that makes most of your moves, you come last. You could ask for a "
                "`/game pause`."
            )
        elif clock.fixed_due is not None:
            lines.append(
                f"⚠️ {link}: it is your move, and in {_kind(clock.table)} `/away` cannot stop or stretch a "
                f"deadline that is running. A computer stands in {text.when(clock.fixed_due)}."
            )
        elif left is not None and left < away_for:
            amount = f"only **{length(left)}** of leave left. After that" if left else "no leave left, so"
            lines.append(f"⚠️ {link}: you have {amount} your clock runs as usual.")
        elif left is not None:
            lines.append(f"-# {link}: {length(left)} of leave left, used only while it is your move.")
    return _at_most(sorted(lines, key=lambda line: line.startswith("-#")))


def after_new_hours(found: Sequence[Clock]) -> list[str]:
    return _at_most(
        [
            f"⚠️ {text.game_link(clock.table)}: in {_kind(clock.table)}, new hours count from your next turn. "
            f"On this one a computer still stands in {text.when(clock.fixed_due)}."
            for clock in found
            if clock.fixed_due is not None
        ]
    )


def _kind(table: Table) -> str:
    return "a rated game" if table.tournament_id is None else "an event game"


def _at_most(lines: list[str]) -> list[str]:
    more = len(lines) - MOST_GAMES
    return lines if more <= 0 else [*lines[:MOST_GAMES], f"-# And {more} more of your games: see `/games`."]
