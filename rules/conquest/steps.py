"""The registry of this engine's tasks and questions, and the base class of the questions.

A `Step` in `State.steps` always names a task. A task asks a seat by giving it an `OpenQuestion`, which
names a `Question`. So several seats can be asked at once, and a task and a question may have the same kind.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import ClassVar

from rules.conquest.play import Play
from rules.conquest.position import Position
from rules.conquest.state import OpenQuestion, Step
from rules.core.decisions import Wording
from rules.core.steps import StepRegistry

STEPS: StepRegistry[Callable[[Play, Step], None], "Question"] = StepRegistry()
task = STEPS.task


class Question(ABC):
    """One kind of decision. An option's id is `verb` or `verb:subject`; its methods get the two halves.

    Why an option is not on offer is worded in `refusals`.
    """

    kind: ClassVar[str]
    picture: ClassVar[str] = "board"
    can_uncover: ClassVar[bool] = True
    """False where every answer just leads to another menu, so that none can be final."""

    def __init_subclass__(cls) -> None:
        if "kind" in cls.__dict__:
            STEPS.add_question(cls.kind, cls())

    def blocking(self, position: Position, seat: int) -> bool:
        return True

    @abstractmethod
    def prompt(self, position: Position, seat: int, asked: OpenQuestion) -> str: ...

    @abstractmethod
    def options(self, position: Position, seat: int, asked: OpenQuestion) -> list[str]: ...

    @abstractmethod
    def describe(
        self, position: Position, seat: int, asked: OpenQuestion, verb: str, subject: str
    ) -> Wording: ...

    @abstractmethod
    def answer(self, play: Play, seat: int, asked: OpenQuestion, verb: str, subject: str) -> None:
        """Carry out a pick. The question is closed by now; ask again to keep it open."""
