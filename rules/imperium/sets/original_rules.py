"""The original game's cards and Leaders that change where an Agent may go, or what a card costs."""

from rules.imperium import where
from rules.imperium.base import access, market
from rules.imperium.card_rules import Barrier, CardRule, Icons, Passing
from rules.imperium.pack.catalog import SPICE_MUST_FLOW
from rules.imperium.pack.schema import Card
from rules.imperium.play import Play
from rules.imperium.sets import set_aside
from rules.imperium.state import Agent, Player
from rules.imperium.vocabulary import Vocabulary

WORDS = Vocabulary(__name__)

WORDS.trait(
    "any_agent",
    "it sends any one of your Agents, even from the board, to any space, even an occupied one",
    where=(where.ON_CARD,),
)
WORDS.trait("eyes_everywhere", "opponents' Agents do not block you from Landsraad or City spaces")
WORDS.trait("landsraad_discount", "Landsraad spaces cost you {n} Solari less")
WORDS.trait(
    "acquires_to_deck", "in your Reveal turn you may put each card that you acquire on top of your deck"
)


def _any_space(g: Play, p: Player, card: Card, icons: Icons) -> Icons:
    return access.EVERY_ICON if "any_agent" in card.traits else icons


def _agents_on_board(g: Play, p: Player, card: Card) -> list[str]:
    """A Commander's must point to the activated Ally."""
    if "any_agent" not in card.traits:
        return []
    places = access.spaces_with_agent(g, p)
    if not p.commander:
        return places
    arrow = Agent(p.seat, "left" if g.allies(p)[0].seat == p.ally else "right")
    return [key for key in places if arrow in g.state.agents[key]]


KWISATZ_HADERACH = CardRule(
    "any_agent",
    icons=_any_space,
    passes=lambda g, p, key, card: Passing.EVERYONE if "any_agent" in card.traits else Passing.NOBODY,
    placed_agents=_agents_on_board,
)


def _lift_voice(g: Play, p: Player, card: Card) -> None:
    p.barred = ()


THE_VOICE = CardRule(
    "voice",
    barrier=Barrier(
        "voice",
        lambda g, p: p.barred,
        "The Voice has closed {space} to your next Agent.",
        "the-voice",
    ),
    sent=_lift_voice,
)


def _eyes_everywhere(g: Play, p: Player, key: str, card: Card) -> Passing:
    passes = g.catalog.spaces[key].icon in ("landsraad", "city") and g.trait(p, "eyes_everywhere")
    return Passing.OPPONENTS if passes else Passing.NOBODY


def _landsraad_discount(g: Play, p: Player, key: str, resource: str, card: Card | None) -> int:
    applies = resource == "solari" and g.catalog.spaces[key].icon == "landsraad"
    return g.trait(p, "landsraad_discount") if applies else 0


def _recruitment_mission(g: Play, p: Player, card: Card) -> bool:
    return market.is_revealing(g, p) and g.trait(p, "acquires_to_deck") > 0


RULES = (
    KWISATZ_HADERACH,
    THE_VOICE,
    CardRule("eyes_everywhere", passes=_eyes_everywhere),
    CardRule("landsraad_discount", discount=_landsraad_discount),
    CardRule("spice_must_flow_discount", card_discount=lambda g, p: {SPICE_MUST_FLOW: g.state.turn.discount}),
    CardRule("acquires_to_deck", to_deck=_recruitment_mission),
    set_aside.RULE,
)
