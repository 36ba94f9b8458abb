"""Buying Tech tiles, for Rise of Ix and for Bloodlines' Tech module, and that module's own words."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from rules.core.errors import IllegalMove
from rules.core.text import counted, listed
from rules.imperium import where
from rules.imperium.base import spies, units
from rules.imperium.base.decks import AFFECT_RESHUFFLE, trash_ability
from rules.imperium.base.influence import POINT_AT, SET_OFF_BY_INFLUENCE, raise_each
from rules.imperium.base.resolving import MAY_BUY_A_TILE, QUIET_WORDS, WORDS_BY_FACT, affords
from rules.imperium.base.resources import spend
from rules.imperium.effects import Effect
from rules.imperium.module import Module, Status
from rules.imperium.pack.catalog import Catalog
from rules.imperium.pack.schema import FACTIONS, RESOURCE_NAMES
from rules.imperium.play import Play
from rules.imperium.state import Player, State, Step
from rules.imperium.steps import Fact, OptionText, Question
from rules.imperium.text.card_text import piece_text, words_text
from rules.imperium.text.lines import (
    labelled,
    names_with_text,
    section,
)
from rules.imperium.view import HIDDEN, Unseen, filled, hidden
from rules.imperium.vocabulary import COSTS, Vocabulary

WORDS = Vocabulary(__name__)

STACKS = 3


BUYING_WORDS = ("acquire_tech", "acquire_tech_for_solari", "freighter")
"""The words that can lead to a purchase."""
_PROJECT = "project"


class Payment(NamedTuple):
    returned: int
    """How many Negotiators."""
    currency: str
    amount: int


def describe_tile(g: Play, key: str) -> OptionText:
    text = piece_text(g.catalog, f"tech.{key}")
    return g.catalog.tech[key].name, text.replace("When acquired", "Bonus")


def tile_price(g: Play, p: Player, key: str, discount: int) -> int:
    if p.seated and "ix" not in g.catalog.modules:
        # This discount is the Ixian Embassy's.
        discount += 1
    if key == p.project:
        discount += 1
    return max(0, g.catalog.tech[key].cost - discount)


def face_up_tiles(g: Play) -> list[str]:
    return [stack[-1] for stack in g.state.tech_stacks if stack]


def currencies_of(step: Step) -> tuple[str, ...]:
    return ("spice", "solari") if "solari" in step.data else ("spice",)


def _means(g: Play, p: Player, key: str, currency: str) -> int:
    """What is left for a tile's price once its extra cost, if it has one, is paid."""
    held: int = getattr(p, currency)
    for name, n in g.catalog.tech[key].pay:
        if name == currency:
            held -= n
    return held


def payments(g: Play, p: Player, key: str, discount: int, currencies: Sequence[str]) -> list[Payment]:
    """The ways in which this player can pay for a tile. The cheapest that wastes no Negotiator is first."""
    price = tile_price(g, p, key, discount)
    counts = sorted(range(g.host(p).negotiators + 1), key=lambda n: (n > price, abs(price - n)))
    return [
        Payment(n, currency, max(0, price - n))
        for currency in currencies
        for n in counts
        if _means(g, p, key, currency) >= price - n and (price > n or currency == currencies[0])
    ]


def affordable_tiles(g: Play, p: Player, discount: int, currencies: Sequence[str] = ("spice",)) -> list[str]:
    on_offer = [*face_up_tiles(g), p.project] if p.project else face_up_tiles(g)
    negotiators = g.host(p).negotiators
    means = max([getattr(p, currency) for currency in currencies]) + negotiators
    return [
        key
        for key in on_offer
        if (price := tile_price(g, p, key, discount)) <= means
        and affords(g, p, g.catalog.tech[key].pay, "")
        and any(price <= _means(g, p, key, currency) + negotiators for currency in currencies)
    ]


def take_top_tile(g: Play, key: str) -> None:
    state = g.state
    stack = next(stack for stack in state.tech_stacks if stack[-1:] == (key,))
    state.tech_stacks = tuple(other[:-1] if other is stack else other for other in state.tech_stacks)
    if len(stack) > 1:
        g.announce("tech", f"The Tech tile {g.catalog.tech[stack[-2]].name} is turned up.", uncovers=True)


