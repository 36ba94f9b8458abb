"""Telling apart the contracts, and the Skirmishes, that share a name within one box.

The editor numbers only those that a blend has, so "#1" says which one it is only where all are listed.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, cycle, islice

from rules.core.formats import Listable
from rules.core.text import inflected, listed, with_copies
from rules.formats.blend.entries import Entry
from rules.formats.report import Report

_FOR_IX = "contract.ix-"
_EDITORS_ORDER = (
    *("arrakeen-troop-spy", "arrakeen-water", "spice-refinery-cards", "spice-refinery-water"),
    *("ix-espionage", "ix-harvest-3", "ix-harvest-4", "ix-heighliner"),
    *("high-council-solari", "ix-high-council", "skirmish-c", "skirmish-a", "skirmish-d"),
)
"""These come first among their namesakes. The rest follow in our order."""


def _place(item: Listable) -> int:
    key = item.id.partition(".")[2]
    return _EDITORS_ORDER.index(key) if key in _EDITORS_ORDER else len(_EDITORS_ORDER)


def share_out(entries: Sequence[Entry], namesakes: Sequence[Listable], report: Report) -> Counter[Listable]:
    """The copies of each namesake that these lines stand for. A guess is reported."""
    ordered = sorted(namesakes, key=_place)
    # One for Rise of Ix is the last guess, since it would bring that board in.
    likeliest = sorted(ordered, key=lambda item: item.id.startswith(_FOR_IX))
    numbers = {entry.number for entry in entries} - {0}
    if max(numbers, default=0) == len(numbers):
        ordered = [item for item in ordered if item in likeliest[: len(numbers)]]
    copies: Counter[Listable] = Counter()
    for entry in entries:
        if entry.number > len(ordered):
            names = listed(item.name for item in namesakes)
            report.unknown(
                f'{entry.line.where}: there is no "{entry.name} #{entry.number}". The box has {names}.'
            )
        elif entry.number:
            copies[ordered[entry.number - 1]] += entry.copies
    left_in_box = [item for item in likeliest for _ in range(item.copies - copies[item])]
    unnumbered = sum(entry.copies for entry in entries if not entry.number)
    copies.update(islice(chain(left_in_box, cycle(likeliest)), unnumbered))
    if copies and not _is_settled(copies, namesakes):
        lines = listed(str(entry.line.number) for entry in entries)
        taken = listed(with_copies(item.name, number) for item, number in copies.items())
        report.note(
            f"{inflected(len(entries), 'Line')} {lines}: the file does not settle which of the "
            f'{len(namesakes)} called "{entries[0].name}" it means. Took {taken} as a guess.'
        )
    return copies


def _is_settled(copies: Counter[Listable], namesakes: Sequence[Listable]) -> bool:
    """Whether the order does not matter, or is shown by the copies being those of the box."""
    as_boxed = all(copies[item] == item.copies for item in namesakes)
    return as_boxed or len({copies[item] for item in namesakes}) == 1
