"""Time whole random games beside catanatron's, in one run.

The engines take turns in short slices of CPU time, so that a busy machine slows them alike. Set-up is timed
too. The target is at least as many four-player games a CPU second as catanatron plays.
"""

import argparse
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from random import Random

import rules
from bot.cli import arguments, computer_games
from bot.cli.errors import missing_extra
from bot.cli.output import print_json, print_table, verdict
from rules.core.setup import ON_OFF

SLICE_SECONDS = 0.25


@dataclass(slots=True)
class Runner:
    name: str
    play: Callable[[str], int]
    """Plays the game with this seed, and returns its number of picks."""
    games: int = 0
    picks: int = 0
    seconds: float = 0.0

    def run_until(self, seconds: float, seed: str) -> None:
        while self.seconds < seconds:
            began = time.process_time()
            self.picks += self.play(f"{seed}/{self.games}")
            self.seconds += time.process_time() - began
            self.games += 1

    @property
    def rate(self) -> float:
        return self.games / self.seconds


def configure(parser: argparse.ArgumentParser) -> None:
    arguments.add_games(parser)
    parser.add_argument(
        "--seconds",
        metavar="S",
        type=arguments.at_least(1),
        default=5,
        help="CPU time an engine (default: 5)",
    )
    parser.add_argument(
        "--everything", action="store_true", help="also time each game with every on/off option turned on"
    )
    arguments.add_seed(parser)
    arguments.add_json(parser)


def run(args: argparse.Namespace) -> None:
    baseline = Runner("catanatron", _catan())
    runners = [baseline]
    for setup in arguments.setups_from(args):
        runners.append(Runner(setup.game, partial(_play, setup)))
        if args.everything and (fullest := with_everything_on(setup)) != setup:
            runners.append(Runner(f"{setup.game}, everything on", partial(_play, fullest)))
    for runner in runners:
        runner.play("warm-up")
    for slices in range(1, round(args.seconds / SLICE_SECONDS) + 1):
        for runner in runners:
            runner.run_until(slices * SLICE_SECONDS, args.seed)
    reports = [
        {
            "game": runner.name,
            "games": runner.games,
            "picks_a_game": round(runner.picks / runner.games),
            "games_a_second": runner.rate,
            "ratio": runner.rate / baseline.rate,
        }
        for runner in runners
    ]
    if args.json:
        print_json(reports)
        return
    verdicts = [verdict(None if runner is baseline else runner.rate >= baseline.rate) for runner in runners]
    print_table(
        ["Engine", "Games", "Picks a game", "Games a CPU second", "Ratio", "At least 1"],
        ([*report.values(), met] for report, met in zip(reports, verdicts, strict=True)),
    )


def with_everything_on(setup: rules.Setup) -> rules.Setup:
    """Each switch in the lobby's order, apart from one that cannot go with those before it."""
    engine = rules.engine(setup.game)
    for option in engine.lobby_options(setup.players):
        if option.values == ON_OFF:
            with suppress(rules.SetupError):
                setup = engine.settle(setup.players, {**setup.options, option.name: "on"}, setup.packs)
    return setup


def _play(setup: rules.Setup, seed: str) -> int:
    game = computer_games.start(setup, seed)
    picks = computer_games.play(game, ["random"] * setup.players, Random(seed))
    computer_games.result_of(game, seed)
    return picks


def _catan() -> Callable[[str], int]:
    try:
        from catanatron.game import Game
        from catanatron.models.player import Color, RandomPlayer
    except ImportError:
        raise missing_extra("bench", "This bench") from None

    def play(seed: str) -> int:
        # A game that it cuts off at its turn limit counts as whole, which can only favour the baseline.
        game = Game([RandomPlayer(colour) for colour in Color], seed=Random(seed).randrange(1, 2**32))
        game.play()
        return len(game.state.actions)

    return play
