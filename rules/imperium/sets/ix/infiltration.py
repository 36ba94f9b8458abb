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


for _icon, _trait in TRAITS.items():
    WORDS.trait(
        _trait, f"others' Agents do not block it from {ICON_NAMES[_icon]} spaces", where=(where.ON_CARD,)
    )
WORDS.flag(
    "invade",
    "others' Agents do not block your Agent this turn",
    where=(where.BEFORE_AGENT,),
)
CARD_RULES = (
    *(CardRule(trait, passes=_infiltrates) for trait in TRAITS.values()),
    CardRule("invade", passes=_invades),
)
