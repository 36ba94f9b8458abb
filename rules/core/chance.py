"""Randomness that lives in the state: a secret 128-bit key and a counter, through SHAKE-256."""

import hashlib
import struct
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal


@dataclass(slots=True)
class Draw:
    """One use of chance, with all that an audit needs to work it out again.

    A shuffle's `outcome` is `items` in their new order. A roll's is the one item that came up.
    """

    counter: int
    kind: Literal["shuffle", "roll"]
    purpose: str
    items: tuple[str, ...]
    outcome: tuple[str, ...]


def key_from(seed: str) -> bytes:
    return hashlib.sha256(seed.encode("utf-8", "surrogatepass")).digest()[:16]


def commitment(seed: str) -> str:
    """A hash that can be published before play without giving the seed away."""
    return hashlib.sha256(b"turnpost commitment" + key_from(seed)).hexdigest()


def _numbers(key: bytes, counter: int, count: int) -> tuple[int, ...]:
    stream = hashlib.shake_256(key + counter.to_bytes(8, "big")).digest(8 * count)
    return struct.unpack(f">{count}Q", stream)


def shuffled(key: bytes, counter: int, items: Sequence[str]) -> list[str]:
    numbers = _numbers(key, counter, len(items))
    return [items[index] for index in sorted(range(len(items)), key=numbers.__getitem__)]


def rolled(key: bytes, counter: int, faces: Sequence[str]) -> str:
    return faces[_numbers(key, counter, 1)[0] % len(faces)]


class Chance:
    """`draws` holds the uses since the last pick began; it is not part of a save."""

    __slots__ = ("counter", "draws", "key")

    def __init__(self, key: bytes, counter: int = 0) -> None:
        self.key = key
        self.counter = counter
        self.draws: list[Draw] = []

    def shuffle(self, items: Sequence[str], purpose: str) -> list[str]:
        outcome = shuffled(self.key, self.counter, items)
        self._record("shuffle", purpose, items, outcome)
        return outcome

    def roll(self, faces: Sequence[str], purpose: str) -> str:
        """One face of a die, or one card from a hand."""
        outcome = rolled(self.key, self.counter, faces)
        self._record("roll", purpose, faces, (outcome,))
        return outcome

    def copy(self) -> "Chance":
        return Chance(self.key, self.counter)

    def _record(
        self, kind: Literal["shuffle", "roll"], purpose: str, items: Sequence[str], outcome: Sequence[str]
    ) -> None:
        self.draws.append(Draw(self.counter, kind, purpose, tuple(items), tuple(outcome)))
        self.counter += 1
