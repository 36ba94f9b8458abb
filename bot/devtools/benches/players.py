"""Measure one computer level against another, with seats rotated.

One seat plays at --level and the rest at --against; in a co-operative game all play at --level. With
--whole-team, that seat's teammates do too. A shared win counts as a win.
Intervals are Wilson's, at 95%. Only the times depend on --jobs.
"""

import argparse
import re
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

import rules
from bot.cli import arguments, computer_games
from bot.cli.output import print_json, print_table
from bot.devtools.benches._statistics import wilson
from rules import computer


class Outcome(NamedTuple):
    won: bool
    winners: tuple[int, ...]
    roles: tuple[str, ...]
    round: int
    top_score: int
    ending: str
    thinking: list[float]
    """The tested seat's CPU seconds, in each turn that gave it a choice."""
    others_thinking: list[float]


def configure(parser: argparse.ArgumentParser) -> None:
    arguments.add_games(parser)
    parser.add_argument("--level", type=str.lower, default="normal", help="default: normal")
    parser.add_argument(
        "--against", metavar="LEVEL", type=str.lower, default="random", help="default: random"
    )
    parser.add_argument("--whole-team", action="store_true", help="its teammates play at --level too")
    parser.add_argument("--games", metavar="K", type=arguments.at_least(1), default=400, help="default: 400")
    parser.add_argument("--jobs", metavar="N", type=arguments.at_least(1), default=1, help="processes to use")
    arguments.add_seed(parser)
    arguments.add_json(parser)


def run(args: argparse.Namespace) -> None:
    setups = arguments.setups_from(args)
    for setup in setups:
        computer.player(setup.game, args.level)
        computer.player(setup.game, args.against)
        if args.whole_team and not any(_teams(setup)):
            title = rules.engine(setup.game).title
            raise rules.SetupError(f"--whole-team needs teams, and {title} for {setup.players} has none.")
    reports = []
    for setup in setups:
        against = args.level if rules.engine(setup.game).cooperative else args.against
        play = partial(play_one, setup, args.level, against, args.seed, whole_team=args.whole_team)
        if args.jobs == 1:
            outcomes = [play(number) for number in range(args.games)]
        else:
            with ProcessPoolExecutor(min(args.jobs, args.games), get_context("spawn")) as pool:
                outcomes = list(pool.map(play, range(args.games)))
        reports.append(
            {
                "game": setup.game,
                "level": args.level,
                "against": against,
                "whole_team": args.whole_team,
                **summarise(outcomes),
            }
        )
        if not args.json:
            _print(setup, reports[-1])
    if args.json:
        print_json(reports)


def _teams(setup: rules.Setup) -> list[str]:
    return [role.team for role in rules.engine(setup.game).roles(setup)]


def play_one(
    setup: rules.Setup, level: str, against: str, seed: str, number: int, whole_team: bool = False
) -> Outcome:
    seed, tested = f"{seed}/{number}", number % setup.players
    game = computer_games.start(setup, seed)
    sides: Sequence[object] = _teams(setup) if whole_team else range(setup.players)
    levels = [level if side == sides[tested] else against for side in sides]
    times = _play_timed(game, levels, Random(seed))
    result, view = computer_games.result_of(game, seed), game.view(None)
    standings = [each for each in rules.engine(setup.game).standings(view) if each.seat is not None]
    roles = tuple(each.role for each in standings)
    ending = _in_general(result.reason, setup)
    top_score = max(each.score for each in standings)
    own = [seconds for (seat, _), seconds in times.items() if sides[seat] == sides[tested]]
    others = [seconds for (seat, _), seconds in times.items() if sides[seat] != sides[tested]]
    won = tested in result.winners
    return Outcome(won, result.winners, roles, view.round, top_score, ending, own, others)


def _play_timed(game: rules.Game, levels: list[str], rng: Random) -> dict[tuple[int, int], float]:
    """The CPU seconds that each seat took over its real choices in each turn."""
    times: dict[tuple[int, int], float] = defaultdict(float)
    moves = computer_games.moves(game, levels, rng)
    for _ in range(computer_games.PICK_LIMIT):
        choosing = [decision.seat for decision in game.decisions() if len(decision.ids) > 1]
        turn, began = game.turn, time.process_time()
        move = next(moves, None)
        if move is None:
            break
        if move[0] in choosing:
            times[move[0], turn] += time.process_time() - began
    return times


def _in_general(reason: str, setup: rules.Setup) -> str:
    """Without who, where and how many, so that like endings are counted together."""
    names = sorted({each.name for each in rules.engine(setup.game).components(setup)}, key=len, reverse=True)
    name = rf"(?:\{{p\d+\}}|\b(?:{'|'.join(map(re.escape, names))})\b)(?: \(.*?\))?"
    return re.sub(r"\d+", "N", re.sub(rf"{name}(?:(?:, | and ){name})*", "X", reason))


def summarise(outcomes: list[Outcome]) -> dict[str, Any]:
    played = Counter(role for each in outcomes for role in each.roles)
    won = Counter(each.roles[seat] for each in outcomes for seat in each.winners)
    return {
        **_rate(sum(each.won for each in outcomes), len(outcomes)),
        "par": won.total() / played.total(),
        "roles": {role: _rate(won[role], played[role]) for role in sorted(played)},
        "end_rounds": dict(sorted(Counter(each.round for each in outcomes).items())),
        "top_scores": dict(sorted(Counter(each.top_score for each in outcomes).items())),
        "endings": dict(Counter(each.ending for each in outcomes).most_common()),
        "seconds_a_turn": {
            "level": _times([seconds for each in outcomes for seconds in each.thinking]),
            "against": _times([seconds for each in outcomes for seconds in each.others_thinking]),
        },
    }


def _times(seconds: list[float]) -> dict[str, float]:
    return {"mean": fmean(seconds or [0.0]), "longest": max(seconds, default=0.0)}


def _rate(wins: int, games: int) -> dict[str, Any]:
    return {"games": games, "wins": wins, "rate": wins / games, "interval": wilson(wins, games)}


def _in_words(rate: dict[str, Any]) -> str:
    low, high = rate["interval"]
    return f"{rate['wins']} of {rate['games']}, {rate['rate']:.1%} ({low:.1%} to {high:.1%})"


def _print(setup: rules.Setup, report: dict[str, Any]) -> None:
    engine = rules.engine(setup.game)
    print(f"{engine.title}, {setup.players} players")
    if engine.cooperative:
        print(f"A {report['level']} team wins {_in_words(report)}.")
    else:
        tested = f"A team of {report['level']}" if report["whole_team"] else report["level"]
        match = f"{tested} against {report['against']}"
        print(f"{match} wins {_in_words(report)}. Par is {report['par']:.1%}.")
    own, others = report["seconds_a_turn"].values()
    ratio = f", {own['mean'] / others['mean']:.1f} times the others' mean" if others["mean"] else ""
    print(f"CPU seconds a turn: {own['mean']:.3f}{ratio}; the longest {own['longest']:.2f}.")
    for title, counts in (("Last round", report["end_rounds"]), ("Top score", report["top_scores"])):
        print(f"{title}: {', '.join(f'{value} ({games})' for value, games in counts.items())}")
    print()
    print_table(["Games", "How they ended"], ((games, ending) for ending, games in report["endings"].items()))
    print()
    print_table(
        ["Role", "Wins, at any level"], ((role, _in_words(rate)) for role, rate in report["roles"].items())
    )
    print(flush=True)
