"""`Format`: a game with its options, its banned Leaders and its own lists of components."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, NamedTuple, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, PlainSerializer

T = TypeVar("T")

MAX_COPIES = 20
"""Of one component."""
LEADER = "leader"
"""The kind of component that a format can ban."""


class FrozenMap(Mapping[str, T]):
    """A mapping that cannot be changed, so it can be hashed and shared. Its order is that of its keys."""

    __slots__ = ("_hash", "_items")

    def __init__(self, items: Mapping[str, T]) -> None:
        self._items = dict(sorted(items.items()))
        self._hash = hash(tuple(self._items.items()))

    def __getitem__(self, key: str) -> T:
        return self._items[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return self._items == (other._items if isinstance(other, FrozenMap) else other)

    def __reduce__(self) -> tuple[Any, ...]:
        # Another process hashes text differently.
        return FrozenMap, (self._items,)

    def __repr__(self) -> str:
        return repr(self._items)


def _plain(items: Mapping[str, Any]) -> dict[str, Any]:
    return {key: dict(value) if isinstance(value, Mapping) else value for key, value in items.items()}


Frozen = Annotated[Mapping[str, T], AfterValidator(FrozenMap), PlainSerializer(_plain)]
Copies = Annotated[int, Field(ge=1, le=MAX_COPIES)]


class Format(BaseModel):
    """Plain data that only chooses components and options. Its name and `not_enforced` are users' text."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    name: str
    game: str
    players: int | None = None
    """The table size that it suggests."""
    options: Frozen[str] = FrozenMap({})
    """One that a game does not offer at its table size is passed over."""
    banned: tuple[str, ...] = ()
    """The full ids of Leaders."""
    components: Frozen[Frozen[Copies]] = FrozenMap({})
    """By kind: full id -> copies. A missing kind means the box's own."""
    not_enforced: tuple[str, ...] = ()
    """Written house rules, which the players keep themselves."""

    def changed(self, **fields: object) -> "Format":
        """Unlike `model_copy`, it checks and freezes the new values."""
        return Format.model_validate({**dict(self), **fields})


class Listable(NamedTuple):
    """A component that a format can list, from any box."""

    id: str
    kind: str
    name: str
    box: str
    """The box's title, which tells namesakes apart."""
    copies: int
    """In that box."""


class Fitting(NamedTuple):
    """What a format's components ask of a game."""

    options: Mapping[str, str] = FrozenMap({})
    """The options that they need, beyond those that the format has."""
    notes: tuple[str, ...] = ()
    """Why, and what cannot be used as it is printed."""
