"""A player's private panel: the news, the question with what it needs, its answers, and a row of tools."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

import render
import rules
from bot.panels.game import choices, clock_text, news, orders, tools, votes
from bot.panels.kit import phone, pictures, story, text
from bot.panels.kit.actions import BLUE, Button, opens
from bot.panels.kit.icons import WORDS, Icons
from bot.panels.kit.screen import (
    CLASSIC_ROWS,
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
from bot.panels.reference import key
from bot.store.records import Seat, Table, Vote
from bot.store.results import SeatResult
from bot.tables.history.replays import counted_result
from bot.tables.queries import SeatView
from bot.workers.drawing import DrawingPool
from render.sandbox import Stamps
from rules.core import presses
from rules.core.decisions import Layout
from rules.core.orders import OrderMenu
from rules.core.text import listed

log = logging.getLogger(__name__)

T = TypeVar("T")

MOST_HAND = 2500
LEAST_NEWS = 600
"""Characters that icons must leave for the news."""
NO_PICTURE = "words"
"""In place of a picture's name: show none."""


@dataclass(frozen=True, slots=True)
class _Parts:
    """What a panel is made of, found once, as it may be laid out more than once."""

    seat_view: SeatView
    seat: Seat
    prompt: str
    layout: Layout | None
    briefing: Sequence[str]
    """In place of a question's facts, where there is no question."""
    picture: render.Picture | None
    looking_at: str
    """The picture that the player has asked for, or `tools.ALL`."""
    menus: Sequence[OrderMenu]
    page: int
    notice: str
    next_game: Table | None
    vote: Vote | None


async def panel(
    drawing: DrawingPool,
    icons: Icons,
    seat_view: SeatView,
    seat: Seat,
    notice: str = "",
    picture: str = "",
    page: int = 0,
    alert: str = "",
    next_game: Table | None = None,
    vote: Vote | None = None,
) -> Screen:
    table, view, decision = seat_view.table, seat_view.view, seat_view.decision
    icons = icons_for(seat_view, icons)
    drawn = None
    if picture and any(subject.name == picture for subject in pictures.subjects(view)):
        drawn = await drawing.draw(table, view, picture)
    looking_at = picture if drawn or picture == tools.ALL else ""
    prompt, layout = "", None
    if decision:
        offer = offer_for(seat_view, decision)
        prompt, layout = offer.prompt, offer.layout
        if not drawn and picture not in (NO_PICTURE, tools.ALL) and not seat_view.person.text_only:
            drawn = await question_picture(drawing, seat_view, offer)
    briefing = () if layout else _unless_it_fails(table, lambda: seat_view.engine.briefing(view))
    # Beside a question an order is offered once, and not again at every step of the turn.
    is_choosing = layout is not None and len(layout.options) > 1 and news.is_of_last_press(seat_view)
    menus = (
        () if is_choosing and not looking_at else _unless_it_fails(table, lambda: orders.menus_for(seat_view))
    )
    parts = _Parts(
        seat_view, seat, prompt, layout, briefing, drawn, looking_at, menus, page, notice, next_game, vote
    )

    if alert:
        # A DM that stays a classic message saves an edit and a second upload.
        for classic_icons in dict.fromkeys([icons, WORDS]):
            if (screen := _laid_out(parts, classic_icons, alert, classic=True)).fits_classic:
                return screen
    return _laid_out(parts, icons, alert)


def new_hand(icons: Icons, seat_view: SeatView) -> Screen:
    """The cards just dealt, in words, and any order that is worth giving now."""
    table, names = seat_view.table, text.names(seat_view.table)
    cards = seat_view.engine.holdings(seat_view.view)[:1]
    first, *rest = text.pages(text.sections(cards, names, icons_for(seat_view, icons).say), MOST_HAND)
    buttons = [*tools.looks(seat_view, 0), opens("My panel", table.id, "panel"), tools.try_moves(table.id)]
    more = "-# *Hand* has the rest." if rest else ""
    menus = _unless_it_fails(table, lambda: orders.menus_for(seat_view))
    offers = [block for menu in menus if menu.timely for block in orders.one_tap_offer(seat_view, menu)]
    blocks = [
        header(seat_view),
        first,
        more,
        waiting_for(table, seat_view.seat_results),
        *offers,
        Line(),
        buttons,
    ]
    return Screen(blocks, SLATE, silent=True)


