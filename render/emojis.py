"""The icons that stand in a game's text and on its buttons. `render.<family>.emojis` lists each engine's."""

import hashlib
import io
from collections.abc import Mapping, Sequence
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from render.kit import Icon, Pen
from render.kit.palette import INK
from rules.registry import GAMES, listing

SIZE = 128
RIM = 5
"""In pixels. Without a dark rim, a pale icon is lost on Discord's light theme."""
AMOUNT = r"(?<=[\d+] )"
"""Begins a phrase that must follow a number, as in "2 spice" and "2+ swords"."""


class Emoji(NamedTuple):
    """Its phrases are regular expressions with no capturing group, matched as whole words, case and all.

    A capitalised phrase next to another capitalised word is taken for part of a name, and left alone.
    """

    name: str
    """Up to 25 lower-case letters and underscores. Games share an emoji by giving it one name and icon."""
    icon: Icon
    meaning: str
    instead_of: str = ""
    """The words that it replaces. Only for an icon that a player reads at once."""
    beside: str = ""
    """The words that it is put in front of."""
    labels: str = ""
    """The whole labels that it marks on buttons and in menus, as well as any that holds a phrase."""


class Drawing(NamedTuple):
    png: bytes
    digest: str
    """Six hexadecimal digits, which change with the pixels."""


def for_game(game: str) -> Sequence[Emoji]:
    emojis: Sequence[Emoji] = import_module(f"render.{listing(game).family}.emojis").EMOJIS
    return emojis


def by_name() -> Mapping[str, Emoji]:
    """Those of every game."""
    return {emoji.name: emoji for game in GAMES for emoji in for_game(game)}


@cache
def draw(name: str) -> Drawing:
    pen = Pen(SIZE, SIZE)
    margin = RIM + 2
    by_name()[name].icon(pen.within((margin, margin), (SIZE - 2 * margin) / 100))
    image, png = pen.finish(INK, RIM), io.BytesIO()
    image.save(png, "PNG")
    return Drawing(png.getvalue(), hashlib.sha256(image.tobytes()).hexdigest()[:6])


@cache
def source_digest() -> str:
    """Of this package's code. While it stays the same, so does every drawing."""
    digest = hashlib.sha256()
    for path in sorted(Path(__file__).parent.rglob("*.py")):
        digest.update(path.read_bytes())
    return digest.hexdigest()
