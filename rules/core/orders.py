"""Standing orders. An engine lists and follows them; a table only stores them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict

_MOST_IN_A_LABEL = 4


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
class Ranking:
    """Marks a menu whose choices are put in order of preference. Each alone is a ranking of one."""

    texts: Mapping[str, str]
    """By a choice's value, which has no space: all that a player must know to rank it."""
    last: str = ""
    """The value of a choice that stands for all the others, and so can only come last."""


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
    ranking: Ranking | None = None


def ranked_values(order: Order | None) -> list[str]:
    """The values of a ranking's choices, the most wanted first."""
    return order.value.split() if order else []


def ranked_choices(menu: OrderMenu, values: Iterable[str]) -> list[OrderChoice]:
    """Each once. Those that the menu does not offer are left out."""
    offered = {choice.order.value: choice for choice in menu.choices}
    last = menu.ranking.last if menu.ranking else ""
    kept = sorted(dict.fromkeys(values), key=lambda value: value == last)
    return [offered[value] for value in kept if value in offered]


def ranking_order(menu: OrderMenu, values: Iterable[str]) -> Order | None:
    """The order that ranks these choices of the menu. None if it offers none of them."""
    choices = ranked_choices(menu, values)
    if not choices:
        return None
    named = ", then ".join(choice.label for choice in choices[:_MOST_IN_A_LABEL])
    more = f", and {len(choices) - _MOST_IN_A_LABEL} more" if len(choices) > _MOST_IN_A_LABEL else ""
    value = " ".join(choice.order.value for choice in choices)
    return choices[0].order.model_copy(update={"value": value, "label": f"{menu.title}: {named}{more}"})


@dataclass(frozen=True, slots=True)
class Follow:
    """Make this pick. `then` replaces the order; None uses it up."""

    option_id: str
    then: Order | None = None
    tell: bool = False
    """An instant answer could give a secret away, so its owner's random delay applies."""
    label: str = ""
    """The part of the order that gives the pick, if its own label says more."""
    note: str = ""
    """What else to tell its owner."""


@dataclass(frozen=True, slots=True)
class Cancel:
    """The order no longer fits. Its owner is told why, and asked."""

    reason: str
    then: Order | None = None
    """What is left of it for a later turn."""
