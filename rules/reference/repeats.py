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
    """Without each sentence that has no word but the card's own, unless the next one needs it.

    A denial always stays.
    """
    said = _terms(f"{card.title} {card.text}") - _DENIALS
    kept: list[str] = []
    following = ""
    for sentence in reversed(_SENTENCE_END.split(ruling.text)):
        is_kept = not _terms(sentence) <= said or _refers_back(following, sentence, card)
        following = sentence if is_kept else ""
        kept.insert(0, following)
    return " ".join(filter(None, kept)) or ruling.text


def _refers_back(sentence: str, before: str, card: Card) -> bool:
    """Under a card, "It" reads as the card. That is right only if the card was the subject before."""
    first = sentence.partition(" ")[0]
    if first == "It":
        return not before.removeprefix("The ").startswith(("It ", card.title.removeprefix("The ")))
    return first in ("They", "Both", "These", "Those", "That")


def _terms(text: str) -> set[str]:
    words = (word.removesuffix("s") for word in fold(text).split() if word not in _SMALL_WORDS)
    return {_SAME.get(word, word) for word in words}
