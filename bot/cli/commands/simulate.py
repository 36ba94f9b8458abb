"""Play games between computer players, and count the wins."""

import argparse
import time
from itertools import islice
from random import Random

import rules
from bot.cli import arguments, computer_games
from bot.cli.output import print_json, print_table
from rules.core.events import with_names


def configure(parser: argparse.ArgumentParser) -> None:
    arguments.add_game_or_format(parser)
    parser.add_argument("--games", metavar="K", type=arguments.at_least(1), default=10, help="default: 10")
    arguments.add_seed(parser)
    parser.add_argument(
        "--seats", metavar="LEVELS", default="random", help="one level, or one a seat: normal,random,random"
    )
    shown = parser.add_mutually_exclusive_group()
    shown.add_argument("--json", action="store_true", help="print JSON")
    shown.add_argument("--log", action="store_true", help="print each game's public log")


def run(args: argparse.Namespace) -> int:
    setup = arguments.setup_from(args)
    levels = arguments.levels_from(args.seats, setup)
    wins, finished, steps = [0] * setup.players, 0, 0
    began = time.process_time()
    for number in range(args.games):
        seed = f"{args.seed}/{number}"
        game = computer_games.start(setup, seed)
        steps += (_play_aloud if args.log else computer_games.play)(game, levels, Random(seed))
        if result := game.result():
            finished += 1
            for seat in result.winners:
                wins[seat] += 1
    seconds = round(time.process_time() - began, 4)
    if args.json:
        print_json(
            {"games": args.games, "finished": finished, "steps": steps, "seconds": seconds, "wins": wins}
        )
    else:
        print(f"{finished} of {args.games} games finished: {steps:,} picks in {seconds:.2f} CPU seconds.")
        print_table(["Player", "Level", "Wins"], zip(range(1, setup.players + 1), levels, wins, strict=True))
    return 0 if finished == args.games else 1


def _play_aloud(game: rules.Game, levels: list[str], rng: Random) -> int:
    names = [f"Player {seat + 1}" for seat in range(game.setup.players)]

    def tell() -> None:
        for event in game.events:
            if event.reaches(None):
                print(with_names(event.text, names))

    tell()
    steps = 0
    for _ in islice(computer_games.moves(game, levels, rng), computer_games.PICK_LIMIT):
        steps += 1
        tell()
    print()
    return steps
