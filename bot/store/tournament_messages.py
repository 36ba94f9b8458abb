"""The kinds of server message that an event sends."""

from dataclasses import dataclass
from typing import Literal

from bot.store.server_messages import ServerMessage

EntrantNews = Literal["absent", "removed", "bye", "cancelled"]


@dataclass(frozen=True)
class TournamentMessage(ServerMessage):
    tournament: int


@dataclass(frozen=True)
class ChannelMessage(TournamentMessage):
    organiser: int | None

    def contact(self) -> int | None:
        return self.organiser


@dataclass(frozen=True)
class TournamentPost(ChannelMessage, kind="tournament post"):
    """The one message that is kept current: the sign-up, and then the standings."""


@dataclass(frozen=True)
class TournamentMoved(TournamentMessage, kind="tournament moved"):
    """What that message becomes when the event leaves its channel."""


@dataclass(frozen=True)
class RoundBegun(ChannelMessage, kind="round begun"):
    round: int


@dataclass(frozen=True)
class TableJudged(TournamentMessage, kind="table judged"):
    """In the results channel: a game that was stopped at the time limit."""

    game: int


@dataclass(frozen=True)
class TournamentEnded(ChannelMessage, kind="tournament ended"):
    """Its champion, or that it was cancelled."""


@dataclass(frozen=True)
class TournamentTrouble(TournamentMessage, kind="tournament trouble"):
    """By DM, to its organiser: its tables cannot be made."""


@dataclass(frozen=True)
class EntrantNotice(TournamentMessage, kind="entrant notice"):
    """By DM."""

    news: EntrantNews
    round: int = 0
