"""What a seat may know, and the records in which every engine reports it."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pydantic import BaseModel

from rules.core.packs import Mark
from rules.core.setup import Setup


class View(BaseModel):
    """Each engine extends this. A view shares nothing mutable with its game."""

    setup: Setup
    seat: int | None
    """None for the public view."""
    round: int
    turn: int
    waiting: tuple[int, ...]
    """The seats with a blocking decision; empty once the game is over."""

    def model_post_init(self, context: Any, /) -> None:
        self.setup = self.setup.unshared()


class Section(NamedTuple):
    """Plain text under a heading. It names a seat as `{p0}`."""

    title: str
    lines: tuple[str, ...]


class TurnOrder(NamedTuple):
    sides: tuple[int | str, ...]
    """From whoever goes first: each seat once, and the name of each automated side."""
    note: str = ""
    """A sentence that says who goes first, or when that will be settled. It names a seat as `{p0}`."""


@dataclass(frozen=True, slots=True)
class Standing:
    """One side's public score. An automated Rival, or a shared track such as threat, has no seat."""

    seat: int | None
    role: str
    """The Leader, faction or Jedi; for a seatless side, its name."""
    score: int
    sources: dict[str, int] = field(default_factory=dict)
    """Where the score came from; the values add up to it."""
    team: str = ""


@dataclass(frozen=True, slots=True)
class Result:
    ranking: tuple[tuple[int, ...], ...]
    """Every seat, best first; those that share a place or a team stand together."""
    winners: tuple[int, ...]
    """Empty when a Rival or the game itself won."""
    reason: str


@dataclass(frozen=True, slots=True)
class Component:
    """A card, Leader, space or tile. `text` is generated from its effects; `pack` is its data folder."""

    id: str
    kind: str
    name: str
    copies: int
    cost: int | None
    mark: Mark
    text: str
    pack: str
    lookup_text: str = field(default="", compare=False)
    """For `/card`, where that says more than `text`: what its cost pays for, and facts that go unprinted."""
