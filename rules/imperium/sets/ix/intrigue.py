"""Rise of Ix's one-of-a-kind Intrigue cards."""

from rules.imperium import where
from rules.imperium.base import influence, market, units
from rules.imperium.base.resources import give
from rules.imperium.pack.catalog import SPICE_MUST_FLOW
from rules.imperium.pack.schema import FACTIONS
from rules.imperium.play import Play
from rules.imperium.sets.ix.cards import icons_under_agents
from rules.imperium.sets.ix.dreadnoughts import DREADNOUGHT, DREADNOUGHTS, commissioned
from rules.imperium.state import Player
from rules.imperium.text.player_text import gains_text, with_notes
from rules.imperium.vocabulary import GAINS, Vocabulary

WORDS = Vocabulary(__name__)


@WORDS.gain("ground_dreadnoughts", "each opponent retreats a dreadnought", where=(where.IN_ROUND,))
def _ground_dreadnoughts(g: Play, p: Player, n: int, source: str) -> None:
    for opponent in g.opponents(p):
        if opponent.dreadnoughts:
            units.withdraw(g, opponent, {DREADNOUGHT: 1}, retreat=True)


@WORDS.says("ground_dreadnoughts")
def _ground_dreadnoughts_text(g: Play, p: Player, n: int, source: str) -> str:
    names = ", ".join(opponent.name for opponent in g.opponents(p) if opponent.dreadnoughts)
    return with_notes(GAINS["ground_dreadnoughts"].text(), [names or "none has one in the Conflict"])


def _factions_visited(g: Play, p: Player) -> list[str]:
    icons = icons_under_agents(g, p)
    return [faction for faction in FACTIONS if faction in icons]


@WORDS.gain(
    "agents_influence",
    "+1 influence with each Faction on whose spaces you have an Agent",
    starts=influence.SET_OFF_BY_INFLUENCE,
)
def _agents_influence(g: Play, p: Player, n: int, source: str) -> None:
    influence.raise_each(g, p, _factions_visited(g, p), source)


@WORDS.says("agents_influence")
def _agents_influence_text(g: Play, p: Player, n: int, source: str) -> str | None:
    factions = _factions_visited(g, p)
    if len(influence.ordered_by_choice(g, p, factions)) > 1:
        # What each gives depends on their order.
        return ", ".join(GAINS[faction].text() for faction in factions)
    return gains_text(g, p, tuple((faction, 1) for faction in factions), source) or None


@WORDS.gain("spoils", "+{n} Solari for winning this Conflict", where=(where.BEFORE_REWARDS,))
def _spoils(g: Play, p: Player, n: int, source: str) -> None:
    # A Commander's Combat card pays an Ally, but what is for winning does nothing.
    if not any(other.commander and other.ally == p.seat for other in g.state.players):
        p.spoils += n


def pay_spoils(g: Play, p: Player) -> None:
    give(g, p, "solari", p.spoils)


def spoils_lines(g: Play) -> list[str]:
    state = g.state
    sides = state.players if state.phase in ("turns", "combat") else ()
    return [f"{p.name} gains {p.spoils} Solari by winning" for p in sides if p.spoils]


def _conspiracy_goals_met(g: Play, p: Player) -> int:
    goals = (
        commissioned(g, p) >= DREADNOUGHTS,
        market.copies_owned(p, SPICE_MUST_FLOW) > 0,
        influence.factions_at(g, p, influence.ALLIANCE_AT) >= 2,
        p.seated,
    )
    return sum(goals)


WORDS.condition(
    "agent_on_faction", "you have an Agent on a Faction space", lambda g, p, n: bool(_factions_visited(g, p))
)
WORDS.condition(
    "conspiracy",
    "you have three of these four (both dreadnoughts commissioned, The Spice Must Flow, "
    "4+ influence with two Factions, a High Council seat)",
    lambda g, p, n: _conspiracy_goals_met(g, p) >= 3,
)
WORDS.condition("whole_conspiracy", "you have all four", lambda g, p, n: _conspiracy_goals_met(g, p) == 4)
