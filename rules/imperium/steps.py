"""The registry of step kinds, and `Question`, the base class of the steps that ask a player."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, ClassVar

from rules.core.decisions import OptionLayout
from rules.core.errors import IllegalMove
from rules.core.steps import StepRegistry
from rules.imperium.effects import Effect
from rules.imperium.state import Player, Step

if TYPE_CHECKING:
    from rules.imperium.play import Play
    from rules.imperium.vocabulary import Vocabulary

OptionText = tuple[str, str]
"""An option's label and detail."""
Task = Callable[["Play", Player, Step], None]
"""Carries out a step that asks nobody."""

SKIP = "skip"
"""The id of the option that declines a question."""

LONGEST_ID = 60
LONGEST_BUTTON = 38
"""A phone cuts off a longer label."""

STEPS: StepRegistry[Task, "Question"] = StepRegistry(one_handler_per_kind=True)
task = STEPS.task

# Old names, kept for programs written against a release.
Words = OptionText
Work = Task
QUESTIONS = STEPS.questions
TASKS = STEPS.tasks


class Fact(Enum):
    """What a panel may show beside a question. `text/facts.py` words each."""

    RESOURCES = auto()
    GARRISON = auto()
    CONFLICT = auto()
    """The rewards, and everyone's strength and garrison."""
    SPIES = auto()
    SCORES = auto()
    TURN_ORDER = auto()


class Question:
    """Handles a kind of step that may ask its seat.

    A subclass that sets `kind` joins the vocabulary named by `words=` in its declaration. A program's own
    needs none, and is registered at once.

    The step is off the stack by the time `pick` or `unasked` runs. A question whose options have several
    verbs overrides `answer` and `describe` instead of `pick` and `words`.
    """

    kind: ClassVar[str]
    picture: ClassVar[str] = "board"
    asks: ClassVar[str] = ""
    """The prompt, with `{n}` for the step's number."""
    declines: ClassVar[str] = "Skip"
    """The label of the SKIP option."""
    needs: ClassVar[tuple[Fact, ...]] = ()
    """What a player must know to answer."""
    usually: ClassVar[str] = ""
    """The id of the option that most players take, if there is one."""
    combined_label: ClassVar[str] = ""
    """For a `Gain.question`: an answer's label where it is offered in place of the effect, around `{}`."""
    combined_note: ClassVar[str] = ""
    """What its prompt would have told the player, who does not see it there."""

    def __init_subclass__(cls, words: "Vocabulary | None" = None) -> None:
        if words:
            words.add_question(cls())
        elif "kind" in cls.__dict__:
            STEPS.add_question(cls.kind, cls())

    def options(self, g: "Play", p: Player, step: Step) -> Sequence[str]:
        """The option ids, with the usual choice first. It must change nothing."""
        raise NotImplementedError

    def rare_options(self, g: "Play", p: Player, ids: Sequence[str]) -> Sequence[str]:
        """The ids for `Decision.rare`, beside these options."""
        return ()

    def pick(self, g: "Play", p: Player, step: Step, choice: str) -> None:
        """Carry out an option. `choice` is its id without the verb. SKIP goes to `unasked` instead."""
        raise NotImplementedError

    def words(self, g: "Play", p: Player, step: Step, choice: str) -> OptionText:
        """The label and detail of an option. `choice` is as in `pick`."""
        raise NotImplementedError

    def unasked(self, g: "Play", p: Player, step: Step) -> None:
        """Called when there was no option, or the player skipped."""

    def obvious(self, g: "Play", p: Player, step: Step, ids: Sequence[str]) -> bool:
        """Whether to take the first option without asking. Out of turn, use only public facts."""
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
        """The name of the picture to show with the question."""
        return self.picture

    def facts(self, g: "Play", p: Player, step: Step, ids: Sequence[str]) -> Sequence[Fact | str]:
        """What a panel shows beside the question: common facts, and lines of its own."""
        return self.needs

    def lay_out(self, g: "Play", p: Player, step: Step, option_id: str) -> OptionLayout:
        """An option as a panel shows it, beside `facts`."""
        return OptionLayout(option_id, *self.describe(g, p, step, option_id))

    def usual(self, g: "Play", p: Player, step: Step, ids: Sequence[str]) -> str:
        return self.usually if self.usually in ids else ""

    def warning(self, g: "Play", p: Player, step: Step, option_id: str, ids: Sequence[str]) -> str:
        """What the player would give up by this pick, if it is likely to be a slip."""
        return ""

    def refusal(self, g: "Play", p: Player, step: Step, option_id: str) -> IllegalMove | None:
        """The reason against an option that is not on offer, if this question has one of its own."""
        return None

    def effects(
        self, g: "Play", p: Player, step: Step, ids: Sequence[str]
    ) -> Mapping[str, tuple[Effect, str]]:
        """The effect that each option resolves, if it does no more than that, and the effect's source."""
        return {}

    def is_redundant(self, g: "Play", p: Player, step: Step, option_id: str, ids: Sequence[str]) -> bool:
        """Whether another option does the same in fewer taps, so that a panel leaves this one out."""
        return False

    def one_is_needed_of(
        self, g: "Play", p: Player, step: Step, option_id: str, ids: Sequence[str]
    ) -> Sequence[str]:
        """This option and its alternatives, if the player must take one of them. Otherwise none."""
        return ids

    def also_does(self, g: "Play", p: Player, step: Step, option_id: str) -> Sequence[str]:
        """What a confirmation must add to an option's text, as it shows no facts or heading."""
        return ()

    def say_once(
        self, g: "Play", p: Player, step: Step, options: list[OptionLayout]
    ) -> tuple[list[OptionLayout], list[str]]:
        """The options without the text that several share, and that text as facts."""
        return options, []
