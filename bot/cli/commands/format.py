"""Check a format: our own TOML file, or a blend as the community's editor saves it."""

import argparse
from collections.abc import Sequence
from pathlib import Path

import rules
from bot.cli import arguments
from bot.cli.output import print_json
from rules import formats


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True, metavar="{check}")
    check = actions.add_parser("check", help="say how the file is read, or name each fault")
    check.add_argument("format", metavar="FILE", type=Path)
    check.add_argument("--packs", metavar="DIR", type=Path, help="an owner's packs")
    shown = check.add_mutually_exclusive_group()
    shown.add_argument("--json", action="store_true", help="print JSON")
    shown.add_argument("--toml", action="store_true", help="print it as our own format file")


def run(args: argparse.Namespace) -> None:
    packs = arguments.packs_from(args)
    try:
        format, notes = arguments.read_format_file(args.format, packs)
    except formats.FormatError as error:
        if args.json:
            _print_json(error.game or None, {}, {}, error.unknown, ())
        raise
    setup = formats.usual_setup(format, packs)
    if args.json or args.toml:
        arguments.print_notes(notes)
    if args.json:
        _print_json(format.game, setup.options, formats.counts(setup), (), format.not_enforced)
    elif args.toml:
        print(formats.write_format(format, packs), end="")
    else:
        print(f"{format.name}: {rules.engine(format.game).title}. It can be played.")
        counts = formats.counts(setup)
        _print_lines("Components", [", ".join(f"{kind} {copies}" for kind, copies in counts.items())])
        _print_lines("Against the box", formats.differences(setup, in_full=True) or ["No difference"])
        _print_lines("How the file was read", notes)
        _print_lines("Not enforced", format.not_enforced)


def _print_json(
    game: str | None,
    options: dict[str, str],
    counts: dict[str, int],
    unknown: Sequence[str],
    not_enforced: Sequence[str],
) -> None:
    print_json(
        {"game": game, "options": options, "counts": counts, "unknown": unknown, "not_enforced": not_enforced}
    )


def _print_lines(title: str, lines: Sequence[str]) -> None:
    if lines:
        print(f"\n{title}:", *lines, sep="\n  ")
