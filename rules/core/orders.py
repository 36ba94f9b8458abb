"""Standing orders. An engine lists and follows them; a table only stores them."""

from dataclasses import dataclass
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict


class Order(BaseModel):
    """A private instruction. A seat holds at most one of each kind."""

    model_config = ConfigDict(frozen=True)

    kind: str
    value: str
    label: str
    """The whole instruction in a few words, such as "This combat: pass while I am winning"."""
    stamp: str = ""
    """The engine's note of when it holds and what it assumed."""


class OrderChoice(NamedTuple):
    order: Order
    label: str
    group: str = ""
    """A long menu is walked in two steps: the group first, then its choices."""


@dataclass(frozen=True, slots=True)
class OrderMenu:
    """The orders of one kind. *Ask me* is always on offer too, and means holding none."""

    kind: str
    title: str
    detail: str
    choices: tuple[OrderChoice, ...]
    timely: bool = False
    """Worth offering in one tap right now, as the combat order is at the end of a Reveal turn."""
    lasting: bool = False
    """Its orders hold until withdrawn and mean the same in any game, so they can be a player's defaults."""


@dataclass(frozen=True, slots=True)
class Follow:
    """Make this pick. `then` replaces the order; None uses it up."""

    option_id: str
    then: Order | None = None
    tell: bool = False
    """An instant answer could give a secret away, so its owner's random delay applies."""


@dataclass(frozen=True, slots=True)
class Cancel:
    """The order no longer fits. Its owner is told why, and asked."""

    reason: str
