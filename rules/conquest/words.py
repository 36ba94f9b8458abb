"""Small pieces of English."""

from collections.abc import Iterable


def who(seat: int) -> str:
    return f"{{p{seat}}}"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def forces(number: int) -> str:
    return counted(number, "force")


def listed(things: Iterable[str], nothing: str = "none") -> str:
    words = list(things)
    if len(words) < 2:
        return words[0] if words else nothing
    return f"{', '.join(words[:-1])} and {words[-1]}"


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]
