"""Check the settings, the packs, the database and its backups, and load every running game.

It only reads, so the bot may be running, and it never contacts Discord. It exits with 1 if it finds a
problem; a warning does not count as one.
"""

import argparse
import time

from bot.cli import arguments
from bot.cli.configuration import add_database, settings_from
from bot.cli.doctor_checks import PROBLEM, examine
from bot.cli.output import print_json


def configure(parser: argparse.ArgumentParser) -> None:
    add_database(parser)
    arguments.add_json(parser)


def run(args: argparse.Namespace) -> int:
    findings = []
    for finding in examine(settings_from(args), time.time()):
        findings.append(finding)
        if not args.json:
            print(f"{finding.verdict:<8} {finding.subject:<9} {finding.text}", flush=True)
    if args.json:
        print_json([finding._asdict() for finding in findings])
    return int(any(finding.verdict == PROBLEM for finding in findings))
