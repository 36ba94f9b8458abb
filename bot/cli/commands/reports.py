"""List the problems that players have reported, or write the files that reproduce one.

It only reads, so the bot may be running. What it prints shows no hand. The files that --out writes hold
every hand and the seed: keep them from the game's players and referees until it is over.
"""

import argparse
import os
import re
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.cli import arguments
from bot.cli.configuration import add_database, settings_from
from bot.cli.errors import CommandError
from bot.cli.output import print_json, print_table
from bot.store import reports
from bot.store.sqlite import files, schema
from bot.tables.referee import reproducing

SHORT_PROBLEM = 50


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("report", metavar="REPORT", nargs="?", help="its number, such as 12-1")
    parser.add_argument("--out", metavar="DIR", type=Path, help="write its position and moves here")
    add_database(parser)
    arguments.add_json(parser)


def run(args: argparse.Namespace) -> None:
    path = settings_from(args).database
    if args.out and not args.report:
        raise CommandError("--out needs a report's number, such as 12-1. 'turnpost reports' lists them.")
    if not path.is_file():
        raise CommandError(f"There is no database at {path}. The bot makes one when it first runs.")
    try:
        with closing(files.open_to_read(path)) as db:
            db.row_factory = sqlite3.Row
            # An older bot's database has no such table.
            stored = reports.everything(db) if "reports" in schema.tables(db) else []
            if args.report:
                _show(db, _named(stored, args.report), args)
            else:
                _list(db, stored, args.json)
    except sqlite3.Error as error:
        raise CommandError(f"{path} cannot be read as a Turnpost database: {error}.") from None


def _named(stored: list[reports.Report], typed: str) -> reports.Report:
    label = re.sub(r"[\s#]", "", typed)
    report = next((report for report in stored if report.label == label), None)
    if report is None:
        raise CommandError(f"There is no report {typed!r}. 'turnpost reports' lists them.")
    return report


def _list(db: sqlite3.Connection, stored: list[reports.Report], as_json: bool) -> None:
    found = [reproducing.summary(db, report) for report in stored]
    if as_json:
        print_json(found)
    elif found:
        columns = ("report", "game", "move", "at", "closed")
        rows = ([*(one[name] for name in columns), one["problem"][:SHORT_PROBLEM]] for one in found)
        print_table([*map(str.capitalize, columns), "Problem"], rows)
    else:
        print("There are no reports.")


def _show(db: sqlite3.Connection, report: reports.Report, args: argparse.Namespace) -> None:
    summary = reproducing.summary(db, report)
    written = _write(args.out, reproducing.files(db, report)) if args.out else []
    if args.json:
        print_json(summary | {"files": written})
        return
    for name, value in summary.items():
        print(f"{name.capitalize()}: {value}")
    if written:
        print(f"Wrote {', '.join(written)}.\nThey hold every hand and the seed, so keep them to yourself.")
    else:
        print("--out DIR writes its position and moves, with any secret that its writer added for you.")


def _write(folder: Path, made: dict[str, bytes]) -> list[str]:
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in made.items():
        with open(folder / name, "wb", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
            file.write(data)
    return [str(folder / name) for name in made]
