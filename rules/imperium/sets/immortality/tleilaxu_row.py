"""The Tleilaxu Row, whose cards are bought with specimens."""

from collections.abc import Sequence

from rules.imperium import where
from rules.imperium.base import decks, market
from rules.imperium.card_rules import CardRule
from rules.imperium.pack.schema import TLEILAXU, TLEILAXU_ROW, Card
from rules.imperium.play import Play
from rules.imperium.sets.immortality import specimens
from rules.imperium.sets.immortality.tracks import WITH_BOARD, genes
from rules.imperium.state import NOBODY, Player, Step
from rules.imperium.steps import SKIP, Fact, OptionText, Question
from rules.imperium.text.card_text import brief
from rules.imperium.text.player_text import outcomes_text
from rules.imperium.vocabulary import Vocabulary

WORDS = Vocabulary(__name__)

ROW_SIZE = 2


def deal(g: Play) -> None:
    deck = g.chance.shuffle(g.catalog.pile(TLEILAXU), "Tleilaxu deck")
    g.state.tleilaxu_row, g.state.tleilaxu_deck = tuple(deck[-ROW_SIZE:]), tuple(deck[:-ROW_SIZE])


def prices(g: Play, p: Player | None = None) -> dict[str, int]:
    """Each card of the Row with its cost in specimens, Reclaimed Forces last."""
    cards = (*g.state.tleilaxu_row, *g.catalog.pile(TLEILAXU_ROW))
    return {card: g.catalog.cards[card].specimens or 0 for card in cards}


def take_from_row(g: Play, card: str) -> None:
    """Remove a card from the Tleilaxu Row, and refill its place."""
    state = g.state
    place = state.tleilaxu_row.index(card)
    new, state.tleilaxu_deck = state.tleilaxu_deck[-1:], state.tleilaxu_deck[:-1]
    state.tleilaxu_row = state.tleilaxu_row[:place] + new + state.tleilaxu_row[place + 1 :]
    if not new:
        return
    name = g.catalog.cards[new[0]].name
    if state.turn.seat == NOBODY:
        g.announce("tleilaxu_row", f"{name} joins the Tleilaxu Row.", uncovers=True)
    else:
        buyer = state.players[state.turn.seat]
        g.say(buyer, "tleilaxu_row", f"refills the Tleilaxu Row with {name}", uncovers=True)


def _buy(g: Play, p: Player, key: str, price: int) -> None:
    card = g.catalog.cards[key]
    g.say(p, "acquire", f"buys {card.name}")
    specimens.pay(g, p, price)
    if card.pile == TLEILAXU:
        take_from_row(g, key)
        market.receive(g, p, key)
    else:
        g.fire(p, "acquire")
        g.resolve(p, card.acquire, f"card.{key}")


def _describe(g: Play, p: Player, key: str, price: int) -> OptionText:
    card = g.catalog.cards[key]
    label = f"{card.name} ({specimens.amount_text(price)})"
    if card.pile == TLEILAXU:
        return label, market.describe_offer(g, key, None, p)[1]
    # The specimens that pay for it are in the supply by the time it recruits.
    paid = g.copy()
    paid.host(paid.state.players[p.seat]).supply += price
    gives = outcomes_text(paid, paid.state.players[p.seat], card.acquire, f"card.{key}")
    return label, f"No card, but {brief(gives)}"


MARKET = market.Market(
    verb="tleilaxu",
    heading="Buy with specimens",
    goods="Tleilaxu cards",
    currency="specimens",
    rule="tleilaxu-cards",
    cost=lambda card: card.specimens,
    prices=prices,
    funds=lambda g, p: g.host(p).specimens,
    funded_by=("specimen", "research"),
    buy=_buy,
    describe=_describe,
    amount_text=specimens.amount_text,
)


def _may_go_on_deck(g: Play, p: Player, card: Card) -> bool:
    return card.pile == TLEILAXU and genes(g, p) >= 1


FIRST_MARKER = CardRule(to_deck=_may_go_on_deck)


@WORDS.gain(
    "buy_tleilaxu",
    "you may acquire a card of the Tleilaxu Row, paying its cost",
    drawback=True,
    asks=True,
    where=(WITH_BOARD, where.FOR_PERSON),
)
def _buy_tleilaxu(g: Play, p: Player, n: int, source: str) -> None:
    g.push("buy_tleilaxu", p, source=source)


class BuyTleilaxu(Question, words=WORDS):
    kind = "buy_tleilaxu"
    picture = "row"
    needs = (Fact.RESOURCES,)
    asks = "Buy which card of the Tleilaxu Row?"
    declines = "Buy nothing"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        return [*MARKET.options(g, p), SKIP]

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        _buy(g, p, choice, prices(g)[choice])

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        return _describe(g, p, choice, prices(g)[choice])


WORDS.add_to(decks.AFFECT_DECK, "buy_tleilaxu")