def offer_for(seat_view: SeatView, decision: rules.Decision) -> presses.Offer:
    """A layout may try picks. If one is faulty, the options are still offered, in their plainer words."""
    game = seat_view.game
    try:
        return presses.offer(game, decision)
    except Exception:
        log.exception("A question of game %d could not be laid out", seat_view.table.id)
    facts = _unless_it_fails(seat_view.table, lambda: seat_view.engine.briefing(seat_view.view))
    layout = rules.Game.layout(game, decision)._replace(facts=facts)
    return presses.Offer(decision.prompt, layout, game, decision)


def icons_for(seat_view: SeatView, icons: Icons) -> Icons:
    return WORDS if seat_view.person.text_only else icons


def header(seat_view: SeatView) -> str:
    headline = text.say(seat_view.engine.headline(seat_view.view), text.names(seat_view.table))
    return f"-# {headline}" if seat_view.in_thread else f"-# {text.game_link(seat_view.table)} · {headline}"


def superseded(seat_view: SeatView, next_game: Table | None) -> Screen:
    """What a DM panel becomes when the next turn has a new one."""
    words = f"-# {text.game_link(seat_view.table)}\nThat turn is played. Your next is below."
    return Screen([words, _next_game_button(next_game)], SLATE)


def waiting_for(table: Table, seat_results: Sequence[SeatResult] = ()) -> str:
    if table.status != "running":
        return _outcome(table, seat_results) if table.result else "The game was abandoned."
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


def _outcome(table: Table, seat_results: Sequence[SeatResult]) -> str:
    winners = [text.escape(table.seats[seat].name) for seat in counted_result(table, seat_results).winners]
    return f"The game is over, won by {listed(winners)}." if winners else "The game is over, and lost."


async def question_picture(
    drawing: DrawingPool, seat_view: SeatView, offer: presses.Offer, sandbox: Stamps | None = None
) -> render.Picture | None:
    view = seat_view.view if offer.game is seat_view.game else offer.game.view(offer.decision.seat)
    asked = render.Asked(offer.decision.kind, tuple(offer.decision.ids))
    if not pictures.is_made_for(view, asked):
        return None
    return await drawing.draw_question(seat_view.table, view, asked, sandbox)


def _laid_out(parts: _Parts, icons: Icons, alert: str, classic: bool = False) -> Screen:
    """The answers come last but for one row, since a chat opens at its foot."""
    seat_view, table, decision = parts.seat_view, parts.seat_view.table, parts.seat_view.decision
    is_asked = decision is not None and decision.blocking
    head: list[Block] = [header(seat_view)]
    ballot = votes.on_panel(table, parts.vote, seat_view.person.user_id)
    body: list[Block] = [parts.notice, _question(parts, icons)]
    offers = _order_offers(parts)
    has_orders = bool(parts.menus or parts.seat.orders)
    key_button = key.buttons(table.game, parts.picture)
    tool_rows = tools.rows(seat_view, parts.seat, parts.page, parts.looking_at, has_orders, key_button)
    controls = choices.real_controls(table, parts.seat)
    if parts.layout and parts.looking_at:
        tool_rows[:0] = choices.Answers(table, controls, parts.layout, icons).rare()
    footer: list[Block] = [Line(), *tool_rows, _next_game_button(parts.next_game)]
    if parts.layout:
        below = [*ballot, *(block for offer in offers for block in offer), *footer]
        above = [news.told(seat_view, MOST_TEXT, 0)] if news.is_of_last_press(seat_view) else []
        room = choices.Room(
            # Apart, as the answers will stand between the two, and keep their texts from being joined.
            MOST_COMPONENTS - components([*head, *body]) - (components([*ballot, *footer]) - 1),
            # What was asked for is worth scrolling for, and must not turn buttons into menus.
            phone.HEIGHT * 2 if parts.looking_at else phone.HEIGHT - phone.height([*above, *body, *below]),
            max(CLASSIC_ROWS - len(Screen(below).rows), 1) if classic else 0,
        )
        body += answers(
            table, controls, parts.layout, icons, room, parts.picture, bool(parts.looking_at), parts.page
        )
    else:
        body += [_facts(parts.briefing, icons, table), parts.picture]
    for offer in offers:
        if components([*head, *body, *offer, *ballot, *footer]) <= MOST_COMPONENTS:
            body += offer
    body += ballot
    used = sum(text.length(block) + 1 for block in (alert, *head, *body) if isinstance(block, str))
    told = news.told(seat_view, MOST_TEXT - used, CLASSIC_TEXT - used if classic else 0)
    if icons is not WORDS and (used > MOST_TEXT - LEAST_NEWS or not story.is_whole(told)):
        return _laid_out(parts, WORDS, alert, classic)
    if key_button and not parts.looking_at and parts.picture in body:
        has_room = components([*head, told, *body, *footer]) < MOST_COMPONENTS
        height = phone.height([told if news.is_of_last_press(seat_view) else None, *body, *footer])
        footer[1] = tools.with_key(tool_rows[0], key_button, phone.HEIGHT - height if has_room else None)
    screen = Screen([*head, told, *body, *footer], GOLD if is_asked else SLATE, alert=alert)
    in_words = partial(_in_words, parts, alert, classic) if screen.pictures and not parts.looking_at else None
    return replace(screen, framed=decision is None, in_words=in_words)


