"""What is searched of one entry or component."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from rules.reference.matching.language import Language, words_of
from rules.reference.matching.query import Wording

Kind = Literal["rule", "ruling", "component", "symbol", "bot"]
IN_BODY = 0.7
"""What a word of the text itself counts for, where a word of one phrasing counts 1."""
Names = tuple[frozenset[str], ...]


class Text(NamedTuple):
    kind: Kind
    title: str
    phrasings: tuple[str, ...]
    """Its title among them."""
    body: str
    names: tuple[str, ...] = ()
    """The components that it is, or is about."""
    keywords: int = 1
    """How many of the first phrasings are its title and what players call it."""
    module: Literal["", "in play", "perhaps in play"] = ""
    cues: tuple[str, ...] = ()
    """Words for its module, and for things that only its module has."""
    mode_is_played: bool = False
    only_for: tuple[str, ...] = ()
    """If it is on a mode that is not being played, the words by which a query asks about that mode."""


@dataclass(frozen=True, slots=True)
class Summary:
    """Enough to choose the few texts that are worth comparing closely."""

    uses: Mapping[str, float]
    names: Names
    cues: Names
    only_for: Names


@lru_cache(maxsize=4096)
def summary(language: Language, text: Text) -> Summary:
    counts = Counter(term for phrasing in text.phrasings for term in set(language.terms(phrasing)))
    uses: dict[str, float] = dict(counts)
    for term in {*language.terms(text.body), *language.terms(" , ".join(text.names))}:
        uses[term] = uses[term] + IN_BODY if term in uses else IN_BODY

    def names(phrases: tuple[str, ...]) -> Names:
        return tuple(frozenset(terms) for terms in map(language.terms, phrases) if terms)

    return Summary(uses, names(text.names), names(text.cues), names(text.only_for))


def wordings(language: Language, text: Text) -> tuple[list[Wording], Wording]:
    """Of each phrasing, and of the body. Those of a whole book would fill the memory, so none is kept."""
    body, *phrasings = (Wording.of(language, words_of(each)) for each in (text.body, *text.phrasings))
    return phrasings, body
