"""Time a mid-game board, drawn and encoded, beside a fixed reference.

The reference is one default PNG save of a 2000 x 1500 Mandelbrot image. The boards are successive turns from
the middle of a game of `normal` players, each drawn once, with the last turn highlighted. The first one fills
the caches, and is reported apart. The target is a mean of at most 0.3 of the reference, under 600 KiB.
"""

import argparse
import time
from random import Random
from statistics import mean
from typing import Any

import render
import rules
from bot.cli import arguments, computer_games
from bot.cli.output import print_json, print_table, verdict
from bot.devtools.benches._reference import Reference

RATIO_TARGET = 0.3
KIB_TARGET = 600


def configure(parser: argparse.ArgumentParser) -> None:
    arguments.add_games(parser)
    parser.add_argument("--boards", metavar="K", type=arguments.at_least(1), default=12, help="default: 12")
    arguments.add_seed(parser)
    arguments.add_json(parser)


def run(args: argparse.Namespace) -> None:
    setups = arguments.setups_from(args)
    reference = Reference()
    reports = [_measure(setup, args.seed, args.boards, reference) for setup in setups]
    if args.json:
        print_json(reports)
        return
    print_table(
        ["Game", "Boards", "First ms", "Board ms", "Reference ms", "Ratio", "Largest KiB", "Target"],
        ([*list(report.values())[:-1], verdict(report["met"])] for report in reports),
    )


def _measure(setup: rules.Setup, seed: str, boards: int, reference: Reference) -> dict[str, Any]:
    views = _turns(setup, seed)
    first = max(1, (len(views) - boards - 1) // 2)
    board_times, reference_times, sizes = [], [], []
    for index in range(first, min(len(views), first + boards + 1)):
        began = time.process_time()
        sizes.append(len(render.draw(views[index], "board", before=views[index - 1]).png))
        board_times.append(time.process_time() - began)
        reference_times.append(reference.cpu_seconds())
    warm = board_times[1:] or board_times
    ratio, kib = mean(warm) / mean(reference_times), max(sizes) // 1024
    return {
        "game": setup.game,
        "boards": len(warm),
        "first_ms": round(1000 * board_times[0]),
        "board_ms": round(1000 * mean(warm), 1),
        "reference_ms": round(1000 * mean(reference_times), 1),
        "ratio": ratio,
        "kib": kib,
        "met": ratio <= RATIO_TARGET and kib < KIB_TARGET,
    }


def _turns(setup: rules.Setup, seed: str) -> list[rules.View]:
    game = computer_games.start(setup, seed)
    views = [game.view(None)]
    for _ in computer_games.moves(game, ["normal"] * setup.players, Random(seed)):
        if game.turn > views[-1].turn:
            views.append(game.view(None))
    return views
