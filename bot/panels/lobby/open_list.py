"""`/open`: a few games at a time, each with the button that takes its seat."""

from collections.abc import Sequence

import rules
from bot.panels.game import posts
from bot.panels.kit import text
from bot.panels.kit.actions import BLUE, GREEN, Action, Button
from bot.panels.kit.screen import SAND, SLATE, Block, Line, Screen
from bot.panels.lobby import format_summary, queue_pages
from bot.store.records import Table
from bot.tables.lobby import lobbies
from bot.tables.lobby.open_games import Offer

PAGE = Action("open-games", int, str)
"""Page number, and the game that the list is kept to, if any."""
JOIN = Action("open-join", int)
VOLUNTEER = Action("open-seat", int, int)
"""Game and seat."""
A_PAGE = 5


def page(offers: Sequence[Offer], number: int, game: str, queues: int, packs: rules.Packs) -> Screen:
    """`queues` counts those in which somebody is waiting."""
    to_queues = [queue_pages.LIST.button(f"Queues ({queues})", 0)] if queues else []
    if not offers:
        of = f" of {text.short_name(game)}" if game else ""
        words = (
            f"No game{of} has a seat for you just now.\n"
            "`/queue join` finds you players, and `/game new` opens a lobby."
        )
        return Screen(["## Open games", words, to_queues], SLATE)
    last = (len(offers) - 1) // A_PAGE
    number = max(0, min(number, last))
    paging = f" Page {number + 1} of {last + 1}." if last else ""
    blocks: list[Block] = [
        f"## Open games\n-# If you take a seat, I will DM you its cards and turns.{paging}"
    ]
    for offer in offers[number * A_PAGE : (number + 1) * A_PAGE]:
        blocks += [Line(), _words(offer, packs), [_button(offer)]]
    turning = [
        PAGE.button("Previous", number - 1, game, disabled=number == 0),
        PAGE.button("Next", number + 1, game, disabled=number == last),
    ]
    return Screen(
        [*blocks, Line() if last or queues else None, [*(turning if last else []), *to_queues]], SAND
    )


def joined(table: Table) -> Screen:
    state = f"{len(table.seats)} of {table.players} seats are taken." if table.status == "lobby" else ""
    words = f"You have joined {text.named_link(table)}. {state or 'It has begun.'}"
    return Screen([words, [PAGE.button("Other games", 0, "")]], SAND)


def volunteered(table: Table, closes_at: float) -> Screen:
    words = (
        f"I have asked the players of {text.named_link(table)}, since you would see that seat's cards. "
        f"I will tell you their answer, at the latest {text.when(closes_at)}."
    )
    return Screen([words, [PAGE.button("Other games", 0, "")]], SAND)


def _words(offer: Offer, packs: rules.Packs) -> str:
    table = offer.table
    if offer.seat:
        stage = text.say(text.clip(table.headline, 60), text.names(table), bare=True)
        state = f"Needs a substitute · {stage}"
    else:
        who = ", ".join(text.escape(text.clip(seat.name, 16)) for seat in table.seats)
        invited = "**You are invited.** " if offer.invited else ""
        state = f"{invited}{len(table.seats)} of {table.players} seats taken{f': {who}' if who else ''}"
    details = filter(None, [_rules(table, packs), posts.pace_line(table)])
    return f"**{text.short_link(table)}**\n{state}\n-# {' · '.join(details)}"


def _rules(table: Table, packs: rules.Packs) -> str:
    if format := table.format:
        return format_summary.name(format)
    if table.status != "lobby":
        return ""
    try:
        return format_summary.plain(" · ".join(format_summary.options(lobbies.setup_of(table, packs))), 120)
    except rules.RulesError:
        # The host's packs have changed under it. Joining says why, and the rest of the list still shows.
        return ""


def _button(offer: Offer) -> Button:
    table, seat = offer.table, offer.seat
    if seat is None:
        return JOIN.button(f"{'Accept' if offer.invited else 'Join'} #{table.id}", table.id, style=GREEN)
    label = f"Take over from {text.clip(seat.name, 20)}"
    return VOLUNTEER.button(label, table.id, seat.number, style=BLUE)
