"""Phrases that only this game needs. General English is in `rules.core.text`."""

import re

from rules.core.text import capitalised, counted


def successes(count: int) -> str:
    return counted(count, "success", "successes")


def sentence(text: str) -> str:
    return f"{capitalised(text)}." if text else ""


def shown_length(text: str) -> int:
    """Allowing 12 characters for each player's name."""
    return len(re.sub(r"\{p\d\}", "x" * 12, text))


def clipped(text: str, room: int) -> str:
    """Drop whole words until it fits a menu."""
    words = text.split(" ")
    while shown_length(text) > room:
        words.pop()
        text = " ".join(words).rstrip(",;:") + "…"
    return text


def face_text(rolled: int, damage: int) -> str:
    """One face of the die."""
    return f"{successes(rolled)} and {damage} damage" if damage else successes(rolled)


def up_to_links(count: int) -> str:
    links = counted(count, "link")
    return f"up to {links}" if count > 1 else links
