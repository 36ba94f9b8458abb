"""From an uploaded file to a format that is known to be playable."""

import codecs
import re
from typing import NamedTuple

from rules.core.errors import FormatError, SetupError
from rules.core.formats import Format
from rules.core.packs import BUILT_IN, Packs
from rules.core.text import listed
from rules.formats.blend import is_blend, read_blend
from rules.formats.describing import usual_setup
from rules.formats.limits import MAX_BYTES, MAX_LINES, one_line
from rules.formats.report import Report
from rules.formats.toml_file import read_toml
from rules.registry import engine

_CODE_FENCE = re.compile(r"^```\w*$", re.MULTILINE)


class Reading(NamedTuple):
    format: Format
    notes: tuple[str, ...]
    """For whoever gave the file: slips taken, guesses made and boards brought in. They may quote it."""


def read_format(data: bytes, name: str = "", packs: Packs = BUILT_IN) -> Reading:
    """Reads our TOML or a blend, or raises `FormatError`. Without a `name`, the file's own is kept."""
    text, report = _text(data), Report()
    format = (read_blend if is_blend(text) else read_toml)(text, packs, report)
    fitting = engine(format.game).fit(format, packs)
    format = format.changed(name=one_line(name or format.name), options={**format.options, **fitting.options})
    try:
        usual_setup(format, packs)
    except SetupError as error:
        raise FormatError(f"It cannot be played. {error}", game=format.game) from None
    return Reading(format, (*report.notes, *fitting.notes, *_table_size_notes(format, packs)))


def _text(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise FormatError(f"The file is too large: a format has at most {MAX_BYTES // 1024} KiB.")
    is_utf_16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if is_utf_16 else "utf-8-sig")
    except UnicodeDecodeError:
        # What older Windows editors save.
        text = data.decode("cp1252", errors="replace")
    if "\0" in text:
        raise FormatError("The file is not text. A format is a TOML file, or a blend's Markdown file.")
    if not text.strip():
        raise FormatError("The file is empty.")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > MAX_LINES:
        raise FormatError(f"The file is too long: a format has at most {MAX_LINES:,} lines.")
    # As copied from a chat message. The lines keep their numbers.
    return _CODE_FENCE.sub("", text)


def _table_size_notes(format: Format, packs: Packs) -> list[str]:
    game = engine(format.game)
    sizes_by_reason: dict[str, list[str]] = {}
    for players in game.player_counts:
        try:
            game.settle(players, {}, packs, format)
        except SetupError as error:
            sizes_by_reason.setdefault(str(error), []).append(str(players))
    return [
        f"Not for a table of {listed(sizes, 'or')}. {reason}" for reason, sizes in sizes_by_reason.items()
    ]
