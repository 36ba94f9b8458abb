"""What each of Discord's errors calls for."""

from enum import Enum, auto

import discord


class Reaction(Enum):
    RETRY = auto()
    BAD_TOKEN = auto()
    DMS_CLOSED = auto()
    CHANNEL_GONE = auto()
    MESSAGE_GONE = auto()
    TOO_LATE = auto()
    ALREADY_ANSWERED = auto()
    NOT_ALLOWED = auto()
    ARCHIVED = auto()
    LOCKED = auto()
    NO_ROOM = auto()
    NEEDS_TAG = auto()
    SIMPLIFY = auto()
    BLOCKED_TEXT = auto()


_CODES = {
    Reaction.DMS_CLOSED: (50007, 50278, 10007, 10013),
    Reaction.RETRY: (40003, 20028, 20029, 30046),
    Reaction.CHANNEL_GONE: (10003, 10004, 40058),
    Reaction.MESSAGE_GONE: (10008,),
    Reaction.TOO_LATE: (10062, 10015, 50027),
    Reaction.ALREADY_ANSWERED: (40060,),
    Reaction.NOT_ALLOWED: (50001, 50013),
    Reaction.ARCHIVED: (50083,),
    Reaction.LOCKED: (160005,),
    Reaction.NO_ROOM: (160006,),
    Reaction.NEEDS_TAG: (40067,),
    Reaction.SIMPLIFY: (50035, 40005, 50045),
    Reaction.BLOCKED_TEXT: (200000, 200001),
}
_BY_CODE = {code: reaction for reaction, codes in _CODES.items() for code in codes}
_BY_STATUS = {
    400: Reaction.SIMPLIFY,
    401: Reaction.BAD_TOKEN,
    403: Reaction.NOT_ALLOWED,
    413: Reaction.SIMPLIFY,
}

QUICK_RETRY = (30.0, 900.0)
SLOW_RETRY = (600.0, 86400.0)
"""The first and the longest wait. Refused requests count towards a ban, so they are retried slowly."""


def reaction_to(error: Exception) -> Reaction:
    if not isinstance(error, discord.HTTPException):
        return Reaction.RETRY
    return _BY_CODE.get(error.code) or _BY_STATUS.get(error.status, Reaction.RETRY)


def back_off(reaction: Reaction, attempts: int) -> float:
    first, longest = QUICK_RETRY if reaction is Reaction.RETRY else SLOW_RETRY
    return float(min(first * 2 ** min(attempts, 20), longest))


def counts_towards_a_ban(error: Exception) -> bool:
    refused = isinstance(error, discord.HTTPException) and error.status in (401, 403, 429)
    return refused or isinstance(error, discord.RateLimited)


def describe(error: Exception) -> str:
    """For the log. An error's own text can quote the message, and so a hand."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__
