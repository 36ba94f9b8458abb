"""Standing orders: their menus, and the picks that they give. Each lasts until its owner changes it."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from rules.conquest.battle_outcome import market_card_bonus
from rules.conquest.pack.schema import WEAPON_TYPES
from rules.conquest.phases.battle_plans import PARTS, voice_text
from rules.conquest.phases.battle_reveal import forecast
from rules.conquest.position import Position
from rules.conquest.state import MARKET_HAND, MARKET_PRICE, REVIVAL_PRICE
from rules.core.decisions import Decision
from rules.core.orders import Follow, Order, OrderChoice, OrderMenu
from rules.core.text import capitalised, counted

_KEPT_SPICE = (0, 3, 6, 9, 12, 15)
_TRAITOR_CALLS = {"always": "call", "losing": "ask", "never": "hold"}

ORDER_FOR = {
    "buy": "buy",
    "revive": "revive",
    "free-revival": "revive",
    "plan": "traitor",
    "treason": "traitor",
    "surprise": "market",
    "losses": "victory",
    "spoils": "victory",
    "swap": "swap",
    "return-traitor": "swap",
    "voice": "voice",
    "prescience": "prescience",
}
"""The kind of order that can answer each kind of decision."""


def _menu(kind: str, title: str, detail: str, choices: Iterable[tuple[str, str, str]]) -> OrderMenu:
    """Each choice is (value, group, label)."""
    offered = []
    for value, group, label in choices:
        whole = f"{group}, {label}" if group else label
        order = Order(kind=kind, value=value, label=f"{title}: {whole}")
        offered.append(OrderChoice(order, capitalised(label), capitalised(group)))
    return OrderMenu(kind, title, detail, tuple(offered), lasting=True)


def _keeping_text(spice: int) -> str:
    return f"keeping {spice} spice" if spice else "whatever it costs"


@cache
def all_menus() -> dict[str, OrderMenu]:
    hands = {size: f"up to {counted(size, 'card')} in hand" for size in range(1, MARKET_HAND + 1)}
    revivals = {"forces": "forces only", "all": "free cards, my best leader, then forces"}
    menus = (
        _menu(
            "buy",
            "Buying",
            "How many Market cards to buy each turn.",
            [
                ("0/0", "", "buy nothing"),
                *(
                    (f"{n}/{kept}", group, _keeping_text(kept))
                    for n, group in hands.items()
                    for kept in _KEPT_SPICE
                ),
            ],
        ),
        _menu(
            "revive",
            "Revival",
            "What to revive beyond your free forces.",
            [
                ("free/0", "", "only my free forces"),
                *(
                    (f"{n}/{kept}", group, _keeping_text(kept))
                    for n, group in revivals.items()
                    for kept in _KEPT_SPICE
                ),
            ],
        ),
        _menu(
            "traitor",
            "Traitors",
            "Sets each plan's traitor call, which you can still change. With no order, a plan calls it.",
            [
                ("always", "", "always call"),
                ("losing", "", "call only if I am losing at the reveal"),
                ("never", "", "never call"),
            ],
        ),
        _menu(
            "market",
            "Market cards in battle",
            "You are asked whenever you hold any Market card, so that a pause gives nothing away.",
            [
                ("helpful", "", "play one when it helps"),
                ("idle", "", "pass unless I hold one for battles"),
                ("never", "", "always pass"),
            ],
        ),
        _menu(
            "victory",
            "After a win",
            "Where your losses fall, and which played cards you keep.",
            [("usual", "", "spare forces on spice and keep all but worthless cards")],
        ),
        _menu(
            "swap",
            "Traitor swap",
            "Before each of your battles.",
            [("weakest", "", "draw, then give up the least useful"), ("never", "", "never swap")],
        ),
        _menu(
            "voice",
            "The Voice",
            "Before each of your battles.",
            [
                ("guard", "", "forbid a weapon that I cannot stop"),
                *(
                    (order, "", voice_text(order))
                    for order in (f"{verb}:{kind}" for verb in ("forbid", "play") for kind in WEAPON_TYPES)
                ),
                ("pass", "", "give no order"),
            ],
        ),
        _menu(
            "prescience",
            "Prescience",
            "Before each of your battles.",
            [*((part, "", f"foresee their {part}") for part in PARTS), ("pass", "", "foresee nothing")],
        ),
    )
    return {menu.kind: menu for menu in menus}


@cache
def known_orders() -> dict[tuple[str, str], Order]:
    return {(kind, one.order.value): one.order for kind, menu in all_menus().items() for one in menu.choices}


def menus(position: Position, seat: int) -> list[OrderMenu]:
    if position.state.phase == "over":
        return []
    lacking = {
        "swap": not position.has(seat, "traitor-swap"),
        "voice": not position.has(seat, "voice"),
        "prescience": not position.has(seat, "prescience"),
    }
    asked = position.sides[seat].open_question
    # While planning is the moment to spare yourself the questions that follow the reveal.
    timely = (
        ("market", "victory")
        if asked and asked.kind == "plan"
        else (ORDER_FOR.get(asked.kind) if asked else "",)
    )
    stamps = {"traitor": _traitor_stamp(position, seat)}
    return [
        replace(menu, choices=_stamped(menu.choices, stamps.get(kind, "")), timely=kind in timely)
        for kind, menu in all_menus().items()
        if not lacking.get(kind)
    ]


def _stamped(choices: tuple[OrderChoice, ...], stamp: str) -> tuple[OrderChoice, ...]:
    if not stamp:
        return choices
    return tuple(one._replace(order=one.order.model_copy(update={"stamp": stamp})) for one in choices)


def _traitor_stamp(position: Position, seat: int) -> str:
    """Names the latest setting of the seat's traitor call, if there is one to override."""
    asked = position.sides[seat].open_question
    if asked is None or not (asked.kind == "treason" or (asked.kind == "plan" and asked.done)):
        return ""
    battle = position.battle
    return f"{battle.round}:{battle.territory}:{battle.rival(seat).seat}:{asked.kind}:{asked.done}"


