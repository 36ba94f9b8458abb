"""The registry of this engine's tasks and questions, and the base class of the questions.

The kind of each `Step` on the stack names either a task, which asks nobody, or a `Question`.
"""

from collections.abc import Callable, Sequence
from typing import ClassVar

from rules.clone_wars.play import Play
from rules.clone_wars.position import Position
from rules.clone_wars.state import Step, Use
from rules.core.decisions import Wording
from rules.core.steps import StepRegistry

STEPS: StepRegistry[Callable[[Play, Step], None], "Question"] = StepRegistry()
task = STEPS.task

EffectCheck = Callable[[Position, Step], bool]
_EFFECT_CHECKS: dict[str, EffectCheck] = {}

DONE = "done"
ALLOW, REFUSE, WITHDRAW, DELEGATE = "allow", "refuse", "withdraw", "delegate"


class Question:
    """A step with no options goes to `unasked`. One with a single option takes it, unless it `always_asks`.

    `unasked` and `answer` are called with the step already off the stack.
    """

    kind: ClassVar[str]
    decision_kind: ClassVar[str] = ""
    """The kind of the `Decision` that it asks, where that is not the step's."""
    rule: ClassVar[str] = ""
    """The reference entry for a refused pick."""
    picture: ClassVar[str] = "board"
    open_to_allies: ClassVar[bool] = False
    """Allies can be played while it is being asked."""
    from_hand: ClassVar[bool] = False
    """It chooses among the Jedi's own cards, so an Ally that causes it must be discarded first."""
    delegable: ClassVar[bool] = False
    """It can fall on a Jedi out of turn, whose player may hand the choice to the active one."""

    def __init_subclass__(cls) -> None:
        if "kind" in cls.__dict__:
            STEPS.add_question(cls.kind, cls())

    def options(self, position: Position, step: Step) -> list[str]:
        return []

    def always_asks(self, position: Position, step: Step) -> bool:
        return False

    def has_effect(self, position: Position, step: Step) -> bool:
        """Whether it would do anything, so that a card or ability which starts with it may be used."""
        return any(option != DONE for option in self.allowed(position, step))

    def uses(self, position: Position, step: Step, option: str) -> Sequence[Use]:
        """What the option takes from any Jedi. Other players must consent to their part."""
        return ()

    def allowed(self, position: Position, step: Step) -> list[str]:
        """The options, without those that a teammate has just refused."""
        options, state = self.options(position, step), position.state
        refused = {use for use in state.refused if state.jedi[use.jedi].seat != step.chooser}
        if not refused:
            return options
        return [option for option in options if refused.isdisjoint(self.uses(position, step, option))]

    def prompt(self, position: Position, step: Step) -> str:
        raise NotImplementedError

    def describe(self, position: Position, step: Step, option: str) -> Wording:
        raise NotImplementedError

    def answer(self, play: Play, step: Step, option: str) -> None:
        raise NotImplementedError

    def unasked(self, play: Play, step: Step) -> None:
        """There was no option. By default, nothing happens."""


def effect_check(kind: str) -> Callable[[EffectCheck], EffectCheck]:
    """A decorator for the function that says whether a task would do anything. By default it would."""

    def register(check: EffectCheck) -> EffectCheck:
        _EFFECT_CHECKS[kind] = check
        return check

    return register


def has_effect(position: Position, step: Step) -> bool:
    """`Question.has_effect`, for a step that may be a task."""
    if question := STEPS.questions.get(step.kind):
        return question.has_effect(position, step)
    return step.kind not in _EFFECT_CHECKS or _EFFECT_CHECKS[step.kind](position, step)


def options_for(position: Position, step: Step) -> list[str]:
    """`Question.allowed`, for a step that may be a task."""
    question = STEPS.questions.get(step.kind)
    return question.allowed(position, step) if question else []


def subject(option: str) -> str:
    """An option's id without its verb."""
    return option.partition(":")[2]


def parts(option: str) -> list[str]:
    """The subject, split at its colons."""
    return option.split(":")[1:]
