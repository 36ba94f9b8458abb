"""What the benches that run a bot on stored games share."""

import argparse
from collections.abc import Sequence
from pathlib import Path

import rules
from bot.cli import arguments
from bot.devtools import game_copies


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "names", metavar="GAME", type=arguments.game_name, nargs="*", help="default: every game"
    )
    add_sampling(parser)


def add_sampling(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--deals", metavar="K", type=arguments.at_least(1), default=1, help="of each game (default: 1)"
    )
    parser.add_argument(
        "--folder", metavar="DIR", type=Path, help="on the disk to measure (default: temporary)"
    )
    arguments.add_seed(parser)
    arguments.add_json(parser)


def names(args: argparse.Namespace) -> Sequence[str]:
    return list(dict.fromkeys(args.names or rules.GAMES))


async def turns(args: argparse.Namespace, folder: Path) -> list[game_copies.Turn]:
    return await game_copies.sample_turns(folder, names(args), args.deals, args.seed)
