"""Rules look-ups: written entries and the components' own text, searched offline. Nothing is generated."""

from rules.core.setup import Setup
from rules.reference.articles import Article, Card, Entry, module_title, pieces_of
from rules.reference.book import Book, Found, book, shown_rulings
from rules.reference.entries import Page, tutorial
from rules.reference.finding import named, search, suggestions
from rules.reference.lessons import Lesson, lessons, taught_expansions
from rules.reference.scope import Scope
from rules.registry import GAMES

__all__ = [
    "Article",
    "Book",
    "Card",
    "Entry",
    "Found",
    "Lesson",
    "Page",
    "Scope",
    "book",
    "every_game",
    "for_game",
    "for_table",
    "lessons",
    "module_title",
    "named",
    "pieces_of",
    "search",
    "shown_rulings",
    "suggestions",
    "taught_expansions",
    "tutorial",
]


def for_table(setup: Setup) -> Book:
    """Just the rules and components of this set-up."""
    return book(Scope.of_table(setup))


def for_game(game: str) -> Book:
    """The game with all its modules."""
    return book(Scope.of_game(game))


def every_game() -> list[Book]:
    return [for_game(game) for game in GAMES]
