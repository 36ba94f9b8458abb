"""A player's private panel: the news, a picture, the question and its legal answers."""

import logging
from collections.abc import Callable, Sequence
from typing import TypeVar

from bot.panels.game import choices, orders, votes
from bot.panels.kit import pictures, story, text
from bot.panels.kit.actions import BLUE, Action, Button, opens
from bot.panels.kit.controls import ROW
from bot.panels.kit.screen import (
    CLASSIC_TEXT,
    GOLD,
    MOST_COMPONENTS,
    MOST_TEXT,
    SLATE,
    Block,
    Line,
    Screen,
    components,
)
from bot.store.records import Seat, Table, Vote
from bot.tables.queries import SeatView
from bot.workers.drawing import DrawingPool
from rules.core.text import listed

log = logging.getLogger(__name__)

T = TypeVar("T")

UNDO = Action("undo", int, int, int)
"""Game, seat and token."""
RETURN = Action("return", int)

MOST_HOLDINGS = 1500
WORDS = "words"
"""In place of a picture's name: show none."""


async def panel(
    drawing: DrawingPool,
    seat_view: SeatView,
    seat: Seat,
    notice: str = "",
    picture: str = "",
    page: int = 0,
    alert: str = "",
    next_game: Table | None = None,
    vote: Vote | None = None,
) -> Screen:
    table, decision, names = seat_view.table, seat_view.decision, text.names(seat_view.table)
    subjects = pictures.subjects(seat_view.view)
    usual = WORDS if seat_view.person.text_only else (decision.picture if decision else "") or "hand"
    shown = picture or usual
    if shown != WORDS and picture and all(subject.name != picture for subject in subjects):
        shown = usual
    drawn = await drawing.draw(table, seat_view.view, shown, optional=not picture) if shown != WORDS else None
    shown = shown if drawn else WORDS

    menus = _unless_it_fails(table, lambda: orders.menus_for(seat_view))
    looks = [
        opens(subject.label, table.id, "panel", page, subject.name)
        for subject in (() if seat_view.person.text_only else subjects)
        if subject.name != shown
    ][:ROW]
    footer: list[Block] = [Line(), looks, _tools(seat_view, seat, bool(menus or seat.orders))]
    footer.append(_next_game_button(next_game))
    lines = _unless_it_fails(table, lambda: seat_view.engine.briefing(seat_view.view))
    briefing = "\n".join(f"-# {text.say(line, names)}" for line in lines)
    body: list[Block] = [drawn or _holdings(seat_view), briefing, _question(seat_view, seat)]
    head: list[Block] = [header(seat_view), notice]
    ballot = votes.on_panel(table, vote, seat_view.person.user_id)
    if decision:
        # Apart, as the answers will stand between the two, and keep their texts from being joined.
        room = MOST_COMPONENTS - components([*head, *body, *footer]) - (components(ballot) - 1)
        body += choices.blocks(table, seat, decision, page, room)
    body += ballot
    # Beside a question an offer is made once, and not again at every step of the turn.
    for menu in () if decision and decision.blocking and seat_view.mid_turn else menus:
        offer = orders.one_tap_offer(seat_view, menu) if menu.timely else []
        if components([*head, *body, *offer, *footer]) <= MOST_COMPONENTS:
            body += offer
    used = sum(text.length(block) + 1 for block in (alert, *head, *body) if isinstance(block, str))
    # A DM that stays a classic message saves an edit and a second upload.
    news = _news(seat_view, MOST_TEXT - used, CLASSIC_TEXT - used if alert else 0)
    accent = GOLD if decision and decision.blocking else SLATE
    return Screen([*head, news, *body, *footer], accent, alert=alert)


def header(seat_view: SeatView) -> str:
    headline = text.say(seat_view.engine.headline(seat_view.view), text.names(seat_view.table))
    return f"-# {headline}" if seat_view.in_thread else f"-# {text.game_link(seat_view.table)} · {headline}"


def superseded(seat_view: SeatView, next_game: Table | None) -> Screen:
    """What a DM panel becomes when the next turn has a new one."""
    words = f"-# {text.game_link(seat_view.table)}\nThat turn is played. Your next is below."
    return Screen([words, _next_game_button(next_game)], SLATE)


