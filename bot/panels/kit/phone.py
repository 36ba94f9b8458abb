"""Estimates of the room that a message's parts take on a phone 390 px wide.

They only choose between ways to show the same thing. `turnpost bench panels` measures the result.
"""

import re
import struct
from collections.abc import Sequence
from math import ceil

from bot.panels.kit.actions import Button, Menu
from bot.panels.kit.controls import ROW
from bot.panels.kit.screen import Block, Line, joined
from render import Picture

WIDTH = 302
"""What the avatar and the margins leave."""
HEIGHT = 640
"""What the phone's bars, Discord's header and its composer leave of 844 px."""
GAP = 8
BUTTON_LABEL, BUTTON_LABEL_WITH_EMOJI = 38, 34
"""Discord's advice: a phone cuts off a longer one."""
MENU_LABEL = 32
"""The letters that a closed menu has room for."""

_ANSWER_HEADER = 56
"""The lines that name the command and the bot."""
_EMOJI = re.compile(r"<:\w+:\d+>")
_UNSEEN = re.compile(r"\*\*|\\|^(?:-#|###) |\]\(https:[^)]*\)")


def height(blocks: Sequence[Block]) -> int:
    return sum(_height(block) + GAP for block in joined(blocks))


def answer_fits(blocks: Sequence[Block]) -> bool:
    return _ANSWER_HEADER + height(blocks) <= HEIGHT


def words_in_sight(heading: str, picture: Picture | None, words: str) -> list[Block]:
    """The top of an answer. Its picture leads only if all the words are still on the screen below it."""
    return [heading, picture, words] if answer_fits([heading, picture, words]) else [heading, words, picture]


def packed(buttons: Sequence[Button]) -> list[Block]:
    """In rows that end where a phone's line does, as a row of five would leave its last line half empty."""
    rows: list[list[Button]] = []
    for line in _lines(buttons):
        if rows and len(rows[-1]) + len(line) <= ROW:
            rows[-1] += line
        else:
            rows.append(line)
    return [*rows]


def _height(block: Block) -> int:
    if isinstance(block, str):
        return sum(map(_text_height, block.split("\n")))
    if isinstance(block, Picture):
        across, down = struct.unpack(">II", block.png[16:24])
        return int(down * min(WIDTH / across, 1))
    if isinstance(block, list):
        lines = sum(len(_lines(block[start : start + ROW])) for start in range(0, len(block), ROW))
        return lines * (32 + GAP) - GAP
    return 48 if isinstance(block, Menu) else int(isinstance(block, Line))


def _text_height(line: str) -> int:
    letters, line_height = (46, 19.25) if line.startswith("-# ") else (40, 22)
    count, left = 1, letters
    for word in _UNSEEN.sub("", _EMOJI.sub("MM", line)).split():
        if len(word) > left:
            count, left = count + 1, letters
        left -= len(word) + 1
    return ceil(count * line_height) + (GAP if line.startswith("### ") else 0)


def _lines(buttons: Sequence[Button]) -> list[list[Button]]:
    lines: list[list[Button]] = []
    left = 0.0
    for button in buttons:
        width = max(32 + 6.9 * len(button.label) + (25 if button.emoji else 0), 60)
        if width > left:
            lines.append([])
            left = WIDTH
        lines[-1].append(button)
        left -= width + GAP
    return lines
