"""A new game that goes on from a view, with all that the view hides dealt from a new seed."""

from collections.abc import MutableSequence, Sequence
from random import Random
from typing import Any, TypeVar

from rules.core.chance import Chance, key_from, shuffled
from rules.core.engine import Engine
from rules.core.game import Game
from rules.core.views import View

T = TypeVar("T")

PURPOSE = "hidden things, dealt afresh"


class _RecordedRandom(Random):
    """Its shuffles and choices are draws of a `Chance`, so a record lists them like any others."""

    def __init__(self, chance: Chance) -> None:
        super().__init__(chance.key)
        self._chance = chance

    def shuffle(self, x: MutableSequence[Any]) -> None:
        x[:] = self._in_new_order(x)

    def sample(self, population: Sequence[T], k: int) -> list[T]:  # type: ignore[override]
        return self._in_new_order(population)[:k]

    def choice(self, seq: Sequence[T]) -> T:  # type: ignore[override]
        return self._in_new_order(seq)[0]

    def _in_new_order(self, things: Sequence[T]) -> list[T]:
        if len(things) < 2:
            return list(things)
        # A draw holds text, so the things themselves are put in the same order by their places.
        places = shuffled(self._chance.key, self._chance.counter, [str(n) for n in range(len(things))])
        self._chance.shuffle([str(thing) for thing in things], PURPOSE)
        return [things[int(place)] for place in places]


def redeal(engine: Engine[Any], view: View, seed: str) -> Game:
    """As after a set-up, its `draws` are those that dealt it. Its later ones follow from the same seed."""
    chance = Chance(key_from(seed))
    dealt = engine.sample(view, _RecordedRandom(chance))
    dealt.chance = chance
    # A copy is built anew around its chance, so no part of it keeps the sample's.
    game = dealt.copy()
    game.chance.draws = chance.draws
    return game
