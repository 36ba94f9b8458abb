"""Fitting the search to labelled questions. It needs the `train` extra."""

from collections.abc import Iterable, Iterator

from rules.reference.book import book
from rules.reference.matching.fitting import Example, fit
from rules.reference.matching.meaning import SentenceModel
from rules.reference.matching.ranking import Weights
from rules.reference.questions import Question, by_table
from rules.reference.scope import Scope


def train(asked: Iterable[Question], model: SentenceModel | None) -> tuple[Weights, Weights | None]:
    """The weights for words alone, and those for words and meaning if there is a model."""
    found = list(examples(asked))
    by_words = fit(found)
    if model is None:
        return by_words, None
    return by_words, fit([Example(each.with_meaning(model, by_words), right) for each, right in found])


def examples(asked: Iterable[Question]) -> Iterator[Example]:
    """A game with modules is asked as a whole too, to learn when a question means a module."""
    for question in by_table(asked):
        whole = Scope.of_game(question.game)
        for scope in (question.scope, whole) if question.accept and whole.folders[1:] else (question.scope,):
            searched = book(scope)
            shortlist = searched.shortlist(question.text)
            right = {place for place in shortlist.places if question.is_answered_by(searched.articles[place])}
            if right or not question.accept:
                yield Example(shortlist, right)
