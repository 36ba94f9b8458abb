"""A game as files: a log to read and, once it is over, a record to check. Neither holds a Discord id."""

import json
import re
from bisect import bisect_left
from collections import Counter
from dataclasses import asdict
from datetime import UTC, datetime
from sqlite3 import Connection
from typing import NamedTuple

import rules
from bot.audit import record as records
from bot.audit.record import Record
from bot.store import history, results, rulings
from bot.store.records import NOTICE, LoggedEvent, Table
from bot.tables import queries
from bot.tables.history import replays
from bot.tables.transaction import load_table
from rules.core.chance import commitment
from rules.formats import differences

_TAG = re.compile(r"\{([put])(\d+)\}")
NOBODY = 0


class File(NamedTuple):
    name: str
    data: bytes


class _TagFiller:
    """Fills in the tags of stored text, in one pass."""

    def __init__(self, db: Connection, table: Table) -> None:
        self.seats = [seat.name for seat in table.seats]
        self._users = table.names | results.occupant_names(db, table.id)
        self._users |= {seat.user_id: seat.name for seat in table.seats if seat.user_id}

    def __call__(self, text: str, keep_seats: bool = False) -> str:
        def fill(match: re.Match[str]) -> str:
            kind, number = match[1], int(match[2])
            if kind == "p":
                return match[0] if keep_seats or number >= len(self.seats) else self.seats[number]
            return self._users.get(number, "somebody") if kind == "u" else f"at {_minute(number)}"

        return _TAG.sub(fill, text)


def files(db: Connection, game_id: int) -> tuple[Table, list[File]]:
    table = load_table(db, game_id)
    stem = f"{table.game}-{table.id}"
    found = [File(f"{stem}.txt", _log(db, table).encode())]
    if table.ended_at:
        found.append(File(f"{stem}.json", records.write(record(db, table))))
    return table, found


def seal(db: Connection, game_id: int) -> str:
    return record(db, load_table(db, game_id)).seal()


def record(db: Connection, table: Table) -> Record:
    """Only for a game that is over: it holds the seed and every secret."""
    words, draws = _TagFiller(db, table), history.draws(db, table.id)
    counts = Counter(draw.move for draw in draws)
    view = _last_view(db, table)
    made = Record.model_validate(
        {
            "game": {
                "id": table.id,
                "name": table.game,
                "players": table.players,
                "options": table.options,
                "format": json.loads(table.format_json or "null"),
                "origin": json.loads(table.origin_json or "null"),
                "status": table.status,
                "started_at": _second(table.started_at or 0),
                "ended_at": _second(table.ended_at or 0),
            },
            "names": words.seats,
            "fingerprint": commitment(table.seed),
            "seed": table.seed,
            "checksum": "",
            "result": table.result,
            "standings": [asdict(side) for side in rules.engine(table.game).standings(view)] if view else [],
            "draws_made": history.draws_made(db, table.id),
            "moves": [
                {
                    "number": move.number,
                    "seat": move.seat,
                    "by": move.source,
                    "option": move.option_id,
                    "at": _second(move.at),
                    "rules_version": move.rules_version,
                    "pack_hash": move.pack_hash,
                    "draws": counts[move.number],
                    "undone": move.undone,
                }
                for move in history.moves(db, table.id)
            ],
            "draws": [draw._asdict() for draw in draws],
            "events": [
                {
                    "move": event.move,
                    "kind": event.kind,
                    "text": words(event.text, keep_seats=True),
                    "audience": _audience(table, event),
                    "undone": event.undone,
                }
                for event in history.all_events(db, table.id)
            ],
            "rulings": [
                {
                    "kind": ruling.kind,
                    "at": _second(ruling.at),
                    "move": ruling.move,
                    "back_to": ruling.back_to,
                    "text": words(ruling.text),
                }
                for ruling in rulings.of_game(db, table.id)
            ],
        }
    )
    made.checksum = made.true_checksum()
    return made


