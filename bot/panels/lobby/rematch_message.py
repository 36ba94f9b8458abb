"""A lobby whose seats are held for the players of the last game."""

from collections.abc import Sequence
from dataclasses import replace

import rules
from bot.panels.game import posts
from bot.panels.kit import alerts, text
from bot.panels.kit.actions import GREEN, Action
from bot.panels.kit.screen import SAND, Block, Screen
from bot.panels.lobby import format_summary, lobby_message
from bot.store.records import Table
from bot.tables.lobby import lobbies, rematch
from rules.core.formats import Format

ANSWER = Action("again", int, int, str, shared=True)
"""The old game, the new one, and one of in, out, open."""


def screen(old: Table, new: Table, packs: rules.Packs, held: bool, formats: Sequence[Format]) -> Screen:
    """An ordinary lobby, once the seats are no longer `held` or nobody is awaited."""
    if held and new.status == "lobby" and rematch.awaited(old, new):
        return _held_lobby(old, new, packs)
    return lobby_message.screen(new, packs, formats)


def offer(old: Table, new: Table, packs: rules.Packs, formats: Sequence[Format]) -> Screen:
    """The lobby as it is first posted, pinging those whose seats are held."""
    lobby = screen(old, new, packs, True, formats)
    pings = rematch.awaited(old, new) if new.status == "lobby" else []
    if not pings:
        return replace(lobby, silent=True)
    lead = alerts.addressed("A seat is held for you", [*map(text.mention, pings)])
    return replace(lobby, pings=pings, alert=f"{lead} in a rematch of {text.short_title(old)}")


def _held_lobby(old: Table, new: Table, packs: rules.Packs) -> Screen:
    awaited = rematch.awaited(old, new)
    seats = [f"✅ {text.escape(seat.name)}" if seat.user_id else f"🤖 {seat.name}" for seat in new.seats]
    seats += [f"⏳ {text.person(old, user_id)}" for user_id in awaited]
    seats += ["⚪ *open seat*"] * (new.players - len(seats))
    setup = lobbies.setup_of(new, packs)
    buttons = [
        ANSWER.button("Join", old.id, new.id, "in", style=GREEN),
        ANSWER.button("Not this time", old.id, new.id, "out"),
        ANSWER.button("Open the lobby", old.id, new.id, "open"),
    ]
    blocks: list[Block] = [
        f"## Rematch!\n-# {text.title(new)}",
        "\n".join(seats),
        "\nYour seats are held, and it starts when everyone has joined. **If you join, I will DM you** your "
        "cards and your turns.",
        format_summary.summary(setup) or f"-# {posts.options_line(setup)}",
        f"-# {posts.pace_line(new)}",
        [*buttons, *format_summary.details_buttons(new)],
        "-# *Open the lobby* lets anyone join, and the host change the options.",
    ]
    return Screen(blocks, SAND)
