"""The whole position, as plain data. The printed game's "turn" is a `round` here.

A field's alias is its old name, which a view's JSON keeps for programs written against a release.
"""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from rules.old_names import keep_members

LAST_ROUND = 5
FIRST_WINNING_ROUND = 3
STRONGHOLDS_TO_WIN = 3
STRONGHOLD_POINTS = 5
BATTLE_HAND = 4
MARKET_HAND = 3
MARKET_PRICE = 2
REVIVAL_PRICE = 2
HARVEST = 2
SPICE_FLOOR = 3
LONGEST_STORM = 6

HIDDEN = "?"
"""In a view, a card that the viewer may not know."""

Phase = Literal["setup", "storm", "spice", "cards", "revival", "movement", "battle", "collection", "over"]


@dataclass(frozen=True, slots=True)
class Step:
    """Work still to do. `kind` names a task in `steps.STEPS`."""

    kind: Annotated[str, Field(alias="name")]
    seat: int = 0
    territory: str = ""


@dataclass(frozen=True, slots=True)
class OpenQuestion:
    """What a seat is being asked, and its public answers so far. `kind` names a question in `steps.STEPS`."""

    kind: str
    travel: Annotated[str, Field(alias="errand")] = ""
    """How forces are travelling: ship, arrive (free, at the Polar Sink), move or ride."""
    origin: str = ""
    """A cell of the group that moves, or the territory that riders leave."""
    target: str = ""
    """The territory chosen, and then the cell."""
    taken: tuple[int, ...] = ()
    """How many forces go from each cell of the group, for the cells answered so far."""
    count: int = 0
    """How many cards or forces the question is about."""
    done: int = 0
    """How many cards have been bought or discarded; in a revival, 1 after the first pick.

    In a battle plan, how often the traitor call has been set, which only its owner may know.
    """


@dataclass(frozen=True, slots=True)
class Allowance:
    """What a side has left to do in this round, with what its Market cards have added."""

    may_ship: bool = True
    moves: int = 1
    discount: int = 0
    extra_range: int = 0
    harvest: int = HARVEST
    leader_revived: bool = False
    played: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Plan:
    dial: int = 0
    leader: str = ""
    weapon: str = ""
    defence: str = ""
    treason: str = "call"
    """What to do if the opposing leader is this side's traitor: call, hold or ask."""
    editing: str = ""
    """The part whose menu is open, or empty while the whole plan is shown."""
    complete: bool = False

    @property
    def cards(self) -> list[str]:
        return [card for card in (self.weapon, self.defence) if card]


@dataclass(frozen=True, slots=True)
class Fighter:
    seat: int
    forces: int
    plan: Plan | None = None
    """None before planning starts, and in a view that may not see it."""
    committed: bool = False
    surprise: str = ""
    """The Market card picked after the reveal."""


@dataclass(frozen=True, slots=True)
class Fate:
    """How a battle went for one side."""

    won: bool
    total: int
    lost: int
    leader: Literal["lives", "killed", "saved", "traitor"]
    withdrawn: int = 0
    bounty: int = 0
    """The spice that the winner gains for dead leaders."""


@dataclass(frozen=True, slots=True)
class Battle:
    """The side with Battle Advantage comes first."""

    round: int
    territory: str
    cells: tuple[str, ...]
    fighters: tuple[Fighter, ...]
    voice: str = ""
    """The order given, such as `play:poison` or `forbid:projectile`."""
    asked: str = ""
    """The part of a plan that prescience named."""
    foreseen: str | None = None
    revealed: bool = False
    fates: tuple[Fate, ...] = ()
    """In the fighters' order; empty until the battle is decided."""
    spoils: tuple[str, ...] = ()
    """The winner's played cards, until it has kept or discarded them."""

    def has(self, seat: int | None) -> bool:
        return seat in (self.fighters[0].seat, self.fighters[1].seat)

    def index(self, seat: int) -> int:
        return 1 if self.fighters[1].seat == seat else 0

    def fighter(self, seat: int) -> Fighter:
        return self.fighters[self.index(seat)]

    def rival(self, seat: int) -> Fighter:
        return self.fighters[1 - self.index(seat)]

    def plan(self, seat: int) -> Plan:
        plan = self.fighter(seat).plan
        assert plan is not None
        return plan


@dataclass(slots=True)
class Side:
    """One seat's faction, pieces and cards."""

    faction: str
    spice: int
    reserve: int
    tanks: int = 0
    forces: dict[str, int] = field(default_factory=dict)
    """By cell; never 0."""
    moved: dict[str, int] = field(default_factory=dict)
    """How many of those have moved or ridden in this phase."""
    dead: list[str] = field(default_factory=list)
    fought: dict[str, str] = field(default_factory=dict)
    """Each leader's territory in this Battle phase."""
    battle_cards: list[str] = field(default_factory=list)
    market_cards: list[str] = field(default_factory=list)
    traitors: list[str] = field(default_factory=list)
    offered: list[str] = field(default_factory=list)
    """Traitor cards dealt at set-up and not yet kept or returned."""
    shown: list[str] = field(default_factory=list)
    """Traitors that it has called. It may have swapped them away since."""
    seen: dict[int, tuple[str, ...]] = field(default_factory=dict)
    """Other seats' traitors, as they were when it looked."""
    allowance: Allowance = Allowance()
    open_question: Annotated[OpenQuestion | None, Field(alias="ask")] = None

    def copy(self) -> "Side":
        return Side(
            self.faction,
            self.spice,
            self.reserve,
            self.tanks,
            self.forces.copy(),
            self.moved.copy(),
            self.dead[:],
            self.fought.copy(),
            self.battle_cards[:],
            self.market_cards[:],
            self.traitors[:],
            self.offered[:],
            self.shown[:],
            self.seen.copy(),
            self.allowance,
            self.open_question,
        )


@dataclass(slots=True)
class Deck:
    """The top card is the first."""

    cards: list[str] = field(default_factory=list)
    discards: list[str] = field(default_factory=list)

    def copy(self) -> "Deck":
        return Deck(self.cards[:], self.discards[:])


@dataclass(slots=True)
class State:
    sides: list[Side]
    order: list[int]
    """The seats in turn order, from the first player."""
    storm: int
    spice_deck: Deck
    battle_deck: Deck
    market_deck: Deck
    traitor_deck: list[str]
    spice: dict[str, int] = field(default_factory=dict)
    """By cell; never 0."""
    steps: list[Step] = field(default_factory=list)
    """The next is the first."""
    round: int = 1
    turn: int = 0
    phase: Phase = "setup"
    last_blow: str = ""
    storm_steerer: int | None = None
    """The seat that moves the next storm, by a Market card."""
    battle: Battle | None = None
    last_battle: Battle | None = None

    def copy(self) -> "State":
        return State(
            [side.copy() for side in self.sides],
            self.order[:],
            self.storm,
            self.spice_deck.copy(),
            self.battle_deck.copy(),
            self.market_deck.copy(),
            self.traitor_deck[:],
            self.spice.copy(),
            self.steps[:],
            self.round,
            self.turn,
            self.phase,
            self.last_blow,
            self.storm_steerer,
            self.battle,
            self.last_battle,
        )


# Old names, kept for programs written against a release.
keep_members(Step, name="kind")
keep_members(OpenQuestion, errand="travel")
keep_members(Side, ask="open_question")
Ask = OpenQuestion