def waiting_for(table: Table) -> str:
    if table.status != "running":
        return _outcome(table) if table.result else "The game was abandoned."
    if table.paused:
        return "The game is paused. `/game resume` starts it again."
    awaited = [f"**{text.escape(seat.name)}**" for seat in table.awaited]
    return f"Waiting for {listed(awaited) or 'the computer'}."


def _unless_it_fails(table: Table, extras: Callable[[], Sequence[T]]) -> Sequence[T]:
    """An engine may try picks to make these. One faulty pick must not cost a player all the others."""
    try:
        return extras()
    except Exception:
        log.exception("Part of a panel of game %d was left out", table.id)
        return ()


def _next_game_button(table: Table | None) -> list[Button]:
    return [opens(f"Next game: {text.short_title(table)}", table.id, "panel", style=BLUE)] if table else []


def _outcome(table: Table) -> str:
    winners = [text.escape(table.seats[seat].name) for seat in (table.result or {})["winners"]]
    return f"The game is over, won by {listed(winners)}." if winners else "The game is over, and lost."


def _question(seat_view: SeatView, seat: Seat) -> str:
    table, decision = seat_view.table, seat_view.decision
    if seat.computer and table.status == "running":
        return "### A computer is standing in for you."
    if decision is None:
        return f"{'### ' if table.ended_at else ''}{waiting_for(table)}"
    prompt = text.say(decision.prompt, text.names(table))
    lines = [f"### {prompt}" if len(prompt) <= 70 else f"\n**{prompt.replace('**', '')}**"]
    if not decision.blocking:
        already_said = decision.prompt.startswith("Waiting for")
        lines.append("-# You need not answer." + ("" if already_said else f" {waiting_for(table)}"))
    elif seat.held:
        lines.append("-# Your standing order will answer after its delay, unless you do first.")
    elif seat_view.deadline:
        lines.append(f"-# A computer stands in for you {text.when(seat_view.deadline)}.")
    return "\n".join(lines)


def _news(seat_view: SeatView, room: int, preferred: int) -> str:
    if not seat_view.news:
        return ""
    if room < 200:
        # With less room than this, the line would cut the text of the question or its answers.
        return story.NO_ROOM if room > len(story.NO_ROOM) else ""
    acted = seat_view.seat is not None and seat_view.seat.acted_at is not None
    if seat_view.mid_turn:
        heading = "This turn"
    elif seat_view.in_thread:
        heading = "Not in the posts above"
    else:
        heading = "Since your last move" if acted else "So far"
    taken = len(heading) + 12  # With its markup, and the blank lines around a list.
    return f"**{heading}**\n{story.fitted(seat_view.table, seat_view.news, room - taken, preferred - taken)}"


def _holdings(seat_view: SeatView) -> str:
    lines = text.sections(seat_view.engine.holdings(seat_view.view), text.names(seat_view.table))
    first, *rest = text.pages(lines, MOST_HOLDINGS)
    return f"{first}\n\n-# *Card text* has the rest." if rest else first


def _tools(seat_view: SeatView, seat: Seat, has_orders: bool) -> list[Button]:
    table = seat_view.table
    tools = []
    if seat.computer and table.status == "running":
        tools.append(RETURN.button("Take my seat back", table.id, style=BLUE))
    if seat_view.can_undo:
        tools.append(UNDO.button("Undo", table.id, seat.number, seat.token))
    elif seat.present and seat.acted_at is not None and table.status == "running" and not table.paused:
        tools.append(votes.OFFER_UNDO.button("Undo…", table.id))
    if seat_view.decision and any(option.detail.endswith("…") for option in seat_view.decision.options):
        tools.append(opens("Choices in full", table.id, "choices"))
    tools.append(opens("Card text", table.id, "hand"))
    if seat_view.person.text_only:
        tools.append(opens("Status", table.id, "status"))
    if has_orders:
        tools.append(opens("Orders", table.id, "orders"))
    return tools
