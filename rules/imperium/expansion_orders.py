"""Standing orders for the out-of-turn questions of Rise of Ix and Immortality."""

from collections.abc import Callable, Sequence

from rules.core.orders import Cancel, Follow, Order, OrderMenu
from rules.imperium.base import access
from rules.imperium.base.resolving import branch_label
from rules.imperium.effects import effects_in
from rules.imperium.order_menu import ALL_GAME, NOT_ON_OFFER, make_menu
from rules.imperium.play import Play
from rules.imperium.sets import tech
from rules.imperium.sets.immortality import tleilaxu_row, tracks
from rules.imperium.sets.ix import shipping
from rules.imperium.sets.ix.dreadnoughts import DETONATE
from rules.imperium.state import NOBODY, Player, State, Step
from rules.imperium.steps import SKIP
from rules.imperium.text.card_text import effects_text

COVER = "cover"
ONE_ICON, NO_ICON = "one-icon", "no-icon"
_KEEP, _PLAY = "keep", "play"

Verdict = Follow | Cancel | None


def menus(g: Play, p: Player, reward_words: set[str]) -> list[OrderMenu]:
    """`reward_words` are those of all that this round's Conflict could give the player."""
    found = _reward_menus(g, p, reward_words) + _casualties_menus(g, p)
    if shipping.TRACK in g.catalog.pieces and not p.commander:
        flags = [(key, space.name) for key, space in g.catalog.spaces.items() if space.control]
        choices = [(COVER, "Cover an opponent's marker, or else a free flag"), *flags]
        detail = "When you win with one. You are asked if that flag is taken, or if you could score instead"
        found.append(make_menu("flag", "Dreadnought's space", detail, ALL_GAME, choices))
    leader = g.catalog.leaders.get(p.leader)
    if leader and any("plan_card" in effect.words for effect in effects_in([leader])):
        choices = [(ONE_ICON, "My cheapest with one Agent icon"), (NO_ICON, "My cheapest with no Agent icon")]
        detail = "As each round begins. With no such card, one with the nearest number of icons"
        found.append(make_menu("plan", "Card to set aside", detail, ALL_GAME, choices))
    if tracks.has_tokens(g, p) and (p.team or "research" in reward_words):
        cells = tracks.cells(g)
        ahead = cells[p.research].next
        paths = [(key, f"{key.upper()}, for {effects_text(cells[key].reward)}") for key in ahead]
        detail = "For a step that you take outside your own turn this round"
        found.append(
            make_menu("research", "Research", detail, str(g.state.round), paths if ahead[1:] else ())
        )
    return found


def words_within_reach(g: Play, words: set[str]) -> set[str]:
    """A reward's words, with those of the Shipping track if it moves the Freighter."""
    if "freighter" not in words or shipping.TRACK not in g.catalog.pieces:
        return words
    return words.union(*(effect.words for effect in shipping.rewards(g, shipping.TOP)))


def _reward_menus(g: Play, p: Player, words: set[str]) -> list[OrderMenu]:
    found: list[OrderMenu] = []

    def add(kind: str, title: str, choices: list[tuple[str, str]]) -> None:
        found.append(make_menu(kind, title, "For this Conflict's reward", str(g.state.round), choices))

    if "freighter" in words and shipping.TRACK in g.catalog.pieces:
        spaces = range(1, shipping.TOP + 1)
        add("freighter", "Freighter", [(str(n), f"Advance until space {n}, then recall") for n in spaces])
        lowest = [(effect, branch) for effect in shipping.rewards(g, 1) for branch in effect.choose]
        add("shipping", "Shipping reward", [(branch.tag, branch_label(of, branch)) for of, branch in lowest])
    if "acquire_tech" in words:
        tiles = [(key, g.catalog.tech[key].name) for key in filter(None, [*tech.face_up_tiles(g), p.project])]
        add(
            "tile",
            "Tech tile",
            [(SKIP, "None"), *((key, f"{name}, as cheaply as I can") for key, name in tiles)],
        )
    return found


def _casualties_menus(g: Play, p: Player) -> list[OrderMenu]:
    card = next((key for key in sorted(p.intrigue) if g.catalog.intrigue[key].casualties), "")
    if not card or g.state.phase not in ("turns", "combat"):
        return []
    choices = [(_KEEP, "Keep it")]
    if not p.commander:
        choices.append((f"{_PLAY}:{card}:{SKIP}", "Play it, and buy nothing"))
        choices += [
            (f"{_PLAY}:{card}:{key}", f"Play it, and buy {g.catalog.cards[key].name}")
            for key in (tleilaxu_row.prices(g) if tracks.has_tokens(g, p) else ())
        ]
    detail = "If you lose enough troops in this Conflict"
    return [make_menu("casualties", g.catalog.intrigue[card].name, detail, str(g.state.round), choices)]


