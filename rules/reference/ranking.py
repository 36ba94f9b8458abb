"""Scoring texts against a query. A book is small enough to score every text, with no inverted index."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from rapidfuzz import fuzz

from rules.reference.language import Language, Speller, Terms, words_of

LONGEST_QUERY = 400
"""Characters; the rest is not read."""

# What one use of a term is worth in each field, and how fast more uses stop adding (BM25F).
_IN_TITLE, _IN_WORDS, _IN_TEXT, _SATURATION = 3.0, 1.2, 0.6, 1.0
# The parts of a score: terms anywhere, the likeness of the closest phrasing, and terms side by side.
_TERMS, _PHRASING, _PAIRS = 0.55, 0.35, 0.10
_NEAR = 0.6
"""What a word of like meaning is worth, beside the word itself."""
_COVERAGE = 0.3
"""The share of a score that depends on having all the terms, however faintly."""
_SURFACE = 0.4
"""How far the whole wording, small words and all, can reorder the leaders."""
_LEADERS = 8
_WEAK = 0.45
_FILLER = 0.5
"""The weight of an everyday word that no text has."""
_FOREIGN = 0.5
_ON_SUBJECT = 1.25
"""For an expansion's entry on a thing that the query names: the base game's like rule cannot be meant."""
_SHORT_QUERY = 3.5
"""Terms."""
_RARE = 4
"""A term in no more texts than this points to a component as surely as its name does."""


class Text(NamedTuple):
    """What is searched of one entry or component."""

    title: str
    words: tuple[str, ...]
    body: str
    names: tuple[str, ...] = ()
    """The components that it is, or is about."""
    unnamed: float = 1.0
    named: float = 1.0
    """What its score is multiplied by when the query names none of them, and when it names one in full."""
    prior: float = 1.0
    cues: tuple[str, ...] = ()
    """Words for its module, which lift the prior to 1."""
    subjects: tuple[str, ...] = ()
    """Things that only its module has."""
    settings: tuple[str, ...] = ()
    """Words for the other modules that it needs, such as Rivals."""


@dataclass(frozen=True, slots=True)
class _Analysed:
    strengths: Mapping[str, float]
    """From 0 to 1 for each of its terms."""
    phrasings: tuple[frozenset[str], ...]
    pairs: frozenset[int]
    names: tuple[frozenset[str], ...]
    cues: tuple[frozenset[str], ...]
    subjects: tuple[frozenset[str], ...]
    """Those that it treats."""
    settings: tuple[frozenset[str], ...]


class _Wanted(NamedTuple):
    term: str
    weight: float
    near: tuple[str, ...]


@lru_cache(maxsize=4096)
def _analysed(language: Language, text: Text) -> _Analysed:
    title, body = language.terms(text.title), language.terms(text.body)
    words = [language.terms(phrase) for phrase in text.words]
    names = [language.terms(name) for name in text.names]
    cues = [language.terms(cue) for cue in text.cues]
    uses: dict[str, float] = dict.fromkeys([*title, *(term for name in names for term in name)], _IN_TITLE)
    for terms, worth in [*((phrase, _IN_WORDS) for phrase in words), (body, _IN_TEXT)]:
        for term in terms:
            uses[term] = uses.get(term, 0) + worth
    for term in {term for cue in cues for term in cue}:
        uses.setdefault(term, _IN_WORDS)
    subjects = [frozenset(language.terms(subject)) for subject in text.subjects]
    return _Analysed(
        strengths={term: _strength(round(used, 1)) for term, used in uses.items()},
        phrasings=tuple(frozenset(terms) for terms in (title, *words) if terms),
        pairs=frozenset(hash(pair) for terms in (title, *words, body) for pair in pairwise(terms)),
        names=tuple(frozenset(name) for name in names if name),
        cues=tuple(frozenset(cue) for cue in cues if cue),
        subjects=tuple(terms for terms in subjects if terms and terms <= uses.keys()),
        settings=tuple(frozenset(terms) for word in text.settings if (terms := language.terms(word))),
    )


@lru_cache(maxsize=512)
def _strength(used: float) -> float:
    return used / (used + _SATURATION)


def _best_first(scored: tuple[float, int]) -> tuple[float, int]:
    return -scored[0], scored[1]


class Index:
    def __init__(self, language: Language, texts: Sequence[Text]) -> None:
        self._language = language
        self._texts = texts
        fields = (" ".join([text.title, *text.words, text.body, *text.names, *text.cues]) for text in texts)
        self._speller = Speller(language, language.learn(fields))
        self._analysed = [_analysed(language, text) for text in texts]
        self._spread = Counter(term for text in self._analysed for term in text.strengths)
        self._weights = {term: self._weight(term) for term in self._spread}

    def ranked(self, query: str) -> list[tuple[float, int]]:
        """(score, place in `texts`), of the few best texts, best first."""
        words = self._speller.mend(words_of(query[:LONGEST_QUERY]))
        terms = self._language.terms_of(words)
        wanted = [self._wanted(term) for term in dict.fromkeys(terms)]
        subjects = {
            term
            for want in wanted
            if want.term not in self._language.weak
            for term in (want.term, *want.near)
        }
        trust = self._trust(wanted)
        scores = [
            (trust * self._score(text, analysed, terms, wanted), place)
            for place, (text, analysed) in enumerate(zip(self._texts, self._analysed, strict=True))
            if not subjects.isdisjoint(analysed.strengths)
        ]
        typed = " ".join(words)
        leaders = [
            (score * (1 + _SURFACE * (self._resemblance(typed, self._texts[place]) - 0.5)), place)
            for score, place in sorted(scores, key=_best_first)[:_LEADERS]
        ]
        return sorted(leaders, key=_best_first)

    def _trust(self, wanted: Sequence[_Wanted]) -> float:
        """No text has all of a long question, so less of one is enough. Foreign words count against it."""
        known = [want.weight for want in wanted if not self._is_foreign(want.term)]
        if not known:
            return 0
        foreign_share = 1 - sum(known) / sum(want.weight for want in wanted)
        return math.sqrt(max(1, len(known) / _SHORT_QUERY)) * (1 - _FOREIGN * foreign_share)

    def _resemblance(self, typed: str, text: Text) -> float:
        wordings = (" ".join(words_of(wording)) for wording in (text.title, *text.words))
        return max(fuzz.ratio(typed, wording) for wording in wordings) / 100

    def _weight(self, term: str) -> float:
        rarity = math.log(1 + len(self._texts) / (self._spread[term] + 2))
        return rarity * (_WEAK if term in self._language.weak else 1)

    def _wanted(self, term: str) -> _Wanted:
        near = tuple(other for other in self._language.near.get(term, ()) if other in self._spread)
        if term in self._spread:
            weight = self._weights[term]
        elif near:
            weight = min(self._weights[other] for other in near)
        else:
            weight = self._weight(term) if self._is_foreign(term) else _FILLER
        return _Wanted(term, weight, near)

    def _is_foreign(self, term: str) -> bool:
        """A word that the whole book lacks is the best sign that the question is about something else."""
        language = self._language
        ordinary = term in language.everyday or term in language.weak or term in language.near
        return not (ordinary or term.isdigit() or term in self._spread)

    def _score(self, text: Text, analysed: _Analysed, terms: Terms, wanted: Sequence[_Wanted]) -> float:
        strengths = analysed.strengths
        total = sum(want.weight for want in wanted)
        found = covered = 0.0
        for want in wanted:
            strength = strengths.get(want.term, 0)
            near = max((strengths.get(term, 0) for term in want.near), default=0)
            found += want.weight * max(strength, _NEAR * near)
            covered += want.weight * (1 if strength else _NEAR if near else 0)
        asked = frozenset(terms)
        named = max((self._share(name, asked) for name in analysed.names), default=0)
        # A ruling's phrasings take its component for granted.
        granted = asked & frozenset().union(*analysed.names)
        phrasing = max(
            (self._likeness(wanted, total, phrase, granted) for phrase in analysed.phrasings), default=0
        )
        pairs = [hash(pair) in analysed.pairs for pair in pairwise(terms)]
        score = _TERMS * found / total + _PHRASING * phrasing
        score += _PAIRS * (sum(pairs) / len(pairs) if pairs else phrasing)
        score *= 1 - _COVERAGE * (1 - covered / total)

        if analysed.phrasings and analysed.phrasings[0] <= asked:
            named = max(named, 0.99)
        if any(self._spread[term] <= _RARE and strengths.get(term, 0) > 0.5 for term in asked):
            named = max(named, 0.8)
        score *= text.named if named == 1 else text.unnamed + (1 - text.unnamed) * named
        if any(subject <= asked for subject in analysed.subjects):
            return (
                score * _ON_SUBJECT * (_ON_SUBJECT if any(word <= asked for word in analysed.settings) else 1)
            )
        return score if any(cue <= asked for cue in analysed.cues) else score * text.prior

    def _share(self, terms: frozenset[str], asked: frozenset[str]) -> float:
        return sum(self._weights[term] for term in terms & asked) / sum(self._weights[term] for term in terms)

    def _likeness(
        self, wanted: Sequence[_Wanted], total: float, phrase: frozenset[str], granted: frozenset[str]
    ) -> float:
        """How much of the query is in the phrase, and how much of the phrase in the query."""
        shared = extra = 0.0
        for want in wanted:
            if want.term in phrase:
                shared += want.weight
            elif want.term in granted:
                extra += want.weight
            elif not phrase.isdisjoint(want.near):
                shared += _NEAR * want.weight
        if not shared:
            return 0
        size = sum(self._weights[term] for term in phrase)
        return (shared + extra) / total * math.sqrt(min(1, (shared + extra) / (size + extra)))
