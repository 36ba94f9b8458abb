"""A standing order that puts choices in order of preference. It is built from the top, a choice at a time."""

from math import ceil

from bot.panels.kit import phone, text
from bot.panels.kit.actions import MENU_SIZE, Action, Entry, opens
from bot.panels.kit.icons import Icons
from bot.panels.kit.screen import SLATE, Block, Line, Screen
from bot.tables.play import orders
from bot.tables.queries import SeatView
from rules.core.names import fold
from rules.core.orders import Order, OrderChoice, OrderMenu, ranked_choices, ranked_values

ADD = Action("rank", int, int, int, str)
"""Game, the page to show next, the menu's place in the message, and the kind."""
REMOVE = Action("unrank", int, int, str, str)
"""Game, page, the choice's key (empty for all) and the kind."""
SHOW = Action("ranking", int, int, str)
"""Game, page and kind."""

TEXT_A_PAGE = 2600


def offer(seat_view: SeatView, menu: OrderMenu, held: Order | None) -> list[Block]:
    """For a panel, or the page of all orders."""
    ranked = ranked_choices(menu, ranked_values(held))
    label = "Read each, or change my ranking" if ranked else "Read each in full"
    return [
        _so_far(seat_view, menu, ranked),
        *_add_menus(seat_view, menu, ranked, 0),
        [SHOW.button(label, seat_view.table.id, 0, menu.kind)],
    ]


def page(
    icons: Icons, seat_view: SeatView, menu: OrderMenu, held: Order | None, number: int, notice: str = ""
) -> Screen:
    """The choices in full come first, since a chat opens at its foot."""
    assert menu.ranking
    table, names = seat_view.table, text.names(seat_view.table)
    ranked = ranked_choices(menu, ranked_values(held))
    lines = [
        f"**{text.say(choice.label, names)}**\n-# {icons.say(menu.ranking.texts[choice.order.value], names)}"
        for choice in _by_name(menu)
        if choice.order.value != menu.ranking.last
    ]
    pages = text.pages(lines, TEXT_A_PAGE)
    number %= len(pages)
    following = (number + 1) % len(pages)
    more = SHOW.button(f"Read page {following + 1} of {len(pages)}", table.id, following, menu.kind)
    changes = [
        REMOVE.button(
            text.label(f"Remove {last.label}", names, 80), table.id, number, orders.key(last.order), menu.kind
        )
        for last in ranked[-1:]
    ]
    if len(ranked) > 1:
        changes.append(REMOVE.button("Start again", table.id, number, "", menu.kind))
    blocks: list[Block] = [
        f"-# {text.game_link(table)}",
        pages[number],
        [more] if len(pages) > 1 else None,
        Line(),
        notice,
        _so_far(seat_view, menu, ranked),
        *_add_menus(seat_view, menu, ranked, number),
        *phone.packed([*changes, opens("Done", table.id, "panel")]),
    ]
    return Screen(blocks, SLATE)


def _so_far(seat_view: SeatView, menu: OrderMenu, ranked: list[OrderChoice]) -> str:
    names = text.names(seat_view.table)
    lines = [f"{place}. {text.say(choice.label, names)}" for place, choice in enumerate(ranked, 1)]
    title = f"{'✅ ' if ranked else ''}**{text.say(menu.title, names)}**"
    return "\n".join([title, f"-# {text.say(menu.detail, names)}", *lines])


def _by_name(menu: OrderMenu) -> list[OrderChoice]:
    last = menu.ranking.last if menu.ranking else ""
    return sorted(menu.choices, key=lambda choice: (choice.order.value == last, fold(choice.label)))


def _add_menus(seat_view: SeatView, menu: OrderMenu, ranked: list[OrderChoice], number: int) -> list[Block]:
    assert menu.ranking
    names, last = text.names(seat_view.table), menu.ranking.last
    left = [choice for choice in _by_name(menu) if choice not in ranked]
    if not left:
        return []
    place = sum(choice.order.value != last for choice in ranked) + 1
    size = ceil(len(left) / ceil(len(left) / MENU_SIZE))
    menus: list[Block] = []
    for start in range(0, len(left), size):
        part = left[start : start + size]
        named = [fold(choice.label).upper() for choice in part if choice.order.value != last]
        span = f" ({named[0][0]}–{named[-1][0]})" if size < len(left) else ""
        entries = [
            Entry(
                text.label(choice.label, names, 100),
                orders.key(choice.order),
                text.label(menu.ranking.texts[last], names, 100) if choice.order.value == last else "",
            )
            for choice in part
        ]
        menus.append(
            ADD.menu(f"Add choice {place}{span}", entries, seat_view.table.id, number, start, menu.kind)
        )
    return menus
