"""The registries of the words that effects are written in. Each word has its text and its behaviour."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVar

from rules.imperium.state import Player

if TYPE_CHECKING:
    from rules.imperium.play import Play

Action = Callable[["Play", Player, int, str], None]
"""Takes the game, the player, the amount and the full id of the source."""
Test = Callable[["Play", Player, int], bool]
Affords = Callable[["Play", Player, int, str], bool]
Counter = Callable[["Play", Player], int]
A = TypeVar("A", bound=Action)


@dataclass(frozen=True, slots=True)
class Word:
    phrase: str
    """With `{n}` for the amount; `one|many` where they differ. Empty if a card's text leaves it out."""

    def text(self, n: int = 1) -> str:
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
    """While this is true the order matters too. It is for cases that depend on the position."""
    useful: Test | None
    """While this is false it would do nothing, so it stays pending and is not offered."""


@dataclass(frozen=True, slots=True)
class Cost(Word):
    run: Action
    affords: Affords


@dataclass(frozen=True, slots=True)
class Condition(Word):
    test: Test
    firm: bool
    """It cannot come true later in the turn."""


@dataclass(frozen=True, slots=True)
class Count(Word):
    count: Counter
    rising: bool
    """It pays again if the count rises later in the turn, as the player could have resolved it last."""
    waits: Callable[["Play", Player], bool] | None


GAINS: dict[str, Gain] = {}
COSTS: dict[str, Cost] = {}
CONDITIONS: dict[str, Condition] = {}
COUNTS: dict[str, Count] = {}
TRIGGERS: dict[str, Word] = {}
TRAITS: dict[str, Word] = {}


def gain(
    name: str,
    phrase: str,
    *,
    asks: bool = False,
    after: tuple[str, ...] = (),
    waits: Test | None = None,
    useful: Test | None = None,
) -> Callable[[A], A]:
    """A decorator that registers a word for an effect's `gain`. See `Gain` for the keywords."""

    def register(run: A) -> A:
        GAINS[name] = Gain(phrase, run, asks, frozenset(after), waits, useful)
        return run

    return register


def cost(name: str, phrase: str, affords: Affords) -> Callable[[A], A]:
    """A decorator that registers a word for an effect's `pay`."""

    def register(run: A) -> A:
        COSTS[name] = Cost(phrase, run, affords)
        return run

    return register


def condition(name: str, phrase: str, test: Test, *, firm: bool = False) -> None:
    """Register a word for an effect's `when`."""
    CONDITIONS[name] = Condition(phrase, test, firm)


def count(
    name: str,
    phrase: str,
    counter: Counter,
    *,
    rising: bool = False,
    waits: Callable[["Play", Player], bool] | None = None,
) -> None:
    """Register a word for an effect's `per`."""
    COUNTS[name] = Count(phrase, counter, rising, waits)


def trigger(name: str, phrase: str) -> None:
    """Register a key for a piece's `on`. `Play.fire` sets it off."""
    TRIGGERS[name] = Word(phrase)


def trait(name: str, phrase: str) -> None:
    """Register a key for a piece's `traits`. `Play.trait` reads it."""
    TRAITS[name] = Word(phrase)


def flag(name: str, phrase: str) -> None:
    """Register a gain that only adds its name to the turn's flags."""

    @gain(name, phrase)
    def grant(g: "Play", p: Player, n: int, source: str) -> None:
        g.flag(name)