def _traitor_order_applies(position: Position, decision: Decision, order: Order) -> bool:
    """The later word wins: an order leaves alone a call that was set after the order was given."""
    is_later = _traitor_stamp(position, decision.seat) in ("", order.stamp)
    if decision.kind == "treason":
        return is_later or order.value == "losing"
    return is_later and position.battle.plan(decision.seat).treason != _TRAITOR_CALLS[order.value]


def follow(position: Position, decision: Decision, order: Order) -> Follow | None:
    if ORDER_FOR.get(decision.kind) != order.kind or (order.kind, order.value) not in known_orders():
        return None
    if order.kind == "traitor" and not _traitor_order_applies(position, decision, order):
        return None
    pick = answer(position, decision, order.value)
    if pick is None:
        return None
    # This order answers only when it has no card to play, so its speed would show that.
    return Follow(pick, order, tell=order.value == "idle")


def answer(position: Position, decision: Decision, value: str) -> str | None:
    """The pick that an order of the decision's kind gives, or None to ask its owner."""
    seat, ids = decision.seat, decision.ids
    match decision.kind:
        case "buy":
            size, kept = map(int, value.split("/"))
            side = position.sides[seat]
            return "buy" if len(side.market_cards) < size and side.spice - MARKET_PRICE >= kept else "done"
        case "revive":
            return _revival(position, decision, value)
        case "free-revival":
            return (
                max(ids, key=lambda one: _revival_price(position, one)) if value.startswith("all") else None
            )
        case "plan":
            return _treason_setting(position, decision, _TRAITOR_CALLS[value])
        case "treason":
            wanted = value == "always" or (value == "losing" and not forecast(position, seat, "")[0].won)
            return "call" if wanted and "call" in ids else "pass"
        case "surprise" if value == "helpful":
            return _helpful_card(position, decision)
        case "surprise":
            return "pass" if value == "never" or len(ids) == 1 else None
        case "swap":
            return "draw" if value == "weakest" else "pass"
        case "return-traitor":
            return ids[0] if value == "weakest" and position.state.battle else None
        case "voice":
            return _forbid_likeliest_weapon(position, seat) if value == "guard" else value
        case "prescience" if value != "pass":
            return f"foresee:{value}" if f"foresee:{value}" in ids else "foresee:dial"
        case "prescience":
            return "pass"
    return ids[0]


def _revival_price(position: Position, option_id: str) -> int:
    verb, _, subject = option_id.partition(":")
    return int(subject) * REVIVAL_PRICE if verb == "forces" else position.catalog.strength(subject)


def _revival(position: Position, decision: Decision, value: str) -> str:
    scope, _, kept = value.partition("/")
    spare = position.sides[decision.seat].spice - int(kept)
    for verb in {"free": (), "forces": ("forces",), "all": ("play", "leader", "forces")}[scope]:
        for option_id in decision.ids:
            if option_id.startswith(verb) and (
                verb == "play" or _revival_price(position, option_id) <= spare
            ):
                return option_id
    return "done"


def _treason_setting(position: Position, decision: Decision, wanted: str) -> str | None:
    """Set the plan's traitor call once the rest is chosen, and leave the commit to its owner."""
    plan = position.battle.plan(decision.seat)
    if plan.editing == "treason":
        return f"treason:{wanted}"
    return "change:treason" if not plan.editing and plan.treason != wanted else None


def _helpful_card(position: Position, decision: Decision) -> str:
    """A card that turns the battle, guards a lead that a rival's card could overturn, or cuts the cost."""
    seat, catalog = decision.seat, position.catalog
    rival = position.battle.rival(seat).seat
    wins_ties = position.battle.index(seat) == 0
    threat = max(market_card_bonus(catalog, card, not wins_ties) for card in catalog.market)
    threat = threat if position.sides[rival].market_cards else 0

    def worth(option_id: str) -> tuple[bool, bool, int, bool]:
        mine, theirs = forecast(position, seat, option_id.partition(":")[2])
        margin = mine.total - theirs.total - threat
        safe = margin >= 0 if wins_ties else margin > 0
        saved = mine.withdrawn + (1 if mine.leader == "saved" and not mine.won else 0)
        return mine.won, safe, saved, option_id == "pass"

    return max(decision.ids, key=worth)


def _forbid_likeliest_weapon(position: Position, seat: int) -> str:
    """Forbid the commonest weapon that the seat's best defence would leave it open to."""
    cards = position.catalog.battle
    held = {cards[card].type for card in position.sides[seat].battle_cards if cards[card].slot == "defence"}
    gone = [*position.state.battle_deck.discards, *position.sides[seat].battle_cards]
    danger = {
        kind: sum(
            c.copies - gone.count(key) for key, c in cards.items() if c.slot == "weapon" and c.type == kind
        )
        for kind in WEAPON_TYPES
    }
    by_danger = sorted(danger, key=lambda kind: -danger[kind])
    stopped = next((kind for kind in by_danger if kind in held), "")
    return f"forbid:{next(kind for kind in by_danger if kind != stopped)}"
