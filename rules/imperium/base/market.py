"""Acquiring cards, and `Market`: what a Reveal turn can buy with one currency.

An offer is written as the card's key. If it lies in a `Display`, that one's key and a colon come first.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from rules.imperium import where
from rules.imperium.base.decks import AFFECT_DECK, AFFECT_RESHUFFLE
from rules.imperium.base.resources import spend
from rules.imperium.pack.catalog import SPICE_MUST_FLOW
from rules.imperium.pack.schema import Card, Contract
from rules.imperium.play import Play
from rules.imperium.state import NOBODY, Player, Step
from rules.imperium.steps import SKIP, Fact, OptionText, Question
from rules.imperium.text.card_text import card_summary, factions_text
from rules.imperium.text.player_text import abilities_set_off, outcomes_text
from rules.imperium.vocabulary import ANY_AMOUNT, Vocabulary

WORDS = Vocabulary(__name__)

TAKE_FROM_ROW: set[str] = set()
"""The gains that choose a card of the Imperium Row. Other files add theirs with `Vocabulary.add_to`."""


class Market(NamedTuple):
    verb: str
    """Of the options that buy from it."""
    heading: str
    """Over those options on a panel."""
    goods: str
    currency: str
    rule: str
    """The reference's entry for it."""
    cost: Callable[[Card], int | None]
    """A card's printed cost, if it is sold here."""
    prices: Callable[[Play, Player], dict[str, int]]
    """What is on offer to this player, and for how much."""
    funds: Callable[[Play, Player], int]
    funded_by: tuple[str, ...]
    """The gains that can add to the funds."""
    buy: Callable[[Play, Player, str, int], None]
    """Pays this price for the offer, and acquires it."""
    describe: Callable[[Play, Player, str, int], OptionText]
    amount_text: Callable[[int], str]

    def options(self, g: Play, p: Player) -> list[str]:
        return buy_options(self.prices(g, p), self.funds(g, p), self.verb)


def markets(g: Play) -> Mapping[str, Market]:
    """By verb."""
    found = {IMPERIUM.verb: IMPERIUM}
    for each in g.catalog.hooks.markets:
        found[each.verb] = each
    return found


def purchases(g: Play, p: Player) -> list[str]:
    """The option ids of all that this player can pay for, market by market."""
    ids = IMPERIUM.options(g, p)
    for each in g.catalog.hooks.markets:
        ids += each.options(g, p)
    return ids


def offers_of(g: Play, p: Player, card: str) -> list[tuple[Market, str, int]]:
    """Each offer of this card in any market, with its price."""
    return [
        (each, offer, price)
        for each in markets(g).values()
        for offer, price in each.prices(g, p).items()
        if card_of(offer) == card
    ]


def card_of(offer: str) -> str:
    return offer.rpartition(":")[2]


def offers(g: Play, p: Player) -> dict[str, int]:
    """What this player could acquire, each with its printed cost."""
    state, costs = g.state, g.catalog.costs
    found = {card: costs[card] or 0 for card in state.row}
    for card, left in state.reserve.items():
        printed = costs[card]
        if left and printed is not None:
            found[card] = printed
    for key, display in g.catalog.card_rules.displays.items():
        for card in display.cards(g, p):
            found[f"{key}:{card}"] = costs[card] or 0
    return found


def prices(g: Play, p: Player) -> dict[str, int]:
    """What this player could acquire, each with its cost in persuasion after discounts."""
    found = offers(g, p)
    for rule in g.catalog.card_rules.card_discounts:
        for offer, less in rule(g, p).items():
            if less and offer in found:
                found[offer] = max(0, found[offer] - less)
    return found


def buy_options(found: dict[str, int], limit: int, verb: str = "buy") -> list[str]:
    """The option ids of the offers that cost no more than `limit`, the most expensive first."""
    if not found or min(found.values()) > limit:
        return []
    ranked = sorted(found, key=found.__getitem__, reverse=True)
    return [f"{verb}:{offer}" for offer in ranked if found[offer] <= limit]


