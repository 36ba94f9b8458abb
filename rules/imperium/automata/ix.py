"""The choices that Rise of Ix gives a Rival of either edition."""

from collections.abc import Sequence

from rules.imperium.automata import tiles
from rules.imperium.play import Play
from rules.imperium.sets.ix.dreadnoughts import DETONATE
from rules.imperium.sets.ix.shipping import ADVANCE, RECALL
from rules.imperium.state import NOBODY, Player, Step

RECALLS_FROM = 2
PREFERRED_FLAGS = ("imperial-basin", "arrakeen")
_BUY, _NEGOTIATE, _DIVIDENDS = "choose:acquire-tech", "choose:negotiator", "choose:dividends"


def _tile_to_buy(g: Play, rival: Player, discount: int) -> str:
    waits_for_swordmaster = rival.rival and "tech" in g.catalog.modules and not rival.swordmaster
    if g.setup.players > 1 or waits_for_swordmaster:
        return ""
    return tiles.dearest_affordable(g, rival, discount)


def _flag_rank(g: Play, rival: Player, option_id: str) -> tuple[int, int]:
    """An opponent's marker first, then none, then its own."""
    space = option_id.removeprefix("flag:")
    holder = g.state.control.get(space, NOBODY)
    return {NOBODY: 1, rival.seat: 2}.get(holder, 0), (*PREFERRED_FLAGS, space).index(space)


def choice(g: Play, rival: Player, step: Step, ids: Sequence[str]) -> list[str] | None:
    """The option that it takes, or an empty list for none. None if this is not one of these choices."""
    match step.kind:
        case "freighter":
            return [RECALL if rival.freighter >= RECALLS_FROM else ADVANCE]
        case "dreadnought_flag":
            return [DETONATE if DETONATE in ids else min(ids, key=lambda flag: _flag_rank(g, rival, flag))]
        case "tech":
            key = _tile_to_buy(g, rival, step.n)
            return [f"tech:{key}"] if key else []
        case "effect" if _DIVIDENDS in ids:
            return [_DIVIDENDS]
        case "effect" if step.effect and _BUY in ids and _NEGOTIATE in ids:
            discount = max(dict(branch.gain).get("acquire_tech", 0) for branch in step.effect.choose)
            return [_BUY if _tile_to_buy(g, rival, discount) else _NEGOTIATE]
    return None
