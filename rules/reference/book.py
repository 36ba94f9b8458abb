"""The reference of one scope: search, names and cross-references."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from rules.core.names import fold
from rules.reference.articles import Article, Card, Entry, articles_in, module_title
from rules.reference.entries import glossary
from rules.reference.matching.english import ABOUT_A_COMPONENT
from rules.reference.matching.index import Index
from rules.reference.matching.language import language_of
from rules.reference.matching.meaning import SentenceModel
from rules.reference.matching.ranking import LEAST_LEAD, Shortlist, built_in_weights
from rules.reference.scope import Scope
from rules.reference.searched_texts import texts_of
from rules.registry import engine

_SCORE_SPREAD = 5


def _score(lead: float) -> float:
    return 1 / (1 + math.exp(-lead / _SCORE_SPREAD))


FITS = _score(LEAST_LEAD)
"""Below this score nothing is offered as an answer. At 0.5, it is as likely that nothing fits."""
SURE = 0.85
"""Below this chance an answer is offered only as the closest there is."""
CLOSE = 0.12
"""A runner-up with this chance is shown with the answer."""
_WORTH_NAMING = 0.25
_MOST_HITS = 5
_SHORTLIST = 20
_RULINGS_LENGTH = 1300
_WORDS_BESIDE_A_NAME = 8


class Hit(NamedTuple):
    article: Article
    score: float
    """How well it fits, from 0 to 1. Those of different books can be compared."""
    chance: float = 1
    """That it is the answer, rather than another of its book or none."""


@dataclass(frozen=True, slots=True)
class Found:
    book: "Book"
    hits: tuple[Hit, ...]
    """Best first."""

    @property
    def score(self) -> float:
        return self.hits[0].score if self.hits else 0

    @property
    def answers(self) -> tuple[Article, ...]:
        """Empty when nothing fits."""
        return tuple(hit.article for hit in self.hits if hit.score >= FITS)

    @property
    def near_misses(self) -> tuple[Article, ...]:
        return tuple(hit.article for hit in self.hits if hit.score < FITS)

    @property
    def sure(self) -> bool:
        return self.score >= FITS and self.hits[0].chance >= SURE

    @property
    def close_second(self) -> Article | None:
        """A runner-up that may well be what was meant, unless it is already shown under the first."""
        if self.sure or len(self.answers) < 2 or self.hits[1].chance < CLOSE:
            return None
        first, second = self.answers[:2]
        return None if isinstance(first, Card) and second in shown_rulings(first) else second


class Book:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.entries, self.cards = articles_in(scope)
        self.articles: list[Article] = [*self.entries, *self.cards]
        self._by_key = {article.key: article for article in self.articles}
        self._by_id = {entry.id: entry for entry in reversed(self.entries)}

    @property
    def title(self) -> str:
        return engine(self.scope.game).title

    def label(self, article: Article) -> str:
        """The game and module to which it belongs."""
        return ", ".join(filter(None, [self.title, module_title(article.folder)]))

    def article(self, key: str) -> Article | None:
        """By its key, or by an entry's bare id as in `IllegalMove.rule`."""
        return self._by_key.get(key) or self._by_id.get(key)

    def related(self, article: Article) -> list[Article]:
        if isinstance(article, Card):
            shown = shown_rulings(article)
            ids = [key for ruling in article.rulings for key in ruling.rule.related]
            others = [*article.rulings, *filter(None, map(self.article, ids))]
            return list({other.key: other for other in others if other not in shown}.values())
        linked = [
            self.article(f"{article.folder}/{key}") or self.article(key) for key in article.rule.related
        ]
        return [*(card for card in self.cards if article in card.rulings), *filter(None, linked)]

    def search(self, query: str, model: SentenceModel | None = None) -> Found:
        """With a sentence model it compares meanings as well as words."""
        return self.weigh(self.shortlist(query), model)

    def search_quickly(self, query: str) -> Found:
        """Among fewer texts, for suggestions at each key that is typed."""
        return self.weigh(self.shortlist(query, _MOST_HITS))

    def shortlist(self, query: str, size: int = _SHORTLIST) -> Shortlist:
        return Shortlist.of(self._index, query, size)

    def weigh(self, shortlist: Shortlist, model: SentenceModel | None = None) -> Found:
        if model:
            shortlist = shortlist.with_meaning(model, built_in_weights(False))
        ranked = shortlist.ranked(built_in_weights(model is not None))
        hits = [Hit(self.articles[each.place], _score(each.lead), each.chance) for each in ranked]
        if named := self._by_name(fold(shortlist.query.whole.text), Found(self, tuple(hits))):
            hits = [named, *(hit for hit in hits if hit.article is not named.article)]
        elif hits and isinstance(first := hits[0].article, Card):
            shown = shown_rulings(first)
            hits[0] = hits[0]._replace(chance=sum(h.chance for h in hits if h.article in (first, *shown)))
        return Found(self, tuple(hit for hit in hits[:_MOST_HITS] if hit.score >= _WORTH_NAMING))

    def _by_name(self, typed: str, found: Found) -> Hit | None:
        """A component has no phrasings, so the evidence for it is weak even when it is plainly meant."""
        padded = f" {typed} "
        listed = [(name, card) for name, card in self.names if name and f" {name} " in padded]
        if not listed:
            return None
        name, card = max(listed, key=lambda pair: len(pair[0]))
        rest = set(padded.replace(f" {name} ", " ").split())
        # Whoever types just a name wants that component, which brings its rulings along.
        if not rest or (rest <= ABOUT_A_COMPONENT and not found.sure):
            return Hit(card, 1)
        # A name of one word is too often a plain word, and one in a story is often beside the point.
        is_subject = " " in name.removeprefix("the ") and len(rest) <= _WORDS_BESIDE_A_NAME
        return Hit(card, FITS, 0) if is_subject and not found.answers else None

    @cached_property
    def names(self) -> list[tuple[str, Card]]:
        """Each component under its name and its nicknames."""
        slang: dict[str, Sequence[str]] = {
            fold(name): forms
            for folder in engine(self.scope.game).folders
            for name, forms in glossary(folder).same.items()
        }
        names = []
        for card in self.cards:
            short = fold(card.title).removeprefix("the ")
            names += [
                (name, card) for name in dict.fromkeys([fold(card.title), short, *slang.get(short, ())])
            ]
        return names

    @cached_property
    def _index(self) -> Index:
        language = language_of(frozenset(engine(self.scope.game).folders))
        return Index(language, texts_of(self.scope, self.articles))


@lru_cache(maxsize=12)
def book(scope: Scope) -> Book:
    return Book(scope)


def shown_rulings(card: Card) -> list[Entry]:
    """As many as fit under the card in one message; the rest are among its related entries."""
    shown: list[Entry] = []
    for ruling in card.rulings:
        if not shown or sum(len(entry.text) for entry in [*shown, ruling]) <= _RULINGS_LENGTH:
            shown.append(ruling)
    return shown
