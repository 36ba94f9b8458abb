"""An entry must stand alone, so a ruling often restates its card. Under the card, that part is left out."""

import re

from rules.core.names import fold
from rules.reference.articles import Card, Entry

_SENTENCE_END = re.compile(r"(?<=\.) (?=[A-Z])")
_SMALL_WORDS = frozenset(
    fold(
        "a an the this that it its is are be he she his her you your yours of in on at to for with and or"
        " so then there here those these them they has have give gives gain get gets take pay pays lets may"
        " if when"
    ).split()
)
_DENIALS = {"no", "not", "never", "cannot"}
_SAME = {"one": "1", "two": "2", "three": "3", "four": "4", "victory": "vp", "point": "vp"}


def ruling_under(card: Card, ruling: Entry) -> str:
    """Without each sentence that has no word but the card's own. A denial always stays."""
    said = _terms(f"{card.title} {card.text}") - _DENIALS
    return (
        " ".join(each for each in _SENTENCE_END.split(ruling.text) if not _terms(each) <= said) or ruling.text
    )


def _terms(text: str) -> set[str]:
    words = (word.removesuffix("s") for word in fold(text).split() if word not in _SMALL_WORDS)
    return {_SAME.get(word, word) for word in words}
