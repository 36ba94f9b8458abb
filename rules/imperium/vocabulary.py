"""The words that effects are written in, and `Vocabulary`, in which a file defines its own.

Each word has its text and its behaviour.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TYPE_CHECKING, Any, TypedDict, TypeVar, Unpack

from rules.core.steps import origin_of, refuse_duplicate
from rules.imperium.effects import Effects
from rules.imperium.state import Player, Step
from rules.imperium.steps import STEPS, Question, Task
from rules.imperium.where import KEPT, KEPT_BY_PERSON, ROUND, Moments, Where

if TYPE_CHECKING:
    from rules.imperium.play import Play

Action = Callable[["Play", Player, int, str], None]
"""Takes the game, the player, the amount and the full id of the source."""
Test = Callable[["Play", Player, int], bool]
PlotTest = Callable[["Play", Player, int, Effects], bool]
"""A `Test` that also takes the Plot lines which the player could play first."""
Affords = Callable[["Play", Player, int, str], bool]
Counter = Callable[["Play", Player], int]
Wording = Callable[["Play", Player, int, str], str | None]
"""Like an `Action`, but only says what it would do. None for the printed phrase; empty for nothing."""
Foresight = Callable[["Play", Player, int, str], Step | None]
A = TypeVar("A", bound=Action)
T = TypeVar("T")


ANY_AMOUNT = range(1, 100)


def exactly(n: int) -> range:
    return range(n, n + 1)


class Usage(TypedDict, total=False):
    """The keywords with which a word says how a pack may use it. `pack/flaws.py` refuses any other use."""

    where: tuple[Where, ...]
    """All must hold of its place. By default it may stand anywhere."""
    amounts: range
    """By default any, if its phrase shows one with `{n}`; otherwise only 1."""
    scales: bool
    """Whether `per` may multiply the amount. By default, if it takes any amount."""
    without_amount: str
    """Its phrase for an amount of 0."""


@dataclass(frozen=True, slots=True)
class Word:
    phrase: str
    """With `{n}` for the amount; `one|many` where they differ. Empty if a card's text leaves it out."""
    usage: Usage = field(default_factory=Usage, kw_only=True, compare=False)

    @property
    def where(self) -> tuple[Where, ...]:
        return self.usage.get("where", ())

    @property
    def amounts(self) -> range:
        return self.usage.get("amounts", ANY_AMOUNT if "{n}" in self.phrase else exactly(1))

    @property
    def scales(self) -> bool:
        return self.usage.get("scales", self.amounts == ANY_AMOUNT)

    def text(self, n: int = 1) -> str:
        if not n and "without_amount" in self.usage:
            return self.usage["without_amount"]
        one, _, many = self.phrase.partition("|")
        return (many if many and n != 1 else one).format(n=n)


@dataclass(frozen=True, slots=True)
class Gain(Word):
    run: Action
    asks: bool
    """It asks a question, or its timing matters, so it never resolves by itself."""
    after: frozenset[str]
    """While one of these words is pending too, the order matters and is left to the player."""
    waits: Test | None
    """While this is true the order matters too. It reads only public facts, as the log shows it."""
    useful: Test | None
    """While this is false it would do nothing, so it stays pending and is not offered."""
    starts: tuple[str, ...] = ()
    """The places whose effects it sets off, if it can do so again and again. `pack/loops.py` follows them."""
    waits_for_plots: PlotTest | None = None
    """Whether the order matters if these lines could be played first. More lines never make it false."""
    question: str = ""
    """The kind of question that it asks, if its answers are short enough to offer in its place."""
    drawback: bool = False
    """It may cost or harm the player, so to leave it unused is no slip."""
    foresee: Foresight | None = None
    """The step of its `question`, if that would come next. It changes nothing, and saves a trial."""


@dataclass(frozen=True, slots=True)
class Cost(Word):
    run: Action
    affords: Affords
    takes: frozenset[str] = frozenset()
    """The stocks that it is paid from. Two costs that share one cannot be tested apart."""
    question: str = ""
    """As for a `Gain`."""


