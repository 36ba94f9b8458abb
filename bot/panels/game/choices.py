"""A decision's options as buttons or menus."""

from collections.abc import Sequence

import rules
from bot.panels.kit import text
from bot.panels.kit.actions import BLUE, GREY, MENU_SIZE, Action, Button, Entry, opens
from bot.panels.kit.controls import ROW
from bot.panels.kit.screen import Block
from bot.store.records import Seat, Table

PICK = Action("pick", int, int, int, str)
SURE = Action("sure", int, int, int, str)
PICK_FROM = Action("menu", int, int, int, int)
"""Each holds the game, the seat and its token; then the option, or the menu's place in the message."""

MOST_BUTTONS = 15
MENUS_A_PAGE = 4
BUTTON_LABEL = 38
"""A phone cuts off a longer one."""
MOST_DETAIL = 1900


def blocks(table: Table, seat: Seat, decision: rules.Decision, page: int, room: int) -> list[Block]:
    """Buttons take one tap and a menu two, so they are used while they fit in `room` components."""
    names, options = text.names(table), decision.options
    where = (table.id, seat.number, seat.token)

    def button(option: rules.Option) -> Button:
        style = BLUE if option is options[0] else GREY
        return PICK.button(text.label(option.label, names, 80), *where, option.id, style=style)

    details = "\n".join(_details(options, names))
    fits = len(options) + -(-len(options) // ROW) <= room
    if fits and len(options) <= MOST_BUTTONS and text.length(details) <= MOST_DETAIL:
        return [details, [button(option) for option in options]]

    a_page = MENU_SIZE * MENUS_A_PAGE
    last_page = (len(options) - 1) // a_page
    page = min(max(page, 0), last_page)
    shown = options[page * a_page : (page + 1) * a_page]
    menus: list[Block] = []
    for place, start in enumerate(range(0, len(shown), MENU_SIZE)):
        entries = [
            Entry(text.label(option.label, names, 100), option.id, text.label(option.detail, names, 100))
            for option in shown[start : start + MENU_SIZE]
        ]
        span = f"{text.clip(entries[0].label, 40)} … {text.clip(entries[-1].label, 40)}"
        prompt = f"Choose one of {len(options)}" if len(options) <= MENU_SIZE else span
        menus.append(PICK_FROM.menu(prompt, entries, *where, place))
    more = [opens("More choices", table.id, "panel", (page + 1) % (last_page + 1))]
    return [*menus, more if last_page else None]


def _details(options: Sequence[rules.Option], names: Sequence[str]) -> list[str]:
    lines = []
    for option in options:
        label = text.escape(text.label(option.label, names, 200))
        if option.detail:
            lines.append(f"-# **{label}** · {text.say(option.detail, names)}")
        elif len(label) > BUTTON_LABEL:
            lines.append(f"-# **{label}**")
    return lines
