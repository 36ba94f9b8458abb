"""The lobby of a table whose players were named. They accept the options as they are, so it has no menus."""

from collections.abc import Sequence
from dataclasses import replace

import rules
from bot.panels.game import posts
from bot.panels.kit import alerts, text
from bot.panels.kit.actions import GREEN, Action, Entry, Menu
from bot.panels.kit.screen import SAND, SLATE, Block, Screen
from bot.panels.lobby import format_summary
from bot.panels.lobby.invitation_messages import CONSENT
from bot.store.records import Seat, Table
from bot.tables.durations import DAY
from bot.tables.lobby import guest_list, invitations, lobbies

ANSWER = Action("accept", int, str, shared=True)
"""Game, and yes or no."""
MANAGE = Action("organise", int, shared=True)
"""Its values are open, add, remove, start and close."""

_NOT_COMING = {"declined": "declined", "expired": "did not answer", "kicked": "taken out"}


def screen(table: Table, packs: rules.Packs) -> Screen:
    setup = lobbies.setup_of(table, packs)
    order = "They play in this order." if table.set_order else "The turn order will be drawn."
    if table.set_order and rules.engine(table.game).roles(setup):
        order += " Teams and roles go with the seats that this gives them."
    organiser = f" · organised by {text.person(table, table.host_id)}" if table.host_id else ""
    held = guest_list.held(table)
    until = min(guest.sent_at for guest in held) + invitations.HELD_DAYS * DAY if held else None
    is_open = table.access == "open" and guest_list.free_seats(table) > 0
    buttons = [
        ANSWER.button("Accept", table.id, "yes", style=GREEN),
        ANSWER.button("Decline", table.id, "no"),
        *format_summary.details_buttons(table),
    ]
    blocks: list[Block] = [
        f"{text.heading(table)}\n-# {len(table.seats)} of {table.players} have accepted{organiser}",
        "\n".join(_places(table)),
        f"\n{order} It starts when all have accepted. {CONSENT}",
        "**Anyone can accept a free seat.**" if is_open else "",
        f"-# Seats stop being held {text.when(until)}." if until else "",
        posts.stand_in_notice(setup),
        format_summary.summary(setup) or f"-# {posts.options_line(setup)}",
        f"-# {posts.pace_line(table)}",
        buttons,
        _organiser_menu(table),
    ]
    return Screen(blocks, SAND)


def created(table: Table) -> Screen:
    """For the organiser."""
    words = f"{text.named_link(table)} starts when its players have accepted."
    if table.lobby_message_id is None:
        return Screen([f"{words} I have not been able to post it yet. They can also accept in `/open`."])
    return Screen(
        [f"{words} I will ping you if one declines, or is silent for {invitations.HELD_DAYS} days."]
    )


def closed(table: Table) -> Screen:
    words = "This lobby closed before it filled. `/game create` seats another table."
    return Screen([f"{text.named_title(table)}\n{words}"], SLATE)


def with_pings(lobby: Screen, table: Table, pings: Sequence[int], silent: bool) -> Screen:
    """As it is first posted: it calls those who must accept, or tells the players that it has begun."""
    if not pings:
        return replace(lobby, silent=True)
    who, title = [*map(text.mention, pings)], text.short_title(table)
    if table.status == "lobby":
        alert = f"{alerts.addressed('A seat is held for you', who)} in {title}"
    else:
        alert = f"{alerts.addressed('You have a seat', who)} in {title}"
    return replace(lobby, pings=pings, silent=silent, alert=alert)


def _places(table: Table) -> list[str]:
    """As `seat_order` will seat them."""
    named = {guest.place: guest for guest in table.invitations if guest.place is not None}
    placed = {guest.user_id for guest in named.values()}
    others = [seat for seat in table.seats if seat.user_id not in placed]
    lines = []
    for place in range(table.players):
        guest = named.get(place)
        if guest and guest.state in ("invited", "accepted"):
            line = f"{'✅' if guest.state == 'accepted' else '⏳'} {text.escape(guest.name)}"
        elif others:
            line = _seated(others.pop(0))
        else:
            why = f" ({text.escape(guest.name)} {_NOT_COMING[guest.state]})" if guest else ""
            line = f"⚪ *free seat*{why}"
        lines.append(f"{place + 1}. {line}" if table.set_order else line)
    return lines


def _seated(seat: Seat) -> str:
    return f"🤖 {seat.name}" if seat.computer else f"✅ {text.escape(seat.name)}"


def _organiser_menu(table: Table) -> Menu:
    entries = []
    if guest_list.free_seats(table) > 0:
        if table.access != "open":
            entries.append(Entry("Let anyone take the free seats", "open", "/open then lists them"))
        entries.append(Entry("Add a computer", "add", "The game is then unrated"))
    if any(seat.computer for seat in table.seats):
        entries.append(Entry("Remove a computer", "remove"))
    entries += [Entry("Start with those who have accepted", "start"), Entry("Close the lobby", "close")]
    return MANAGE.menu("For the organiser", entries, table.id)