def buy_tile(g: Play, p: Player, key: str, discount: int, returned: int = 0, currency: str = "spice") -> None:
    """`returned` is how many of the host's Negotiators help to pay."""
    tile, source = g.catalog.tech[key], f"tech.{key}"
    if returned:
        host = g.host(p)
        host.negotiators -= returned
        host.supply += returned
        g.say_merged(host, "returns", counted(returned, "Negotiator"))
    spend(g, p, currency, tile_price(g, p, key, discount) - returned)
    if tile.pay:
        # An extra cost is paid before the next tile is seen.
        g.push("take_tile", p, source=source)
        g.push("do", p, source=source, effect=Effect(pay=tile.pay))
    else:
        _take_tile(g, p, Step("take_tile", p.seat, source=source))


@WORDS.task("take_tile")
def _take_tile(g: Play, p: Player, step: Step) -> None:
    source, key = step.source, step.source.removeprefix("tech.")
    tile = g.catalog.tech[key]
    g.say(p, "tech", f"acquires the Tech tile {tile.name}", uncovers="sees_top" in tile.traits)
    if key == p.project:
        p.project = ""
    else:
        take_top_tile(g, key)
        g.automa.after_tile_taken(g)
    g.add_ability(p, source)
    g.resolve(p, (tile.rival or {}).get("acquire", ()) if p.automated else tile.acquire, source)


def _may_buy(g: Play, p: Player, discount: int, *currencies: str) -> bool:
    """Out of turn, the owner of a secret project is always asked, so as not to show what it costs."""
    return bool((p.project and g.state.turn.seat != p.seat) or affordable_tiles(g, p, discount, currencies))


@WORDS.gain(
    "acquire_tech",
    "acquire a Tech tile for {n} spice less",
    question="tech",
    drawback=True,
    asks=True,
    useful=lambda g, p, n: _may_buy(g, p, n, "spice"),
    amounts=range(3),
    without_amount="acquire a Tech tile",
)
def _acquire_tech(g: Play, p: Player, n: int, source: str) -> None:
    if p.project and g.state.turn.seat == p.seat and affordable_tiles(g, p, n) == [p.project]:
        # Anyone can see that they cannot pay for another tile.
        g.say(p, "tech", "turns to their secret project")
    g.push("tech", p, n, source)


@WORDS.gain(
    "acquire_tech_for_solari",
    "acquire a Tech tile, for either spice or as many Solari",
    question="tech",
    drawback=True,
    asks=True,
    useful=lambda g, p, n: _may_buy(g, p, n, "spice", "solari"),
    amounts=range(1),
)
def _acquire_tech_for_solari(g: Play, p: Player, n: int, source: str) -> None:
    g.push("tech", p, n, source, ("solari",))


@WORDS.says("acquire_tech")
def _acquire_tech_text(g: Play, p: Player, n: int, source: str) -> str | None:
    """The Ixian Embassy is open at every Landsraad space, so it is told only where it can be used."""
    return "" if source.startswith("rule.") and not n and not affordable_tiles(g, p, n) else None


