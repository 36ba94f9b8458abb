"""Bringing a saved game of an earlier format up to date, one format at a time."""

from collections.abc import Callable, Mapping
from typing import Any

from rules.core.errors import SaveError

SAVE_FORMAT = 2
"""One number for all engines. Raise it when any of them changes what it saves."""

Migration = Callable[[Any], Any]
"""Takes an engine's saved state, as JSON values, and returns it in the next format."""


def check_format(saved_format: int) -> None:
    if saved_format > SAVE_FORMAT:
        raise SaveError(f"This game was saved by a newer Turnpost (format {saved_format}).")
    if saved_format < 1:
        raise ValueError("formats start at 1")


def migrated(state: Any, saved_format: int, migrations: Mapping[int, Migration]) -> Any:
    """`migrations[n]` leads from format n to n + 1. Where an engine has none, its state did not change."""
    for number in range(saved_format, SAVE_FORMAT):
        if number in migrations:
            state = migrations[number](state)
    return state
