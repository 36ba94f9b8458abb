"""Rise of Ix's one-of-a-kind Imperium cards."""

from collections.abc import Sequence

from rules.core.text import counted
from rules.imperium import where
from rules.imperium.base import access, units
from rules.imperium.card_rules import CardRule
from rules.imperium.pack.schema import Card
from rules.imperium.play import Play
from rules.imperium.sets.original import RemoveOpposingTroop, troops_deployed
from rules.imperium.state import Player, Step
from rules.imperium.steps import SKIP, Fact
from rules.imperium.vocabulary import Vocabulary

WORDS = Vocabulary(__name__)


def icons_under_agents(g: Play, p: Player) -> list[str]:
    """The icon of the space of each of this player's Agents on the board."""
    spaces = g.catalog.spaces
    return [
        spaces[key].icon
        for key in access.spaces_with_agent(g, p)
        for agent in g.state.agents[key]
        if agent.seat == p.seat and key in spaces
    ]


def _opposing_units(g: Play, p: Player) -> list[str]:
    """Those that can be made to retreat, each kind as `seat:mix`."""
    return [
        f"{opponent.seat}:{units.mix_id({unit: 1})}"
        for opponent in g.opponents(p)
        for unit in units.able_to_retreat(g, opponent)
    ]


@WORDS.gain(
    "ambush",
    "you may make an opponent's unit retreat|you may make up to {n} of the opponents' units retreat",
    asks=True,
    useful=lambda g, p, n: bool(_opposing_units(g, p)),
    starts=("on.troops_leave",),
    where=(where.IN_ROUND, where.FOR_PERSON),
)
def _ambush(g: Play, p: Player, n: int, source: str) -> None:
    g.push("ambush", p, n, source, ("retreat",))


class Ambush(RemoveOpposingTroop, words=WORDS):
    """One unit at a time, up to `n`."""

    kind = "ambush"
    asks = "Whose unit retreats?"
    declines = "No more retreats"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        targets = [f"player:{target}" for target in _opposing_units(g, p)]
        return [*targets, SKIP] if targets else ()

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        if step.n > 1:
            g.state.stack.append(step._replace(n=step.n - 1))
        super().pick(g, p, step, choice)

    def facts(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> Sequence[Fact | str]:
        return [*self.needs, f"You may pick {counted(step.n, 'unit')}, one at a time" if step.n > 1 else ""]

    def warning(self, g: Play, p: Player, step: Step, option_id: str, ids: Sequence[str]) -> str:
        return f"You give up {counted(step.n, 'forced retreat')}." if option_id == SKIP else ""


def _opponent_is_there(g: Play, p: Player, n: int) -> bool:
    seats = {agent.seat for agent in g.state.agents.get(g.state.turn.space, ())}
    return any(opponent.seat in seats for opponent in g.opponents(p))


def _heighliner_discount(g: Play, p: Player, key: str, resource: str, card: Card | None) -> int:
    return (
        card.traits.get("heighliner_discount", 0)
        if card and (key, resource) == ("heighliner", "spice")
        else 0
    )


WORDS.count(
    "troops_deployed",
    "for each troop that you deploy this turn",
    lambda g, p: troops_deployed(g),
    rising=True,
    where=(where.IN_TURN,),
)
WORDS.condition(
    "opponent_there", "an opponent's Agent is on that space", _opponent_is_there, where=(where.WITH_AGENT,)
)
WORDS.condition(
    "agent_on_emperor",
    "you have an Agent on an Emperor space",
    lambda g, p, n: "emperor" in icons_under_agents(g, p),
)
WORDS.trait("heighliner_discount", "with this card Heighliner costs {n} spice less", where=(where.ON_CARD,))
GUILD_ACCORD = CardRule("heighliner_discount", discount=_heighliner_discount)
