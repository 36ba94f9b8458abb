"""A blend's Board section, as a game and its options."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rules.formats.blend.entries import box_named
from rules.formats.blend.outline import Line
from rules.formats.limits import one_line
from rules.formats.names import slips_of, squeezed
from rules.formats.report import Report
from rules.imperium.lists import collection as boxes

GAME_OF_BOX = {boxes.ORIGINAL: "imperium", boxes.UPRISING: "uprising"}
CHOAM = "choam"
_SWITCHES = {
    **dict.fromkeys(("ix", "riseofix"), ("ix",)),
    **dict.fromkeys(
        ("tleilax", "benetleilax", "research", "researchstation", "immortality"), ("immortality",)
    ),
    **dict.fromkeys(("embassy", "ixianembassy", "tech"), ("bloodlines", "tech")),
    "bloodlines": ("bloodlines",),
    CHOAM: (CHOAM,),
    "none": (),
}
_SETTINGS = ("mainboard", "additionalboards", "familyatomics")
_YES, _NO = ("true", "yes", "on"), ("false", "no", "off")


class Boards(NamedTuple):
    main_box: str
    """Empty if the file does not say."""
    switches: frozenset[str]
    """CHOAM among them is only the board's name, which can mean two things."""
    atomics: bool


def read_boards(lines: Sequence[Line], report: Report) -> Boards:
    main_box, switches, atomics = "", set[str](), False
    for line in lines:
        typed, _, value = one_line(line.text, 200).partition(":")
        setting, value = next(iter(slips_of(typed, _SETTINGS)), ""), value.strip(" *")
        if setting == "mainboard":
            if (box := box_named(value)) not in GAME_OF_BOX:
                report.unknown(f'{line.where}: the main board is imperium or uprising, not "{value}".')
            elif main_box not in ("", box):
                report.problem(f"{line.where}: there is already another main board.")
            else:
                main_box = box
        elif setting == "additionalboards":
            for board in filter(squeezed, re.split(r"[,;]| and ", value)):
                switches.update(_switches_of(board.strip(), line, report))
        elif setting == "familyatomics" and squeezed(value) in (*_YES, *_NO):
            atomics = squeezed(value) in _YES
        else:
            report.problem(
                f'{line.where}: "{one_line(line.text)}" is not "Main Board: ...", "Additional Boards: ..." '
                'or "Family Atomics: true".'
            )
    return Boards(main_box, frozenset(switches), atomics)


def _switches_of(board: str, line: Line, report: Report) -> tuple[str, ...]:
    meant = slips_of(board, _SWITCHES)
    if not meant:
        report.unknown(
            f'{line.where}: "{board}" is no board. There are choam, ix, tleilax, research and embassy.'
        )
        return ()
    if meant[0] != squeezed(board):
        report.note(f'{line.where}: took "{board}" for {meant[0]}.')
    return _SWITCHES[meant[0]]
