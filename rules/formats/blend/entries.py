"""A line of one of a blend's lists: its copies, name, number and box."""

import re
from typing import NamedTuple

from rules.formats.blend.outline import Line
from rules.formats.limits import one_line
from rules.formats.names import slips_of, split_brackets, squeezed
from rules.imperium.lists import collection as boxes

_BOXES = {
    **dict.fromkeys(("imperium", "duneimperium", "base", "basegame", "original"), boxes.ORIGINAL),
    **dict.fromkeys(("uprising", "duneimperiumuprising", "choam"), boxes.UPRISING),
    **dict.fromkeys(("riseofix", "ix"), boxes.IX),
    **dict.fromkeys(("promo", "promos", "promotional"), boxes.PROMO),
    "bloodlines": boxes.BLOODLINES,
    "immortality": boxes.IMMORTALITY,
}
_PLACE_IN_LIST = re.compile(r"^\d+[.)] ")
_COPIES_BEFORE = re.compile(r"(\d+)(?: ?[×✕✖*xX] ?| )(.+)")
_COPIES_AFTER = re.compile(r"(.+?) ?(?:×| [xX]) ?(\d+)")
_NUMBER = re.compile(r"(.+?) ?# ?(\d+)")


class Entry(NamedTuple):
    line: Line
    name: str
    copies: int
    number: int
    """Which of several namesakes it is, as in "Arrakeen #2". 0 if the line does not say."""
    box: str
    """Empty if the line names none."""


def box_named(text: str) -> str:
    meant = {_BOXES[name] for name in slips_of(text, _BOXES)}
    return meant.pop() if len(meant) == 1 else ""


def read_entry(line: Line) -> Entry:
    text, copies, number, box = _PLACE_IN_LIST.sub("", one_line(line.text, 120)), "1", "0", ""
    if before := _COPIES_BEFORE.fullmatch(text):
        copies, text = before.groups()
    # After the name these come in any order.
    for _ in range(3):
        name, brackets = split_brackets(text)
        if not box and squeezed(brackets) and (box := box_named(brackets)):
            text = name
        elif numbered := _NUMBER.fullmatch(text):
            text, number = numbered.groups()
        elif not before and (after := _COPIES_AFTER.fullmatch(text)):
            text, copies = after.groups()
    return Entry(line, one_line(text), int(copies), int(number), box)
