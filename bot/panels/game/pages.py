"""Pages for looking things up in a game: cards, board, status and log."""

from collections.abc import Sequence
from textwrap import wrap

from bot.panels.game import clock_text, panel, posts
from bot.panels.game.choices import Answers, real_controls
from bot.panels.kit import pictures, story, text
from bot.panels.kit.actions import BLUE, GREY, Button, opens
from bot.panels.kit.controls import ROW
from bot.panels.kit.icons import Icons
from bot.panels.kit.screen import SAND, SLATE, Screen
from bot.panels.lobby import format_summary
from bot.panels.reference import key
from bot.store.records import LoggedEvent, Table
from bot.tables.queries import SeatView
from bot.workers.drawing import DrawingPool
from rules.core.decisions import Layout

PAGE = 3200
LOG_PAGE = 2200
LONGEST_LINE = 500
"""In words. It still fits a page with an icon for every amount."""


async def hand(drawing: DrawingPool, icons: Icons, seat_view: SeatView, number: int = 0) -> Screen:
    table, say = seat_view.table, panel.icons_for(seat_view, icons).say
    pages = text.pages(text.sections(seat_view.engine.holdings(seat_view.view), text.names(table), say), PAGE)
    number %= len(pages)
    picture = (
        None if seat_view.person.text_only or number else await drawing.draw(table, seat_view.view, "hand")
    )
    buttons = [*_next_page_button(table, "hand", number, len(pages)), *_panel_button(seat_view)]
    buttons += key.buttons(table.game, picture)
    return Screen([panel.header(seat_view), picture, pages[number], buttons], SLATE)


def choices(icons: Icons, seat_view: SeatView, number: int = 0) -> Screen:
    """The text of every option, where a panel cannot hold them all."""
    table, names, decision = seat_view.table, text.names(seat_view.table), seat_view.decision
    icons = panel.icons_for(seat_view, icons)
    layout = panel.offer_for(seat_view, decision).layout if decision else None
    lines = whole_texts(layout, icons, names) if layout else []
    pages = text.pages(lines or ["There is nothing more to read about your choices just now."], PAGE)
    number %= len(pages)
    buttons = [*_next_page_button(table, "choices", number, len(pages)), *_panel_button(seat_view)]
    menus = (
        Answers(table, real_controls(table, table.seats[decision.seat]), layout, icons).under_whole_texts()
        if decision and layout
        else []
    )
    return Screen([panel.header(seat_view), pages[number], *menus, buttons], SLATE)


def whole_texts(layout: Layout, icons: Icons, names: Sequence[str]) -> list[str]:
    say, lines = icons.say, []
    for option in layout.options:
        pieces = [piece for line in option.text.splitlines() for piece in wrap(line, LONGEST_LINE)]
        lines += [f"### {text.say(option.label, names)}", *(say(p, names) for p in pieces)] if pieces else []
    return lines


async def board(drawing: DrawingPool, seat_view: SeatView, picture: str = "") -> Screen:
    table = seat_view.table
    subjects = [subject for subject in pictures.subjects(seat_view.view) if not subject.private]
    shown = picture if any(subject.name == picture for subject in subjects) else "board"
    looks = [
        opens(subject.label, table.id, "board", 0, subject.name)._replace(disabled=subject.name == shown)
        for subject in subjects[: 2 * ROW]
    ]
    drawn = await drawing.draw(table, seat_view.view, shown)
    more = [opens("Status", table.id, "status"), *_panel_button(seat_view), *key.buttons(table.game, drawn)]
    return Screen(
        [
            panel.header(seat_view),
            drawn,
            panel.waiting_for(table, seat_view.seat_results),
            looks if len(looks) > 1 else None,
            more,
        ],
        SAND,
    )


def status(seat_view: SeatView, number: int = 0) -> Screen:
    table, names = seat_view.table, text.names(seat_view.table)
    lines = [panel.waiting_for(table, seat_view.seat_results)]
    lines += [
        f"A computer stands in for **{text.escape(s.name)}**."
        for s in table.seats
        if s.user_id and s.computer
    ]
    lines += clock_text.banks(table)
    lines += text.sections(seat_view.engine.status(seat_view.view), names)
    setup = seat_view.view.setup
    format = f"Format: {format_summary.name(setup.format)} · " if setup.format else ""
    lines.append(f"\n-# {format}{posts.options_line(setup)} · {posts.pace_line(table)}")
    pages = text.pages(lines, PAGE)
    number %= len(pages)
    buttons = [opens("Board", table.id, "board"), opens("Log", table.id, "log"), *_panel_button(seat_view)]
    return Screen(
        [
            panel.header(seat_view),
            pages[number],
            _next_page_button(table, "status", number, len(pages)),
            buttons,
        ],
        SAND,
    )


def log(table: Table, events: Sequence[LoggedEvent], back: int = 0) -> Screen:
    """Page 0 is the latest, so that it is always a full one."""
    newest_first = text.pages(reversed(story.bullets(table, events)), LOG_PAGE)
    back = min(max(back, 0), len(newest_first) - 1)
    page = "\n".join(reversed(newest_first[back].split("\n"))) or "Nothing has happened yet."
    buttons = [
        opens("Earlier", table.id, "log", back + 1)._replace(disabled=back == len(newest_first) - 1),
        opens("Later", table.id, "log", back - 1)._replace(disabled=back == 0),
        opens("Status", table.id, "status"),
    ]
    heading = f"-# {text.game_link(table)} · Log, page {len(newest_first) - back} of {len(newest_first)}"
    return Screen([heading, page, buttons], SLATE)


def _next_page_button(table: Table, page: str, number: int, count: int) -> list[Button]:
    following = (number + 1) % count
    return [opens(f"Page {following + 1} of {count}", table.id, page, following)] if count > 1 else []


def _panel_button(seat_view: SeatView) -> list[Button]:
    if seat_view.seat is None or seat_view.table.status != "running":
        return []
    my_move = seat_view.decision is not None and seat_view.decision.blocking
    return [
        opens(
            "Take my turn" if my_move else "My panel",
            seat_view.table.id,
            "panel",
            style=BLUE if my_move else GREY,
        )
    ]
