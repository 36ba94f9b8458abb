"""The reference of one scope: search, names and cross-references."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from rules.core.names import fold
from rules.reference.articles import Article, Card, Entry, articles_in, module_title
from rules.reference.entries import glossary
from rules.reference.language import language_of
from rules.reference.ranking import LONGEST_QUERY, Index, Text
from rules.reference.scope import Scope
from rules.registry import engine

FITS = 0.28
"""Below this score nothing is offered as an answer."""
SURE = 0.45
"""Below this score an answer is offered only as the closest there is."""
_WORTH_NAMING = 0.15
_MOST_HITS = 5
_RULINGS_LENGTH = 1300


class Hit(NamedTuple):
    article: Article
    score: float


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
        return self.score >= SURE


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

    def search(self, query: str) -> Found:
        ranked = self._index.ranked(query)[:_MOST_HITS]
        hits = [Hit(self.articles[place], score) for score, place in ranked if score >= _WORTH_NAMING]
        typed = fold(query[:LONGEST_QUERY])
        # Whoever types just a name wants that component, which brings its rulings along.
        if exact := [card for name, card in self.names if name == typed]:
            hits = [Hit(exact[0], 1), *(hit for hit in hits if hit.article is not exact[0])]
        return Found(self, tuple(hits[:_MOST_HITS]))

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
        return Index(language, [self._text(article) for article in self.articles])

    def _text(self, article: Article) -> Text:
        cues = glossary(article.folder).cues
        prior = 1.0 if not module_title(article.folder) else 0.85 if self.scope.whole else 0.98
        if isinstance(article, Card):
            name, prior = article.title, 0.9 * prior
            return Text(name, (f"{name} {article.kind}",), article.text, (name,), 0.5, 1, prior, cues)
        rule = article.rule
        unnamed, named = (0.8, 1.15) if rule.about else (1, 1)
        subjects = glossary(article.folder).subjects
        needed = [glossary(folder) for folder in article.needs]
        settings = tuple(word for each in needed for word in (*each.cues, *each.subjects))
        return Text(
            rule.title, rule.words, rule.text, rule.about, unnamed, named, prior, cues, subjects, settings
        )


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
