"""The message that pings a server's role for open seats."""

from bot.panels.kit import text
from bot.panels.kit.screen import Screen
from bot.store.records import Table
from bot.tables.community.seat_pings import Wanted
from bot.tables.pace import Pace
from rules.core.text import counted

MOST_LISTED = 5
"""More may not fit a classic message, and only that kind shows on a lock screen."""


def ping(wanted: Wanted) -> Screen:
    people = sum(count for _, count in wanted.tables)
    (first, _), *others = wanted.tables
    what = f"{len(wanted.tables)} games" if others else text.short_name(first.game)
    alert = f"{text.role(wanted.role_id)} {counted(people, 'player')} wanted for {what}"
    shown, rest = wanted.tables[:MOST_LISTED], wanted.tables[MOST_LISTED:]
    lines = [f"- {text.short_link(table)} {_need(table, count)}" for table, count in shown]
    lines += [f"- {len(rest)} more, in `/open`"] if rest else []
    has_begun = any(table.started_at for table, _ in wanted.tables)
    hint = "-# To take over a seat, use `/open`." if has_begun else ""
    return Screen([*lines, hint], alert=alert, role_pings=[wanted.role_id])


def _need(table: Table, count: int) -> str:
    if table.status == "running":
        return f"needs {counted(count, 'substitute')}"
    return f"has {count} of {table.players} seats free, with {Pace.of(table).describe()}"
