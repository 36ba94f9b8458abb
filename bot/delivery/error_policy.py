"""Discord's errors, sorted by what each calls for."""

import re
from enum import Enum, auto

import discord


class ErrorKind(Enum):
    RETRY = auto()
    BAD_TOKEN = auto()
    BOT_BLOCKED = auto()
    """By Cloudflare, or by Discord's anti-spam flag. No player or moderator can mend it."""
    UPLOADS_LIMITED = auto()
    DMS_CLOSED = auto()
    """Or the person is gone altogether."""
    CHANNEL_GONE = auto()
    MESSAGE_GONE = auto()
    TOO_LATE = auto()
    ALREADY_ANSWERED = auto()
    NOT_ALLOWED = auto()
    ARCHIVED = auto()
    LOCKED = auto()
    NO_ROOM = auto()
    NEEDS_TAG = auto()
    THREAD_REFUSED = auto()
    SIMPLIFY = auto()
    BLOCKED_TEXT = auto()


_CODES = {
    ErrorKind.DMS_CLOSED: (50007, 50278, 10007, 10013),
    ErrorKind.BOT_BLOCKED: (40333, 20026),
    ErrorKind.UPLOADS_LIMITED: (400001,),
    ErrorKind.RETRY: (40003, 20028, 20029, 30046),
    ErrorKind.CHANNEL_GONE: (10003, 10004, 40058),
    ErrorKind.MESSAGE_GONE: (10008,),
    ErrorKind.TOO_LATE: (10062, 10015, 50027),
    ErrorKind.ALREADY_ANSWERED: (40060,),
    ErrorKind.NOT_ALLOWED: (50001, 50013),
    ErrorKind.ARCHIVED: (50083,),
    ErrorKind.LOCKED: (160005,),
    ErrorKind.NO_ROOM: (160006, 160007),
    ErrorKind.NEEDS_TAG: (40066, 40067),
    ErrorKind.SIMPLIFY: (50035, 40005, 50045),
    ErrorKind.BLOCKED_TEXT: (200000, 200001, 20031),
}
_BY_CODE = {code: kind for kind, codes in _CODES.items() for code in codes}
_BY_STATUS = {
    400: ErrorKind.SIMPLIFY,
    401: ErrorKind.BAD_TOKEN,
    403: ErrorKind.NOT_ALLOWED,
    413: ErrorKind.SIMPLIFY,
}
_CLOUDFLARE_PAGE = re.compile(r"<html|cloudflare|^error code: ", re.IGNORECASE)


def kind_of(error: Exception) -> ErrorKind:
    if not isinstance(error, discord.HTTPException):
        return ErrorKind.RETRY
    if error.status == 403 and not error.code and _CLOUDFLARE_PAGE.search(error.text):
        return ErrorKind.BOT_BLOCKED
    return _BY_CODE.get(error.code) or _BY_STATUS.get(error.status, ErrorKind.RETRY)


def counts_towards_a_ban(error: Exception) -> bool:
    refused = isinstance(error, discord.HTTPException) and error.status in (401, 403, 429)
    return refused or isinstance(error, discord.RateLimited)
