"""The kinds of pending work that an engine knows.

A step is a plain record in the saved state. Its kind names a task, which is a function that asks nobody, or a
question, which is an object that offers options and carries out the answer.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import Generic, TypeVar

from rules.core.errors import EndlessMove, SaveError

Task = TypeVar("Task", bound=Callable[..., None])
Question = TypeVar("Question")

STEP_LIMIT = 2000
"""Far more steps than any pick takes with the built-in packs."""


def step_budget() -> Iterator[int]:
    """For an engine's loop, in place of `while True`: one endless game would stop every other."""
    yield from range(STEP_LIMIT)
    raise EndlessMove


class StepRegistry(Generic[Task, Question]):
    def __init__(self) -> None:
        self.tasks: dict[str, Task] = {}
        self.questions: dict[str, Question] = {}

    def task(self, kind: str) -> Callable[[Task], Task]:
        """A decorator for the function that carries out steps of this kind."""

        def register(task: Task) -> Task:
            self.tasks[kind] = task
            return task

        return register

    def add_question(self, kind: str, question: Question) -> None:
        self.questions[kind] = question

    def check_saved(self, kinds: Iterable[str]) -> None:
        """Raise `SaveError` on loading, rather than fail some moves later. Steps hold no secrets."""
        for kind in kinds:
            if kind not in self.tasks and kind not in self.questions:
                raise SaveError(f"This saved game has a step of an unknown kind: {kind[:40]!r}.")
