"""Lessons: the weights learnt from self-play, in named rows, that correct `normal`'s values."""

import json
import tomllib
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from operator import mul

from rules.core.packs import built_in_text
from rules.core.setup import Setup

Term = tuple[str, float, Sequence[float]]
"""One fact about a move or a position: its row's name, its amount, and a feature for each of its weights."""


class Lessons:
    """A name with no row corrects nothing, so a card that was not in training has `normal`'s value."""

    def __init__(self, rows: Mapping[str, Sequence[float]]) -> None:
        self.rows = rows

    def correction(self, terms: Iterable[Term]) -> float:
        rows, total = self.rows, 0.0
        for name, amount, features in terms:
            if amount and (row := rows.get(name)):
                total += amount * sum(map(mul, row, features))
        return total

    def text(self, heading: str) -> str:
        """TOML with a row on each line, where `tomli_w` would give each number its own."""
        lines = [f"# {line}" for line in heading.splitlines()]
        for name, row in sorted(self.rows.items()):
            lines.append(f"{json.dumps(name)} = {[round(number, 2) + 0.0 for number in row]}")
        return "\n".join(lines) + "\n"


NONE = Lessons({})


@cache
def built_in(game: str, expansions: bool = False) -> Lessons:
    """Rise of Ix and Immortality change what the plain game's spaces are worth, so they have their own."""
    return _read(f"{game}-expansions" if expansions else game)


@cache
def _for_teams(game: str, expansions: bool) -> Lessons:
    """The team game is trained without the expansions, so their own facts keep the four-player rows."""
    rows = _read(f"{game}-teams").rows
    return Lessons({**built_in(game, True).rows, **rows} if expansions else rows)


def _read(name: str) -> Lessons:
    return Lessons(tomllib.loads(built_in_text(f"lessons/{name}.toml")))


def lessons_for(setup: Setup) -> Lessons:
    expansions = setup.on("ix") or setup.on("immortality")
    return (_for_teams if setup.players == 6 else built_in)(setup.game, expansions)