@dataclass(frozen=True, slots=True)
class Condition(Word):
    test: Test
    firm: bool
    """It cannot come true later in the turn."""
    otherwise: str = ""
    """For a refusal, where a card's text leaves the condition out: what is so while it fails."""


@dataclass(frozen=True, slots=True)
class Count(Word):
    count: Counter
    rising: bool
    """It pays again if the count rises later in the turn, as the player could have resolved it last."""
    waits: Callable[["Play", Player], bool] | None
    waits_for_plots: Callable[["Play", Player, Effects], bool] | None = None


@dataclass(frozen=True, slots=True)
class Trigger(Word):
    """If it `scales`, its gains are multiplied by the number of things that set it off."""

    moments: Moments


GAINS: dict[str, Gain] = {}
COSTS: dict[str, Cost] = {}
CONDITIONS: dict[str, Condition] = {}
COUNTS: dict[str, Count] = {}
TRIGGERS: dict[str, Trigger] = {}
TRAITS: dict[str, Word] = {}
QUESTION_WORDS: set[str] = set()
"""The gains that have a `question`, and such costs as `pay:name`."""
WORDINGS: dict[str, Wording] = {}
"""By a gain's name, or a cost's as `pay:name`."""
_TABLES: dict[str, dict[str, Any]] = {
    "gain": GAINS,
    "cost": COSTS,
    "condition": CONDITIONS,
    "count": COUNTS,
    "trigger": TRIGGERS,
    "trait": TRAITS,
    "wording": WORDINGS,
}
_ORIGINS: dict[tuple[str, str], str] = {}


def _register(kind: str, name: str, word: object, origin: str) -> None:
    if name in _TABLES[kind]:
        refuse_duplicate(kind, name, _ORIGINS.get((kind, name), "a program"), origin)
    _TABLES[kind][name], _ORIGINS[kind, name] = word, origin
    if isinstance(word, Gain) and word.question:
        QUESTION_WORDS.add(name)
    elif isinstance(word, Cost) and word.question:
        QUESTION_WORDS.add(f"pay:{name}")


def file_of(kind: str, name: str) -> str:
    """The Python module that defines this word."""
    return _ORIGINS.get((kind, name), "").partition(" ")[0]


def _add_predecessor(word: str, later: str) -> None:
    GAINS[later] = replace(GAINS[later], after=GAINS[later].after | {word})


