"""`Effect`: the record in which cards, spaces, Leaders and tiles all say what they do."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field

from rules.core.packs import Entry


def _pairs(value: Any) -> Any:
    return tuple(value.items()) if isinstance(value, dict) else value


Words = Annotated[tuple[tuple[str, Annotated[int, Field(ge=0, le=99)]], ...], BeforeValidator(_pairs)]
"""Words of the vocabulary, in order, each with its amount. A pack writes them as a TOML table."""


class Effect(Entry):
    """If `when` holds, `pay` and then `gain` (once for each `per`), or `choose` a branch; `then` follows.

    An effect is mandatory unless it has a cost or says `may`.
    """

    when: Words = ()
    pay: Words = ()
    gain: Words = ()
    per: str = ""
    choose: tuple["Effect", ...] = ()
    picks: int = Field(default=1, ge=1, le=2)
    """How many different branches are chosen."""
    may: bool = False
    then: tuple["Effect", ...] = ()

    def __eq__(self, other: object) -> bool:
        # pydantic's own is slow, and would compare the cached properties too.
        return self is other or (
            isinstance(other, Effect) and self.gain == other.gain and _fields(self) == _fields(other)
        )

    def __hash__(self) -> int:
        return hash((self.gain, self.pay))

    @cached_property
    def optional(self) -> bool:
        return self.may or bool(self.pay)

    @cached_property
    def only_gains(self) -> bool:
        """Whether it happens whatever the position, with nothing to pay, count or choose first."""
        return not (self.when or self.optional or self.per or self.choose or self.then)

    @cached_property
    def lone_gain(self) -> tuple[str, int] | None:
        """Its word and amount, if to carry it out is only to gain that."""
        return self.gain[0] if len(self.gain) == 1 and not (self.pay or self.choose or self.then) else None

    @property
    def is_plain_choice(self) -> bool:
        """Whether it takes one branch, with nothing before it."""
        return bool(self.choose) and self.picks == 1 and not (self.pay or self.gain)

    @cached_property
    def tag(self) -> str:
        """A short name that tells this effect from the others of its source, for option ids."""
        first = self.gain[0][0] if self.gain else "choice"
        return (f"{first}-for-{self.pay[0][0]}" if self.pay else first).replace("_", "-")

    @cached_property
    def words(self) -> frozenset[str]:
        """Every gain within it, and every cost as `pay:name`."""
        own = {name for name, _ in self.gain} | {f"pay:{name}" for name, _ in self.pay}
        return frozenset(own.union(*[inner.words for inner in self.choose + self.then]))

    @property
    def parts(self) -> tuple["Effect", ...]:
        """The separate effects that a player may take in any order: each plain gain, or else the whole."""
        return self.split or (self,)

    @cached_property
    def split(self) -> tuple["Effect", ...]:
        """One effect for each gain, if it is nothing but two or more plain gains; otherwise empty."""
        if len(self.gain) < 2 or self.when or self.optional or self.per or self.then:
            return ()
        return tuple(Effect(gain=(word,)) for word in self.gain)


_fields = attrgetter(*Effect.model_fields)

Effects = tuple[Effect, ...]


def effects_in(value: Any) -> Iterator[Effect]:
    """Every effect within a component, branches included."""
    if isinstance(value, Effect):
        yield value
    if isinstance(value, BaseModel):
        value = [getattr(value, name) for name in type(value).model_fields]
    if isinstance(value, dict | list | tuple):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from effects_in(inner)


def gaining(**words: int) -> Effect:
    """An effect of plain gains, as in `gaining(spice=2)`."""
    return gaining_all(tuple(words.items()))


@lru_cache(maxsize=1024)
def gaining_all(words: Words) -> Effect:
    return Effect(gain=words)
