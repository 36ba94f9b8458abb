"""Teach the `good` and `hard` Imperium players by self-play, and write their lessons.

The built-in lessons are in data/lessons, and each file says which command made it. A thousand games take
about two minutes of one core. FILE is rewritten after each batch, so a run that is stopped keeps what it has.
"""

import argparse
import shlex
import tomllib
from pathlib import Path

import rules
from bot.cli import arguments
from bot.cli.errors import CommandError, missing_extra
from rules.computer.imperium.hard.lessons import NONE, Lessons


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", type=arguments.game_name, help="imperium or uprising")
    parser.add_argument(
        "--games", metavar="K", type=arguments.at_least(1), default=18_000, help="default: 18000"
    )
    arguments.add_seed(parser)
    kind = parser.add_mutually_exclusive_group()
    kind.add_argument("--expansions", action="store_true", help="play with Rise of Ix and Immortality")
    kind.add_argument("--teams", action="store_true", help="play Uprising's six-player game")
    parser.add_argument(
        "--from", dest="start", metavar="LESSONS", type=Path, help="continue from this file of lessons"
    )
    parser.add_argument("--out", metavar="FILE", type=Path, required=True)


def _read_lessons(path: Path) -> Lessons:
    try:
        rows = tomllib.loads(path.read_text(encoding="utf-8"))
    except ValueError as error:
        raise CommandError(f"{path} is not a file of lessons: {error}") from None
    for name, row in rows.items():
        if not isinstance(row, list) or not all(isinstance(weight, int | float) for weight in row):
            raise CommandError(f"{path} is not a file of lessons: '{name}' is not a list of numbers.")
    return Lessons(rows)


def run(args: argparse.Namespace) -> None:
    try:
        from rules.computer.imperium.hard import training
    except ImportError:
        raise missing_extra("train", "Training") from None
    if args.game not in training.SETUPS:
        raise rules.SetupError(f"Only {' and '.join(training.SETUPS)} have a player that learns.")
    if args.teams and args.game not in training.TEAM_SETUPS:
        raise rules.SetupError(f"Only {' and '.join(training.TEAM_SETUPS)} has a game for teams.")
    start = _read_lessons(args.start) if args.start else NONE
    # A file that cannot be written should fail now, and not after the first batch.
    args.out.open("a").close()
    command = f"turnpost train {args.game} --games {args.games} --seed {shlex.quote(args.seed)}"
    if args.expansions:
        command += " --expansions"
    if args.teams:
        command += " --teams"
    if args.start:
        command += f" --from {shlex.quote(str(args.start))}"
    batches = training.train(args.game, args.games, args.seed, start, args.expansions, args.teams)
    for games, lessons, lead in batches:
        args.out.write_text(lessons.text(f"Made by `{command}`, after {games} games."), encoding="utf-8")
        print(f"{games:,} games: the learners score {lead:+.2f} VP against normal.", flush=True)
