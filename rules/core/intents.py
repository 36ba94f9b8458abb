"""What a player would like to do, as against one option of one question. `/why` asks about these."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class NamedAction:
    """A kind of action, with the ways in which players name it."""

    id: str
    title: str
    phrases: str
    """Separated by commas. One fits a text that has all its words, in any order.

    The words of all of them are understood, so "troops" or "get" is only in those actions that it suits.
    """
    takes: tuple[str, ...] = ()
    """The kinds of component that it can be done to, or with."""


@dataclass(frozen=True, slots=True)
class Intent:
    action: str
    """The id of a `NamedAction`."""
    components: tuple[str, ...] = ()
    """The ids of those that it is done to, or with."""
    origin: str = ""
    """The id of a component that was named after "from"."""
