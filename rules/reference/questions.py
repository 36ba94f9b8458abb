"""Labelled questions, and how well the search answers them."""

from collections.abc import Iterable
from typing import Literal

from rules.core.packs import BUILT_IN, Entry
from rules.reference.articles import Article, Card
from rules.reference.book import Found, book, shown_rulings
from rules.reference.matching.meaning import SentenceModel
from rules.reference.scope import Scope
from rules.registry import engine

Outcome = Literal["right", "wrong", "unanswered"]
HELD_OUT = "held_out"
TUNING_SETS = ("tuning", "short_tuning", "components", "off_topic")


class Question(Entry):
    text: str
    voice: str = ""
    """The sort of player that its author wrote as."""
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

    def ask(self, model: SentenceModel | None = None) -> Found:
        return book(self.scope).search(self.text, model)

    def is_answered_by(self, article: Article) -> bool:
        """A component counts with the rulings that are shown under it."""
        shown = [article, *(shown_rulings(article) if isinstance(article, Card) else ())]
        return any(each.id in self.accept for each in shown)

    def outcome(self, found: Found, among: int = 1) -> Outcome:
        """Judging the first few answers."""
        if not found.answers:
            return "unanswered" if self.answer else "right"
        return "right" if any(map(self.is_answered_by, found.answers[:among])) else "wrong"


class _QuestionFile(Entry):
    questions: tuple[Question, ...]


def questions(name: str) -> tuple[Question, ...]:
    return BUILT_IN.read(f"questions/{name}.toml", _QuestionFile).questions


def by_table(asked: Iterable[Question]) -> list[Question]:
    """In an order that builds each book once."""
    return sorted(asked, key=lambda question: question.scope.identity)