class Vocabulary:
    """The words, tasks and questions of one file. The engine knows none of them until `install`."""

    def __init__(self, origin: str) -> None:
        self.origin = origin
        self._registrations: list[Callable[[], object]] = []
        self._is_installed = False

    def install(self) -> None:
        """Raises `ValueError` for a name that is taken. What is defined later is installed at once."""
        if not self._is_installed:
            self._is_installed = True
            for registration in self._registrations:
                registration()

    def _on_install(self, function: Callable[..., object], *arguments: object) -> None:
        if self._is_installed:
            function(*arguments)
        else:
            self._registrations.append(partial(function, *arguments))

    def _add(self, kind: str, name: str, word: object, function: object = None) -> None:
        origin = f"{self.origin} ({origin_of(function)})" if function else self.origin
        self._on_install(_register, kind, name, word, origin)

    def gain(
        self,
        name: str,
        phrase: str,
        *,
        asks: bool = False,
        after: tuple[str, ...] = (),
        waits: Test | None = None,
        useful: Test | None = None,
        starts: tuple[str, ...] = (),
        waits_for_plots: PlotTest | None = None,
        question: str = "",
        drawback: bool = False,
        foresee: Foresight | None = None,
        **usage: Unpack[Usage],
    ) -> Callable[[A], A]:
        """A decorator that defines a word for an effect's `gain`. See `Gain` and `Usage` for the keywords."""

        def define(run: A) -> A:
            word = Gain(
                phrase,
                run,
                asks,
                frozenset(after),
                waits,
                useful,
                starts,
                waits_for_plots,
                question,
                drawback,
                foresee,
                usage=usage,
            )
            self._add("gain", name, word, run)
            return run

        return define

    def cost(
        self,
        name: str,
        phrase: str,
        affords: Affords,
        *,
        takes: tuple[str, ...] = (),
        question: str = "",
        **usage: Unpack[Usage],
    ) -> Callable[[A], A]:
        """A decorator that defines a word for an effect's `pay`. By default it `takes` a stock of its own."""

        def define(run: A) -> A:
            cost = Cost(phrase, run, affords, frozenset(takes or (name,)), question, usage=usage)
            self._add("cost", name, cost, run)
            return run

        return define

    def says(self, *names: str) -> Callable[[Wording], Wording]:
        """A decorator for what these words would do for one player now, from what that player knows."""

        def define(wording: Wording) -> Wording:
            for name in names:
                self._add("wording", name, wording, wording)
            return wording

        return define

    def condition(
        self,
        name: str,
        phrase: str,
        test: Test,
        *,
        firm: bool = False,
        otherwise: str = "",
        **usage: Unpack[Usage],
    ) -> None:
        """Define a word for an effect's `when`."""
        self._add("condition", name, Condition(phrase, test, firm, otherwise, usage=usage), test)

    def count(
        self,
        name: str,
        phrase: str,
        counter: Counter,
        *,
        rising: bool = False,
        waits: Callable[["Play", Player], bool] | None = None,
        waits_for_plots: Callable[["Play", Player, Effects], bool] | None = None,
        **usage: Unpack[Usage],
    ) -> None:
        """Define a word for an effect's `per`."""
        self._add("count", name, Count(phrase, counter, rising, waits, waits_for_plots, usage=usage), counter)

    def trigger(self, name: str, phrase: str, moments: Moments = ROUND, **usage: Unpack[Usage]) -> None:
        """Define a key for a piece's `on`. `Play.fire` sets it off."""
        usage.setdefault("where", (KEPT,))
        self._add("trigger", name, Trigger(phrase, moments, usage=usage))

    def trait(self, name: str, phrase: str, **usage: Unpack[Usage]) -> None:
        """Define a key for a piece's `traits`. `Play.trait` reads it."""
        usage.setdefault("where", (KEPT_BY_PERSON,))
        self._add("trait", name, Word(phrase, usage=usage))

    def flag(self, name: str, phrase: str, **usage: Unpack[Usage]) -> None:
        """Define a gain that only adds its name to the turn's flags."""

        @self.gain(name, phrase, **usage)
        def grant(g: "Play", p: Player, n: int, source: str) -> None:
            g.flag(name)

    def task(self, kind: str) -> Callable[[Task], Task]:
        """A decorator for the function that carries out steps of this kind."""

        def define(task: Task) -> Task:
            self._on_install(STEPS.task(kind), task)
            return task

        return define

    def add_question(self, question: Question) -> None:
        """Called for each class that is declared with `words=`."""
        self._on_install(STEPS.add_question, question.kind, question)

    def add_to(self, group: set[T], *names: T) -> None:
        """Put gains, or costs as `pay:name`, in a group of words that another rule watches for."""
        self._on_install(group.update, names)

    def precedes(self, name: str, later: str) -> None:
        """Add this word to the `after` of a gain that the core or an earlier module defines."""
        self._on_install(_add_predecessor, name, later)


# A program adds its own words with these, which take effect at once.
_PROGRAM = Vocabulary("a program")
_PROGRAM.install()
gain = _PROGRAM.gain
cost = _PROGRAM.cost
says = _PROGRAM.says
condition = _PROGRAM.condition
count = _PROGRAM.count
trigger = _PROGRAM.trigger
trait = _PROGRAM.trait
flag = _PROGRAM.flag
