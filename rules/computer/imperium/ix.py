"""What Rise of Ix's words are worth in a position, and `normal`'s answers to its questions."""

from rules.computer.imperium import placing, tiles, words
from rules.computer.imperium.judge import COSTS, GAINS, Judge
from rules.computer.imperium.words import gain
from rules.imperium.base import units
from rules.imperium.pack.schema import FACTIONS
from rules.imperium.sets import tech
from rules.imperium.sets.ix import dreadnoughts, shipping
from rules.imperium.sets.ix.cards import icons_under_agents
from rules.imperium.state import Step
from rules.imperium.unit import TROOP

_FURTHER_NEGOTIATOR = 0.75
"""Scales a Negotiator for each one already on Ix."""


# Shipping


def _waiting_worth(j: Judge, space: int) -> float:
    """The worth of a Freighter that waits on this space for a later move."""
    if not space:
        return 0.0
    moves_needed = 2 if space == 1 else 1
    worth = j.w.freighter * (space if space < shipping.TOP else space - 0.4)
    return worth * min(1.0, j.time_left / (j.w.freighter_rounds * moves_needed))


def _move_worth(j: Judge, space: int, move: str, later_moves: int) -> float:
    """The worth of this move from a space, and of the best use of the moves that follow it."""
    if move == "advance":
        return _best_moves_worth(j, space + 1, later_moves)
    rewards = j.effects_worth(shipping.rewards(j.g, space), shipping.TRACK)
    return rewards + _best_moves_worth(j, 0, later_moves)


def _best_moves_worth(j: Judge, space: int, moves: int) -> float:
    if not moves:
        return _waiting_worth(j, space)
    legal = [move for move, barred in (("advance", shipping.TOP), ("recall", 0)) if space != barred]
    return max([_move_worth(j, space, move, moves - 1) for move in legal])


@gain("freighter")
def _freighter(j: Judge, n: int, source: str) -> float:
    if shipping.TRACK not in j.g.catalog.pieces:
        return 0.0
    space = j.host.freighter
    return max(0.0, _best_moves_worth(j, space, min(n, shipping.TOP)) - _waiting_worth(j, space))


def freighter_move_worth(j: Judge, step: Step, move: str) -> float:
    space, later_moves = j.host.freighter, int(j.g.is_pending(("freighter",)))
    return _move_worth(j, space, move, later_moves) - _waiting_worth(j, space)


@gain("dividends")
def _dividends(j: Judge, n: int, source: str) -> float:
    return j.change_worth("solari", n) - j.opponent_loss_share * j.prices.gains["solari"] * j.usable_share


@gain("shipped_troops")
def _shipped_troops(j: Judge, n: int, source: str) -> float:
    return j.gain_worth("troops", n + j.g.trait(j.host, "transports"), source)


# Tech


@gain("negotiator")
def _negotiator(j: Judge, n: int, source: str) -> float:
    host = j.host
    # It takes a troop from the supply, and needs a later purchase to be of use.
    share = min(1.0, j.time_left / 3) * min(1.0, host.supply / 4)
    return min(n, host.supply) * j.w.negotiator * share * pow(_FURTHER_NEGOTIATOR, host.negotiators)


@gain("acquire_tech_for_solari")
def _acquire_tech_for_solari(j: Judge, n: int, source: str) -> float:
    currencies = ("spice", "solari")
    keys = tech.affordable_tiles(j.g, j.p, n, currencies)
    return max([words.buy_tile_worth(j, key, n, currencies) for key in keys], default=0.0)


def payment_worth(j: Judge, step: Step, choice: str) -> float:
    return tiles.payment_worth(j, tech.PayForTile().ways(j.g, j.p, step)[choice])


def swap_worth(j: Judge, card: str) -> float:
    """The worth of exchanging this Intrigue card for an unknown one."""
    return j.intrigue_worth() * 0.8 - j.prices.intrigue(card)


# Dreadnoughts


@gain("dreadnought")
def _dreadnought(j: Judge, n: int, source: str) -> float:
    if not j.host.dreadnought_supply:
        return 0.0
    may_fight_now = j.conflict_is_open and (j.may_deploy or j.later_agents)
    return dreadnought_worth(j) + (j.w.dreadnought if may_fight_now else 0.0)


def dreadnought_worth(j: Judge) -> float:
    """The worth of owning one in the rounds to come."""
    strength = units.mix_strength(j.g, j.host, {dreadnoughts.DREADNOUGHT: 1})
    return j.w.dreadnought * j.rounds_left * strength / dreadnoughts.DREADNOUGHT.strength


@gain("ground_dreadnoughts")
def _ground_dreadnoughts(j: Judge, n: int, source: str) -> float:
    """Counted as swords, if it weakens the strongest opponent."""
    strongest = max(j.g.opponents(j.p), key=lambda other: units.strength(j.g, other))
    return (
        j.gain_worth("swords", dreadnoughts.DREADNOUGHT.strength, source) if strongest.dreadnoughts else 0.0
    )


@gain("deploy_units")
def _deploy_units(j: Judge, n: int, source: str) -> float:
    return j.gain_worth("deploy", n, source)


def _retreat_units(j: Judge, n: int, source: str) -> float:
    return -j.deploy_worth(-n)


# Cards and Leaders


@gain("ambush")
def _ambush(j: Judge, n: int, source: str) -> float:
    fighting = any(other.units for other in j.g.opponents(j.p))
    return 0.5 * j.gain_worth("swords", TROOP.strength * n, source) if fighting else 0.0


@gain("agents_influence")
def _agents_influence(j: Judge, n: int, source: str) -> float:
    visited = [faction for faction in FACTIONS if faction in icons_under_agents(j.g, j.p)]
    return sum([j.gain_worth(faction, 1, source) for faction in visited])


@gain("snooper_influence")
def _snooper_influence(j: Judge, n: int, source: str) -> float:
    return max([j.gain_worth(faction, n, source) for faction in j.p.snoopers], default=0.0)


def holdings_worth(j: Judge) -> float:
    """The worth of its Freighter, Negotiators and dreadnoughts."""
    p = j.p
    negotiators = j.w.negotiator * min(1.0, j.time_left / 3) * min(p.negotiators, 4) * _FURTHER_NEGOTIATOR
    owned = dreadnoughts.commissioned(j.g, p)
    # Those in the garrison are counted with it, as troops.
    fleet = owned * dreadnought_worth(j) - p.dreadnought_garrison * j.troop_worth if owned else 0.0
    return _waiting_worth(j, p.freighter) + negotiators + fleet


GAINS.update(
    invade=lambda j, n, source: placing.access_worth(j, frozenset({"invade"})) if j.about_to_send else 0.0,
    swap_intrigue=lambda j, n, source: sum([max(0.0, swap_worth(j, card)) for card in j.p.intrigue]),
    sift_intrigue=lambda j, n, source: 1.3 * j.intrigue_worth(),
    extra_turn=lambda j, n, source: j.prices.gains["extra_turn"] if j.later_agents else 0.0,
    spoils=lambda j, n, source: 0.5 * j.change_worth("solari", n),
)
COSTS.update(
    retreat_units=_retreat_units,
    bury_intrigue=lambda j, n, source: min(map(j.prices.intrigue, j.p.intrigue), default=0.0),
)
