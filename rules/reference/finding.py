"""Asking several books at once. Where they say the same, the earlier book speaks for all."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from rapidfuzz import fuzz

from rules.core.names import best_matches, fold
from rules.reference.articles import Article, Card
from rules.reference.book import Book, Found, shown_rulings
from rules.reference.matching.meaning import SentenceModel
from rules.reference.matching.query import LONGEST_QUERY

A = TypeVar("A", bound=Article)

_AS_GOOD = 0.85
"""Another game's answer is offered too when it scores this share of the best."""
_LIKELY = 0.5
"""It must also be likelier than that nothing fits."""
_WORTH_THE_MODEL = 0.7
_SAME_NAME = 78


def search(
    books: Sequence[Book], query: str, favourite: Book | None = None, model: SentenceModel | None = None
) -> list[Found]:
    """The best result first, then that of each other game which answers as well but differently."""
    shortlists = {book: book.shortlist(query) for book in books}
    results = _best_first(book.weigh(shortlist) for book, shortlist in shortlists.items())
    if model:
        likely = [found.book for found in results if found.score >= _WORTH_THE_MODEL * results[0].score]
        results = _best_first(book.weigh(shortlists[book], model) for book in likely)
    least = min(results[0].score, max(_AS_GOOD * results[0].score, _LIKELY))
    close = [found for found in results if found.answers and found.score >= least]
    kept: list[Found] = []
    for found in sorted(close, key=lambda found: found.book is not favourite):
        if not any(_repeats(found, other) for other in kept):
            kept.append(found)
    return kept or results[:1]


def named(books: Sequence[Book], typed: str) -> list[tuple[Book, Card]]:
    """The components whose names fit best, allowing for nicknames and slips."""
    typed = fold(typed[:LONGEST_QUERY])
    listed = [(name, book, card) for book in books for name, card in book.names]
    places = best_matches(typed, ((name, place) for place, (name, _, _) in enumerate(listed)))
    if not places and len(typed) >= 4:
        likeness = [_likeness(typed, name) for name, _, _ in listed]
        best = max(_SAME_NAME, *likeness)
        places = [place for place, score in enumerate(likeness) if score == best]
    return _distinct(listed[place][1:] for place in places)


def suggestions(books: Sequence[Book], typed: str) -> list[tuple[Book, Article]]:
    """For a query that is still being typed: what it finds so far, then titles that begin with it."""
    if not fold(typed):
        return [(books[0], entry) for entry in books[0].entries]
    hits = [(hit.score, book, hit.article) for book in books for hit in book.search_quickly(typed).hits]
    found = [(book, article) for _, book, article in sorted(hits, key=lambda hit: -hit[0])]
    listed = [(book, article) for book in books for article in book.articles]
    titles = ((article.title, place) for place, (_, article) in enumerate(listed))
    return _distinct([*found, *(listed[place] for place in best_matches(typed[:LONGEST_QUERY], titles))])


def _best_first(results: Iterable[Found]) -> list[Found]:
    return sorted(results, key=lambda found: -found.score)


def _likeness(typed: str, name: str) -> float:
    """To the whole name or, a little less, to any one word of it."""
    return max([fuzz.ratio(typed, name), *(fuzz.ratio(typed, word) - 2 for word in name.split())])


def _repeats(found: Found, other: Found) -> bool:
    same_game = found.book.scope.game == other.book.scope.game
    return same_game or _wording(found.answers[0]) == _wording(other.answers[0])


def _distinct(found: Iterable[tuple[Book, A]]) -> list[tuple[Book, A]]:
    kept: dict[tuple[str, ...], tuple[Book, A]] = {}
    seen: set[tuple[str, str]] = set()
    for book, article in found:
        if (book.scope.game, article.key) not in seen:
            seen.add((book.scope.game, article.key))
            kept.setdefault(_wording(article), (book, article))
    return list(kept.values())


def _wording(article: Article) -> tuple[str, ...]:
    rulings = shown_rulings(article) if isinstance(article, Card) else []
    return article.title, article.text, *(ruling.text for ruling in rulings)
