"""`State`: the whole saved position, as plain data. Decks are drawn from the end of their lists."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar

from rules.imperium.effects import Effect
from rules.imperium.pack.schema import FACTIONS

NOBODY = -1
TROOPS = 12
IN_CONFLICT = "conflict"
"""The key in `State.agents` for Agents that have moved into the Conflict as units."""

T = TypeVar("T")


class Step(NamedTuple):
    """Work still to do, or a question still to answer. `view.redact` must hide any secret in it."""

    kind: str
    seat: int
    n: int = 0
    """A number whose meaning each kind of step defines, as it does that of `data`."""
    source: str = ""
    """The full id of the component that caused it."""
    data: tuple[str, ...] = ()
    effect: Effect | None = None
    together: bool = False
    """It is open at the same time as its neighbours on the stack."""


class Pending(NamedTuple):
    """An effect of this turn that has not been resolved. `paid` counts what a `per` effect has given."""

    effect: Effect
    source: str
    paid: int = 0


class Occupier(NamedTuple):
    """A unit on a space's flag, with the round in which it was put there."""

    seat: int
    round: int


class Agent(NamedTuple):
    seat: int
    token: str
    """`agent`, `swordmaster`, `mentat`, or a Commander's `left` or `right`."""


@dataclass(slots=True)
class Player:
    """A person's seat, or an automated Rival. Zones hold keys; `abilities` and battle cards hold full ids."""

    seat: int
    name: str
    """`{p0}` for a person; a Rival's own name."""
    ally: int
    """Whose units and main-board influence their effects use: their own, or the activated Ally's."""
    leader: str = ""
    automated: bool = False
    rival: str = ""
    """An Uprising Rival's card."""
    scores: bool = True
    """False for a Rival that never gains victory points."""
    collects: bool = True
    """False for a Rival that gains no resources or Intrigue cards."""
    team: str = ""
    """With six players, the faction of the team's Commander."""
    commander: bool = False
    """A Commander's personal track is `influence[team]`."""
    abilities: list[str] = field(default_factory=list)
    """Common rules, the Leader, Tech tiles, Skills and face-up Plots."""

    solari: int = 0
    spice: int = 0
    water: int = 1
    vp: int = 0
    points: dict[str, int] = field(default_factory=dict)
    """Victory points by their cause. They add up to `vp`."""
    influence: dict[str, int] = field(default_factory=lambda: dict.fromkeys(FACTIONS, 0))
    alliances: tuple[str, ...] = ()

    deck: list[str] = field(default_factory=list)
    known_top: int = 0
    """How many cards on top of the deck its owner has seen."""
    hand: list[str] = field(default_factory=list)
    played: list[str] = field(default_factory=list)
    revealed: list[str] = field(default_factory=list)
    discard: list[str] = field(default_factory=list)
    trashed: tuple[str, ...] = ()
    set_aside: tuple[str, ...] = ()
    intrigue: list[str] = field(default_factory=list)

    agents: list[str] = field(default_factory=list)
    """The tokens still to send this round."""
    swordmaster: bool = False
    swordmaster_spent: bool = False
    seated: bool = False
    """Has a High Council seat."""
    barred: tuple[str, ...] = ()
    """Spaces closed to their next Agent."""
    boosts: int = 0
    """Urgent Shigawires waiting for a Bene Gesserit card."""
    reveal_order: int = 0
    """Their place among this round's Reveal turns, from 1; 0 until then."""

    supply: int = TROOPS - 3
    garrison: int = 3
    troops: int = 0
    """In the Conflict, as are `sardaukar`, `sandworms` and `fighters` (Agents)."""
    sardaukar_supply: int = 0
    sardaukar_garrison: int = 0
    sardaukar: int = 0
    sandworms: int = 0
    fighters: int = 0
    swords: int = 0

    spies: int = 0
    """In supply."""
    hooks: bool = False
    """Has Maker Hooks."""
    battle_cards: tuple[str, ...] = ()
    """Face up; `matched` are face down."""
    matched: tuple[str, ...] = ()
    contracts: tuple[str, ...] = ()
    completed: tuple[str, ...] = ()
    """Contracts."""
    flipped: tuple[str, ...] = ()
    """Full ids of the Tech tiles used this round."""

    masterstroke: tuple[str, ...] = ()
    """The Baron's two secret Factions. This field and the rest each serve one Leader."""
    training: str = "start"
    memories: int = 0
    tactics: int = 0
    twisted: tuple[str, ...] = ()
    """The Twisted Intrigue deck."""
    navigation: tuple[str, ...] = ()
    """Face down, the next to be played first."""
    navigation_hand: tuple[str, ...] = ()
    navigated: tuple[str, ...] = ()
    """Navigation cards already played."""
    project: str = ""
    """The Tech tile kept as a secret project."""

    dreadnought_supply: int = 0
    dreadnought_garrison: int = 0
    dreadnoughts: int = 0
    """In the Conflict."""
    freighter: int = 0
    """Its space on the Shipping track."""
    negotiators: int = 0
    dealt_contracts: tuple[str, ...] = ()
    """At set-up, until everyone has kept one."""

    known_intrigue: int = 0
    """How many cards on top of the Intrigue deck they have seen."""
    spoils: int = 0
    """The Solari that they gain by winning this Conflict."""
    snoopers: tuple[str, ...] = ()
    """The Factions whose tracks still have Tessia's tokens."""
    planned: str = ""
    """The card that Ilesa has set aside. It is due once her first turn of the round has begun."""
    plan_is_due: bool = False

    research: str = "start"
    """Their cell of the research track."""
    tleilaxu: int = 0
    """Their space of the Tleilaxu track."""
    specimens: int = 0
    owed: tuple[str, ...] = ()
    """For each troop that their supply lacked since their last turn, and a specimen can make up: the gain."""
    atomics: bool = False
    """Still has Family Atomics."""
    returning: tuple[str, ...] = ()
    """Cards in play that go back to the hand as their Reveal turn begins."""

    dealt_leaders: tuple[str, ...] = ()
    """In a secret draft, those that they are picking from."""
    secret_leader: str = ""
    """Their pick, until all are shown."""

    @property
    def units(self) -> int:
        """In the Conflict. Like `garrisoned`, it spells out the fields of each `Unit`, for speed."""
        return self.troops + self.sardaukar + self.sandworms + self.fighters + self.dreadnoughts

    @property
    def garrisoned(self) -> int:
        return self.garrison + self.sardaukar_garrison + self.dreadnought_garrison

    def held(self, kind: str) -> list[str]:
        """The keys of their `tech`, `skill` or face-up `intrigue`."""
        prefix = f"{kind}."
        return [full_id.removeprefix(prefix) for full_id in self.abilities if full_id.startswith(prefix)]