class BuyTile(Question, words=WORDS):
    """`n` is the discount. `data` has `solari` if that may pay instead of spice."""

    kind = "tech"
    combined_label = "{}"
    needs = (Fact.RESOURCES,)
    picture = "row"
    asks = "Acquire which Tech tile?"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        return [f"tech:{key}" for key in affordable_tiles(g, p, step.n, currencies_of(step))]

    def obvious(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> bool:
        return False

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        # Anyone else who is buying at the same time must wait, or both could pay for one tile.
        g.together = False
        first, *others = payments(g, p, choice, step.n, currencies_of(step))
        if others:
            g.push(
                "tech_payment",
                p,
                step.n,
                step.source,
                (_PROJECT if choice == p.project else choice, *step.data),
            )
        else:
            buy_tile(g, p, choice, step.n, first.returned, first.currency)

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        name, text = describe_tile(g, choice)
        ways = payments(g, p, choice, step.n, currencies_of(step))
        currencies = " or ".join(RESOURCE_NAMES[each] for each in currencies_of(step))
        price = f"{tile_price(g, p, choice, step.n)} {currencies}"
        # The label must fit a phone's button. The next question has the ways to pay, if there are several.
        if len(ways) == 1 and ways[0].returned:
            text = f"You pay {_payment_text(ways[0])}. {text}"
        elif len(ways) == 1:
            price = _payment_text(ways[0])
        secret = ", your secret project" if choice == p.project else ""
        return f"{name} ({price}{secret})", text

    def refusal(self, g: Play, p: Player, step: Step, option_id: str) -> IllegalMove | None:
        key = option_id.removeprefix("tech:")
        if key not in g.catalog.tech:
            return None
        tile = g.catalog.tech[key]
        if key != p.project and key not in face_up_tiles(g):
            return IllegalMove(f"{tile.name} is not on top of a stack.", "tech")
        shares_a_currency = any(name in currencies_of(step) for name, _ in tile.pay)
        if shares_a_currency or not affords(g, p, tile.pay, ""):
            return IllegalMove(f"To acquire {tile.name} you must also {words_text(tile.pay, COSTS)}.", "tech")
        held = [f"{getattr(p, currency)} {RESOURCE_NAMES[currency]}" for currency in currencies_of(step)]
        negotiators = g.host(p).negotiators
        means = " or ".join(held) + (f", and {counted(negotiators, 'Negotiator')}" if negotiators else "")
        return IllegalMove(f"{tile.name} costs {tile_price(g, p, key, step.n)}; you have {means}.", "tech")


def _payment_text(way: Payment) -> str:
    price = f"{way.amount} {RESOURCE_NAMES[way.currency]}"
    return f"{price} and {counted(way.returned, 'Negotiator')}" if way.returned else price


class PayForTile(Question, words=WORDS):
    """Like `BuyTile`, with the tile first in `data`. A secret project is not named there."""

    kind = "tech_payment"
    needs = (Fact.RESOURCES,)

    def tile(self, p: Player, step: Step) -> str:
        return p.project if step.data[0] == _PROJECT else step.data[0]

    def ways(self, g: Play, p: Player, step: Step) -> dict[str, Payment]:
        return {
            str(way.returned) if way.currency == "spice" else f"{way.returned}:{way.currency}": way
            for way in payments(g, p, self.tile(p, step), step.n, currencies_of(step))
        }

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        return [f"return:{choice}" for choice in self.ways(g, p, step)]

    def obvious(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> bool:
        return False

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        way = self.ways(g, p, step)[choice]
        buy_tile(g, p, self.tile(p, step), step.n, way.returned, way.currency)

    def prompt(self, g: Play, p: Player, step: Step) -> str:
        name = "your secret project" if step.data[0] == _PROJECT else g.catalog.tech[step.data[0]].name
        return f"Pay for {name} with what?"

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        return _payment_text(self.ways(g, p, step)[choice]), ""

    def usual(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> str:
        return "" if "solari" in step.data else ids[0]


@WORDS.cost(
    "flip",
    "flip this tile until next round",
    lambda g, p, n, source: source not in p.flipped,
    where=(where.ON_TILE,),
)
def _flip(g: Play, p: Player, n: int, source: str) -> None:
    p.flipped += (source,)
    g.say(p, "tech", f"flips {g.catalog.name(source)}")


@WORDS.cost("tech", "trash one of your Tech tiles", lambda g, p, n, source: bool(p.held("tech")))
def _pay_tile(g: Play, p: Player, n: int, source: str) -> None:
    g.push("trash_tile", p, source=source)


class TrashTile(Question, words=WORDS):
    kind = "trash_tile"
    asks = "Trash which Tech tile?"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        return [f"tech:{key}" for key in p.held("tech")]

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        trash_ability(g, p, f"tech.{choice}")

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        return describe_tile(g, choice)


@WORDS.cost(
    "remove_spy", "give up a placed spy for the rest of the game", spies.has_spies_placed, takes=("spy",)
)
def _remove_spy(g: Play, p: Player, n: int, source: str) -> None:
    g.push("recall_spy", p, n, source, ("remove",))


@WORDS.gain("lose_all_spice", "lose all your spice", drawback=True)
def _lose_all_spice(g: Play, p: Player, n: int, source: str) -> None:
    if p.spice:
        g.say_merged(p, "loses", f"{p.spice} spice")
        p.spice = 0


@WORDS.gain(
    "airdrop",
    "+{n} troop, deployed straight to the Conflict|+{n} troops, deployed straight to the Conflict",
    waits=units.supply_may_change,
    waits_for_plots=units.supply_may_change,
    where=(where.IN_ROUND,),
)
def _airdrop(g: Play, p: Player, n: int, source: str) -> None:
    if units.deployment_banned(g):
        units.recruit(g, g.host(p), n)
    else:
        units.deploy_from_supply(g, g.host(p), n)


@WORDS.gain(
    "raise_low_influence", "+1 influence with each Faction where you have 0 or 1", starts=SET_OFF_BY_INFLUENCE
)
def _raise_low_influence(g: Play, p: Player, n: int, source: str) -> None:
    raise_each(g, p, [faction for faction in FACTIONS if p.influence[faction] < POINT_AT], source)


@WORDS.gain(
    "secret_project",
    "take one of the three bottom Tech tiles in secret; only you may buy it, for 1 spice less",
    where=(where.ON_LEADER, where.AT_SET_UP, where.with_module("tech")),
)
def _secret_project(g: Play, p: Player, n: int, source: str) -> None:
    g.say(p, "leader", "looks at the bottom Tech tiles", uncovers=True)
    bottoms = listed(g.catalog.tech[stack[0]].name for stack in g.state.tech_stacks)
    g.say_privately(p, f"The bottom tiles, stack by stack, are {bottoms}.")
    g.push("secret_project", p, source=source)


class SecretProject(Question, words=WORDS):
    kind = "secret_project"
    picture = "row"
    asks = "Keep which tile as your secret project?"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        return [f"tech:{stack[0]}" for stack in g.state.tech_stacks]

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        p.project = choice
        g.state.tech_stacks = tuple(
            stack[1:] if stack[0] == choice else stack for stack in g.state.tech_stacks
        )
        g.say(p, "leader", "begins a secret project")

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        name, text = describe_tile(g, choice)
        return f"{name} ({tile_price(g, p, choice, 1)} spice)", text


WORDS.condition("tech", "you own {n}+ Tech tiles", lambda g, p, n: len(p.held("tech")) >= n)
WORDS.condition(
    "tech_within_reach",
    "",
    lambda g, p, n: bool(affordable_tiles(g, g.beneficiary(p), n)),
    otherwise="you cannot pay for any tile",
    amounts=range(3),
)
WORDS.says("airdrop")(units.empty_supply_text)
WORDS.add_to(WORDS_BY_FACT[Fact.RESOURCES], *BUYING_WORDS)
WORDS.add_to(QUIET_WORDS, "pay:flip")
WORDS.add_to(MAY_BUY_A_TILE, *BUYING_WORDS)
WORDS.add_to(AFFECT_RESHUFFLE, *BUYING_WORDS)


def _tile_could_react(g: Play, trigger_name: str) -> bool:
    """Whether a Tech tile with this trigger could still be bought first in this turn."""
    listeners = g.catalog.triggers.get(trigger_name, ())
    if not listeners or not g.is_pending(MAY_BUY_A_TILE):
        return False
    state = g.state
    tiles = [stack[-1] for stack in state.tech_stacks if stack] + [state.players[state.turn.seat].project]
    return any(f"tech.{tile}" in listeners for tile in tiles)


def _set_up(g: Play) -> None:
    tiles = g.chance.shuffle(g.catalog.copies("tech"), "Tech tiles")
    g.state.tech_stacks = tuple(tuple(tiles[stack::STACKS]) for stack in range(STACKS))


def _hide(seen: State, seat: int | None, unseen: Unseen) -> None:
    if not seen.tech_stacks:
        return
    sees_bottom = any(step.kind == "secret_project" and step.seat == seat for step in seen.stack)
    start = 1 if sees_bottom else 0
    unseen.tech += [tile for stack in seen.tech_stacks for tile in stack[start:-1]]
    seen.tech_stacks = tuple(
        (*stack[:start], *hidden(stack[start:-1]), *stack[-1:]) for stack in seen.tech_stacks
    )
    for player in seen.players:
        if player.project and player.seat != seat:
            unseen.tech.append(player.project)
            player.project = HIDDEN


def _deal(state: State, unseen: Unseen, catalog: Catalog, rng: Random) -> None:
    state.tech_stacks = tuple(tuple(filled(stack, unseen.tech)) for stack in state.tech_stacks)
    for player in state.players:
        if player.project == HIDDEN:
            player.project = unseen.tech.pop()


def _on_offer(g: Play) -> list[str]:
    tiles = [g.catalog.tech[key] for key in face_up_tiles(g)]
    sizes = [str(len(stack)) for stack in g.state.tech_stacks if stack and "ix" in g.catalog.modules]
    return [
        labelled("Tech", (f"{tile.name} ({tile.cost} spice)" for tile in tiles)),
        labelled("Tiles left in those stacks", sizes),
    ]


TECH = Module(
    name="tech",
    words=(WORDS,),
    state=("tech_stacks", "players.project", "players.flipped"),
    switches=("tech",),
    is_used=lambda catalog: bool(catalog.tech),
    set_up=_set_up,
    round_state=("flipped",),
    could_react=_tile_could_react,
    hide=_hide,
    deal=_deal,
    status=Status(
        tokens=lambda g, p: ["a secret project" if p.project else ""],
        on_offer=_on_offer,
        secrets=lambda g, p: names_with_text(g, "tech", filter(None, [p.project])),
        holdings=lambda g, p: section("Tech tiles", *names_with_text(g, "tech", p.held("tech"))),
    ),
)
