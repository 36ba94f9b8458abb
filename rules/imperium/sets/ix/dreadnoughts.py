"""Dreadnoughts: commissioning them, and their control of a space after a win."""

from collections.abc import Sequence

from rules.core.errors import IllegalMove
from rules.imperium import where
from rules.imperium.base import units
from rules.imperium.base.resources import score
from rules.imperium.play import Play
from rules.imperium.state import NOBODY, Occupier, Player, Step
from rules.imperium.steps import Fact, OptionText, Question
from rules.imperium.text.card_text import effects_text
from rules.imperium.unit import Unit
from rules.imperium.vocabulary import Vocabulary

WORDS = Vocabulary(__name__)

DREADNOUGHTS = 2
DETONATE = "detonate"
DREADNOUGHT = Unit(
    noun="dreadnought",
    strength=3,
    extra_strength=lambda g, p: 0 if p.automated else g.trait(p, "dreadnought_strength"),
    conflict="dreadnoughts",
    garrison="dreadnought_garrison",
    supply="dreadnought_supply",
    fresh="fresh_dreadnoughts",
    after_combat="garrison",
    letter="d",
)


def occupied_by(g: Play, p: Player) -> list[str]:
    """The spaces on whose flags this player has a dreadnought."""
    return [key for key, occupier in g.state.occupied.items() if occupier.seat == p.seat]


def commissioned(g: Play, p: Player) -> int:
    return p.dreadnoughts + p.dreadnought_garrison + len(occupied_by(g, p))


def commission(g: Play, p: Player) -> None:
    if p.dreadnought_supply:
        p.dreadnought_supply -= 1
        units.add_to_garrison(g, p, DREADNOUGHT)


@WORDS.gain("dreadnought", "+1 dreadnought")
def _dreadnought(g: Play, p: Player, n: int, source: str) -> None:
    commission(g, g.host(p))


@WORDS.says("dreadnought")
def _dreadnought_text(g: Play, p: Player, n: int, source: str) -> str | None:
    host = g.host(p)
    return None if host.dreadnought_supply or host.commander else "no dreadnought (both are commissioned)"


@WORDS.gain(
    "settle_dreadnought",
    "one of your dreadnoughts in it, if any, takes control of a space until the end of the next Combat",
    where=(where.ON_WINNING,),
)
def _settle(g: Play, p: Player, n: int, source: str) -> None:
    if p.dreadnoughts:
        g.push("dreadnought_flag", p)


def _detonator(g: Play, p: Player) -> str:
    return next((source for source in g.catalog.traits.get("detonates", ()) if source in p.abilities), "")


class ChooseFlag(Question, words=WORDS):
    kind = "dreadnought_flag"
    asks = "You won with a dreadnought. Which space does it control until the end of the next Combat?"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        free = [
            key for key, space in g.catalog.spaces.items() if space.control and key not in g.state.occupied
        ]
        # To cover one's own marker gains nothing.
        flags = [f"flag:{key}" for key in sorted(free, key=lambda key: g.state.control.get(key) == p.seat)]
        return [DETONATE, *flags] if _detonator(g, p) else flags

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        p.dreadnoughts -= 1
        if choice:
            g.state.occupied[choice] = Occupier(p.seat, g.state.round)
            g.say(p, "control", f"takes control of {g.catalog.spaces[choice].name} with a dreadnought")
        else:
            p.dreadnought_supply += 1
            g.say(p, "dreadnought", "returns a dreadnought to their supply")
            score(g, p, 1, g.catalog.name(_detonator(g, p)))

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        if not choice:
            return f"{g.catalog.name(_detonator(g, p))}: +1 VP", "The dreadnought returns to your supply"
        space, holder = g.catalog.spaces[choice], g.state.control.get(choice, NOBODY)
        detail = f"{effects_text(space.control)} for each visit"
        if holder != NOBODY:
            whose = "your own" if holder == p.seat else f"{g.state.players[holder].name}'s"
            detail += f"; covers {whose} marker"
        return space.name, detail

    def facts(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> Sequence[Fact | str]:
        return (Fact.SCORES,) if DETONATE in ids else ()

    def refusal(self, g: Play, p: Player, step: Step, option_id: str) -> IllegalMove | None:
        key = option_id.removeprefix("flag:")
        if key in g.state.occupied:
            reason = f"A dreadnought is on {g.catalog.spaces[key].name} until this Combat ends."
        elif key in g.catalog.spaces:
            reason = f"{g.catalog.spaces[key].name} has no flag, so it cannot be controlled."
        else:
            reason = "The winner's dreadnought must take control of a space."
        return IllegalMove(reason, "dreadnought-control")


def leave_flags(g: Play) -> None:
    """At the end of Combat, a dreadnought that took a flag in an earlier round goes to its garrison."""
    state = g.state
    for key, (seat, since) in list(state.occupied.items()):
        if since < state.round:
            del state.occupied[key]
            owner = state.players[seat]
            owner.dreadnought_garrison += 1
            g.say(owner, "control", f"brings their dreadnought back from {g.catalog.spaces[key].name}")


def flag_lines(g: Play, p: Player) -> list[str]:
    return [f"dreadnought on {g.catalog.spaces[key].name}" for key in occupied_by(g, p)]


WORDS.condition(
    "dreadnoughts", "you have {n}+ dreadnoughts commissioned", lambda g, p, n: commissioned(g, p) >= n
)
WORDS.condition(
    "dreadnought_in_supply",
    "you have a dreadnought in your supply",
    lambda g, p, n: g.host(p).dreadnought_supply > 0,
    otherwise="both of your dreadnoughts are commissioned",
)
WORDS.count(
    "dreadnoughts",
    "for each dreadnought that you have in the Conflict",
    lambda g, p: g.host(p).dreadnoughts,
    rising=True,
)
WORDS.add_to(units.NEED_UNITS, "dreadnoughts")
WORDS.trait("dreadnought_strength", "each of your dreadnoughts has {n} more strength")
WORDS.trait(
    "detonates",
    "when you win a Conflict with a dreadnought, you may return it to your supply for +1 VP "
    "instead of taking control with it",
    where=(where.KEPT,),
)
