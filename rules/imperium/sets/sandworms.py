"""Maker Hooks, sandworms and the Shield Wall."""

from collections.abc import Sequence

from rules.core.decisions import OptionLayout
from rules.core.text import counted
from rules.imperium import where
from rules.imperium.base import units
from rules.imperium.base.resolving import WORDS_BY_FACT
from rules.imperium.play import Play
from rules.imperium.state import Player, Step
from rules.imperium.steps import SKIP, Fact, OptionText, Question
from rules.imperium.text.player_text import abilities_set_off
from rules.imperium.unit import Unit
from rules.imperium.vocabulary import Vocabulary

WORDS = Vocabulary(__name__)

SANDWORM = Unit(noun="sandworm", strength=3, conflict="sandworms", doubles_reward=True)
SUMMONED = "summoned"
"""A turn's flag, once for each sandworm."""
WORDS.add_to(WORDS_BY_FACT[Fact.CONFLICT], "sandworms")


def never_summons(g: Play, p: Player) -> bool:
    return any(source in p.abilities for source in g.catalog.triggers.get("instead_of_sandworm", ()))


def _sandworms_can_join(g: Play) -> bool:
    if not g.state.conflict:
        return False
    protected = g.state.shield_wall and g.catalog.conflicts[g.state.conflict].location
    return not protected and not units.deployment_banned(g)


@WORDS.gain(
    "sandworms",
    "summon {n} sandworm|summon {n} sandworms",
    asks=True,
    starts=("on.instead_of_sandworm",),
    where=(where.IN_ROUND,),
)
def _summon(g: Play, p: Player, n: int, source: str) -> None:
    if never_summons(g, p):
        for _ in range(n):
            g.fire(p, "instead_of_sandworm")
    elif _sandworms_can_join(g):
        host = g.host(p)
        host.sandworms += n
        for _ in range(n):
            g.flag(SUMMONED)
        g.say_merged(host, "summons", counted(n, "sandworm"))
        units.count_deployed(g, host, n)


@WORDS.says("sandworms")
def _summon_text(g: Play, p: Player, n: int, source: str) -> str | None:
    if never_summons(g, p):
        instead = "; ".join(abilities_set_off(g, p, "instead_of_sandworm"))
        return f"in place of {'a sandworm' if n == 1 else f'each of {n} sandworms'}, {instead}"
    return None if _sandworms_can_join(g) else "no sandworm (none can join this Conflict now)"


@WORDS.says("hooks")
def _hooks_text(g: Play, p: Player, n: int, source: str) -> str | None:
    gainers = () if p.team == "emperor" else g.allies(p) if p.team else (p,)
    if not gainers:
        return "no Maker Hooks (not for Shaddam's team)"
    return "keep your Maker Hooks" if all(player.hooks for player in gainers) else None


@WORDS.says("shield_wall")
def _shield_wall_text(g: Play, p: Player, n: int, source: str) -> str | None:
    return None if g.state.shield_wall else ""


@WORDS.gain("hooks", "gain Maker Hooks")
def _hooks(g: Play, p: Player, n: int, source: str) -> None:
    if p.team == "emperor":
        return
    for player in g.allies(p) if p.team else (p,):
        if not player.hooks:
            player.hooks = True
            g.say_merged(player, "gains", "Maker Hooks")


def destroy_wall(g: Play, p: Player) -> None:
    if g.state.shield_wall:
        g.state.shield_wall = False
        g.say(p, "wall", "destroys the Shield Wall")


@WORDS.gain(
    "shield_wall", "you may destroy the Shield Wall", question="shield_wall", drawback=True, asks=True
)
def _shield_wall(g: Play, p: Player, n: int, source: str) -> None:
    g.push("shield_wall", p, source=source)


class ShieldWall(Question, words=WORDS):
    kind = "shield_wall"
    combined_label = "{}"
    needs = (Fact.CONFLICT,)
    asks = "Destroy the Shield Wall?"
    declines = "Leave it standing"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        return ("accept", SKIP) if g.state.shield_wall else ()

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        destroy_wall(g, p)

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        return "Destroy it", "For the rest of the game, sandworms can join every Conflict"

    def lay_out(self, g: Play, p: Player, step: Step, option_id: str) -> OptionLayout:
        shown = super().lay_out(g, p, step, option_id)
        return shown._replace(
            label="Leave the Shield Wall" if option_id == SKIP else "Destroy the Shield Wall"
        )


WORDS.condition("hooks", "you have Maker Hooks", lambda g, p, n: g.host(p).hooks, firm=True)
WORDS.condition(
    "sandworms_allowed",
    "",
    lambda g, p, n: _sandworms_can_join(g) or never_summons(g, p),
    where=(where.IN_ROUND,),
)
WORDS.condition("sandworm", "you have a sandworm in the Conflict", lambda g, p, n: g.host(p).sandworms >= n)
WORDS.condition(
    "no_sandworm", "you have no sandworm in the Conflict", lambda g, p, n: not g.host(p).sandworms
)
WORDS.condition(
    "opposing_sandworm",
    "an opponent has a sandworm in the Conflict",
    lambda g, p, n: any(opponent.sandworms for opponent in g.opponents(p)),
)
WORDS.count(
    "sandworms",
    "for each sandworm that you have in the Conflict",
    lambda g, p: g.host(p).sandworms,
    rising=True,
)
WORDS.trigger("instead_of_sandworm", "in place of each sandworm that you would summon")
WORDS.trigger("spy_placed", "when you place a spy")
