"""What is stored, one class for each SQL table. Times are Unix seconds."""

import json
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from rules.core.formats import Format

Status = Literal["lobby", "running", "finished", "abandoned"]
Source = Literal["person", "order", "computer"]
Access = Literal["open", "invited", "unlisted"]
InvitationState = Literal["invited", "accepted", "declined", "expired", "kicked"]
Notify = Literal["both", "dm", "ping"]
VoteState = Literal["open", "passed", "failed", "lapsed"]

NOTICE = "table"
"""The kind of an event that the table wrote itself. It names a user as `{u123}`; no undo takes it."""
ORDER = "order"
"""The kind of an event about a standing order. It is for the person who gave it, not for the seat."""


@dataclass(slots=True)
class Seat:
    number: int
    user_id: int | None
    name: str
    handle: str = ""
    computer: str = ""
    """The level that plays the seat. With a `user_id` too, it is a stand-in for that person."""
    role: int | None = None
    """In a lobby, the seat that this player asked for."""
    token: int = 0
    """Rises whenever the seat's question or occupant changes. A button works for one token only."""
    question: str = ""
    """A fingerprint of the open decision."""
    waiting_since: float | None = None
    """When this person was called to move; None if the game is not waiting for them."""
    called_move: int = 0
    called_event: int = 0
    """The game's last move and event when the seat was last called to play."""
    news_from: int = 0
    """The event after which this turn's catch-up begins."""
    last_move: int = 0
    acted_event: int = 0
    acted_at: float | None = None
    """The last event that tells the person's last pick by hand, and its time."""
    nudged_at: float | None = None
    orders: list[dict[str, str]] = field(default_factory=list)
    held: bool = False
    """A standing order will answer the open decision once its random delay is over."""
    chose_stand_in: bool = False
    """The person asked for the stand-in that they have, so they are away rather than gone."""
    bank: float | None = None
    """The seconds in the time bank, as of `clock_since` while that is set. None until it first runs."""
    increment_turn: int = -1
    """The turn for which the bank last got its increment."""
    leave_used: float = 0
    """The seconds for which the clocks have stood still because the player was away."""
    clock_since: float | None = None
    """When the running deadline or time bank was last brought up to date."""
    clock_hours: list[Any] | None = None
    """The `quiet_hours.Hours` by which that clock runs."""

    @property
    def present(self) -> bool:
        return self.user_id is not None and not self.computer


@dataclass(slots=True)
class Invitation:
    """A line of a lobby's guest list. Somebody who was kicked has one too, invited or not."""

    user_id: int
    name: str
    state: InvitationState = "invited"
    place: int | None = None
    """At an organised table, their place in the list of players, until somebody else is given it."""
    sent_at: float = 0
    times_sent: int = 0


class Origin(NamedTuple):
    """The step of another game's replay at which a game began."""

    game_id: int
    step: int
    """From 1, as that replay counted it then."""
    move: int
    round: int
    seat: int | None
    """Whose view was copied; None for the public one."""


