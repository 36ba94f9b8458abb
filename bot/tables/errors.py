"""Refusals that are not about a game's rules."""

import rules
from bot.store.records import Table, Vote
from rules.core.errors import EndlessMove
from rules.core.presses import Forecast

LONGEST_QUOTE = 100


class Refusal(Exception):
    """Its text is plain, written for the person who asked, and may name a user as `{u123}`."""


def quoted(typed: str) -> str:
    """What somebody typed, for a refusal."""
    return "'" + literal(typed[:LONGEST_QUOTE]) + ("…'" if len(typed) > LONGEST_QUOTE else "'")


def literal(typed: str) -> str:
    """A zero-width space keeps it from being read as a tag."""
    return typed.replace("{", "{\u200b")


class Stale(Refusal):
    """The button belongs to a question that has gone."""

    def __init__(self) -> None:
        super().__init__("That button is out of date, so nothing was changed.")


class NotInvited(Refusal):
    """The server has the bot's commands, but not the bot."""

    def __init__(self, link: str) -> None:
        super().__init__(
            "This server has my commands, but I am not a member of it, so I could not post a game here. "
            "Somebody with Manage Server can add me with this link:"
        )
        self.link = link


class Unconfirmed(Refusal):
    """The pick must be confirmed first."""

    def __init__(self, forecast: Forecast) -> None:
        super().__init__("That must be confirmed first.")
        self.forecast = forecast


class WouldLapse(Refusal):
    """The move would end an open vote, so its player is asked first."""

    def __init__(
        self, vote: Vote, seat: int, token: int, picks: list[str], forecast: Forecast | None = None
    ) -> None:
        super().__init__("That would make an open vote lapse.")
        self.vote = vote
        self.seat = seat
        self.token = token
        self.picks = picks
        self.forecast = forecast
        """What a button would do, which may need confirming in any case."""


class WhichGame(Refusal):
    """The command could mean any of these games. The button for each opens its `page`."""

    def __init__(self, tables: list[Table], page: str = "panel") -> None:
        super().__init__("Which game do you mean?")
        self.tables = tables
        self.page = page


def is_refusal(error: Exception) -> bool:
    """A save that cannot be loaded and a move that never ends are our faults, though the rules raise them."""
    ours = isinstance(error, rules.SaveError | EndlessMove)
    return isinstance(error, Refusal | rules.RulesError) and not ours
