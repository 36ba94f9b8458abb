"""`Unit`: a kind of piece that fights in the Conflict. `base/units.py` moves them and adds up strength."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from rules.imperium.state import Player

if TYPE_CHECKING:
    from rules.imperium.play import Play

Zone = Literal["supply", "garrison", "conflict"]


@dataclass(frozen=True, eq=False, slots=True, kw_only=True)
class Unit:
    """`conflict`, `garrison` and `supply` name the fields of `Player` that count it, where it can be there.

    A kind with a garrison is deployed from it and can retreat to it.
    """

    noun: str
    strength: int
    extra_strength: Callable[["Play", Player], int] | None = None
    """For each unit, depending on its owner."""
    conflict: str
    garrison: str = ""
    supply: str = ""
    fresh: str = ""
    """The field of `Turn` that counts those recruited this turn and still in the garrison."""
    is_troop: bool = False
    """Effects that say "troop" apply to it."""
    after_combat: Zone | None = None
    """Where it goes when the Conflict is over. With None it is no longer counted."""
    doubles_reward: bool = False
    """Its owner takes their reward twice if one is in the Conflict."""
    removed_as: str = ""
    """If a Rival's leaves the game after combat instead: its entry in `State.removed`."""
    letter: str = ""
    """Follows its number in an option id. Each kind with a garrison, troops apart, has a different one."""
    short_noun: str = ""
    """For a button, in place of the noun and its plural."""

    def count(self, p: Player, zone: Zone = "conflict") -> int:
        field = getattr(self, zone)
        return getattr(p, field) if field else 0

    def add(self, p: Player, zone: Zone, n: int) -> None:
        field = getattr(self, zone)
        setattr(p, field, getattr(p, field) + n)

    def move(self, p: Player, n: int, origin: Zone, to: Zone) -> None:
        self.add(p, origin, -n)
        self.add(p, to, n)

    def strength_for(self, g: "Play", p: Player) -> int:
        return self.strength + self.extra_strength(g, p) if self.extra_strength else self.strength


Mix = dict[Unit, int]
"""A choice of units. A kind of which there are none is left out."""

TROOP = Unit(
    noun="troop",
    strength=2,
    conflict="troops",
    garrison="garrison",
    supply="supply",
    fresh="fresh",
    is_troop=True,
    after_combat="supply",
)
