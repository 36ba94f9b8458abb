"""A sandbox's panel, and its pages. The question and its answers are laid out as on the real panel."""

from dataclasses import replace

import render
from bot.panels.game import choices, pages, panel, tools
from bot.panels.kit import phone, pictures, story, text
from bot.panels.kit.icons import WORDS, Icons
from bot.panels.kit.screen import MOST_COMPONENTS, MOST_TEXT, Block, Line, Screen, components
from bot.panels.reference import key
from bot.panels.sandbox import buttons, marks
from bot.tables.queries import waits_for
from bot.tables.sandbox.service import SandboxView
from bot.workers.drawing import DrawingPool
from rules.core.presses import Offer

VIOLET = 0xA57BE0
BEHIND = "⚠️ The real game has changed since this sandbox began. *Catch up* plays your steps again from there."
PAGE = 2600
LONGEST_SUMMARY = 500
SHORT_NEWS = 130
"""Pixels. Such news is of the last press, and should be on the screen with the question."""


async def sandbox_panel(
    drawing: DrawingPool,
    icons: Icons,
    sandbox: SandboxView,
    notice: str = "",
    picture: str = "",
    page: int = 0,
) -> Screen:
    seat_view, drawn, stamps = sandbox.seat_view, None, marks.MadeUpCards(sandbox).stamps()
    if any(subject.name == picture for subject in pictures.subjects(seat_view.view)):
        drawn = await drawing.draw(seat_view.table, seat_view.view, picture, sandbox=stamps)
    looking_at = picture if drawn or picture == tools.ALL else ""
    offer = panel.offer_for(seat_view, seat_view.decision) if seat_view.decision else None
    if offer and not looking_at and not seat_view.person.text_only:
        drawn = await panel.question_picture(drawing, seat_view, offer, sandbox=stamps)

    def laid_out(icons: Icons, picture: render.Picture | None, notice: str) -> list[Block]:
        return _laid_out(sandbox, offer, icons, picture, looking_at, page, notice)

    blocks = laid_out(panel.icons_for(seat_view, icons), drawn, notice)
    screen = Screen(blocks, VIOLET, framed=False)
    return replace(screen, in_words=lambda why: laid_out(WORDS, None, f"{notice}\n{why}".strip()))


async def sandbox_page(
    drawing: DrawingPool, icons: Icons, sandbox: SandboxView, page: str, number: int
) -> Screen:
    """`page` is `hand`, `status`, `choices` or `log`."""
    seat_view, made_up = sandbox.seat_view, marks.MadeUpCards(sandbox)
    table, engine, view = seat_view.table, seat_view.engine, seat_view.view
    icons, names = panel.icons_for(seat_view, icons), text.names(table)
    menus: list[Block] = []
    if page == "hand":
        lines = text.sections(made_up.in_sections(engine.holdings(view)), names, icons.say)
    elif page == "status":
        lines = text.sections(made_up.in_sections(engine.status(view)), names)
    elif page == "choices" and seat_view.decision:
        layout = made_up.in_layout(panel.offer_for(seat_view, seat_view.decision).layout)
        lines = pages.whole_texts(layout, icons, names)
        menus = choices.Answers(table, buttons.for_answers(sandbox), layout, icons).under_whole_texts()
    else:
        lines = story.bullets(table, marks.events(sandbox, sandbox.steps))
    parts = text.pages(lines or ["There is nothing to read here yet."], PAGE)
    number %= len(parts)
    has_picture = page == "hand" and not number and not seat_view.person.text_only
    picture = await drawing.draw(table, view, "hand", sandbox=made_up.stamps()) if has_picture else None
    following = (number + 1) % len(parts)
    more = buttons.shows(table.id, f"Page {following + 1} of {len(parts)}", page, following)
    row = [*([more] if len(parts) > 1 else []), buttons.shows(table.id, "Back to the sandbox")]
    row += key.buttons(table.game, picture)
    body = [picture, _summary(sandbox, made_up), parts[number], *menus]
    return Screen([_header(sandbox, made_up), *body, Line(), _reminder(sandbox), row], VIOLET)


