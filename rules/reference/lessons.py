"""What `/learn` teaches: a game's own tutorial, and a short one for each expansion."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules.reference.articles import module_title
from rules.reference.changes import Changes
from rules.reference.entries import Page, has_tutorial, tutorial_file
from rules.reference.scope import Scope
from rules.registry import GAMES, engine


@dataclass(frozen=True, slots=True)
class Lesson:
    game: str
    folder: str
    title: str
    pages: tuple[Page, ...]
    options: Mapping[str, str]
    """Those of the game from which its pictures are drawn."""


def lessons(scope: Scope) -> list[Lesson]:
    """The game's own, then those of the expansions in play."""
    changes = Changes.of(scope)
    expansions = [name for name in engine(scope.game).folders if name in scope.folders and _is_taught(name)]
    return [
        Lesson(
            scope.game,
            folder,
            module_title(folder) or engine(scope.game).title,
            tuple(changes.page(folder, page) for page in tutorial_file(folder).pages),
            tutorial_file(folder).options,
        )
        for folder in [scope.game, *expansions]
    ]


def taught_expansions() -> dict[str, str]:
    """The folder of each expansion that has a lesson, with the first game that can use it."""
    found: dict[str, str] = {}
    for game in GAMES:
        for folder in filter(_is_taught, engine(game).folders):
            found.setdefault(folder, game)
    return found


def _is_taught(folder: str) -> bool:
    return bool(module_title(folder)) and has_tutorial(folder)
