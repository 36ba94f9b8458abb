"""What a computer player is."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar, cast

from rules.core.decisions import Decision
from rules.core.game import Game
from rules.core.orders import Order
from rules.core.steps import step_budget
from rules.core.views import View

V = TypeVar("V", bound=View)


class PlannedLine(NamedTuple):
    picks: Sequence[str]
    ask_if: Sequence[str] = ()
    """Those of the engine's `LineRules.ask_if` for which it would rather be asked."""


class Player(ABC, Generic[V]):
    """Stateless, and given nothing but its own seat's view and decision."""

    slow: ClassVar[bool] = False
    """It searches, so the bot runs it in a worker process."""

    @abstractmethod
    def pick(self, view: V, decision: Decision, rng: Random) -> str: ...

    def orders(self, view: V) -> Sequence[Order]:
        """Standing orders that are sure to do just what `pick` would, set as it closes its panel."""
        return ()

    def lines(self, start: Game, seat: int) -> Iterator[PlannedLine]:
        """Its picks in the turn that begins in `start`, a game dealt from its view; then any fallbacks."""
        game, picks = start.copy(), list[str]()
        for _ in step_budget():
            decision = game.decision(seat)
            if decision is None or not decision.blocking or game.turn != start.turn:
                break
            picks.append(self.pick(cast(V, game.view(seat)), decision, Random(0)))
            game.apply(seat, picks[-1])
        yield PlannedLine(picks)


class RandomPlayer(Player[Any]):
    def pick(self, view: Any, decision: Decision, rng: Random) -> str:
        return rng.choice(decision.ids)
