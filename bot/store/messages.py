"""The kinds of message that can wait in the outbox. `bot.delivery.message_builder` words each as it is sent.

A message's kind and fields are stored, so neither may change without a migration.
"""

from dataclasses import asdict, dataclass, field
from typing import Any, ClassVar

KINDS: dict[str, type["OutboxMessage"]] = {}


def _without_unset(payload: dict[str, Any], *names: str) -> dict[str, Any]:
    """These fields are newer than their kind, so a message without them is stored as it always was."""
    return {name: value for name, value in payload.items() if value or name not in names}


@dataclass(frozen=True)
class OutboxMessage:
    kind: ClassVar[str]

    def __init_subclass__(cls, kind: str = "") -> None:
        if kind:
            cls.kind, KINDS[kind] = kind, cls

    def payload(self) -> dict[str, Any]:
        return asdict(self)

    def edited_message(self) -> int | None:
        """The id of the Discord message that this one replaces, or None if it is sent as a new one."""
        return None

    def edited_channel(self) -> int | None:
        """Where that message is, if not in the lobby's channel."""
        return None


@dataclass(frozen=True)
class TurnReport(OutboxMessage):
    """What the two kinds of post share: the board at a snapshot, and the events since the post before."""

    snapshot: int
    before: int | None
    """The snapshot of the post before."""
    after_event: int
    up_to_event: int
    pings: list[int]
    silent: bool


# In the game's thread


@dataclass(frozen=True)
class Opening(OutboxMessage, kind="opening"):
    """The thread's first message: the players, the options and the seed's fingerprint."""


@dataclass(frozen=True)
class Post(TurnReport, kind="post"):
    """A turn, and whose move it is now."""

    held: list[int] = field(default_factory=list)
    """Those who would be pinged, but that a standing order is about to answer for them."""

    def payload(self) -> dict[str, Any]:
        return _without_unset(asdict(self), "held")


@dataclass(frozen=True)
class LastPost(TurnReport, kind="ending"):
    """The turn that ended the game."""


@dataclass(frozen=True)
class Notice(OutboxMessage, kind="notice"):
    text: str
    ping: int | None = None
    held: bool = False
    """It only looks like a ping, as a standing order is about to answer for them."""
    silent: bool = False

    def payload(self) -> dict[str, Any]:
        return _without_unset(asdict(self), "held", "silent")


@dataclass(frozen=True)
class Ballot(OutboxMessage, kind="vote"):
    """An open vote, in the thread or by DM; or, with `edits`, the same message as the vote now stands."""

    vote: int
    edits: int | None = None
    channel: int | None = None
    edits_dm: bool | None = None
    pings: list[int] | None = None
    """None for every voter."""
    silent: bool | None = None

    def payload(self) -> dict[str, Any]:
        return {name: value for name, value in asdict(self).items() if value is not None}

    def edited_message(self) -> int | None:
        return self.edits

    def edited_channel(self) -> int | None:
        return self.channel


@dataclass(frozen=True)
class DmsClosed(OutboxMessage, kind="closed dms"):
    user: int


@dataclass(frozen=True)
class Recap(OutboxMessage, kind="recap"):
    """The result of a finished game, with its charts."""


@dataclass(frozen=True)
class Abandoned(OutboxMessage, kind="abandoned"):
    """What an abandoned game gets in place of a recap."""


@dataclass(frozen=True)
class RematchOffer(OutboxMessage, kind="rematch"):
    game: int
    """The id of the new game."""


@dataclass(frozen=True)
class Animation(OutboxMessage, kind="animation"):
    """The whole game as a GIF."""


@dataclass(frozen=True)
class ReviewEnded(OutboxMessage, kind="review"):
    user: int | None
    """Who asked for it, if they must be pinged."""
    silent: bool
    failed: bool = False


# Where the lobby was opened


@dataclass(frozen=True)
class LobbyUpdate(OutboxMessage, kind="lobby"):
    """The lobby changed with nobody clicking on it. It is dropped if the lobby has no message."""

    edits: int | None

    def edited_message(self) -> int | None:
        return self.edits


@dataclass(frozen=True)
class BesideLobby(OutboxMessage):
    """A new message in the lobby's channel. It is dropped if Discord refuses it for good."""


@dataclass(frozen=True)
class LobbyPost(BesideLobby, kind="lobby post"):
    """The lobby's own message, for a table that no command is waiting to show."""


@dataclass(frozen=True)
class Invited(BesideLobby, kind="invited"):
    user: int
    by: int | None


@dataclass(frozen=True)
class Kicked(BesideLobby, kind="kicked"):
    user: int


@dataclass(frozen=True)
class SeatUnfilled(BesideLobby, kind="seat unfilled"):
    """For an organiser: these people have declined, left or not answered."""

    users: list[int]


@dataclass(frozen=True)
class LobbyExpired(BesideLobby, kind="lobby expired"):
    """An organised table has closed unfilled."""


# By DM


@dataclass(frozen=True)
class YourTurn(OutboxMessage, kind="turn"):
    call: int
    """The seat's `called_move`. If that has changed, the player has moved and this is dropped."""
    silent: bool


@dataclass(frozen=True)
class Reminder(OutboxMessage, kind="reminder"):
    """It goes to the thread for someone who takes no DMs."""

    user: int
    call: int
    last: bool
    by: int | None
    """Who used `/nudge`, if it was not the timer."""


@dataclass(frozen=True)
class LowBank(OutboxMessage, kind="low bank"):
    """The reader's time bank is running out. It goes where a `Reminder` would."""

    user: int
    call: int


@dataclass(frozen=True)
class StillStoodIn(OutboxMessage, kind="still stood in"):
    """A computer still plays the reader's seat. It goes where a `Reminder` would."""

    user: int
    last: bool


@dataclass(frozen=True)
class NewHand(OutboxMessage, kind="hand"):
    round: int


@dataclass(frozen=True)
class SpectatorBoard(OutboxMessage, kind="watch"):
    round: int
    last: bool


@dataclass(frozen=True)
class StoodIn(OutboxMessage, kind="stood in"):
    """A computer now plays the reader's seat."""


@dataclass(frozen=True)
class ThreadTrouble(OutboxMessage, kind="trouble"):
    """The thread cannot be posted to. `Table.trouble` says why."""


@dataclass(frozen=True)
class ErasureWarning(OutboxMessage, kind="erasure"):
    """The game's server has removed the bot, and the game will be erased `at` this time."""

    at: float
    games: int
    """For a past game, how many of the reader's go with it, itself included."""


@dataclass(frozen=True)
class GameOver(OutboxMessage, kind="over"):
    silent: bool