def _in_words(parts: _Parts, alert: str, classic: bool, why: str) -> Sequence[Block]:
    """For when Discord will not take the question's picture. It may have refused an icon too."""
    notice = "\n".join(filter(None, [parts.notice, why]))
    return _laid_out(replace(parts, picture=None, notice=notice), WORDS, alert, classic).blocks


def answers(
    table: Table,
    controls: choices.Controls,
    layout: Layout,
    icons: Icons,
    room: choices.Room,
    drawn: render.Picture | None,
    is_asked_for: bool,
    page: int,
) -> list[Block]:
    """With the facts and the picture. Words stand alone, so a picture that would crowd them is left out."""
    forms = []
    for picture in [drawn, None] if drawn and not is_asked_for else [drawn]:
        shows_all = picture and not picture.is_abridged and not is_asked_for
        said = _beside_its_picture(layout) if shows_all else layout
        above: list[Block] = [_facts(said.facts, icons, table), picture]
        left = room._replace(
            components=room.components - bool(picture), height=room.height - phone.height(above)
        )
        form = choices.Answers(table, controls, said, icons).blocks(page, left)
        forms.append((choices.awkwardness(form, left), [*above, *form]))
        if not any(forms[-1][0]):
            break
    return min(forms, key=lambda form: form[0])[1]


def _beside_its_picture(layout: Layout) -> Layout:
    options = [o if o.beside_picture is None else o._replace(text=o.beside_picture) for o in layout.options]
    facts = layout.facts if layout.beside_picture is None else layout.beside_picture
    return layout._replace(options=options, facts=facts)


def _facts(facts: Sequence[str], icons: Icons, table: Table) -> str:
    names = text.names(table)
    return "\n".join(f"-# {icons.say(line, names)}" for fact in facts for line in fact.splitlines())


def _question(parts: _Parts, icons: Icons) -> str:
    seat_view, seat = parts.seat_view, parts.seat
    table, decision = seat_view.table, seat_view.decision
    if seat.computer and table.status == "running":
        return "### A computer is standing in for you."
    if decision is None:
        return f"{'### ' if table.ended_at else ''}{waiting_for(table, seat_view.seat_results)}"
    prompt = icons.say(parts.prompt, text.names(table))
    # A heading, however long, is how the eye finds the question under the news.
    lines = [f"### {' '.join(prompt.splitlines())}"]
    if not decision.blocking:
        already_said = decision.prompt.startswith("Waiting for")
        lines.append("-# You need not answer." + ("" if already_said else f" {waiting_for(table)}"))
    elif seat.held:
        lines.append("-# Your standing order will answer after its delay, unless you do first.")
    elif seat_view.deadline:
        bank = f"Time bank: {clock_text.bank(table, seat)}. " if table.bank_hours else ""
        lines.append(f"-# {bank}A computer stands in for you {text.when(seat_view.deadline)}.")
    return "\n".join(lines)


def _order_offers(parts: _Parts) -> list[Sequence[Block]]:
    seat_view, decision = parts.seat_view, parts.seat_view.decision
    if decision and decision.blocking:
        if parts.layout and len(parts.layout.options) == 1:
            offer = _unless_it_fails(seat_view.table, lambda: orders.for_lone_option(seat_view, parts.menus))
            if offer:
                return [offer]
        if seat_view.mid_turn:
            return []
    return [orders.one_tap_offer(seat_view, menu) for menu in parts.menus if menu.timely]