def flag_to_cover(g: Play, p: Player, ids: Sequence[str]) -> str:
    """The first flag with an opponent's marker, or else with none, or else with a teammate's or its own."""
    opponents = {other.seat for other in g.opponents(p)}

    def rank(option: str) -> int:
        holder = g.state.control.get(option.partition(":")[2], NOBODY)
        return 0 if holder in opponents else 1 if holder == NOBODY else 2

    return min(ids, key=rank)


def card_to_set_aside(g: Play, p: Player, ids: Sequence[str], wanted: str) -> str:
    def rank(option: str) -> tuple[bool, int, int]:
        card = g.catalog.cards[option.partition(":")[2]]
        icons = len(set(access.icons_of(g, p, card)))
        return wanted == ONE_ICON and not icons, icons, card.cost or card.specimens or 0

    return min(ids, key=rank)


def freighter_move(p: Player, recall_from: int) -> str:
    return shipping.RECALL if p.freighter >= recall_from else shipping.ADVANCE


def is_shipping_reward(state: State, step: Step) -> bool:
    """Whether the question comes from a recall that a Conflict's reward made."""
    return step.source == shipping.TRACK and state.phase == "rewards"


def _pick(option: str, ids: Sequence[str], then: Order | None) -> Verdict:
    return Follow(option, then) if option in ids else Cancel(NOT_ON_OFFER)


def _follow_flag(g: Play, p: Player, step: Step, ids: Sequence[str], order: Order) -> Verdict:
    if step.kind != "dreadnought_flag" or DETONATE in ids:
        return None
    pick = flag_to_cover(g, p, ids) if order.value == COVER else f"flag:{order.value}"
    return Follow(pick, order) if pick in ids else None


def _follow_plan(g: Play, p: Player, step: Step, ids: Sequence[str], order: Order) -> Verdict:
    return Follow(card_to_set_aside(g, p, ids, order.value), order) if step.kind == "plan" else None


def _follow_research(g: Play, p: Player, step: Step, ids: Sequence[str], order: Order) -> Verdict:
    if step.kind != "research" or g.state.turn.seat == p.seat or g.state.phase == "combat":
        return None
    return _pick(f"cell:{order.value}", ids, None)


def _follow_freighter(g: Play, p: Player, step: Step, ids: Sequence[str], order: Order) -> Verdict:
    if step.kind != "freighter" or not step.source.startswith("conflict."):
        return None
    return _pick(freighter_move(p, int(order.value)), ids, order)


def _follow_shipping(g: Play, p: Player, step: Step, ids: Sequence[str], order: Order) -> Verdict:
    if step.kind != "effect" or not is_shipping_reward(g.state, step):
        return None
    return next((Follow(each, order) for each in ids if each.partition(":")[2] == order.value), None)


def _follow_tile(g: Play, p: Player, step: Step, ids: Sequence[str], order: Order) -> Verdict:
    if not (is_shipping_reward(g.state, step) or step.source.startswith("conflict.")):
        return None
    if step.kind == "tech_payment":
        return Follow(ids[0]) if tech.PayForTile().tile(p, step) == order.value else None
    if step.kind == "tech":
        return _pick(f"tech:{order.value}", ids, order)
    discount = dict(step.effect.gain).get("acquire_tech") if step.kind == "effect" and step.effect else None
    if discount is None:
        return None
    if order.value == SKIP:
        return _pick(SKIP, ids, order)
    if order.value not in tech.affordable_tiles(g, p, discount):
        return Cancel("That tile is gone, or you cannot pay for it.")
    return _pick("accept", ids, order)


def _follow_casualties(g: Play, p: Player, step: Step, ids: Sequence[str], order: Order) -> Verdict:
    if order.value == _KEEP:
        return Follow("pass", order, tell=True) if step.kind == "casualties" else None
    _, card, purchase = order.value.split(":")
    if step.kind == "casualties":
        play = f"intrigue:{card}"
        return Follow(play, order) if play in ids else Follow("pass", tell=True) if len(ids) == 1 else None
    if step.kind != "buy_tleilaxu" or step.source != f"intrigue.{card}":
        return None
    return _pick(SKIP if purchase == SKIP else f"{tleilaxu_row.MARKET.verb}:{purchase}", ids, order)


FOLLOWERS: dict[str, Callable[[Play, Player, Step, Sequence[str], Order], Verdict]] = {
    "flag": _follow_flag,
    "plan": _follow_plan,
    "research": _follow_research,
    "freighter": _follow_freighter,
    "shipping": _follow_shipping,
    "tile": _follow_tile,
    "casualties": _follow_casualties,
}
"""By the kind of order."""
