"""How a solo Rival buys and uses Tech tiles, of Bloodlines or of Rise of Ix."""

from rules.imperium import where
from rules.imperium.base.resolving import usable
from rules.imperium.effects import Effect
from rules.imperium.play import Play
from rules.imperium.sets import tech
from rules.imperium.state import Player
from rules.imperium.vocabulary import Vocabulary

WORDS = Vocabulary(__name__)


def marked_tiles(g: Play) -> list[str]:
    """The face-up tiles with the Rival mark, the topmost stack's first."""
    return [key for key in tech.face_up_tiles(g) if g.catalog.tech[key].rival is not None]


def dearest_affordable(g: Play, rival: Player, discount: int) -> str:
    """The tile that it would buy, or empty."""
    means = rival.spice + rival.negotiators
    affordable = [key for key in marked_tiles(g) if tech.tile_price(g, rival, key, discount) <= means]
    return max(affordable, key=lambda key: g.catalog.tech[key].cost, default="")


def effects_at(g: Play, rival: Player, moment: str) -> list[tuple[Effect, str]]:
    """What its tiles do at one of `card_text.RIVAL_MOMENTS`, each with its source."""
    return [
        (effect, f"tech.{key}")
        for key in rival.held("tech")
        for effect in (g.catalog.tech[key].rival or {}).get(moment, ())
    ]


def usable_at(g: Play, rival: Player, moment: str) -> list[tuple[Effect, str]]:
    return [
        (effect, source)
        for effect, source in effects_at(g, rival, moment)
        if usable(g, rival, effect, source)
    ]


def use(g: Play, rival: Player, moment: str) -> None:
    for key in rival.held("tech"):
        g.resolve(rival, (g.catalog.tech[key].rival or {}).get(moment, ()), f"tech.{key}")


def _trash_from_largest_stack(g: Play) -> str:
    """Gives the tile's key. The caller turns up the next."""
    key = max(g.state.tech_stacks, key=len)[-1]
    g.state.removed += (f"tech.{key}",)
    return key


def keep_a_marked_tile_up(g: Play) -> None:
    """Rise of Ix's rule for solo games."""
    while any(g.state.tech_stacks) and not marked_tiles(g):
        key = _trash_from_largest_stack(g)
        g.announce("tech", f"No Tech tile has the Rival mark, so {g.catalog.tech[key].name} is trashed.")
        tech.take_top_tile(g, key)


@WORDS.gain(
    "rival_tech",
    "buy the dearest Tech tile with the Rival mark that it can afford, for 1 spice less",
    where=(where.FOR_AUTOMA, where.with_module("tech")),
)
def _rival_tech(g: Play, rival: Player, n: int, source: str) -> None:
    if not marked_tiles(g) and any(g.state.tech_stacks) and rival.swordmaster:
        trashed = _trash_from_largest_stack(g)
        g.say(rival, "rival", f"trashes the Tech tile {g.catalog.tech[trashed].name}")
        tech.take_top_tile(g, trashed)
    if key := dearest_affordable(g, rival, 1):
        tech.buy_tile(g, rival, key, 1, min(rival.negotiators, tech.tile_price(g, rival, key, 1)))


WORDS.condition(
    "ready_to_reinforce",
    "it is a Combat space and it has {n}+ troops in its supply",
    lambda g, p, n: "combat" in g.state.turn.flags and p.supply >= n,
    where=(where.FOR_AUTOMA, where.WITH_AGENT),
)
