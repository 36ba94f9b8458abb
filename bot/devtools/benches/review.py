"""Measure /review: whether its forecast is calibrated, whether it finds a planted blunder, and its cost.

The games are between computers of two strengths, at each kind of table in turn, and none was used in fitting.
A count of 0 leaves that part out. With the defaults it takes about ten minutes of one core.
"""

import argparse
import math
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import pairwise
from statistics import fmean, stdev
from typing import Any

from bot.cli import arguments
from bot.cli.output import print_json, print_table, verdict
from bot.devtools.benches._statistics import wilson
from rules.computer.imperium import REVIEWER
from rules.computer.imperium.review import measuring
from rules.computer.imperium.review.measuring import BlunderTrial, Prediction
from rules.computer.imperium.review.trials import Trial

FOUND_TARGET = 0.8
_BANDS = (0.0, 0.05, 0.15, 0.3, 0.45, 0.6, 0.8, 1.0)
_SCALES = [n / 10 for n in range(31)]
"""The log-odds that a point might be worth, for the baseline."""

Forecaster = Callable[[Prediction], Sequence[float]]


def configure(parser: argparse.ArgumentParser) -> None:
    count = arguments.at_least(0)
    parser.add_argument("--games", metavar="K", type=count, default=168, help="to forecast; default: 168")
    parser.add_argument("--blunders", metavar="K", type=count, default=30, help="to plant; default: 30")
    parser.add_argument("--reviews", metavar="K", type=count, default=1, help="to time whole; default: 1")
    arguments.add_seed(parser)
    arguments.add_json(parser)


def run(args: argparse.Namespace) -> None:
    seed, report = f"bench/{args.seed}", {}
    if args.games:
        report["forecast"] = calibration([measuring.predictions(seed, n) for n in range(args.games)])
    if args.blunders:
        report["blunders"] = detection([measuring.blunder_trial(seed, n) for n in range(args.blunders)])
    if args.reviews:
        report["cost"] = _cost(seed, args.reviews)
    if args.json:
        print_json(report)
        return
    for name, figures in report.items():
        {"forecast": _print_calibration, "blunders": _print_detection, "cost": _print_cost}[name](figures)
        print()


def _mean(values: Sequence[float]) -> dict[str, float]:
    """With the reach of its 95% interval."""
    reach = 1.96 * stdev(values) / math.sqrt(len(values)) if len(values) > 1 else 0.0
    return {"mean": fmean(values or [0.0]), "reach": reach}


def _brier(game: Sequence[Prediction], forecaster: Forecaster) -> float:
    return fmean(
        [sum((p - (side == each.winner)) ** 2 for side, p in enumerate(forecaster(each))) for each in game]
    )


def _by_points(scale: float) -> Forecaster:
    def forecaster(each: Prediction) -> list[float]:
        odds = [math.exp(scale * (points - max(each.points))) for points in each.points]
        return [one / sum(odds) for one in odds]

    return forecaster


def calibration(games: Sequence[Sequence[Prediction]]) -> dict[str, Any]:
    """The baseline by points gets the scale that suits these very games best."""
    scale = min(_SCALES, key=lambda scale: sum(_brier(game, _by_points(scale)) for game in games))
    tables = {"all": list(games)}
    for game in games:
        tables.setdefault(game[0].table, []).append(game)
    scores = {}
    for table, own in tables.items():
        ours, by_points = (
            [_brier(game, f) for game in own] for f in (lambda p: p.chances, _by_points(scale))
        )
        scores[table] = {
            "games": len(own),
            "forecast": fmean(ours),
            "by_points": fmean(by_points),
            "equal": fmean([_brier(game, _by_points(0)) for game in own]),
            "gain_on_points": _mean([b - a for a, b in zip(ours, by_points, strict=True)]),
        }
    bands = [_band(games, low, high) for low, high in pairwise(_BANDS)]
    return {"brier": scores, "reliability": [band for band in bands if band]}


def _band(games: Sequence[Sequence[Prediction]], low: float, high: float) -> dict[str, Any] | None:
    """One game's forecasts share its result, so the interval counts games and not forecasts."""
    by_game = [
        [
            (chance, side == each.winner)
            for each in game
            for side, chance in enumerate(each.chances)
            if low <= chance < high or chance == high == 1
        ]
        for game in games
    ]
    pairs = [pair for game in by_game for pair in game]
    if not pairs:
        return None
    said, won = fmean([chance for chance, _ in pairs]), fmean([won for _, won in pairs])
    misses = [sum(hit - chance - (won - said) for chance, hit in game) for game in by_game]
    reach = 1.96 * math.hypot(*misses) / len(pairs)
    return {"from": low, "to": high, "forecasts": len(pairs), "said": said, "won": won, "reach": reach}


