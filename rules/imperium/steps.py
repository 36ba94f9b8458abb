"""The kinds of step that can be on the stack."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, ClassVar

from rules.core.steps import StepRegistry
from rules.imperium.state import Player, Step

if TYPE_CHECKING:
    from rules.imperium.play import Play

OptionText = tuple[str, str]
"""An option's label and detail."""
Task = Callable[["Play", Player, Step], None]
"""Carries out a step that asks nobody."""

SKIP = "skip"
"""The id of the option that declines a question."""

STEPS: StepRegistry[Task, "Question"] = StepRegistry()
task = STEPS.task

# The released names.
Words = OptionText
Work = Task
QUESTIONS = STEPS.questions
TASKS = STEPS.tasks


class Question:
    """A step that may ask its seat. It is off the stack by the time `pick` or `unasked` runs."""

    kind: ClassVar[str]
    picture: ClassVar[str] = "board"
    asks: ClassVar[str] = ""
    declines: ClassVar[str] = "Skip"

    def __init_subclass__(cls) -> None:
        if "kind" in cls.__dict__:
            STEPS.add_question(cls.kind, cls())

    def options(self, g: "Play", p: Player, step: Step) -> Sequence[str]:
        """Changes nothing. The usual way on comes first."""
        raise NotImplementedError

    def pick(self, g: "Play", p: Player, step: Step, choice: str) -> None:
        """`choice` is the option's id without its verb. SKIP goes to `unasked` instead."""
        raise NotImplementedError

    def words(self, g: "Play", p: Player, step: Step, choice: str) -> OptionText:
        raise NotImplementedError

    def unasked(self, g: "Play", p: Player, step: Step) -> None:
        """There was no option, or the player skipped."""

    def obvious(self, g: "Play", p: Player, step: Step, ids: Sequence[str]) -> bool:
        """Whether to take the first option unasked. Out of turn, only public facts may decide this."""
        return len(ids) == 1

    def prompt(self, g: "Play", p: Player, step: Step) -> str:
        asks = self.asks.format(n=step.n)
        return f"{g.catalog.name(step.source)}: {asks[0].lower()}{asks[1:]}" if step.source else asks

    def answer(self, g: "Play", p: Player, step: Step, option_id: str) -> None:
        if option_id == SKIP:
            self.unasked(g, p, step)
        else:
            self.pick(g, p, step, option_id.partition(":")[2])

    def describe(self, g: "Play", p: Player, step: Step, option_id: str) -> OptionText:
        return (
            (self.declines, "") if option_id == SKIP else self.words(g, p, step, option_id.partition(":")[2])
        )

    def shows(self, g: "Play") -> str:
        return self.picture
