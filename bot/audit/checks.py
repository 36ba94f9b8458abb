"""Whether a record's shuffles and rolls are the ones that its seed gives, with none left out."""

from collections.abc import Iterator
from itertools import groupby

from bot.audit.record import Draw, Record
from rules.core.chance import commitment, key_from, rolled, shuffled


def faults(record: Record, fingerprint: str | None = None, seal: str | None = None) -> list[str]:
    """A sentence each. `fingerprint` and `seal` are those of the game's first and last posts, if known."""
    found = []
    if commitment(record.seed) != record.fingerprint:
        found.append("The seed does not give the record's fingerprint.")
    else:
        found += _outcomes(record)
    if fingerprint is not None and fingerprint != commitment(record.seed):
        found.append("The seed does not give the fingerprint of the first post.")
    found += [*_moves(record), *_sequence(record)]
    if seal is not None and seal != record.seal():
        found.append("The record does not have the seal of the last post.")
    if record.checksum != record.true_checksum():
        found.append("The record has been changed since it was exported: its checksum does not match.")
    return found


def _named(draw: Draw) -> str:
    when = f"move {draw.move}" if draw.move else "set-up"
    return f"Draw {draw.counter} ({draw.kind} of {ascii(draw.purpose)[:60]}, {when})"


def _outcomes(record: Record) -> Iterator[str]:
    key = key_from(record.seed)
    for draw in record.draws:
        if draw.kind == "roll" and not draw.items:
            yield f"{_named(draw)} has no faces."
        elif draw.outcome != (
            shuffled(key, draw.counter, draw.items)
            if draw.kind == "shuffle"
            else [rolled(key, draw.counter, draw.items)]
        ):
            yield f"{_named(draw)} is not what the seed gives."


def _moves(record: Record) -> Iterator[str]:
    for expected, move in enumerate(record.moves, 1):
        if move.number != expected:
            yield f"Move {expected} is missing or out of order."
            return


def _sequence(record: Record) -> Iterator[str]:
    """Draws that stand are numbered from 0 with no gap. An undo winds the counter back, never forward."""
    order = [draw.move for draw in record.draws]
    if order != sorted(order):
        yield "The draws are not in the order of their moves."
        return
    by_move = {move: list(draws) for move, draws in groupby(record.draws, lambda draw: draw.move)}
    made = [(0, len(by_move.get(0, ())), False), *((m.number, m.draws, m.undone) for m in record.moves)]
    standing = furthest = 0
    for number, count, undone in made:
        draws = by_move.pop(number, [])
        if len(draws) != count:
            yield f"Move {number} made {count} draws, but the record has {len(draws)}."
            return
        first = min(max(draws[0].counter, standing), furthest) if draws and undone else standing
        for expected, draw in enumerate(draws, first):
            if draw.counter != expected:
                yield f"{_named(draw)} stands where draw {expected} should: one is missing or out of order."
                return
            if draw.undone != undone:
                yield f"{_named(draw)} and its move disagree about being undone."
                return
        if not undone:
            standing = furthest = first + count
        elif draws:
            furthest = first + count
    if by_move:
        yield f"There are draws for move {min(by_move)}, which is not in the record."
    elif standing != record.draws_made:
        yield f"The game made {record.draws_made} draws that stand, but the record has {standing}."
