"""A report as the host sees it: its public facts, and the files that reproduce it."""

import json
import zlib
from contextlib import suppress
from datetime import UTC, datetime
from sqlite3 import Connection
from typing import Any

from bot.store import history
from bot.store.reports import Report
from bot.tables.transaction import load_table


def summary(db: Connection, report: Report) -> dict[str, Any]:
    """It holds no hand and no name, so it can go into a bug report. Its `problem` is as it was typed."""
    table = load_table(db, report.game_id)
    return {
        "report": report.label,
        "game": table.game,
        "players": table.players,
        "options": table.options,
        "status": table.status,
        "move": report.move,
        "at": f"{datetime.fromtimestamp(report.at, UTC):%Y-%m-%d %H:%M} UTC",
        "closed": report.closed,
        "problem": report.problem,
    }


def files(db: Connection, report: Report) -> dict[str, bytes]:
    """By name. They hold every secret of the game. No engine is used, as it may be what fails."""
    undone = set(report.undone_moves)
    moves = [
        m for m in history.moves(db, report.game_id) if m.number <= report.move and m.number not in undone
    ]
    numbers = [0, *(move.number for move in moves)]
    start, before = history.last_stored_position(db, report.game_id, numbers[:-1] or numbers)
    details = summary(db, report) | {
        "secret": report.for_host,
        "seed": load_table(db, report.game_id).seed,
        "before_is_after_move": start,
        "moves": [
            {
                "number": move.number,
                "seat": move.seat,
                "by": move.source,
                "option": move.option_id,
                "rules_version": move.rules_version,
                "pack_hash": move.pack_hash,
            }
            for move in moves
        ],
    }
    return {
        "report.json": json.dumps(details, indent=1).encode(),
        "before.json": _save(before),
        "position.json": _save(report.position),
    }


def _save(stored: bytes) -> bytes:
    """A damaged one is given as it is stored."""
    with suppress(zlib.error):
        return zlib.decompress(stored)
    return stored
