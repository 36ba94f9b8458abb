"""Check an exported game: its seed, and every shuffle and roll.

FILE is the .json that /game export gives for a game that is over. No engine is used, so a record can be
checked after any change to the rules.
"""

import argparse
import re
from collections.abc import Callable
from pathlib import Path

from bot.audit import checks, record
from bot.cli.errors import CommandError
from bot.cli.output import print_json

MOST_SHOWN = 10


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path)
    parser.add_argument("--fingerprint", metavar="HEX", type=_hex(64), help="from the game's first post")
    parser.add_argument("--seal", metavar="HEX", type=_hex(32), help="from the game's last post")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> int:
    read = _read(args.file)
    faults = checks.faults(read, args.fingerprint, args.seal)
    counts = {
        "shuffles": sum(draw.kind == "shuffle" for draw in read.draws),
        "rolls": sum(draw.kind == "roll" for draw in read.draws),
        "undone": sum(draw.undone for draw in read.draws),
    }
    hashes = {"fingerprint": read.fingerprint, "seal": read.seal()}
    rulings = read.model_dump(include={"rulings"})
    if args.json:
        origin = read.game.model_dump(include={"origin"})
        print_json({"verified": not faults, "faults": faults, **counts, **hashes, **rulings, **origin})
        return 1 if faults else 0
    if faults:
        more = [f"And {len(faults) - MOST_SHOWN} more."] if len(faults) > MOST_SHOWN else []
        raise CommandError("\n  ".join([f"{args.file} does NOT verify.", *faults[:MOST_SHOWN], *more]))
    print(f"Verified: every draw of game {read.game.id} follows from its seed, and none is missing.")
    print("Shuffles: {shuffles}. Rolls: {rolls}. Of these, undone: {undone}.".format(**counts))
    if read.game.format:
        print(f"Format: {repr(read.game.format.get('name'))[:100]} (the seal covers all of it)")
    if began := read.game.origin:
        print(
            f"It began at step {began.step} of game {began.game_id}, after that game's move {began.move}. "
            "The draws that dealt its hidden cards afresh are checked; the position that was copied is not."
        )
    for ruling in read.rulings:
        what = "voided the result" if ruling.kind == "void" else f"rewound the game to move {ruling.back_to}"
        print(f"After move {ruling.move}, a referee {what}.")
    for name, post in (("fingerprint", "first"), ("seal", "last")):
        advice = "matches the one given" if getattr(args, name) else f"compare it with the game's {post} post"
        print(f"{name.capitalize()}: {hashes[name]} ({advice})")
    print("The seal covers the moves, draws, game events and result, but not names, standings or notices.")
    return 0


def _read(path: Path) -> record.Record:
    with path.open("rb") as file:
        data = file.read(record.LARGEST + 1)
    try:
        return record.read(data)
    except record.NotARecord as error:
        raise CommandError(
            f"{path} is not a Turnpost record: {error}. Use the .json file from /game export, unchanged."
        ) from None


def _hex(digits: int) -> Callable[[str], str]:
    def parse(typed: str) -> str:
        bare = re.sub(r"[\s`]", "", typed).lower()
        if not re.fullmatch(f"[0-9a-f]{{{digits}}}", bare):
            raise argparse.ArgumentTypeError(f"it must be {digits} hexadecimal digits")
        return bare

    return parse