def _share(hits: Sequence[bool]) -> dict[str, Any]:
    return {"count": sum(hits), "of": len(hits), "interval": wilson(sum(hits), len(hits)) if hits else (0, 1)}


def detection(trials: Sequence[BlunderTrial | None]) -> dict[str, Any]:
    made = [trial for trial in trials if trial]
    kinds: dict[str, list[BlunderTrial]] = defaultdict(list)
    for trial in made:
        kinds[trial.kind].append(trial)
    others = [other for trial in made for other in trial.others]
    return {
        "not_planted": len(trials) - len(made),
        "found": _share([trial.found for trial in made]),
        "met": bool(made) and fmean([trial.found for trial in made]) >= FOUND_TARGET,
        "points_lost": _mean([trial.points_lost for trial in made]),
        "kinds": {kind: _share([trial.found for trial in own]) for kind, own in kinds.items()},
        "false_alarms": _share([other.is_false_alarm for other in others]),
        "others_claimed": _mean([other.points_claimed for other in others]),
        "others_points_lost": _mean([other.points_lost for other in others]),
    }


def _cost(seed: str, reviews: int) -> dict[str, Any]:
    jobs: list[float] = []
    playing = 0.0
    for number in range(reviews):
        began = time.process_time()
        history, done = Trial(f"{seed}/cost", number).history(), dict[str, str]()
        playing += time.process_time() - began
        while waiting := REVIEWER.jobs(history, done):
            for job in waiting:
                began = time.process_time()
                done[job.key] = REVIEWER.run(job)
                jobs.append(time.process_time() - began)
    return {
        "seconds": sum(jobs) / reviews,
        "ratio_to_playing": sum(jobs) / playing,
        "jobs": len(jobs) / reviews,
        "longest_job": max(jobs),
    }


def _plus_or_minus(mean: dict[str, float], places: int = 2) -> str:
    return f"{mean['mean']:.{places}f} ± {mean['reach']:.{places}f}"


def _in_words(share: dict[str, Any]) -> str:
    low, high = share["interval"]
    return f"{share['count']} of {share['of']} ({low:.0%} to {high:.0%})"


def _print_calibration(report: dict[str, Any]) -> None:
    print_table(
        ["Chance given", "Forecasts", "Mean", "Won"],
        (
            [
                f"{b['from']:.0%} to {b['to']:.0%}",
                b["forecasts"],
                f"{b['said']:.1%}",
                f"{b['won']:.1%} ± {b['reach']:.1%}",
            ]
            for b in report["reliability"]
        ),
    )
    print("\nBrier scores; lower is better.")
    print_table(
        ["Tables", "Games", "Forecast", "By points", "Equal chances", "Gain on points"],
        (
            [
                table,
                b["games"],
                *(f"{b[name]:.3f}" for name in ("forecast", "by_points", "equal")),
                _plus_or_minus(b["gain_on_points"], 3),
            ]
            for table, b in report["brier"].items()
        ),
    )


def _print_detection(report: dict[str, Any]) -> None:
    print_table(["Blunder", "Found"], ([kind, _in_words(share)] for kind, share in report["kinds"].items()))
    print(f"Found {_in_words(report['found'])}. Target {FOUND_TARGET:.0%}: {verdict(report['met'])}.")
    if report["not_planted"]:
        print(f"{report['not_planted']} more could not be planted at their tables.")
    print(f"Played on to the end, a blunder cost {_plus_or_minus(report['points_lost'])} VP.")
    print(f"False alarms among the other decisions that were reported: {_in_words(report['false_alarms'])}.")
    claimed, lost = (_plus_or_minus(report[name]) for name in ("others_claimed", "others_points_lost"))
    print(f"They were said to cost {claimed} VP. Played on to the end, they cost {lost}.")


def _print_cost(report: dict[str, Any]) -> None:
    print(
        f"A review takes {report['seconds']:.0f} CPU seconds, {report['ratio_to_playing']:.0f} times as long "
        f"as playing its game, in {report['jobs']:.0f} jobs. The longest took {report['longest_job']:.1f}."
    )
