"""The worth of a whole position, for comparing where different picks lead."""

from rules.computer.imperium import immortality, ix, tiles, words
from rules.computer.imperium.judge import Judge
from rules.computer.imperium.prices import Prices
from rules.computer.imperium.weights import POINT
from rules.imperium.base import spies, units
from rules.imperium.base.influence import POINT_AT
from rules.imperium.pack.schema import RESOURCES
from rules.imperium.play import Play
from rules.imperium.state import Player

_ROUNDS_AHEAD = 1.3


def _early_purchase_worth(j: Judge, each_round: float, space: str) -> float:
    """The worth of owning what this space sells, capped because a player who has saved up will soon too."""
    saved = sum(j.g.catalog.spaces[space].cost.values()) * (j.w.solari + j.w.saving) + j.w.can_afford
    return min(each_round * j.rounds_left, saved + each_round * _ROUNDS_AHEAD)


def holdings_worth(j: Judge) -> float:
    """The worth of all that lasts beyond this round: points, and what will turn into points."""
    g, p, w = j.g, j.p, j.w
    value = POINT * (p.vp - len(p.alliances))
    for faction, level in p.influence.items():
        if not p.commander or faction == p.team:
            value += j.track_worth(p, faction, level) - (POINT if level >= POINT_AT else 0.0)
    value += sum([j.stock_worth(resource, getattr(p, resource)) for resource in RESOURCES])
    value += j.garrison_worth(units.garrisoned(p)) + j.intrigue_worth() * len(p.intrigue)
    value += j.average_card_worth * j.draws_left
    if p.swordmaster:
        value += _early_purchase_worth(j, w.swordmaster, "swordmaster")
    council = _early_purchase_worth(j, w.council, "high-council") if p.seated else 0.0
    value += council + (j.rounds_left * w.hooks if p.hooks else 0.0)
    value += j.rounds_left * w.control * sum([seat == p.seat for seat in g.state.control.values()])
    value += w.battle_icon * min(1.0, j.rounds_left / 3) * len(p.battle_cards)
    value += sum([words.post_worth(j, post) for post in spies.posts_of(g, p)])
    value += sum([words.contract_worth(j, key) for key in p.contracts]) + 0.5 * len(p.completed)
    value += sum([tiles.kept_worth(j, held) for held in p.abilities if held.startswith(("tech", "skill"))])
    value += ix.holdings_worth(j) + immortality.holdings_worth(j)
    return value + 0.2 * j.rounds_left * (p.sardaukar + p.sardaukar_garrison + p.sardaukar_supply)


def player_worth(j: Judge) -> float:
    """The worth of its holdings, and of what it can still do in this round."""
    p = j.p
    value = holdings_worth(j) + (0.0 if p.commander else j.reward_now)
    if j.revealing:
        value += j.reveal_worth(j.expected_persuasion)
    elif j.yet_to_reveal:
        value += j.w.agent * len(p.agents) + (j.w.draw + j.w.persuasion) * len(p.hand)
    return value


def side_worth(g: Play, p: Player, prices: Prices, rounds_left: float) -> float:
    """The worth of this player's team, less a share of the opponents' points and units."""
    value = 0.0
    for other in g.state.players:
        if other is p or (p.team and other.team == p.team):
            value += player_worth(Judge(g, other, prices, rounds_left))
        else:
            value -= prices.w.opponent_loss * (POINT * other.vp + other.units) * (1 + other.vp / 50)
    return value