def _laid_out(
    sandbox: SandboxView,
    offer: Offer | None,
    icons: Icons,
    picture: render.Picture | None,
    looking_at: str,
    page: int,
    notice: str,
) -> list[Block]:
    seat_view, made_up = sandbox.seat_view, marks.MadeUpCards(sandbox)
    table, header = seat_view.table, _header(sandbox, made_up)
    body: list[Block] = [f"-# ⚠️ {assumed}" for assumed in marks.assumptions(sandbox)]
    body += [BEHIND if sandbox.is_behind else "", notice, _which_turn(sandbox)]
    question = _question(sandbox, offer, icons)
    body += [question, _summary(sandbox, made_up)]
    key_button = key.buttons(table.game, picture)
    footer = [Line(), _reminder(sandbox), *buttons.tool_rows(sandbox, page, looking_at, key_button)]
    if offer:
        layout, controls = made_up.in_layout(offer.layout), buttons.for_answers(sandbox)
        if looking_at:
            footer[2:2] = choices.Answers(table, controls, layout, icons).rare()
        news = _news(sandbox, MOST_TEXT)
        # Only what the real panel has too is counted, so that the question keeps its picture and its buttons.
        is_short = phone.height([news]) <= SHORT_NEWS
        beside: list[Block] = [news if is_short else "", question, Line(), footer[-1]]
        room = choices.Room(
            MOST_COMPONENTS - components([header, *body]) - (components(footer) - 1),
            phone.HEIGHT * 2 if looking_at else phone.HEIGHT - phone.height(beside),
        )
        body += panel.answers(table, controls, layout, icons, room, picture, bool(looking_at), page)
    else:
        body.append(picture)
    used = sum(text.length(block) + 1 for block in (header, *body, *footer) if isinstance(block, str))
    if icons is not WORDS and used > MOST_TEXT - panel.LEAST_NEWS:
        return _laid_out(sandbox, offer, WORDS, picture, looking_at, page, notice)
    news = _news(sandbox, MOST_TEXT - used)
    if key_button and not looking_at and picture in body:
        has_room = components([header, news, *body, *footer]) < MOST_COMPONENTS
        spare = phone.HEIGHT - phone.height([news, *body, *footer]) if has_room else None
        footer[-1] = tools.with_key(footer[-1], key_button, spare)
    return [header, news, *body, *footer]


def _header(sandbox: SandboxView, made_up: marks.MadeUpCards) -> str:
    seat_view = sandbox.seat_view
    headline = made_up.in_text(seat_view.engine.headline(seat_view.view))
    said = text.say(headline, text.names(seat_view.table))
    return f"-# 🧪 **Sandbox** of {text.short_link(seat_view.table)} · {said}"


def _news(sandbox: SandboxView, room: int) -> str:
    events = marks.events(sandbox, [sandbox.last])
    told = story.fitted(sandbox.seat_view.table, events, room) if events and room >= 200 else ""
    # `/log` would show the real game.
    return told.replace("`/log`", "*Log*")


def _which_turn(sandbox: SandboxView) -> str:
    """Said as the turn that can be queued begins, or a turn before it does, and all through later turns."""
    begun = [step.id for step in sandbox.steps if step.begins_turn]
    if not sandbox.takes_lines or sandbox.is_behind:
        return ""
    if begun == [sandbox.last.id]:
        return "-# This is your next turn. You can queue it."
    if len(begun) > 1 and sandbox.can_queue:
        return "-# This is a later turn. *Queue this* queues only your next turn, as you played it here."
    return "-# Play on to your next turn, and you can queue that." if len(sandbox.steps) == 1 else ""


def _question(sandbox: SandboxView, offer: Offer | None, icons: Icons) -> str:
    if offer is None:
        return "### 🧪 The game is over, in this sandbox only."
    return f"### 🧪 {' '.join(icons.say(offer.prompt, text.names(sandbox.seat_view.table)).splitlines())}"


def _summary(sandbox: SandboxView, made_up: marks.MadeUpCards) -> str:
    summary = text.say(text.clip(made_up.summary(), LONGEST_SUMMARY), text.names(sandbox.seat_view.table))
    return summary and f"-# **Made up:** {summary} All figures count these."


def _reminder(sandbox: SandboxView) -> str:
    """At the foot, where a chat opens."""
    seat_view = sandbox.seat_view
    if waits_for(seat_view.table, seat_view.person.user_id):
        more = "Your real move is waiting: *Leave* to make it."
    else:
        more = "Typed commands are real."
    return f"-# 🧪 **Sandbox: nothing here counts.** {more}"
