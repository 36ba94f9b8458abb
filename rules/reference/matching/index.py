"""The texts of one book, and the first, rough choice among them."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence

from rules.reference.matching.language import Language, Speller
from rules.reference.matching.query import Query
from rules.reference.matching.texts import Names, Text, summary

_OWN_SHARE = 0.3
"""How much of a question is taken to come from its answer's words, against any text's."""
_IMAGINED_PHRASINGS = 8
"""Added to each text's count, so that one with few phrasings is not sure of each of their words."""
_NEAR = 0.5
"""What a word of like meaning is worth, beside the word itself."""
_COMPONENT = 0.85


def lift(uses: float, phrasings: int, usual_rate: float) -> float:
    """How much likelier a word is in a question about this text than in any question, as a logarithm."""
    return math.log1p(_OWN_SHARE * uses / (phrasings + _IMAGINED_PHRASINGS) / usual_rate)


class Index:
    """A book is small enough to score every text, with no inverted index."""

    def __init__(self, language: Language, texts: Sequence[Text]) -> None:
        self.language = language
        self.texts = texts
        written = language.learn(" ".join([text.title, text.body, *text.names, *text.cues]) for text in texts)
        self._speller = Speller(language, written, language.learn(" ".join(text.phrasings) for text in texts))
        self.summaries = [summary(language, text) for text in texts]
        self._spread = Counter(term for each in self.summaries for term in each.uses)
        self._uses: dict[str, float] = dict.fromkeys(self._spread, 0)
        for each in self.summaries:
            for term, uses in each.uses.items():
                self._uses[term] += uses
        self._phrasings = sum(len(text.phrasings) for text in texts)
        titles = {text.title for text in texts if text.kind == "component"}
        words = {word for title in titles for word in title.split() if len(word) > 3 and word[0].isupper()}
        names = "|".join(map(re.escape, sorted(titles | words, key=lambda name: (-len(name), name))))
        # By their capitals, as many names are also plain words.
        self._names = re.compile(rf"\b(?:{names})\b")

    def read(self, typed: str) -> Query:
        return Query.read(typed, self.language, self._speller, self._names)

    def rarity(self, term: str) -> float:
        return math.log(1 + len(self.texts) / (self._spread[term] + 1))

    def knows(self, term: str) -> bool:
        """A word that the whole book lacks is the best sign that the question is about something else."""
        language = self.language
        return term in self._spread or term in language.everyday or term in language.near or term.isdigit()

    def lifts(self, terms: Iterable[str], place: int) -> tuple[float, float]:
        """For the terms that the text has, and for those of which it has only a word of like meaning."""
        uses, phrasings = self.summaries[place].uses, len(self.texts[place].phrasings)
        own = alike = 0.0
        for term in terms:
            if term in uses:
                own += lift(uses[term], phrasings, (self._uses[term] + 1) / self._phrasings)
            elif (near := self.language.near.get(term)) and not near.isdisjoint(uses):
                usual = sum(self._uses.get(other, 0) + 1 for other in near) / self._phrasings
                alike += lift(sum(uses.get(other, 0) for other in near), phrasings, usual)
        return own, alike

    def named(self, names: Names, terms: frozenset[str]) -> float:
        """How much of one of the names is among the terms, from 0 to 1."""
        shares = (sum(map(self.rarity, name & terms)) / sum(map(self.rarity, name)) for name in names)
        return max(shares, default=0)

    def likeliest(self, query: Query) -> list[int]:
        """Places in `texts`. A text must share more with the query than words that name no subject."""
        whole, asking = query.whole.wording.terms, query.asking.wording.terms
        subjects = {
            other
            for term in whole - self.language.weak
            for other in (term, *self.language.near.get(term, ()))
        }
        scores = {}
        for place, each in enumerate(self.summaries):
            if not subjects.isdisjoint(each.uses):
                own, alike = self.lifts([*query.unnamed.wording.terms, *whole, *asking], place)
                kind = _COMPONENT if self.texts[place].kind == "component" else 1
                # Rounded, since a set's order changes the last digits of a sum from one run to the next.
                scores[place] = round(kind * (own + _NEAR * alike), 9)
        return sorted(scores, key=lambda place: -scores[place])
