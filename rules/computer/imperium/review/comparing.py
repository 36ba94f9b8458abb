"""Setting the move that was made against `hard`'s. Everything here is given only the mover's view."""

from collections.abc import Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from rules.computer.imperium.hard import chances, moves
from rules.computer.imperium.hard.lessons import lessons_for
from rules.computer.imperium.hard.playouts import Playouts, guess
from rules.computer.imperium.hard.search import Hard, best_move
from rules.computer.imperium.players import usual_prices
from rules.computer.imperium.review import forecast
from rules.computer.imperium.review.choices import PLACING
from rules.core.errors import IllegalMove
from rules.imperium.factory import fixed_sample
from rules.imperium.play import Play
from rules.imperium.view import ImperiumView

LEAST_GAP = 2.5
"""On `hard`'s scale, about a quarter of a point. Less is within the errors of its forecast."""
_STANDARD_ERRORS = 2.5
_FIRST_LOOK, _SECOND_LOOK = 3, 8
"""The guesses of a screening, and of one that looks promising after the first few."""
_LOOK_IN_COMBAT = 16
_PRIOR_GUESSES = 2
"""In a screening, the gap between the two moves' prior values counts as so many guesses."""
_SHORT_SEARCH = 700
"""The budget of a screening's own search, in picks."""

Picks = tuple[str, ...]


class Comparison(NamedTuple):
    gap: float
    """How much better the other move scored, on `hard`'s scale."""
    error: float
    chance_played: float
    chance_other: float
    points: float

    @property
    def is_clear(self) -> bool:
        """A move that wins less often is never called better, whatever it does for the score."""
        is_beyond_noise = self.gap >= max(LEAST_GAP, _STANDARD_ERRORS * self.error)
        return is_beyond_noise and self.chance_other >= self.chance_played


def hards_move(view: ImperiumView) -> Picks:
    assert view.seat is not None
    g, picks = fixed_sample(view), list[str]()
    while (decision := g.decision(view.seat)) and (not picks or decision.kind in PLACING):
        picks.append(Hard().pick(g.view(view.seat), decision, Random(0)))
        if not picks[-1].startswith(("agent:", "partner:")):
            break
        g.apply(view.seat, picks[-1])
    return tuple(picks)


def is_same(one: Picks, other: Picks) -> bool:
    """A partner is not asked for when the hand has no other card, so one of them may lack it."""
    return one == other or (len(one) != len(other) and (one[0], one[-1]) == (other[0], other[-1]))


def screen(view: ImperiumView, played: Picks) -> float:
    """A quick, noisy estimate of what the move lost. It only says which decisions deserve a search."""
    assert view.seat is not None
    g = fixed_sample(view)
    decision = g.decision(view.seat)
    assert decision
    ranked = moves.ranked(g, decision, usual_prices(g), lessons_for(g.setup))
    other = ranked[0].picks
    behind = next((ranked[0].value - move.value for move in ranked if is_same(move.picks, played)), 0.0)
    # `hard` searches where that often overturns its prior values, and where the move already looks poor.
    if decision.kind == "combat":
        other = hards_move(view)
    elif behind > 2 * LEAST_GAP or (g.state.phase == "turns" and forecast.is_last_round_likely(g)):
        other = best_move(view, ranked, _SHORT_SEARCH).picks
    if is_same(played, other):
        return 0.0
    gaps = [behind] * _PRIOR_GUESSES
    # A Combat card often matters in only some of the guesses, and its playouts are short.
    least = _LOOK_IN_COMBAT if decision.kind == "combat" else _FIRST_LOOK
    for number in range(max(least, _SECOND_LOOK)):
        if number >= least and fmean(gaps) < LEAST_GAP / 2:
            break
        playouts = Playouts(guess(view, Random(f"screen/{view.turn}/{number}")), view.seat)
        gaps.append(playouts.score(moves.Move(0.0, other)) - playouts.score(moves.Move(0.0, played)))
    return fmean(gaps)


def compare(
    view: ImperiumView, played: Picks, sequel: Picks, other: Picks, guesses: int, seed: str
) -> Comparison:
    """Both moves meet the same guesses at the hidden cards. Another `seed` makes fresh ones.

    The move that was made goes on either with its `sequel` or as `hard` would, whichever does better. So it
    is blamed neither for a plan that `hard` would not find, nor for a later mistake.
    """
    assert view.seat is not None
    alone, as_played, theirs = [], [], []
    for number in range(guesses):
        playouts = Playouts(guess(view, Random(f"{seed}/{view.turn}/{number}")), view.seat)
        alone.append(_outcome(playouts, played))
        try:
            as_played.append(_outcome(playouts, played + sequel) if sequel else alone[-1])
        except IllegalMove:
            # In this guess, a hidden card changes what is asked next.
            as_played.append(alone[-1])
        theirs.append(_outcome(playouts, other))
    ours = max(alone, as_played, key=lambda outcomes: sum(each.score for each in outcomes))
    gaps = [b.score - a.score for a, b in zip(ours, theirs, strict=True)]
    return Comparison(
        fmean(gaps),
        stdev(gaps) / sqrt(guesses),
        fmean([each.chance for each in ours]),
        fmean([each.chance for each in theirs]),
        fmean([b.lead - a.lead for a, b in zip(ours, theirs, strict=True)]),
    )


class _Outcome(NamedTuple):
    score: float
    chance: float
    lead: float


def _outcome(playouts: Playouts, picks: Picks) -> _Outcome:
    g, seat = playouts.play_out(moves.Move(0.0, picks)), playouts.seat
    expected = forecast.scores(g)
    chance = forecast.after_playout(g, expected)[forecast.side_of(g, seat)]
    return _Outcome(
        chances.evaluate(g, seat, playouts.prices, playouts.lessons), chance, lead(g, seat, expected)
    )


def lead(g: Play, seat: int, scores: Sequence[float]) -> float:
    """The points by which the seat's side is ahead of the others' average."""
    ours = scores[forecast.side_of(g, seat)]
    return ours - (sum(scores) - ours) / (len(scores) - 1)
