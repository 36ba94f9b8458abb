"""Labelled questions, and how well the search answers them."""

from typing import Literal

from rules.core.packs import BUILT_IN, Entry
from rules.reference.articles import Card
from rules.reference.book import Found, book, shown_rulings
from rules.reference.scope import Scope
from rules.registry import engine

Outcome = Literal["right", "wrong", "unanswered"]


class Question(Entry):
    text: str
    game: str
    players: int
    options: dict[str, str]
    answer: str
    """Empty when the rules have none; the right response is then that nothing fits."""
    accept: tuple[str, ...]
    """The ids of the entries and components that give that answer."""

    @property
    def scope(self) -> Scope:
        return Scope.of_table(engine(self.game).settle(self.players, self.options))

    def ask(self) -> Found:
        return book(self.scope).search(self.text)

    def outcome(self, found: Found, among: int = 1) -> Outcome:
        """Judging the first few answers. A component counts with the rulings that are shown under it."""
        if not found.answers:
            return "unanswered" if self.answer else "right"
        shown = list(found.answers[:among])
        shown += [ruling for card in shown if isinstance(card, Card) for ruling in shown_rulings(card)]
        return "right" if any(article.id in self.accept for article in shown) else "wrong"


class _QuestionFile(Entry):
    questions: tuple[Question, ...]


def questions(name: str) -> tuple[Question, ...]:
    return BUILT_IN.read(f"questions/{name}.toml", _QuestionFile).questions
