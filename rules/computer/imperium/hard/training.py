"""Making the lessons: batches of self-play, each followed by a fit. It needs the `train` extra."""

from collections.abc import Iterator
from random import Random
from statistics import fmean
from typing import NamedTuple

import rules
from rules.computer.imperium.hard.fitting import Fit
from rules.computer.imperium.hard.lessons import NONE, Lessons
from rules.computer.imperium.hard.practice import Example, SelfPlayGame
from rules.imperium.play import Play
from rules.imperium.state import Player

_BLOODLINES = {"bloodlines": "on", "tech": "on"}
_CHOAM = {"choam": "on"}
SETUPS: dict[str, list[tuple[int, dict[str, str]]]] = {
    "imperium": [*[(4, {})] * 5, (3, {}), (4, {"bloodlines": "on"}), (4, _BLOODLINES)],
    "uprising": [*[(4, {})] * 4, *[(4, _CHOAM)] * 2, (3, {}), (4, _CHOAM | _BLOODLINES)],
}
"""The players and options of the games that it learns from, in turn."""
_IX, _IMMORTALITY = {"ix": "on"}, {"immortality": "on"}
_BOTH = _IX | _IMMORTALITY
EXPANSION_SETUPS: dict[str, list[tuple[int, dict[str, str]]]] = {
    "imperium": [*[(4, _BOTH)] * 4, (3, _BOTH), (4, _IX), (4, _IMMORTALITY), (4, _BOTH | _BLOODLINES)],
    "uprising": [
        *[(4, _BOTH)] * 3,
        *[(4, _BOTH | _CHOAM), (3, _BOTH), (4, _IX), (4, _IMMORTALITY), (4, _BOTH | _CHOAM | _BLOODLINES)],
    ],
}
TEAM_SETUPS: dict[str, list[tuple[int, dict[str, str]]]] = {"uprising": [*[(6, {})] * 7, (6, _BLOODLINES)]}
BATCH = 600
_CHUNK = 40
"""The games whose examples are in memory at once."""
_TEMPERATURES = (0.9, 0.5)
"""In the first game and in the last."""


class Progress(NamedTuple):
    games: int
    lessons: Lessons
    lead: float
    """The learners' mean score in this batch, less that of the `normal` seat. Exploring lowers it.

    With teams, it is the lead of the team of three learners over the team of two.
    """


def _lead(g: Play, usual: Player) -> float:
    opposing = [p.vp for p in g.opponents(usual)]
    if usual.team:
        return sum(opposing) - sum([p.vp for p in g.state.players if p.team == usual.team])
    return fmean(opposing) - usual.vp


def train(
    game: str,
    games: int,
    seed: str,
    start_from: Lessons = NONE,
    expansions: bool = False,
    teams: bool = False,
) -> Iterator[Progress]:
    """The lessons after each batch. In each game, one seat plays as `normal` and the others learn."""
    lessons, fit, rng = start_from, Fit(start_from), Random(seed)
    setups = (TEAM_SETUPS if teams else EXPANSION_SETUPS if expansions else SETUPS)[game]
    for start in range(0, games, BATCH):
        end = min(games, start + BATCH)
        # Earlier batches were played worse, so each counts by how late it came.
        fit.discount(start / end)
        examples: list[Example] = []
        leads = []
        for number in range(start, end):
            players, options = setups[number % len(setups)]
            g = rules.new_game(game, players, f"train/{seed}/{number}", options)
            assert isinstance(g, Play)
            usual, *learners = rng.sample(g.state.players, players)
            temperature = _TEMPERATURES[0] + (_TEMPERATURES[1] - _TEMPERATURES[0]) * number / games
            self_play = SelfPlayGame(g, {p.seat for p in learners}, lessons, temperature, rng)
            self_play.play()
            examples += self_play.examples()
            leads.append(_lead(g, usual))
            if len(leads) % _CHUNK == 0 or number == end - 1:
                fit.add(examples)
                examples = []
        lessons = fit.solve()
        yield Progress(end, lessons, fmean(leads))
