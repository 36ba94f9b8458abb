"""The worth of a whole position, for comparing where different picks lead."""

from rules.computer.imperium import words
from rules.computer.imperium.judge import Judge
from rules.computer.imperium.prices import Prices
from rules.computer.imperium.weights import POINT
from rules.imperium.base import spies, units
from rules.imperium.base.influence import POINT_AT
from rules.imperium.pack.schema import RESOURCES
from rules.imperium.play import Play
from rules.imperium.state import Player

_ROUNDS_AHEAD = 1.3


def _head_start(j: Judge, each_round: float, space: str) -> float:
    """Of owning what this space sells. A player who has only saved its price will soon own it too."""
    saved = sum(j.g.catalog.spaces[space].cost.values()) * (j.w.solari + j.w.saving) + j.w.ready
    return min(each_round * j.left, saved + each_round * _ROUNDS_AHEAD)


def holdings(j: Judge) -> float:
    """All that lasts beyond this round: points, and what will turn into points."""
    g, p, w = j.g, j.p, j.w
    value = POINT * (p.vp - len(p.alliances))
    for faction, level in p.influence.items():
        if not p.commander or faction == p.team:
            value += j.track(p, faction, level) - (POINT if level >= POINT_AT else 0.0)
    value += sum([j.stock(resource, getattr(p, resource)) for resource in RESOURCES])
    value += j.garrison(units.garrisoned(p)) + j.intrigue() * len(p.intrigue)
    value += j.average * j.draws_left
    if p.swordmaster:
        value += _head_start(j, w.swordmaster, "swordmaster")
    council = _head_start(j, w.council, "high-council") if p.seated else 0.0
    value += council + (j.left * w.hooks if p.hooks else 0.0)
    value += j.left * w.control * sum([seat == p.seat for seat in g.state.control.values()])
    value += w.battle_icon * min(1.0, j.left / 3) * len(p.battle_cards)
    value += sum([words.post(j, post) for post in spies.posts_of(g, p)])
    value += sum([words.contract(j, key) for key in p.contracts]) + 0.5 * len(p.completed)
    value += sum(
        [j.prices.ability(held, j.time) for held in p.abilities if held.startswith(("tech", "skill"))]
    )
    return value + 0.2 * j.left * (p.sardaukar + p.sardaukar_garrison + p.sardaukar_supply)


def standing(j: Judge) -> float:
    """Its holdings, and what this round still has in store."""
    p = j.p
    value = holdings(j) + (0.0 if p.commander else j.present)
    if j.revealing:
        value += j.buying(j.purse)
    elif j.to_reveal:
        value += j.w.agent * len(p.agents) + (j.w.draw + j.w.persuasion) * len(p.hand)
    return value


def for_side(g: Play, p: Player, prices: Prices, left: float) -> float:
    """The standing of this player's team, less a share of the opponents' points and strength."""
    value = 0.0
    for other in g.state.players:
        if other is p or (p.team and other.team == p.team):
            value += standing(Judge(g, other, prices, left))
        else:
            value -= prices.w.spite * (POINT * other.vp + other.units) * (1 + other.vp / 50)
    return value
