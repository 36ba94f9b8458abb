"""Arguments that several commands share."""

import argparse
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

import rules
from bot.owner_packs.folder import read_packs
from rules import computer, formats
from rules.core.names import best_matches
from rules.formats.limits import one_line


def at_least(least: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        try:
            number = int(text)
        except ValueError:
            number = least - 1
        if number < least:
            raise argparse.ArgumentTypeError(f"'{text}' is not a whole number of {least} or more")
        return number

    return whole_number


def game_name(text: str) -> str:
    found = best_matches(text, ((game, game) for game in rules.GAMES))
    if len(found) != 1:
        raise argparse.ArgumentTypeError(f"there is no game '{text}'; the games are {', '.join(rules.GAMES)}")
    return found[0]


def _option(text: str) -> tuple[str, str]:
    name, _, value = text.partition("=")
    if not (name.strip() and value.strip()):
        raise argparse.ArgumentTypeError(f"'{text}' is not NAME=VALUE, such as choam=on")
    return name, value


def add_game_or_format(parser: argparse.ArgumentParser) -> None:
    games = f"{', '.join(rules.GAMES)} (not needed with --format)"
    parser.add_argument("game", metavar="GAME", type=game_name, nargs="?", help=games)
    add_setup(parser)
    add_format(parser)


def add_format(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--format", metavar="FILE", type=Path, help="a format file or a blend")


def add_games(parser: argparse.ArgumentParser) -> None:
    """For a bench, which measures every game unless some are named."""
    parser.add_argument("names", metavar="GAME", type=game_name, nargs="*", help="default: every game")
    add_setup(parser)


def add_setup(parser: argparse.ArgumentParser, packs: bool = True) -> None:
    parser.add_argument("--players", metavar="N", type=at_least(1), help="default: the game's usual number")
    add_options(parser)
    if packs:
        parser.add_argument("--packs", metavar="DIR", type=Path, help="an owner's packs")


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--option",
        metavar="K=V",
        type=_option,
        action="append",
        default=[],
        help="a lobby option; repeatable",
    )


def add_seed(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", metavar="S", default="0", help="any text (default: 0)")


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def packs_from(args: argparse.Namespace) -> rules.Packs:
    return read_packs(args.packs) if getattr(args, "packs", None) else rules.Packs()


def read_format_file(file: Path, packs: rules.Packs) -> formats.Reading:
    """One that has no name of its own takes the file's."""
    with file.open("rb") as opened:
        reading = formats.read_format(opened.read(formats.MAX_BYTES + 1), packs=packs)
    return reading._replace(format=reading.format.changed(name=reading.format.name or one_line(file.stem)))


def print_notes(notes: Iterable[str]) -> None:
    """Apart from the command's own output, which a program may be reading."""
    for note in notes:
        print(f"note: {note}", file=sys.stderr)


def setup_from(args: argparse.Namespace, game: str | None = None) -> rules.Setup:
    game, packs, format = game or args.game, packs_from(args), None
    if getattr(args, "format", None):
        format, notes = read_format_file(args.format, packs)
        print_notes(notes)
        game = game or format.game
    if game is None:
        raise rules.SetupError(f"Name a GAME, or give --format. The games are: {', '.join(rules.GAMES)}.")
    engine = rules.engine(game)
    usual = formats.usual_setup(format, packs).players if format else engine.default_players
    return engine.settle(args.players or usual, dict(args.option), packs, format)


def setups_from(args: argparse.Namespace, players: int = 4) -> list[rules.Setup]:
    """Benches are defined on four-player games."""
    args.players = args.players or players
    return [setup_from(args, game) for game in args.names or rules.GAMES]


def levels_from(text: str, setup: rules.Setup) -> list[str]:
    """One computer level a seat, from one level or a list of them."""
    levels = [level.strip().lower() for level in text.split(",")]
    if len(levels) not in (1, setup.players):
        raise rules.SetupError(
            f"--seats names {len(levels)} levels for {setup.players} players. Give one level, or one a seat."
        )
    for level in levels:
        computer.player(setup.game, level)
    return levels * (setup.players // len(levels))
