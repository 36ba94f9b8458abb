"""What a step is: work that either asks a question or just happens."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from rules.clone_wars.play import Play
from rules.clone_wars.position import Position
from rules.clone_wars.state import Task, Use
from rules.core.decisions import Wording

STEPS: dict[str, "Step"] = {}
DONE = "done"


class Step:
    """A task with no options is `run`. One with a single option takes it, unless the step `insists`.

    `run` and `pick` are called with the task already off the stack.
    """

    op: ClassVar[str] = ""
    kind: ClassVar[str] = ""
    """The decision's kind, where it is not the op."""
    rule: ClassVar[str] = ""
    """The reference entry for a refused pick."""
    picture: ClassVar[str] = "board"
    open_to_allies: ClassVar[bool] = False
    from_hand: ClassVar[bool] = False
    """It chooses among the Jedi's own cards, so an Ally that causes it must be discarded first."""
    personal: ClassVar[bool] = False
    """It can fall on a Jedi out of turn, whose player may hand the choice to the active one."""

    def __init_subclass__(cls) -> None:
        if "op" in cls.__dict__:
            STEPS[cls.op] = cls()

    def options(self, position: Position, task: Task) -> list[str]:
        return []

    def insists(self, position: Position, task: Task) -> bool:
        return False

    def possible(self, position: Position, task: Task) -> bool:
        """Whether it would do anything, so that a card or ability which leads with it may be used."""
        return any(option != DONE for option in self.allowed(position, task))

    def uses(self, position: Position, task: Task, option: str) -> Sequence[Use]:
        """What the option takes from any Jedi. Other players must consent to their part."""
        return ()

    def allowed(self, position: Position, task: Task) -> list[str]:
        """The options, without those that a teammate has just refused."""
        options, state = self.options(position, task), position.state
        refused = {use for use in state.refused if state.jedi[use.jedi].seat != task.by}
        if not refused:
            return options
        return [option for option in options if refused.isdisjoint(self.uses(position, task, option))]

    def prompt(self, position: Position, task: Task) -> str:
        raise NotImplementedError

    def word(self, position: Position, task: Task, option: str) -> Wording:
        raise NotImplementedError

    def pick(self, play: Play, task: Task, option: str) -> None:
        raise NotImplementedError

    def run(self, play: Play, task: Task) -> None:
        """By default, a step with nothing to offer does nothing."""


Work = Callable[[Play, Task], None]
Test = Callable[[Position, Task], bool]


class _Automatic(Step):
    def __init__(self, work: Work | None = None, useful: Test | None = None) -> None:
        self._work = work
        self._useful = useful

    def possible(self, position: Position, task: Task) -> bool:
        return self._useful is None or self._useful(position, task)

    def run(self, play: Play, task: Task) -> None:
        if self._work:
            self._work(play, task)


def automatic(op: str, useful: Test | None = None) -> Callable[[Work], Work]:
    """Register a function as a step that never asks."""

    def register(work: Work) -> Work:
        STEPS[op] = _Automatic(work, useful)
        return work

    return register


def subject(option: str) -> str:
    return option.partition(":")[2]


def parts(option: str) -> list[str]:
    return option.split(":")[1:]
