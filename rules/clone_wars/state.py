"""The position as data. No player holds a secret: all is public but the order of four decks."""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from rules.old_names import keep_members

ACTIONS = 4
HAND_LIMIT = 7
DROID_LIMIT = 3
BLOCKADE_HEALTH = 2


class Step(NamedTuple):
    """One piece of pending work. `kind` names its task or question in `steps.STEPS`.

    `n`, `where`, `who`, `card`, `escape` and `when` are as in the pack's `Effect`. A step is saved as a
    list, so the order of these fields is part of the save format.
    """

    kind: str
    jedi: int = 0
    """The Jedi that it is done by, or to."""
    chooser: int = 0
    """The seat that makes its choices."""
    n: int = 1
    where: str = ""
    who: str = ""
    card: str = ""
    source: str = ""
    """The id of the component that caused it."""
    escape: int = 0
    when: str = ""


class Use(NamedTuple):
    """One thing wanted of a Jedi: a card of a basic kind, an "ally", a "move", or permission to "help"."""

    jedi: int
    kind: str


class Request(NamedTuple):
    """A pick that waits for the consent of other seats."""

    seat: int
    option: str
    uses: tuple[Use, ...]
    waiting: tuple[int, ...]


class Roll(NamedTuple):
    """The attack or attempt in progress. An attack has no mission."""

    planet: str
    mission: str
    need: int
    total: int
    damage: int
    wild: bool = False
    """The attacker's own Stealth may count as Assault."""
    added: tuple[Use, ...] = ()
    settled: bool = False
    """Nothing more can be added."""


@dataclass(slots=True)
class Jedi:
    seat: int
    id: str = ""
    planet: str = ""
    ready: list[str] = field(default_factory=list)
    exhausted: list[str] = field(default_factory=list)
    missions: list[str] = field(default_factory=list)

    @property
    def hand(self) -> list[str]:
        return self.ready + self.exhausted


@dataclass(slots=True)
class State:
    """All that is public. Piles have their top card last. A planet with no droid or blockade has no key."""

    villain: str
    jedi: list[Jedi]
    missions_left: int
    phase: Literal["setup", "actions", "villain", "invade", "won", "lost"] = "setup"
    turn: int = 0
    turns_begun: int = 0
    active: int = 0
    actions: int = 0
    ability_used: bool = False
    droids: dict[str, int] = field(default_factory=dict)
    blockades: dict[str, int] = field(default_factory=dict)
    figures: dict[str, str] = field(default_factory=dict)
    """Where each villain on the board stands."""
    threat: int = 0
    threat_sources: dict[str, int] = field(default_factory=dict)
    invasion: int = 0
    power: int = 0
    missions: list[str] = field(default_factory=lambda: ["", ""])
    markers: list[str] = field(default_factory=lambda: ["", ""])
    finale: bool = False
    squad_discard: list[str] = field(default_factory=list)
    villain_discard: list[str] = field(default_factory=list)
    invasion_discard: list[str] = field(default_factory=list)
    stack: list[Step] = field(default_factory=list)
    """The next step is the last."""
    roll: Roll | None = None
    request: Request | None = None
    refused: list[Use] = field(default_factory=list)
    """What teammates have refused during this action."""
    watching: list[int] = field(default_factory=list)
    """The seats that have asked to be stopped for in their teammates' villain and invade steps."""
    pausing: list[int] = field(default_factory=list)
    """The seats for which this turn's villain and invade steps stop, at every chance for an Ally."""

    def copy(self) -> "State":
        return replace(
            self,
            jedi=[Jedi(j.seat, j.id, j.planet, j.ready[:], j.exhausted[:], j.missions[:]) for j in self.jedi],
            droids=self.droids.copy(),
            blockades=self.blockades.copy(),
            figures=self.figures.copy(),
            threat_sources=self.threat_sources.copy(),
            missions=self.missions[:],
            markers=self.markers[:],
            squad_discard=self.squad_discard[:],
            villain_discard=self.villain_discard[:],
            invasion_discard=self.invasion_discard[:],
            stack=self.stack[:],
            refused=self.refused[:],
            watching=self.watching[:],
            pausing=self.pausing[:],
        )


@dataclass(slots=True)
class Decks:
    """The face-down piles, each with its top card last."""

    squad: list[str] = field(default_factory=list)
    villain: list[str] = field(default_factory=list)
    missions: list[str] = field(default_factory=list)
    invasion: list[list[str]] = field(default_factory=list)
    """In layers, since everyone knows which cards each siege put on top."""

    def copy(self) -> "Decks":
        return Decks(self.squad[:], self.villain[:], self.missions[:], [layer[:] for layer in self.invasion])


@dataclass(slots=True)
class Saved:
    """The whole position, as a save holds it."""

    state: State
    decks: Decks


# Old names, kept for programs written against a release.
keep_members(Step, op="kind", by="chooser")