@dataclass(slots=True)
class Turn:
    """What is true only for the turn in progress. Between turns `seat` is NOBODY."""

    seat: int = NOBODY
    stage: str = "open"
    """`open` until it has become an `agent` or a `reveal` turn."""
    acted: bool = False
    """The player has made a pick in this turn."""
    card: str = ""
    space: str = ""
    pool: list[Pending] = field(default_factory=list)
    """The pending effects."""
    flags: tuple[str, ...] = ()
    """Agent icons granted, permissions, and things that have happened."""
    persuasion: int = 0
    generated: int = 0
    """All the persuasion gained this turn, spent or not."""
    discount: int = 0
    """On The Spice Must Flow."""
    fee_discount: int = 0
    """On Sardaukar Commanders."""
    spice_gained: int = 0
    acquired: tuple[str, ...] = ()
    sword_cards: tuple[str, ...] = ()
    """The revealed cards that gave swords."""
    fresh: int = 0
    """Troops recruited this turn that are still in the garrison."""
    fresh_sardaukar: int = 0
    drafted: int = 0
    """Garrison units deployed that were not recruited this turn. A Combat space allows two."""
    permit: int = 0
    """How many recruits a card allows to deploy in a Reveal turn."""
    held_back: int = 0
    """Troops in the garrison that may not deploy this turn."""
    deployed: int = 0
    """Units deployed this turn that are still in the Conflict; `most_deployed` is its peak."""
    most_deployed: int = 0
    partners: tuple[str, ...] = ()
    """The cards that send the Agent together with `card`."""

    @property
    def cards(self) -> tuple[str, ...]:
        """All that send this turn's Agent."""
        return (self.card, *self.partners) if self.card else ()

    fresh_dreadnoughts: int = 0
    transported: int = 0
    """How many recruits may deploy with no Combat space, in either kind of turn."""


