"""Phrases that only this game needs. General English is in `rules.core.text`."""

from collections.abc import Iterable

from rules.conquest.pack.schema import STORM_ICON
from rules.core.text import counted, listed


def forces(number: int) -> str:
    return counted(number, "force")


def listed_or_none(things: Iterable[str]) -> str:
    return listed(things, empty="none")


def face_name(face: str) -> str:
    return "the storm icon" if face == STORM_ICON else face
