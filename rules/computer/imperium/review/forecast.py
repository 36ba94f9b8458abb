"""Each side's chance of winning: the round is played out, and a fitted model judges the next one's start."""

import tomllib
from collections.abc import Sequence
from functools import cache
from math import exp, sqrt
from random import Random
from statistics import fmean, variance
from typing import NamedTuple

from rules.computer.imperium import policy
from rules.computer.imperium.hard import chances
from rules.computer.imperium.hard.lessons import Lessons, Term, lessons_for
from rules.computer.imperium.hard.playouts import guess
from rules.computer.imperium.hard.situation import rounds_to_come, stage
from rules.computer.imperium.judge import Judge
from rules.computer.imperium.players import usual_prices
from rules.computer.imperium.weights import POINT
from rules.core.packs import built_in_text
from rules.imperium.factory import read_only_game
from rules.imperium.play import Play
from rules.imperium.state import Player
from rules.imperium.view import ImperiumView

_MOST_STEPS = 600
"""The most steps in one playout, far beyond any real round."""
_DOUBT = 0.1
"""People do not play as a playout does, so this share of a result is spread over the sides by score."""
_WITHIN_A_ROUND = 4
"""The points that a player can well score in one round."""
_PLAYOUTS_EARLY, _PLAYOUTS_MIDDLE, _PLAYOUTS_LAST = 5, 10, 28


class Forecast(NamedTuple):
    chances: tuple[float, ...]
    errors: tuple[float, ...]
    """Each chance's standard error, from the number of playouts alone."""


@cache
def weights() -> Lessons:
    return Lessons(tomllib.loads(built_in_text("lessons/review.toml")))


def sides(g: Play) -> list[list[Player]]:
    """The players, teams and Rivals that can win."""
    found: dict[object, list[Player]] = {}
    for p in g.state.players:
        if p.scores:
            found.setdefault(p.team or p.seat, []).append(p)
    return list(found.values())


def kind_of_table(g: Play) -> str:
    if g.catalog.teams:
        return "teams"
    return "rivals" if any(p.automated and p.scores for p in g.state.players) else "players"


def side_of(g: Play, seat: int) -> int:
    return next(place for place, side in enumerate(sides(g)) if any(p.seat == seat for p in side))


def winner(g: Play) -> int:
    """The side that won a finished game."""
    result = g.result()
    assert result
    if result.winners:
        return side_of(g, result.winners[0])
    # A result ranks only seats, so a Rival that won is named only in its reason.
    return next(n for n, side in enumerate(sides(g)) if result.reason.startswith(f"{side[0].name} wins"))


def may_end_this_round(g: Play) -> bool:
    top = max(p.vp for p in g.state.players)
    return not g.state.conflict_deck or top + _WITHIN_A_ROUND > g.catalog.hooks.winning_score


def is_last_round_likely(g: Play) -> bool:
    return rounds_to_come(Judge(g, g.state.players[0], usual_prices(g))) < 1


def scores(g: Play) -> list[float]:
    """Each side's final points, or `hard`'s forecast of them, up to a constant that all share."""
    each = (
        chances.final_scores(g) if g.result() else chances.forecast(g, usual_prices(g), lessons_for(g.setup))
    )
    return [sum(each[p.seat] for p in side) / POINT for side in sides(g)]


def side_terms(g: Play, expected: Sequence[float]) -> list[list[Term]]:
    """The facts that decide each side's odds as a round begins. `expected` is from `scores`."""
    j, every = Judge(g, g.state.players[0], usual_prices(g)), sides(g)
    shares, time = stage(j), (1.0, rounds_to_come(j) / 4)
    table, found = kind_of_table(g), []
    for side, score in zip(every, expected, strict=True):
        points, rival = sum(p.vp for p in side), side[0]
        terms: list[Term] = [(f"{table} forecast", score, shares), (f"{table} points", points, shares)]
        if rival.automated:
            amounts = {
                "": 1.0,
                " against holdings": (score - points) / 4,
                f" at {g.setup.options.get('difficulty', 'two players')}": 1.0,
                " pace": (points + 1) / (g.state.round + 1),
                " influence": sum(min(level, 4) for level in rival.influence.values()) / 4,
                " resources": (rival.solari + rival.spice + rival.water + len(rival.intrigue)) / 8,
                " garrison": rival.garrisoned / 4,
                " swordmaster": rival.swordmaster,
            }
            terms += [(f"{g.setup.game} rival{name}", amount, time) for name, amount in amounts.items()]
        found.append(terms)
    return found


def _shares(log_odds: Sequence[float]) -> list[float]:
    odds = [exp(each - max(log_odds)) for each in log_odds]
    return [each / sum(odds) for each in odds]


def after_playout(g: Play, expected: Sequence[float]) -> list[float]:
    """Each side's chance where a playout stops: at a round's start, or the game's end."""
    if not g.result():
        return _shares([weights().correction(terms) for terms in side_terms(g, expected)])
    won = winner(g)
    return [(1 - _DOUBT) * (n == won) + _DOUBT * share for n, share in enumerate(_shares(expected))]


def _play_round(g: Play) -> Play:
    prices, number = usual_prices(g), g.state.round
    for _ in range(_MOST_STEPS):
        decisions = g.decisions()
        if not decisions or g.state.round != number:
            break
        policy.move(g, decisions[0], prices)
    return g


def usual_playouts(g: Play) -> int:
    """More as the end nears, since one round then decides more."""
    if g.state.round and may_end_this_round(g):
        return _PLAYOUTS_LAST
    return _PLAYOUTS_MIDDLE if g.state.round > 3 else _PLAYOUTS_EARLY


def forecast(view: ImperiumView, playouts: int = 0, seed: str = "") -> Forecast:
    """From this view alone, with every seat playing as `normal`. Another `seed` makes other guesses."""
    g = read_only_game(view)
    if g.state.phase == "over":
        count, won = len(sides(g)), winner(g)
        return Forecast(tuple(float(n == won) for n in range(count)), (0.0,) * count)
    outcomes = []
    for number in range(playouts or usual_playouts(g)):
        # The turns of a round share their seeds, so that less of the change between them is noise.
        ended = _play_round(guess(view, Random(f"{seed}/{view.round}/{number}")))
        outcomes.append(after_playout(ended, scores(ended)))
    by_side = list(zip(*outcomes, strict=True))
    errors = tuple(sqrt(variance(each) / len(each)) for each in by_side)
    return Forecast(tuple(map(fmean, by_side)), errors)