@dataclass(slots=True)
class Table:
    """A game with its people, from lobby to end."""

    id: int
    game: str
    players: int
    options: dict[str, str]
    """In a lobby, only those that were chosen; afterwards, all."""
    host_id: int
    guild_id: int
    home_id: int
    """The text channel or forum in which the game's thread is made."""
    lobby_channel_id: int
    created_at: float
    status: Status = "lobby"
    lobby_message_id: int | None = None
    thread_id: int | None = None
    trouble: str = ""
    """Why the thread cannot be posted to, once the players have been told."""
    rated: bool = True
    level: str = "normal"
    """The level of the computers that the lobby adds."""
    reminder_hours: int = 24
    deadline_hours: int = 0
    bank_hours: int = 0
    increment_hours: int = 0
    leave_days: int | None = None
    """These five are the game's `Pace`."""
    tournament_id: int | None = None
    paused: bool = False
    seed: str = field(default="", repr=False)
    started_at: float | None = None
    ended_at: float | None = None
    result: dict[str, Any] | None = None
    """The fields of `rules.Result`."""
    last_move: int = 0
    last_event: int = 0
    """Numbers are never reused, so these count what was undone too."""
    snapshot: int | None = None
    """A snapshot that equals the live position, if there is one."""
    posted_snapshot: int | None = None
    posted_move: int = 0
    posted_event: int = 0
    posted_turn: int = -1
    posted_round: int = -1
    last_report: int = 0
    headline: str = ""
    name: str = ""
    """Users' text."""
    named_by: int = 0
    """The name is erased with this person, who may no longer be the host."""
    access: Access = "open"
    """Anyone who can see an unlisted lobby may join it, but it is not advertised."""
    organised: bool = False
    """Its players were named by an organiser, a queue or an event. Its host, if any, needs no seat."""
    set_order: bool = False
    """They play in the order in which they were named."""
    invitations: list[Invitation] = field(default_factory=list)
    """Only a lobby has any."""
    seats: list[Seat] = field(default_factory=list)
    names: dict[int, str] = field(default_factory=dict)
    """By user id: everyone who has had a seat, or whom a notice names."""
    occupants: set[int] = field(default_factory=set)
    """Everyone who had held a seat since the deal, when the table was read."""
    has_forgotten_occupant: bool = False
    """Somebody who held a seat has been forgotten, and so is missing from `occupants`."""
    format_json: str = field(default="", repr=False)
    """The game's own copy of its format, if it has one. It stays text, as a pick never needs it."""
    origin_json: str = ""
    """Empty for a game that began with its set-up. Any other is left out of every server's figures."""

    @property
    def origin(self) -> Origin | None:
        return Origin(**json.loads(self.origin_json)) if self.origin_json else None

    @origin.setter
    def origin(self, origin: Origin | None) -> None:
        self.origin_json = json.dumps(origin._asdict()) if origin else ""

    @property
    def format(self) -> Format | None:
        return Format.model_validate_json(self.format_json) if self.format_json else None

    @format.setter
    def format(self, format: Format | None) -> None:
        self.format_json = format.model_dump_json() if format else ""

    def add_increment(self, seat: Seat, turn: int) -> None:
        """Once a turn, however often the seat is called in it. A bank never grows past its first size."""
        if seat.bank is not None and seat.increment_turn != turn:
            seat.bank = min(seat.bank + self.increment_hours * 3600, self.bank_hours * 3600)
        seat.increment_turn = turn

    def seat_of(self, user_id: int | None) -> Seat | None:
        return next((seat for seat in self.seats if user_id and seat.user_id == user_id), None)

    @property
    def people(self) -> list[int]:
        """The users who are playing their own seats."""
        return [seat.user_id for seat in self.seats if seat.user_id and seat.present]

    @property
    def holders(self) -> list[int]:
        """The users who have a seat, with or without a stand-in. Each has a vote."""
        return [seat.user_id for seat in self.seats if seat.user_id]

    @property
    def awaited(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.waiting_since is not None]


@dataclass(slots=True)
class Move:
    game_id: int
    number: int
    seat: int
    user_id: int | None
    source: Source
    option_id: str
    at: float
    waited: float | None
    """For a person's first pick after being called, the seconds since the call."""
    rules_version: int
    pack_hash: str
    undone: bool = False


@dataclass(slots=True)
class LoggedEvent:
    """A stored `rules.Event`, or a notice of the table's own."""

    game_id: int
    number: int
    move: int
    at: float
    kind: str
    text: str
    seat: int | None = None
    audience: int | None = None
    """One bit a seat; None for everyone."""
    uncovers: bool = False
    picture: str = ""
    undone: bool = False


class Snapshot(NamedTuple):
    """Where a stored position stands: after this move and this event."""

    id: int
    move: int
    event: int
    turn: int
    round: int
    at: float


class UndoStep(NamedTuple):
    move: int
    event: int
    seat: int
    state: bytes


@dataclass(slots=True)
class Timer:
    game_id: int
    kind: str
    key: int
    """A seat or a vote, where a game can have several timers of the kind."""
    due_at: float
    count: int = 0


@dataclass(slots=True)
class ServerTimer:
    guild_id: int
    kind: str
    key: int
    due_at: float
    count: int = 0


@dataclass(slots=True)
class Person:
    """A user's settings, for all of their games."""

    user_id: int
    dm_channel_id: int | None = None
    dm_closed: bool = False
    notify: Notify = "both"
    text_only: bool = False
    confirm: bool = True
    zone: str = "UTC"
    quiet_from: int = 0
    quiet_to: int = 0
    """Minutes after local midnight; equal for no quiet hours."""
    away_until: float | None = None
    order_delay: int = 0
    """The longest random delay, in minutes, before an order makes a pick whose speed could show a secret."""
    default_orders: dict[str, list[dict[str, str]]] = field(default_factory=dict)
    """By game, the standing orders that each new one starts with."""

    @property
    def takes_dms(self) -> bool:
        return self.notify != "ping" and not self.dm_closed

    @property
    def takes_pings(self) -> bool:
        return self.notify != "dm" or self.dm_closed


@dataclass(slots=True)
class Vote:
    id: int
    game_id: int
    kind: str
    asker_id: int
    seat: int | None
    terms: dict[str, int]
    question: str
    voters: list[int]
    needed: int
    move: int
    """The game's last move when the vote opened."""
    closes_at: float
    ayes: list[int] = field(default_factory=list)
    noes: list[int] = field(default_factory=list)
    state: VoteState = "open"

    @property
    def undecided(self) -> list[int]:
        return [user for user in self.voters if user not in (*self.ayes, *self.noes)]
