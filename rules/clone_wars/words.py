"""Small helpers for plain English."""

import re
from collections.abc import Iterable


def counted(count: int, thing: str, plural: str = "") -> str:
    return f"{count} {thing if count == 1 else plural or thing + 's'}"


def successes(count: int) -> str:
    return counted(count, "success", "successes")


def listed(things: Iterable[str], joiner: str = "and") -> str:
    words = list(things)
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}." if text else ""


def clipped(text: str, room: int) -> str:
    """Drop whole words until it fits a menu, allowing 12 characters for each player's name."""
    words = text.split(" ")
    while len(re.sub(r"\{p\d\}", "x" * 12, text)) > room:
        words.pop()
        text = " ".join(words).rstrip(",;:") + "…"
    return text
