"""Standing orders: the whole page, and the one-tap offer after a turn."""

from collections.abc import Sequence

from bot.panels.game import default_orders as defaults_page
from bot.panels.game import lines, ranking
from bot.panels.kit import phone, text
from bot.panels.kit.actions import GREEN, GREY, MENU_SIZE, Action, Button, Entry, Menu, opens
from bot.panels.kit.screen import SLATE, Block, Line, Screen
from bot.tables.play import default_orders, orders
from bot.tables.queries import SeatView
from rules.core.lines import KIND
from rules.core.orders import Follow, Order, OrderChoice, OrderMenu

TAP = Action("tap", int, str, str)
"""Game, the order's key (empty for none) and its kind. It answers with the panel."""
GIVE_DESPITE_VOTE = Action("order-on", int, str, str)
"""As `TAP`, once its player has been warned that the order would make a vote lapse."""
GIVE = Action("order", int, int, str)
"""Game, the menu's place in the message, and the kind."""

ON_PANEL = -1
"""The place of a menu on the panel, which it then answers with."""
ASK_ME = "-"
GROUP = "group:"
REST = -1
MOST_TAPS = 4
MENUS_A_PAGE = 6


def menus_for(seat_view: SeatView) -> list[OrderMenu]:
    if seat_view.seat is None or not seat_view.seat.present or seat_view.table.status != "running":
        return []
    return [menu for menu in seat_view.engine.order_menus(seat_view.view) if menu.choices]


def held_orders(seat_view: SeatView) -> dict[str, Order]:
    held = orders.held_by(seat_view.seat) if seat_view.seat else []
    return {order.kind: order for order in held if not seat_view.engine.expired(seat_view.view, order)}


def one_tap_offer(seat_view: SeatView, menu: OrderMenu) -> list[Block]:
    names, held = text.names(seat_view.table), held_orders(seat_view).get(menu.kind)
    if menu.ranking:
        return [Line(), *ranking.offer(seat_view, menu, held)]
    heading = _heading(menu, names)
    if seat_view.decision and seat_view.decision.blocking:
        # Beside a question, the offer takes one line, and goes once it is taken up.
        entries = [entry for entry in _menu(seat_view, menu, None).entries if entry.value != ASK_ME]
        # A phone shows some 25 characters of it.
        lead = "" if menu.title.startswith("Standing") else "Order: "
        prompt = text.label(f"{lead}{menu.title}", names, 150)
        return [] if held else [GIVE.menu(prompt, entries, seat_view.table.id, ON_PANEL, menu.kind)]
    if len(menu.choices) > MOST_TAPS:
        return [Line(), heading, _menu(seat_view, menu, held, ON_PANEL)]
    buttons = [
        TAP.button(
            text.label(choice.label, names, 80),
            *(seat_view.table.id, orders.key(choice.order), menu.kind),
            style=GREEN if _is(held, choice) else GREY,
        )
        for choice in menu.choices
    ]
    withdraw = [TAP.button("Ask me", seat_view.table.id, "", menu.kind)] if held else []
    return [Line(), heading, buttons + withdraw]


def for_lone_option(seat_view: SeatView, menus: Sequence[OrderMenu]) -> list[Block]:
    """Why a player with nothing to choose is asked, and the lasting orders that would spare them that."""
    decision, names = seat_view.decision, text.names(seat_view.table)
    assert decision is not None
    for menu in menus:
        answers = [
            (choice, answer)
            for choice in (menu.choices if menu.lasting else ())
            if isinstance(answer := seat_view.engine.follow(seat_view.view, decision, choice.order), Follow)
        ]
        # An order that would give a secret away by its speed is one for which a skip would too.
        fitting = [choice for choice, answer in answers if answer.tell]
        if not fitting:
            continue
        why = "-# You are asked because skipping you would show what you hold."
        if menu.kind in held_orders(seat_view):
            return [why]
        says_all = all(len(choice.order.label) <= phone.BUTTON_LABEL for choice in fitting)
        buttons = [
            TAP.button(
                text.label(choice.order.label if says_all else choice.label, names, 80),
                *(seat_view.table.id, orders.key(choice.order), menu.kind),
            )
            for choice in fitting[:MOST_TAPS]
        ]
        which = "" if says_all else f" (**{text.say(menu.title, names)}**)"
        return [f"{why} A standing order{which} can answer for you.", buttons]
    return []


