"""Weighing the evidence for each text of a shortlist against that for the others, and for no answer."""

import math
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from rules.core.packs import built_in_text
from rules.reference.matching import evidence
from rules.reference.matching.evidence import Evidence
from rules.reference.matching.index import Index
from rules.reference.matching.meaning import SentenceModel
from rules.reference.matching.query import Query
from rules.reference.matching.texts import Text

Weights = Mapping[str, Sequence[float]]
"""For each measure, its weight in a short query and what a long query adds to that."""
LEAST_LEAD = -1.8
"""A text with less does not fit. It is under 0 since a doubtful answer serves better than none."""
_READ_BY_MODEL = 10


class Ranked(NamedTuple):
    place: int
    lead: float
    """Over the answer that nothing fits, as a logarithm of the odds."""
    chance: float
    """That it is the answer."""


@dataclass(frozen=True, slots=True)
class Shortlist:
    query: Query
    places: Sequence[int]
    texts: Sequence[Text]
    evidence: Sequence[Evidence]
    """For each place, and last for the answer that nothing fits."""
    other_modes: frozenset[int]
    """The places of texts on a mode that is neither being played nor asked about."""

    @classmethod
    def of(cls, index: Index, typed: str, size: int) -> "Shortlist":
        query = index.read(typed)
        places = index.likeliest(query)[:size]
        found = evidence.for_each(index, query, places) if places else []
        terms, modes = query.whole.wording.terms, {at: index.summaries[at].only_for for at in places}
        others = frozenset(at for at, cues in modes.items() if cues and not any(cue <= terms for cue in cues))
        texts = [index.texts[place] for place in places]
        return cls(query, places, texts, [*found, evidence.for_nothing(index, query)], others)

    def with_meaning(self, model: SentenceModel, by_words: Weights) -> "Shortlist":
        """The model is slow, so it reads only the texts that words put first."""
        kept = [self.places.index(each.place) for each in self.ranked(by_words)[:_READ_BY_MODEL]]
        places, texts = [self.places[at] for at in kept], [self.texts[at] for at in kept]
        meanings = model.compare(self.query, texts) if kept else []
        found = [self.evidence[at] | meaning for at, meaning in zip(kept, meanings, strict=True)]
        others = self.other_modes.intersection(places)
        return Shortlist(self.query, places, texts, [*found, self.evidence[-1]], others)

    def ranked(self, weights: Weights) -> list[Ranked]:
        """Best first. A text on another mode comes after all that fit, and is never sure."""
        *scores, nothing = (self._score(found, weights) for found in self.evidence)
        leads = {place: score - nothing for place, score in zip(self.places, scores, strict=True)}
        odds = {place: 0 if place in self.other_modes else math.exp(lead) for place, lead in leads.items()}
        if fitting := [lead for place, lead in leads.items() if lead >= LEAST_LEAD and odds[place]]:
            leads |= {place: min(leads[place], (min(fitting) + LEAST_LEAD) / 2) for place in self.other_modes}
        total = 1 + sum(odds.values())
        ranked = [Ranked(place, lead, odds[place] / total) for place, lead in leads.items()]
        return sorted(ranked, key=lambda each: -each.lead)

    def _score(self, found: Evidence, weights: Weights) -> float:
        rows = ((amount, weights[name]) for name, amount in found.items() if name in weights)
        return round(sum(amount * (short + long * self.query.length) for amount, (short, long) in rows), 6)


@cache
def built_in_weights(with_model: bool) -> Weights:
    tables: dict[str, Weights] = tomllib.loads(built_in_text("lessons/lookups.toml"))
    return tables[table_name(with_model)]


def table_name(with_model: bool) -> str:
    return "meaning" if with_model else "words"
