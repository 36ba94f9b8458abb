"""The kinds of outbox message that belong to a server and to no game.

`bot.delivery.server_message_builder` words each as it is sent. Kinds and fields are stored, as a game's are.
"""

from dataclasses import dataclass

from bot.store.messages import OutboxMessage


@dataclass(frozen=True)
class ServerMessage(OutboxMessage):
    """Forgetting a person deletes a message whose field `user` is their id, and blanks that id elsewhere."""

    def contact(self) -> int | None:
        """Who is told by DM if its channel refuses it, beside whoever set the server up."""
        return None

    def forum_post(self) -> int | None:
        """Where it goes if its channel is a forum, which takes no messages itself."""
        return None

    def channel_instead_of_dm(self) -> int | None:
        """Where it is posted if its reader turns out to take no DMs."""
        return None


@dataclass(frozen=True)
class ServerNotice(ServerMessage, kind="server notice"):
    text: str
    """Plain text, which names nobody."""


@dataclass(frozen=True)
class ReportFiled(ServerMessage, kind="report filed"):
    """At the table: the call for a referee."""

    game: int
    number: int
    pings: bool


@dataclass(frozen=True)
class ReportClosed(ServerMessage, kind="report closed"):
    """By DM, to the report's writer."""

    game: int
    number: int


@dataclass(frozen=True)
class ResultChanged(ServerMessage, kind="result changed"):
    """In the results channel: a game was voided, or rewound after its end."""

    game: int
    news: str
    """It follows the game's title, and names nobody."""


@dataclass(frozen=True)
class TeamThreadUpdate(ServerMessage, kind="team thread"):
    """Make the team's thread if it has none, and put its members right. Only a new thread gets a message."""

    game: int
    team: str


@dataclass(frozen=True)
class ChannelTrouble(ServerMessage, kind="channel trouble"):
    """By DM: a channel refuses the server's messages."""

    channel: int
    trouble: str


@dataclass(frozen=True)
class SettingTrouble(ServerMessage, kind="setting trouble"):
    """By DM: a channel or a role of the server's settings is gone, or no longer works."""

    trouble: str


@dataclass(frozen=True)
class GameResult(ServerMessage, kind="result"):
    """A finished game, in the results channel."""

    game: int


@dataclass(frozen=True)
class SeatPing(ServerMessage, kind="seat ping"):
    """The server's role is told of those of these games that still have an open seat."""

    games: list[int]
    thread: int
    at: float

    def forum_post(self) -> int:
        return self.thread


@dataclass(frozen=True)
class QueueLeft(ServerMessage, kind="queue left"):
    """A queue entry has ended with no game: it `expired`, or else its format can no longer be played."""

    user: int
    channel: int
    game: str
    format: str
    players: int
    pace: str
    expired: bool
    silent: bool

    def channel_instead_of_dm(self) -> int | None:
        return self.channel