def page(seat_view: SeatView, notice: str = "", number: int = 0, showing: str = "") -> Screen:
    """`showing` is a kind of order: the page that holds its menu, in place of page `number`."""
    table, names, held = seat_view.table, text.names(seat_view.table), held_orders(seat_view)
    menus = menus_for(seat_view)
    kinds = [menu.kind for menu in menus]
    count = max(-(-len(menus) // MENUS_A_PAGE), 1)
    number = kinds.index(showing) // MENUS_A_PAGE if showing in kinds else number % count
    blocks: list[Block] = [
        f"-# {text.game_link(table)}\n## Standing orders",
        notice,
        "Only you see these while the game runs. I answer for you, and the table sees an ordinary move.",
    ]
    queued = lines.summary(seat_view)
    shown = [*kinds, KIND] if queued else kinds
    blocks += queued
    for order in [order for order in held.values() if order.kind not in shown][: MOST_TAPS - bool(queued)]:
        label = text.label(f"Cancel: {order.label}", names, 80)
        blocks += [f"✅ {text.say(order.label, names)}", [TAP.button(label, table.id, "", order.kind)]]
    for menu in menus[number * MENUS_A_PAGE : (number + 1) * MENUS_A_PAGE]:
        given = held.get(menu.kind)
        if menu.ranking:
            blocks += ranking.offer(seat_view, menu, given)
            continue
        now = f"✅ {text.say(given.label, names)}" if given and not (queued and menu.kind == KIND) else ""
        blocks += [_heading(menu, names), now, _menu(seat_view, menu, given)]
    if not menus and not held:
        blocks.append("There is no order that you can give just now.")
    following = (number + 1) % count
    more = [opens(f"Page {following + 1} of {count}", table.id, "orders", following)] if count > 1 else []
    back = opens("Back to my panel", table.id, "panel")
    return Screen([*blocks, Line(), [*more, *_default_buttons(seat_view, menus), back]], SLATE)


def group_page(seat_view: SeatView, kind: str, number: int, action: Action = GIVE) -> Screen:
    """The second step of a long menu. Group `REST` is the groups that the first had no room for."""
    menu = next((menu for menu in menus_for(seat_view) if menu.kind == kind), None)
    groups = list(_groups(menu).items()) if menu else []
    if menu is None or number >= len(groups):
        return page(seat_view)
    names = text.names(seat_view.table)
    if number == REST:
        group, entries = "", _entries(menu, None, names)[MENU_SIZE - 1 :]
    else:
        group, choices = groups[number]
        entries = [Entry(text.label(one.label, names, 100), orders.key(one.order)) for one in choices]
    parts = [entries[start : start + MENU_SIZE] for start in range(0, len(entries), MENU_SIZE)]
    heading = (
        f"-# {text.game_link(seat_view.table)}\n## {text.say(menu.title, names)}\n{text.say(group, names)}"
    )
    selects = [
        action.menu("Choose", part, seat_view.table.id, place, kind) for place, part in enumerate(parts)
    ]
    return Screen([heading, *selects, [opens("Back to my orders", seat_view.table.id, "orders")]], SLATE)


def add_line_menu(seat_view: SeatView) -> Menu | None:
    """The engine's menu of turns, for the page of queued lines."""
    menu = next((menu for menu in menus_for(seat_view) if menu.kind == KIND), None)
    if menu is None:
        return None
    entries = [entry for entry in _menu(seat_view, menu, None).entries if entry.value != ASK_ME]
    return lines.ADD.menu("Or add a simple line", entries, seat_view.table.id, 0, KIND)


def _default_buttons(seat_view: SeatView, menus: Sequence[OrderMenu]) -> list[Button]:
    table, person, seat = seat_view.table, seat_view.person, seat_view.seat
    can_save = seat is not None and default_orders.would_change(person, table.game, seat, menus)
    replaces = seat is not None and default_orders.would_drop(person, table.game, seat, menus)
    label = "Replace my defaults with these" if replaces else "Make these my defaults"
    save = [defaults_page.SAVE.button(label, table.id)] if can_save else []
    return save + defaults_page.button(person, table.id)


def _heading(menu: OrderMenu, names: Sequence[str]) -> str:
    detail = f"\n-# {text.say(menu.detail, names)}" if menu.detail else ""
    return f"**{text.say(menu.title, names)}**{detail}"


def _menu(seat_view: SeatView, menu: OrderMenu, held: Order | None, place: int = 0) -> Menu:
    names = text.names(seat_view.table)
    entries = _entries(menu, held, names)
    if len(entries) > MENU_SIZE:
        entries[MENU_SIZE - 1 :] = [Entry("More…", f"{GROUP}{REST}")]
    prompt = ("Replace my lines" if menu.kind == KIND else held.label) if held else menu.title
    return GIVE.menu(
        text.label(prompt, names, 150),
        entries,
        seat_view.table.id,
        place,
        menu.kind,
    )


def _entries(menu: OrderMenu, held: Order | None, names: Sequence[str]) -> list[Entry]:
    entries = [Entry("Ask me", ASK_ME, selected=held is None)]
    groups = _groups(menu)
    for choice in menu.choices:
        if not any(choice in members for members in groups.values()):
            entries.append(
                Entry(text.label(choice.label, names, 100), orders.key(choice.order), "", _is(held, choice))
            )
    entries += [Entry(text.label(f"{group}…", names, 100), f"{GROUP}{n}") for n, group in enumerate(groups)]
    return entries


def _groups(menu: OrderMenu) -> dict[str, list[OrderChoice]]:
    groups: dict[str, list[OrderChoice]] = {}
    for choice in menu.choices:
        groups.setdefault(choice.group, []).append(choice)
    loose = groups.pop("", [])
    if loose and len(loose) + len(groups) >= MENU_SIZE:
        groups["Other choices" if groups else "Choose"] = loose
    return groups


def _is(held: Order | None, choice: OrderChoice) -> bool:
    return held is not None and held.value == choice.order.value
