"""Measuring `leaders.MARGINS`, by games of four `normal` players with Leaders dealt at random."""

from collections import defaultdict
from collections.abc import Iterable
from statistics import fmean

import rules
from rules.computer.imperium import policy
from rules.computer.imperium.players import usual_prices
from rules.imperium.play import Play

_EVERY_LEADER = {"ix": "on", "bloodlines": "on", "tech": "on"}
_PRIOR_GAMES = 25
"""Each Leader starts with so many average games, so that a few lucky ones count for little."""


def trial(number: int) -> dict[str, float]:
    """By how many victory points each Leader of one game beat the table's mean. The editions alternate."""
    game, options = ("uprising", {"choam": "on"}) if number % 2 else ("imperium", {})
    g = rules.new_game(game, 4, f"leaders {number}", _EVERY_LEADER | options)
    assert isinstance(g, Play)
    dealt, prices = [p.leader for p in g.state.players], usual_prices(g)
    while decisions := g.decisions():
        policy.move(g, decisions[0], prices)
    mean = fmean(p.vp for p in g.state.players)
    return {key: p.vp - mean for key, p in zip(dealt, g.state.players, strict=True)}


def margins(trials: Iterable[dict[str, float]]) -> dict[str, float]:
    """The best first."""
    found = defaultdict(list)
    for each in trials:
        for key, margin in each.items():
            found[key].append(margin)
    means = {key: round(sum(own) / (len(own) + _PRIOR_GAMES), 2) for key, own in found.items()}
    return dict(sorted(means.items(), key=lambda item: -item[1]))
