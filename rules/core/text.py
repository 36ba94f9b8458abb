"""Small pieces of English that the engines, the pictures and the bot share."""

from collections import Counter
from collections.abc import Iterable


def listed(things: Iterable[str], joiner: str = "and", *, empty: str = "") -> str:
    """As in "spice, water and Solari"."""
    words = list(things)
    if len(words) < 2:
        return words[0] if words else empty
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}"


def inflected(number: int, noun: str, plural: str = "") -> str:
    """The noun alone: "troop" for one, and otherwise "troops"."""
    return noun if number == 1 else plural or f"{noun}s"


def counted(number: int, noun: str, plural: str = "") -> str:
    """As in "1 troop" and "2 troops"."""
    return f"{number:,} {inflected(number, noun, plural)}"


def with_copies(name: str, copies: int) -> str:
    """As in "Dagger" and "Dagger ×2"."""
    return name if copies == 1 else f"{name} ×{copies}"


def tallied(names: Iterable[str]) -> list[str]:
    """Each name once, with its copies, in the order in which they first come."""
    return [with_copies(name, copies) for name, copies in Counter(names).items()]


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters as they are."""
    return text[:1].upper() + text[1:]


def percent(chance: float) -> str:
    """An estimate is never shown as certain."""
    return f"{min(99, max(1, round(100 * chance)))}%"


def seat_tag(seat: int) -> str:
    """How an engine's text names a seat. The bot puts the player's name in its place."""
    return f"{{p{seat}}}"
