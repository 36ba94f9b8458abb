"""The kinds of pending work that an engine knows.

A step is a plain record in the saved state. Its kind names a task, which is a function that asks nobody, or a
question, which is an object that offers options and carries out the answer.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import chain
from typing import Generic, NoReturn, TypeVar

from rules.core.errors import EndlessMove, SaveError

Task = TypeVar("Task", bound=Callable[..., None])
Question = TypeVar("Question")

STEP_LIMIT = 2000
"""Far more steps than any pick takes with the built-in packs."""


class _OutOfSteps:
    def __iter__(self) -> Iterator[int]:
        raise EndlessMove


_OUT_OF_STEPS = _OutOfSteps()


def step_budget() -> Iterator[int]:
    """For an engine's loop, in place of `while True`: one endless game would stop every other."""
    # A generator would be slower, as nearly every loop leaves it unfinished.
    return chain(range(STEP_LIMIT), _OUT_OF_STEPS)


def origin_of(thing: object) -> str:
    """The full name of a function, or of an object's class."""
    named = thing if hasattr(thing, "__qualname__") else type(thing)
    return f"{named.__module__}.{getattr(named, '__qualname__', '')}"


def refuse_duplicate(what: str, name: str, first: str, second: str) -> NoReturn:
    raise ValueError(f"The {what} '{name}' is defined twice: by {first}, and by {second}.")


class StepRegistry(Generic[Task, Question]):
    def __init__(self, one_handler_per_kind: bool = False) -> None:
        """Without `one_handler_per_kind`, a task may share its kind with the question that it asks."""
        self._one_handler_per_kind = one_handler_per_kind
        self.tasks: dict[str, Task] = {}
        self.questions: dict[str, Question] = {}

    def task(self, kind: str) -> Callable[[Task], Task]:
        """A decorator for the function that carries out steps of this kind."""

        def register(task: Task) -> Task:
            self._check_is_new(kind, task, self.tasks)
            self.tasks[kind] = task
            return task

        return register

    def add_question(self, kind: str, question: Question) -> None:
        self._check_is_new(kind, question, self.questions)
        self.questions[kind] = question

    def _check_is_new(self, kind: str, handler: object, own: Mapping[str, object]) -> None:
        for handlers in (self.tasks, self.questions) if self._one_handler_per_kind else (own,):
            if kind in handlers:
                refuse_duplicate("step", kind, origin_of(handlers[kind]), origin_of(handler))

    def check_saved(self, kinds: Iterable[str]) -> None:
        """Raise `SaveError` on loading, rather than fail some moves later. Steps hold no secrets."""
        for kind in kinds:
            if kind not in self.tasks and kind not in self.questions:
                raise SaveError(f"This saved game has a step of an unknown kind: {kind[:40]!r}.")
