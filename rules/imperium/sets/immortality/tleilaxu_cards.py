"""The Tleilaxu cards' one-of-a-kind effects. Ghola's is in `pairs.py`, and Usurp's in `usurp.py`."""

from rules.imperium import where
from rules.imperium.base import access, agents
from rules.imperium.card_rules import CardRule, Passing
from rules.imperium.pack.schema import Card
from rules.imperium.play import Play
from rules.imperium.sets.immortality.graft import ON_GRAFT, is_grafted, partner_place
from rules.imperium.sets.immortality.pairs import grey_icons_of, pair_played
from rules.imperium.sets.immortality.tracks import WITH_BOARD
from rules.imperium.state import Player
from rules.imperium.text.player_text import gains_text
from rules.imperium.vocabulary import GAINS, Vocabulary

WORDS = Vocabulary(__name__)

WORDS.trait(
    "returns_partner",
    "as your Reveal turn begins, its partner returns from play to your hand",
    where=(where.ON_CARD, WITH_BOARD),
)


def _mark_partners(g: Play, p: Player, card: Card) -> None:
    """A card that has left play is forgotten here, so that it does not return if it is played again."""
    earlier, still_there = list(p.played), []
    for key in g.state.turn.cards:
        if key in earlier:
            earlier.remove(key)
    for key in p.returning:
        if key in earlier:
            earlier.remove(key)
            still_there.append(key)
    if is_grafted(g, p):
        pair = pair_played(g)
        for box, partner in zip(pair.halves, reversed(pair.keys), strict=True):
            if "returns_partner" in box.printed_on.traits:
                still_there.append(partner)
    p.returning = tuple(still_there)


def _return_partners(g: Play, p: Player) -> None:
    for key in p.returning:
        if key in p.played:
            p.played.remove(key)
            p.hand.append(key)
            g.say(p, "draw", f"takes {g.catalog.cards[key].name} back into their hand")
    p.returning = ()


CHAIRDOG = CardRule("returns_partner", sent=_mark_partners, before_reveal=_return_partners)

WORDS.trait("passes_opponents", "others' Agents do not block its Agent", where=(where.ON_CARD,))
INFILTRATOR = CardRule(
    "passes_opponents",
    passes=lambda g, p, key, card: Passing.OTHERS if "passes_opponents" in card.traits else Passing.NOBODY,
)


def _partner_icons(g: Play, p: Player, source: str) -> int:
    """Icons that an effect adds go on the partner, as that suits the player."""
    if not is_grafted(g, p):
        return 0
    box = pair_played(g).halves[partner_place(g, source)]
    card = g.catalog.cards[box.key]
    # Its grey icons are those of its box, and a rule that opens every space gives it no icon.
    traits = {} if access.placed_agents(g, p, card) else card.traits
    printed = card.model_copy(update={"grey_icons": (), "traits": traits})
    return len({*access.icons_of(g, p, printed), *grey_icons_of(g, p, box)})


@WORDS.gain("solari_per_partner_icon", "+{n} Solari for each Agent icon on its partner", where=ON_GRAFT)
def _solari_per_icon(g: Play, p: Player, n: int, source: str) -> None:
    GAINS["solari"].run(g, p, n * _partner_icons(g, p, source), source)


@WORDS.says("solari_per_partner_icon")
def _solari_per_icon_text(g: Play, p: Player, n: int, source: str) -> str | None:
    if not is_grafted(g, p):
        return None
    return gains_text(g, p, (("solari", n * _partner_icons(g, p, source)),), source)


def _agent_is_there(g: Play, p: Player, n: int) -> bool:
    return "recalled_this_agent" not in g.state.turn.flags and any(
        agent.seat == p.seat for agent in g.state.agents.get(g.state.turn.space, ())
    )


@WORDS.gain(
    "recall_this_agent",
    "recall the Agent that you sent this turn",
    asks=True,
    useful=_agent_is_there,
    where=(where.AFTER_AGENT, where.FOR_PERSON),
)
def _recall_this_agent(g: Play, p: Player, n: int, source: str) -> None:
    if _agent_is_there(g, p, n):
        g.flag("recalled_this_agent")
        agents.recall(g, p, g.state.turn.space, latest=True)
