"""Passing other players' Agents with no spy: infiltration icons, and Invasion Ships."""

from rules.imperium import where
from rules.imperium.card_rules import CardRule, Passing
from rules.imperium.pack.schema import ICON_NAMES, Card
from rules.imperium.play import Play
from rules.imperium.state import Player
from rules.imperium.vocabulary import Vocabulary

WORDS = Vocabulary(__name__)

TRAITS = {icon: f"infiltrates_{icon}" for icon in ICON_NAMES if icon != "spy"}
"""By Agent icon: the trait of a card on which that one is an infiltration icon."""


def _infiltrates(g: Play, p: Player, key: str, card: Card) -> Passing:
    infiltrates = card.traits and TRAITS.get(g.catalog.spaces[key].icon) in card.traits
    return Passing.OTHERS if infiltrates else Passing.NOBODY


def _invades(g: Play, p: Player, key: str, card: Card) -> Passing:
    turn = g.state.turn
    return Passing.OTHERS if "invade" in turn.flags and turn.seat == p.seat else Passing.NOBODY


def _is_worth_flipping(g: Play, p: Player, n: int) -> bool:
    """With no Agent to send, the discard that pays for it may still give something."""
    if p.automated or (g.state.turn.stage == "open" and p.agents):
        return True
    # Every hidden card counts, since to be asked must not show which are in hand. A view names only some.
    cards = map(g.catalog.cards.get, (*p.hand, *p.deck, p.planned))
    return any(card and card.leaving("discarded") for card in cards)


@WORDS.gain(
    "invade",
    "others' Agents do not block your Agent this turn",
    useful=_is_worth_flipping,
    where=(where.BEFORE_AGENT,),
)
def _invade(g: Play, p: Player, n: int, source: str) -> None:
    g.flag("invade")


for _icon, _trait in TRAITS.items():
    WORDS.trait(
        _trait, f"others' Agents do not block it from {ICON_NAMES[_icon]} spaces", where=(where.ON_CARD,)
    )
CARD_RULES = (
    *(CardRule(trait, passes=_infiltrates) for trait in TRAITS.values()),
    CardRule("invade", passes=_invades),
)