@dataclass(slots=True)
class State:
    players: list[Player]
    """The people first, then any Rivals."""
    turn: Turn = field(default_factory=Turn)
    stack: list[Step] = field(default_factory=list)
    phase: str = "setup"
    """`setup`, `turns`, `combat`, `rewards`, `endgame` or `over`."""
    round: int = 0
    posts: int = 0
    """`Game.turn`: how often play has reached a point at which the bot posts the board."""
    first: int = 0
    """The First Player's seat."""
    last: str = ""
    """The card, post or faction that the effect in progress has just used."""

    conflict: str = ""
    conflict_deck: list[str] = field(default_factory=list)
    past_conflicts: tuple[str, ...] = ()
    extra_rewards: int = 0
    """Influence added to this Conflict's first reward."""
    passes: tuple[int, ...] = ()
    """The seats that have passed since the last Combat card."""
    combat_cards: tuple[str, ...] = ()
    conceded: tuple[int, ...] = ()
    """The seats that conceded a tie to their teammate."""

    row: list[str] = field(default_factory=list)
    imperium_deck: list[str] = field(default_factory=list)
    reserve: dict[str, int] = field(default_factory=dict)
    throne_row: tuple[str, ...] = ()
    intrigue_deck: list[str] = field(default_factory=list)
    intrigue_discard: list[str] = field(default_factory=list)
    removed: tuple[str, ...] = ()
    """Full ids of what has left the game in plain sight."""

    agents: dict[str, tuple[Agent, ...]] = field(default_factory=dict)
    bonus_spice: dict[str, int] = field(default_factory=dict)
    """Has a key for each Maker space in the game."""
    control: dict[str, int] = field(default_factory=dict)
    """The seat that controls each space."""
    mentat: int = NOBODY
    next_mentat: int = NOBODY

    spies: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """The seats with a spy on each observation post."""
    shield_wall: bool = False
    contracts: tuple[str, ...] = ()
    """Face up."""
    contract_pile: tuple[str, ...] = ()
    contracts_aside: tuple[str, ...] = ()
    """Those that only Shaddam may take."""
    contracts_shown: tuple[str, ...] = ()
    """Turned up from the pile by an effect, until one is taken."""

    sardaukar: tuple[str, ...] = ()
    """The spaces that hold a Sardaukar Commander, and `bank`."""
    skills: tuple[str, ...] = ()
    """On offer."""
    skill_stack: tuple[str, ...] = ()
    tech_stacks: tuple[tuple[str, ...], ...] = ()
    """The last tile of each is face up."""
    hagal_deck: tuple[str, ...] = ()
    hagal_discard: tuple[str, ...] = ()
    occupied: dict[str, Occupier] = field(default_factory=dict)
    """The spaces with a unit on their flag. It covers any marker in `control`."""
    combat_seats: tuple[int, ...] = ()
    """The seat that played each of `combat_cards`."""

    tleilaxu_row: tuple[str, ...] = ()
    """Without Reclaimed Forces. The first lies next to the deck."""
    tleilaxu_deck: tuple[str, ...] = ()
    tleilaxu_spice: int = 0
    """On the Tleilaxu track, for the first to reach it."""

    leader_pool: tuple[str, ...] = ()
    """What is left of an open draft's pool. Empty if the draft is from all the Leaders."""

    def controller(self, space: str) -> int:
        """The seat that gets the space's control bonus and defends it, or NOBODY."""
        return self.occupied[space].seat if space in self.occupied else self.control.get(space, NOBODY)

    def copy(self) -> "State":
        state = _copy_state(self)
        state.players = [_copy_player(player) for player in self.players]
        state.turn = _copy_turn(self.turn)
        return state


def _copier(cls: type[T]) -> Callable[[T], T]:
    """A fast copy function for a dataclass. Its lists and dicts hold only immutable things."""
    specs: Any = fields(cls)  # type: ignore[arg-type]
    values = attrgetter(*[spec.name for spec in specs])
    mutable = [place for place, spec in enumerate(specs) if str(spec.type).startswith(("list", "dict"))]

    def copy(original: T) -> T:
        arguments = list(values(original))
        for place in mutable:
            arguments[place] = arguments[place].copy()
        return cls(*arguments)

    return copy


_copy_player = _copier(Player)
_copy_turn = _copier(Turn)
_copy_state = _copier(State)

Table = State
"""An old name, kept for programs written against a release."""
