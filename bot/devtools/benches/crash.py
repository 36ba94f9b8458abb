"""Kill a real bot process at seeded points of play and delivery, and check that nothing is lost.

Four games are played at a time, by buttons, on a fake Discord on loopback. After each SIGKILL the
database must pass SQLite's checks and hold every confirmed move exactly once. At the end each game's moves
must lead to its stored position, and every unsent message must have been sent once. It exits with 1 if not.
"""

import argparse
import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.cli import arguments
from bot.cli.errors import CommandError
from bot.cli.output import print_json, print_table
from bot.devtools.crash_test import crash_test


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--points", metavar="K", type=arguments.at_least(1), default=200, help="default: 200")
    arguments.add_seed(parser)
    arguments.add_json(parser)


def run(args: argparse.Namespace) -> None:
    if sys.platform == "win32":
        raise CommandError("The crash test needs SIGKILL, which Windows lacks.")

    def progress(done: int) -> None:
        if done % 20 == 0:
            print(f"{done} of {args.points} kills", file=sys.stderr, flush=True)

    with TemporaryDirectory(prefix="turnpost-crash-") as folder:
        report = asyncio.run(crash_test(Path(folder), args.points, args.seed, progress))
    figures = {name: value for name, value in vars(report).items() if isinstance(value, int)}
    if args.json:
        print_json(vars(report))
    else:
        kills = [(f"kills {moment}", count) for moment, count in report.kills.items()]
        counts = [(name.replace("_", " "), count) for name, count in figures.items()]
        print_table(["Counted", ""], [*kills, *counts, ("faults", len(report.faults))])
    if report.faults:
        raise CommandError("\n".join(report.faults))
