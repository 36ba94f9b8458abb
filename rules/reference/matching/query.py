"""A query as the search reads it: the whole of it, and the part that asks."""

import re
import unicodedata
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from rules.reference.matching.language import Language, Speller, Terms, words_of

LONGEST_QUERY = 400
"""Characters; the rest is not read."""
_SHORT, _LONG = 8, 22
"""Words."""
_PAIR_REACH = 3
_SENTENCE = re.compile(r"[^.?!\n]+[.?!]*")
_QUESTION_CLAUSE = re.compile(
    r"(?:[,;:]|\b(?:so|but|and)\b) *(?=(?:can|could|may|must|should|do|does|did|is|are|am|will|would"
    r"|how|what|whats|when|where|which|who|why)\b)",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Wording:
    """A query, a phrasing or an entry's text, in the three forms that are compared."""

    terms: frozenset[str]
    pairs: frozenset[str]
    """Terms that stand near each other."""
    idioms: frozenset[str]
    """Every word and every two in a row, small ones too, since "when can" asks for other than "who can"."""

    @classmethod
    def of(cls, language: Language, words: list[str]) -> "Wording":
        terms, stems = language.terms_of(words), language.stems(words)
        return cls(
            frozenset(terms), _pairs(terms), frozenset([*stems, *map(" ".join, pairwise(["", *stems]))])
        )


def _pairs(terms: Terms) -> frozenset[str]:
    return frozenset(
        f"{first} {second}" if first < second else f"{second} {first}"
        for at, first in enumerate(terms, 1)
        for second in terms[at : at + _PAIR_REACH]
        if first != second
    )


class Part(NamedTuple):
    text: str
    wording: Wording


@dataclass(frozen=True, slots=True)
class Query:
    whole: Part
    asking: Part
    """Without the story that leads up to the question."""
    unnamed: Part
    """Without the components that only the story names, which are mostly beside the point."""
    length: float
    """From 0 for a few words to 1 for a story."""

    @classmethod
    def read(cls, typed: str, language: Language, speller: Speller, names: re.Pattern[str]) -> "Query":
        # Cut again, as one character can stand for several words.
        text = unicodedata.normalize("NFKC", typed[:LONGEST_QUERY])[:LONGEST_QUERY]

        def part(words: str) -> Part:
            return Part(words, Wording.of(language, speller.mend(words_of(words))))

        before, question, after = text.rpartition(asking_part(text) or text or " ")
        whole, asking = part(text), part(question)
        unnamed = part(names.sub("it", before) + question + names.sub("it", after))
        if not (asking.wording.terms and unnamed.wording.terms):
            asking = unnamed = whole
        length = (len(text.split()) - _SHORT) / (_LONG - _SHORT)
        return cls(whole, asking, unnamed, min(1, max(0, length)))

    @property
    def parts(self) -> dict[str, Part]:
        return {"whole": self.whole, "asking": self.asking, "unnamed": self.unnamed}


def asking_part(text: str) -> str:
    """The last sentence with a question mark, or else the last, from where its question begins."""
    sentences: list[str] = [found.strip() for found in _SENTENCE.findall(text) if found.strip()] or [text]
    sentence = next((each for each in reversed(sentences) if "?" in each), sentences[-1])
    return _QUESTION_CLAUSE.split(sentence, maxsplit=1)[-1].strip()
