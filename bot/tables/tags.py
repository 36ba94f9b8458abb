"""How stored text names a person, time, channel or role. `bot.panels.kit.text.say` fills the tags in."""

from bot.store.records import Seat
from rules.core.text import seat_tag


def user_tag(user_id: int | None) -> str:
    """How a notice names a user. Stored text holds no names, so none has to be erased from it."""
    return f"{{u{user_id}}}"


def occupant_tag(seat: Seat) -> str:
    return user_tag(seat.user_id) if seat.user_id else seat_tag(seat.number)


def time_tag(when: float) -> str:
    """How a notice gives a time: each reader sees it as "in 3 hours"."""
    return f"{{t{int(when)}}}"


def channel_tag(channel_id: int) -> str:
    return f"{{c{channel_id}}}"


def role_tag(role_id: int) -> str:
    """It shows the role, and pings nobody."""
    return f"{{r{role_id}}}"
