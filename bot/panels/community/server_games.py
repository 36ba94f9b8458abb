"""`/server games`: every table of a server, and whom each waits for."""

from collections.abc import Sequence

from bot.panels.after.ending import span
from bot.panels.kit import text
from bot.panels.kit.actions import Action
from bot.panels.kit.screen import SLATE, Block, Line, Screen
from bot.store.records import Seat, Table
from bot.store.server_games import Stalled
from bot.tables.community.server_games import GamesPage
from rules.core.text import counted, listed

PAGE = Action("server-games", int)
LONGEST_NAME = 20


def page(found: GamesPage, now: float, warnings: Sequence[str]) -> Screen:
    if not found.tables:
        return Screen(["This server has no running game or lobby. `/game new` opens one.", *warnings])
    lobbies = f", {counted(found.lobbies, 'lobby', 'lobbies')}" if found.lobbies else ""
    blocks: list[Block] = [
        f"### {counted(found.running, 'game')}{lobbies}",
        *warnings,
        *(_lines(stalled, found.away, now) for stalled in found.tables),
        Line(),
        "-# The longest stalled come first. `/nudge`, `/game stand-in` and `/game replace` take any of them.",
    ]
    if found.pages > 1:
        blocks.append(
            [
                PAGE.button("Previous", found.number - 1, disabled=not found.number),
                PAGE.button(f"{found.number + 1} of {found.pages}", found.number),
                PAGE.button("Next", found.number + 1, disabled=found.number + 1 == found.pages),
            ]
        )
    return Screen(blocks, SLATE)


def _lines(stalled: Stalled, away: set[int], now: float) -> str:
    table = stalled.table
    lines = [f"{text.short_link(table)} · **{span(now - stalled.since)}**", f"-# {_state(table, away)}"]
    return "\n".join([*lines, f"-# ⚠️ {text.say(table.trouble)}"] if table.trouble else lines)


def _state(table: Table, away: set[int]) -> str:
    if table.status == "lobby":
        return f"Lobby, with {len(table.seats)} of {table.players} seats taken"
    awaited = [_name(seat) + (" (away)" if seat.user_id in away else "") for seat in table.awaited]
    parts = ["Paused" if table.paused else f"Waiting for {listed(awaited, empty='a computer')}"]
    if absent := [_name(seat) for seat in table.seats if seat.user_id and seat.computer]:
        parts.append(f"a computer stands in for {listed(absent)}")
    return " · ".join(parts)


def _name(seat: Seat) -> str:
    return text.escape(text.clip(seat.name, LONGEST_NAME))
