"""A check for tests: it finds text that is too small, cut off, overlapping or painted over."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from itertools import combinations
from typing import NamedTuple

from PIL import Image, ImageChops

from render.kit.geometry import Box
from render.kit.palette import Colour
from render.kit.text import SMALL

_SOLID = [0] * 255 + [255]
_VISIBLY = [0] * 40 + [255] * 216


class Written(NamedTuple):
    """One line as it was drawn. `dropped` says that the font lacked some of what was asked for."""

    text: str
    size: int
    box: Box
    colour: Colour
    mask: Image.Image
    dropped: bool


@dataclass
class Proof:
    written: list[Written] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)

    @property
    def texts(self) -> list[str]:
        return [line.text for line in self.written]

    @property
    def shortened(self) -> list[str]:
        """The lines that end in an ellipsis: right for a long name, wrong for a card's text."""
        return [text for text in self.texts if text.endswith("…")]


_PROOF: ContextVar[Proof | None] = ContextVar("proof", default=None)


@contextmanager
def proofread() -> Iterator[Proof]:
    """Check every picture that is finished inside the block."""
    proof = Proof()
    token = _PROOF.set(proof)
    try:
        yield proof
    finally:
        _PROOF.reset(token)


def is_proofreading() -> bool:
    return _PROOF.get() is not None


def submit(image: Image.Image, written: Sequence[Written]) -> None:
    proof = _PROOF.get()
    if proof is not None:
        proof.written.extend(written)
        proof.faults.extend(_faults(image, written))


def _faults(image: Image.Image, written: Sequence[Written]) -> Iterator[str]:
    for line in written:
        where = f"{line.text!r} at {line.box.x},{line.box.y}"
        if line.size < SMALL:
            yield f"{where} is only {line.size} px"
        if line.dropped:
            yield f"{where} lost a character that the font lacks"
        if not Box(0, 0, *image.size).contains(line.box):
            yield f"{where} runs off the picture"
        elif _painted_over(image, line):
            yield f"{where} is painted over or cut off"
    for first, second in combinations(written, 2):
        if first.box.overlaps(second.box):
            yield f"{first.text!r} overlaps {second.text!r} at {second.box.x},{second.box.y}"


def _painted_over(image: Image.Image, line: Written) -> bool:
    seen = image.crop((line.box.x, line.box.y, line.box.right, line.box.bottom)).convert("RGB")
    change = ImageChops.difference(seen, Image.new("RGB", seen.size, line.colour)).convert("L")
    return ImageChops.darker(change.point(_VISIBLY), line.mask.point(_SOLID)).getbbox() is not None
