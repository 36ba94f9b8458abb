"""The trials behind `turnpost bench review`."""

from random import Random
from statistics import fmean
from typing import NamedTuple

from rules.computer.imperium import placing
from rules.computer.imperium.players import sample_game
from rules.computer.imperium.review import blunders, choices, comparing, forecast
from rules.computer.imperium.review.comparing import Picks
from rules.computer.imperium.review.reviewer import ImperiumReviewer
from rules.computer.imperium.review.trials import Trial
from rules.computer.review import Disagreement
from rules.imperium.view import ImperiumView

_MOMENTS = 4
"""A game is forecast at one random turn in each of so many equal parts."""
_GAMES_PLAYED_ON = 4
_FRESH_GUESSES = 30


class Prediction(NamedTuple):
    table: str
    chances: tuple[float, ...]
    points: tuple[int, ...]
    winner: int


class OtherReport(NamedTuple):
    """A disagreement that was not planted. The trial's players are not perfect, so it may well be right."""

    is_false_alarm: bool
    """On fresh guesses, `hard`'s move does no better."""
    points_claimed: float
    points_lost: float


class BlunderTrial(NamedTuple):
    kind: str
    found: bool
    """It is among the three that its seat is shown."""
    points_lost: float
    others: list[OtherReport]


def predictions(seed: str, number: int) -> list[Prediction]:
    trial = Trial(seed, number)
    games = [g.copy() for g in trial.turns()]
    found = []
    for part in range(_MOMENTS):
        g = games[int((part + trial.rng.random()) * len(games) / _MOMENTS)]
        view = g.view(None)
        assert isinstance(view, ImperiumView)
        points = tuple(sum(p.vp for p in side) for side in forecast.sides(g))
        chances = forecast.forecast(view).chances
        found.append(Prediction(forecast.kind_of_table(g), chances, points, forecast.winner(trial.g)))
    return found


def blunder_trial(seed: str, number: int) -> BlunderTrial | None:
    planted = blunders.plant(seed, number)
    if planted is None:
        return None
    reviewer, done = ImperiumReviewer(), dict[str, str]()
    while jobs := reviewer.jobs(planted.history, done):
        # The chart has no bearing on the disagreements.
        done |= {job.key: "null" if job.key.startswith("chart") else reviewer.run(job) for job in jobs}
    shown = reviewer.review(planted.history, done).disagreements
    others = [each for each in shown if not _is_the_blunder(planted, each)]
    view = planted.before.view(planted.seat)
    assert isinstance(view, ImperiumView)
    lost = _points_lost(planted.trial, view, (planted.blunder,), planted.usual)
    return BlunderTrial(
        planted.kind, len(others) < len(shown), lost, [_check(planted, each) for each in others]
    )


def _choice(planted: blunders.Planted, shown: Disagreement) -> choices.Choice:
    return choices.replay(planted.history[shown.step]).choices[shown.pick]


def _is_the_blunder(planted: blunders.Planted, shown: Disagreement) -> bool:
    return shown.step == planted.step and _choice(planted, shown).picks == (planted.blunder,)


def _check(planted: blunders.Planted, shown: Disagreement) -> OtherReport:
    choice = _choice(planted, shown)
    view = choice.game.view(choice.seat)
    preferred = comparing.hards_move(view)
    again = comparing.compare(view, choice.picks, choice.sequel, preferred, _FRESH_GUESSES, "bench")
    return OtherReport(
        again.gap <= 0, shown.points, _points_lost(planted.trial, view, choice.picks, preferred)
    )


def _points_lost(trial: Trial, view: ImperiumView, played: Picks, other: Picks) -> float:
    """By the final scores of whole games played on from each move, so no forecast has a part in it."""
    assert view.seat is not None
    leads: list[list[float]] = [[], []]
    for number in range(_GAMES_PLAYED_ON):
        for picks, own in zip((played, other), leads, strict=True):
            g = sample_game(view, Random(f"played on/{view.turn}/{number}"))
            placing.play(g, view.seat, picks)
            while decisions := g.decisions():
                trial.move(g, decisions[0])
            own.append(comparing.lead(g, view.seat, forecast.scores(g)))
    return fmean(leads[1]) - fmean(leads[0])