def _buy(g: Play, p: Player, offer: str, price: int) -> None:
    g.state.turn.persuasion -= price
    acquire(g, p, offer, verb="buys")


IMPERIUM = Market(
    verb="buy",
    heading="Buy",
    goods="Cards",
    currency="persuasion",
    rule="buying-cards",
    cost=lambda card: card.cost,
    prices=prices,
    funds=lambda g, p: g.state.turn.persuasion,
    funded_by=("persuasion",),
    buy=_buy,
    describe=lambda g, p, offer, price: describe_offer(g, offer, price, p),
    amount_text=lambda n: f"{n} persuasion",
)


def describe_offer(g: Play, offer: str, price: int | None, buyer: Player | None = None) -> OptionText:
    """With a `buyer`, it tells what acquiring the card now would give them."""
    key = card_of(offer)
    card, bonus = g.catalog.cards[key], None
    if buyer:
        gains = [outcomes_text(g, buyer, card.acquire, f"card.{key}")]
        gains += abilities_set_off(g, buyer, "spice_must_flow") if key == SPICE_MUST_FLOW else []
        bonus = "; ".join(filter(None, gains))
    name, text = card.name, ". ".join(filter(None, [factions_text(card), card_summary(card, acquire=bonus)]))
    display = g.catalog.card_rules.displays.get(offer.partition(":")[0])
    notes = [str(price) if price is not None else "", display.name if display else ""]
    note = ", ".join(filter(None, notes))
    return f"{name} ({note})" if note else name, text


def is_immediate(contract: Contract) -> bool:
    """Whether taking this contract completes it."""
    return not (contract.space or contract.harvest or contract.event)


def without_one(things: tuple[str, ...], thing: str) -> tuple[str, ...]:
    place = things.index(thing)
    return things[:place] + things[place + 1 :]


def take_from_row(g: Play, card: str, start: int = 0) -> None:
    """Remove a card from the Imperium Row, and refill its place."""
    state = g.state
    place = state.row.index(card, start)
    if state.imperium_deck:
        state.row[place] = state.imperium_deck.pop()
        name = g.catalog.cards[state.row[place]].name
        if state.turn.seat == NOBODY:
            g.announce("row", f"{name} joins the Imperium Row.", uncovers=True)
        else:
            g.say(state.players[state.turn.seat], "row", f"refills the Row with {name}", uncovers=True)
    else:
        del state.row[place]


def acquire(g: Play, p: Player, offer: str, to: str = "discard", verb: str = "acquires") -> None:
    state = g.state
    place, _, card = offer.rpartition(":")
    where = {"discard": "", "hand": " to their hand", "deck": " to the top of their deck"}[to]
    g.say(p, "acquire", f"{verb} {g.catalog.cards[card].name}{where}")
    if place:
        g.catalog.card_rules.displays[place].remove(g, p, card)
    elif card in state.reserve:
        state.reserve[card] -= 1
    else:
        take_from_row(g, card)
    receive(g, p, card, to)


def receive(g: Play, p: Player, card: str, to: str = "discard") -> None:
    """Give the player an acquired card, which has been taken from its place."""
    state = g.state
    {"discard": p.discard, "hand": p.hand, "deck": p.deck}[to].append(card)
    if to == "deck":
        p.known_top += 1
    if state.turn.seat == p.seat:
        state.turn.acquired += (card,)
    g.fire(p, "acquire")
    if card == SPICE_MUST_FLOW:
        g.fire(p, "spice_must_flow")
    g.resolve(p, g.catalog.cards[card].acquire, f"card.{card}")
    if to == "discard" and any(rule(g, p, g.catalog.cards[card]) for rule in g.catalog.card_rules.to_deck):
        g.push("stack_deck", p, source=f"card.{card}")


def is_revealing(g: Play, p: Player, n: int = 0) -> bool:
    return g.state.turn.stage == "reveal" and g.state.turn.seat == p.seat


