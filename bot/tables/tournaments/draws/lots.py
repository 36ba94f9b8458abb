"""Chance for draws."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

from rules.core.chance import key_from

T = TypeVar("T")


class Lots:
    """Uses `random()` alone, the one method whose numbers Python promises to keep between versions."""

    def __init__(self, seed: str) -> None:
        self.fraction = Random(int.from_bytes(key_from(seed), "big")).random

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.fraction())