def _log(db: Connection, table: Table) -> str:
    words, snapshots = _TagFiller(db, table), replays.snapshots(db, table)
    lines = [
        f"Turnpost log: {rules.engine(table.game).title} #{table.id}",
        f"Players: {', '.join(words.seats)}",
        f"Options: {' '.join(f'{name}={value}' for name, value in table.options.items()) or 'none'}",
        *_format_lines(db, table),
        *([words(replays.origin_words(table))] if table.origin else []),
        f"Fingerprint: {commitment(table.seed)}",
    ]
    if table.ended_at:
        lines.append(f"Seed: {table.seed}")
        events = [event for event in history.all_events(db, table.id) if not event.undone]
    else:
        lines.append("The game is still being played, so this is only its public side.")
        events = queries.log(db, table.id, NOBODY)[1]
    last_events = [snapshot.event for snapshot in snapshots]
    engine, round_number, shown_snapshot = rules.engine(table.game), replays.rounds_before(table), None
    lines += ["", f"== {engine.round_name} {round_number} ==" if round_number else "== Set-up =="]
    for event in events:
        if event.kind == engine.round_kind:
            round_number, shown_snapshot = round_number + 1, None
            lines += ["", f"== {engine.round_name} {round_number} =="]
        snapshot = bisect_left(last_events, event.number)
        if snapshot != shown_snapshot:
            lines += ["", _minute(event.at)]
        shown_snapshot = snapshot
        lines.append(f"  {_mark(table, event, words)}{' '.join(words(event.text).splitlines())}")
    if table.ended_at:
        lines += _result_lines(db, table, words)
    return "\n".join([*lines, ""])


def _format_lines(db: Connection, table: Table) -> list[str]:
    if (format := table.format) is None:
        return []
    view = _last_view(db, table)
    lines = [
        *(differences(view.setup, in_full=True) if view else ()),
        *(f"Not enforced: {n}" for n in format.not_enforced),
    ]
    return [f"Format: {format.name}", *(f"  {' '.join(line.split())}" for line in lines)]


def _mark(table: Table, event: LoggedEvent, words: _TagFiller) -> str:
    if seats := _audience(table, event):
        return f"[seen by {', '.join(words.seats[seat] for seat in seats)}] "
    return "[table] " if event.kind == NOTICE else ""


def _result_lines(db: Connection, table: Table, words: _TagFiller) -> list[str]:
    engine = rules.engine(table.game)
    lines = ["", "== Result ==", words(table.result["reason"]) if table.result else "The game was abandoned."]
    if results.ending(db, table.id).void:
        lines.append("This result is void: a referee struck it out.")
    view = _last_view(db, table)
    for side in engine.standings(view) if view else ():
        label = side.role if side.seat is None else f"{words.seats[side.seat]}, {side.role}"
        sources = ", ".join(f"{source} {amount}" for source, amount in side.sources.items() if amount)
        lines.append(f"  {label}: {side.score}" + (f" ({sources})" if sources else ""))
    for seat in table.seats:
        hand = _last_view(db, table, seat.number)
        lines += ["", f"== What {seat.name} held at the end =="] if hand else []
        for section in engine.holdings(hand) if hand else ():
            lines += [words(section.title), *(f"  {words(line)}" for line in section.lines)]
    return lines


def _last_view(db: Connection, table: Table, seat: int | None = None) -> rules.View | None:
    """None if today's engine cannot read it. The rest of an export needs no engine."""
    try:
        return history.unpack(history.position(db, table.id)).view(seat)
    except rules.RulesError:
        return None


def _audience(table: Table, event: LoggedEvent) -> list[int] | None:
    bits = event.audience
    return None if bits is None else [seat for seat in range(table.players) if bits >> seat & 1]


def _second(moment: float) -> str:
    return f"{datetime.fromtimestamp(moment, UTC):%Y-%m-%dT%H:%M:%SZ}"


def _minute(moment: float) -> str:
    return f"{datetime.fromtimestamp(moment, UTC):%Y-%m-%d %H:%M} UTC"