class PutOnDeck(Question, words=WORDS):
    kind = "stack_deck"
    picture = "row"
    asks = "Put it on top of your deck?"
    declines = "Leave it in the discard pile"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        return ("accept", SKIP)

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        p.deck.append(p.discard.pop())
        p.known_top += 1
        g.say(p, "acquire", "puts it on top of their deck")

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        return "On top of my deck", ""


class Acquire(Question, words=WORDS):
    """By an effect. `n` is the highest cost; `data` is the destination, then `exact`, `row` or `solari`."""

    kind = "acquire"
    picture = "row"
    asks = "Acquire which card?"
    declines = "Acquire nothing"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        found = offers(g, p)
        if "exact" in step.data:
            found = {offer: cost for offer, cost in found.items() if cost == step.n}
        if "row" in step.data:
            found = {offer: cost for offer, cost in found.items() if offer in g.state.row}
        ids = buy_options(found, step.n)
        return [*ids, SKIP] if "solari" in step.data else ids

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        if "solari" in step.data:
            spend(g, p, "solari", offers(g, p)[choice])
        acquire(g, p, choice, step.data[0])

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        price = g.catalog.cards[card_of(choice)].cost if "solari" in step.data else None
        return describe_offer(g, choice, price, p)

    def facts(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> Sequence[Fact | str]:
        return (Fact.RESOURCES,) if "solari" in step.data else ()


def register_acquire_word(
    words: Vocabulary, name: str, phrase: str, *data: str, amounts: range = ANY_AMOUNT
) -> None:
    def possible(g: Play, p: Player, n: int) -> bool:
        return any(cost == n if "exact" in data else cost <= n for cost in offers(g, p).values())

    @words.gain(
        name,
        phrase,
        drawback=True,
        asks=True,
        useful=possible,
        where=(where.FOR_PERSON,),
        amounts=amounts,
        scales=False,
    )
    def run(g: Play, p: Player, n: int, source: str) -> None:
        g.push("acquire", p, n, source, data)

    words.add_to(TAKE_FROM_ROW, name)


register_acquire_word(WORDS, "acquire", "acquire a card that costs {n} or less", "discard")
register_acquire_word(
    WORDS, "acquire_to_deck", "acquire a card that costs {n} or less, to the top of your deck", "deck"
)


def register_reserve_word(words: Vocabulary, name: str, phrase: str, card: str) -> None:
    def could_be_drawn(g: Play, p: Player, n: int) -> bool:
        rules, piece = g.catalog.card_rules.to_deck, g.catalog.cards.get(card)
        return piece is not None and any(rule(g, p, piece) for rule in rules) and g.is_pending(("draw",))

    @words.gain(name, phrase, waits=could_be_drawn, where=(where.FOR_PERSON,))
    def run(g: Play, p: Player, n: int, source: str) -> None:
        if g.state.reserve.get(card):
            acquire(g, p, card)

    @words.says(name)
    def text(g: Play, p: Player, n: int, source: str) -> str | None:
        return None if g.state.reserve.get(card) else f"no {g.catalog.name(f'card.{card}')} card is left"


def copies_owned(p: Player, card: str) -> int:
    return sum(zone.count(card) for zone in (p.deck, p.hand, p.played, p.revealed, p.discard, [p.planned]))


WORDS.condition("revealing", "it is your Reveal turn", is_revealing, where=(where.IN_REVEAL,))
WORDS.condition(
    "spice_must_flow",
    "you own {n}+ The Spice Must Flow",
    lambda g, p, n: copies_owned(p, SPICE_MUST_FLOW) >= n,
)
WORDS.trigger("acquire", "each time you acquire a card", where=(where.KEPT_BY_PERSON,))
WORDS.trigger("spice_must_flow", "when you acquire The Spice Must Flow", where=(where.KEPT_BY_PERSON,))
WORDS.add_to(AFFECT_RESHUFFLE, "acquire")
WORDS.add_to(AFFECT_DECK, "acquire_to_deck")
