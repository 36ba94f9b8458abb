"""What a Tech tile is worth to keep, and what it costs to pay for one."""

from rules.computer.imperium import last_round
from rules.computer.imperium.judge import Judge
from rules.imperium.base.resolving import conditions_hold
from rules.imperium.effects import Effect
from rules.imperium.sets import tech
from rules.imperium.vocabulary import COUNTS

_NEGOTIATOR_KEPT = 0.6
"""A Negotiator that could be returned now, against the spice that it would save."""


def kept_worth(j: Judge, source: str) -> float:
    """The worth of having this tile or Skill from now on."""
    if not _is_from_ix(j, source) and not (j.is_last_round and source.startswith("tech.")):
        return j.prices.ability(source, j.time_left)
    tile = j.g.catalog.pieces[source]
    single_uses = [each for each in tile.on.get("turn", ()) if "pay:trash_this" in each.words]
    best_single_use = max(map(j.prices.effect, single_uses), default=0.0)
    return _repeating_worth(j, source) + max(best_single_use, _final_worth(j, source))


def trashing_cost(j: Judge, source: str) -> float:
    """What is lost when a tile or a Skill trashes itself."""
    if not _is_from_ix(j, source):
        return j.prices.ability(source, j.rounds_left)
    # A single use may be better later.
    return _repeating_worth(j, source) + _final_worth(j, source) + min(1.0, j.time_left / 2)


def _is_from_ix(j: Judge, source: str) -> bool:
    """These are judged by the position. `hard`'s lessons are fitted to the general price of the others."""
    return j.g.catalog.pack_of.get(source) == "ix" and source.startswith("tech.")


def _repeating_worth(j: Judge, source: str) -> float:
    tile, prices = j.g.catalog.pieces[source], j.prices
    each_round = sum([prices.trait(name) for name in tile.traits if last_round.can_still_apply(j, name)])
    if "detonates" in tile.traits and not j.host.dreadnought_supply:
        each_round *= 2
    for trigger, effects in tile.on.items():
        for effect in effects:
            if "pay:trash_this" not in effect.words and last_round.can_still_fire(j, trigger):
                is_met = "seated" in dict(effect.when) and j.p.seated
                share = 1 / j.w.card_condition if is_met else 1.0
                worth = share * prices.effect(effect)
                if j.is_last_round:
                    # Its general price counts on later rounds.
                    worth = min(
                        worth, j.effects_worth((Effect(gain=effect.gain, choose=effect.choose),), source)
                    )
                each_round += worth * prices.firings(trigger)
    return j.w.ix_tile * each_round * (j.time_left + (0.5 if j.yet_to_reveal else 0.0))


def _final_worth(j: Judge, source: str) -> float:
    on = j.g.catalog.pieces[source].on
    return sum(
        [_final_effect_worth(j, each) for each in (*on.get("endgame", ()), *on.get("final_score", ()))]
    )


def _final_effect_worth(j: Judge, effect: Effect) -> float:
    worth = j.prices.effect(Effect(gain=effect.gain))
    if effect.per:
        # What is counted now may not last.
        return worth * COUNTS[effect.per].count(j.g, j.p) / (1 + 0.4 * j.rounds_left)
    return worth * (0.9 if conditions_hold(j.g, j.p, effect.when) else 0.04 * j.rounds_left)


def payment_worth(j: Judge, way: tech.Payment) -> float:
    kept = _NEGOTIATOR_KEPT * j.w.spice * j.usable_share
    return j.change_worth(way.currency, -way.amount) - kept * way.returned
