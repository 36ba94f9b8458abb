"""What a computer player is."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from rules.core.decisions import Decision
from rules.core.orders import Order
from rules.core.views import View

V = TypeVar("V", bound=View)


class Player(ABC, Generic[V]):
    """Stateless, and given nothing but its own seat's view and decision."""

    slow: ClassVar[bool] = False
    """It searches, so the bot runs it in a worker process."""

    @abstractmethod
    def pick(self, view: V, decision: Decision, rng: Random) -> str: ...

    def orders(self, view: V) -> Sequence[Order]:
        """Standing orders that are sure to do just what `pick` would, set as it closes its panel."""
        return ()


class RandomPlayer(Player[Any]):
    def pick(self, view: Any, decision: Decision, rng: Random) -> str:
        return rng.choice(decision.ids)
