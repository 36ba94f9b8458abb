"""A forecast of this round's Conflict, from what everyone can see."""

from collections.abc import Sequence
from functools import cached_property
from math import exp

from rules.computer.imperium.outlook import Outlook
from rules.imperium.base import units
from rules.imperium.state import Player
from rules.imperium.unit import TROOP

_TROOPS_BY_LEVEL = {1: 0.7, 2: 1.0, 3: 1.5}
"""Scales the troops that players are expected to send, by the Conflict's level."""
_DREADNOUGHT_ADDS = 1.6
"""The strength that a garrisoned dreadnought is expected to add, beyond a troop's."""


class Fight:
    """What one side can expect to win, as a function of its final strength."""

    def __init__(self, outlook: Outlook, rewards: Sequence[float]) -> None:
        self.outlook, self.rewards = outlook, rewards
        g, host = outlook.g, outlook.host
        sides = [side for side in g.state.players if not side.commander]
        self.third_pays = len(sides) == 4
        forecasts = [(side, *self._forecast(side)) for side in sides if side is not host]
        self.others = [(mean, spread) for _, mean, spread in forecasts if mean]
        self.mate = next(
            (
                (mean, spread)
                for side, mean, spread in forecasts
                if mean and side.team and side.team == host.team
            ),
            None,
        )
        self._known: dict[float, float] = {}

    def _forecast(self, side: Player) -> tuple[float, float]:
        """The strength that a side is expected to end with, and the spread around it."""
        g, w = self.outlook.g, self.outlook.w
        state = g.state
        mean, spread = float(units.strength(g, side)), 0.15
        if state.phase == "turns" and (side.automated or not side.reveal_order):
            agents = len(side.agents) * (1.4 if side.team else 1)
            troops = min(units.garrisoned(side), 2 * agents) * 0.45 + agents * (0.75 if side.hooks else 0.5)
            added = (
                TROOP.strength
                * troops
                * w.opponent_strength
                * _TROOPS_BY_LEVEL[g.catalog.conflicts[state.conflict].level]
            )
            if side.dreadnought_garrison and agents:
                # They cost nothing to send, so they nearly always come.
                added += _DREADNOUGHT_ADDS * side.dreadnought_garrison * min(1.0, 0.6 * agents)
            if mean or added:
                mean += added + (1.2 if mean else 0.5)
                spread += (0.55 + 0.3 * added) * w.opponent_spread
        elif side.automated and mean and state.phase == "turns":
            mean, spread = mean + 2, spread + 1
        if mean and side.intrigue and not side.automated and side.seat not in state.passes:
            cards = min(3, len(side.intrigue))
            mean += 0.45 * cards
            spread += 0.35 * cards**0.5 * w.opponent_spread
        return mean, spread

    def chances(self, strength: float) -> tuple[float, float, float]:
        """The chances of coming first, second and third with this strength."""
        first, second, third = 1.0, 0.0, 0.0
        for mean, spread in self.others:
            beats = _chance_to_beat(strength, mean, spread)
            third = third * beats + second * (1 - beats)
            second = second * beats + first * (1 - beats)
            first *= beats
        return first, second, third

    def expected(self, strength: float) -> float:
        if strength <= 0:
            return 0.0
        value = self._known.get(strength)
        if value is None:
            first, second, third = self.chances(strength)
            best, middle, last = self.rewards
            value = first * best + second * middle + (third * last if self.third_pays else 0.0)
            if self.mate:
                # Taking first place from a teammate gains the team nothing.
                value -= first * (best - middle) * self.mate_leads
            self._known[strength] = value
        return value

    @cached_property
    def mate_leads(self) -> float:
        """The chance that its teammate beats every opponent."""
        assert self.mate
        chance = 1.0
        for other in self.others:
            if other != self.mate:
                chance *= _chance_to_beat(self.mate[0], other[0], other[1] + self.mate[1])
        return chance


def _chance_to_beat(strength: float, mean: float, spread: float) -> float:
    """The chance of beating a forecast. A tie counts nearly as a loss."""
    return 1 / (1 + exp(min(30.0, (mean + 0.35 - strength) / spread)))
