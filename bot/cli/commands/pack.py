"""Export a game's component files for editing, or check an edited folder.

Set TURNPOST_PACKS to the folder, and new games use it.
"""

import argparse
from pathlib import Path

import rules
from bot.cli import arguments, pack_trials
from bot.cli.errors import CommandError
from bot.owner_packs.folder import games_changed_by, read_folder
from rules.core.packs import built_in_paths, built_in_text
from rules.core.text import listed


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True, metavar="{export,check}")
    export = actions.add_parser("export", help="write a game's files")
    export.add_argument("game", metavar="GAME", type=arguments.game_name, help=", ".join(rules.GAMES))
    export.add_argument("folder", metavar="DIR", type=Path)
    export.add_argument("--force", action="store_true", help="replace files that you have edited")
    check = actions.add_parser("check", help="name the file, entry and cause of each fault")
    check.add_argument("folder", metavar="DIR", type=Path)


def run(args: argparse.Namespace) -> None:
    if args.action == "export":
        _export(args.game, args.folder, args.force)
    else:
        _check(args.folder)


def _export(game: str, folder: Path, force: bool) -> None:
    present = {file.relative_to(folder).as_posix().lower(): file for file in folder.glob("*/*")}
    paths = [path for pack in rules.engine(game).folders for path in built_in_paths(pack)]
    written = 0
    for path in paths:
        file, content = present.get(path, folder / path), built_in_text(path).encode()
        if path in present and not force:
            if file.read_bytes() != content:
                print(f"Kept your {file}. --force would replace it.")
            continue
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)
        written += 1
    print(f"Wrote {written} of {len(paths)} files to {folder}. Edit them, then: turnpost pack check {folder}")


def _check(folder: Path) -> None:
    try:
        found = read_folder(folder, refuse_flaws=True)
    except rules.PackError as error:
        faults = "".join(f"\n  {problem}" for problem in error.problems)
        raise CommandError(f"These packs cannot be used:{faults}") from None
    for name in found.ignored:
        print(f"Ignored: {name} is not part of a pack.")
    for path, _ in found.packs.owned:
        print(f"Changed: {path}")
    games = games_changed_by(found.packs)
    for game in games:
        pack_trials.try_out(game, found.packs)
    if games:
        print(f"The packs are sound, and trial games of {listed(games)} played to the end.")
    else:
        print(f"The packs are sound. All {len(found.unchanged)} files say the same as the built-in ones.")
