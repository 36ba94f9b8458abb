"""Matching what a person typed to a name."""

import unicodedata
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def fold(text: str) -> str:
    """Lower-case words with no accents or punctuation: "Muad'Dib" and "muaddib" fold alike."""
    plain = unicodedata.normalize("NFKD", text).casefold()
    kept = (char for char in plain if not unicodedata.combining(char) and char not in "'’‘`.")
    return " ".join("".join(char if char.isalnum() else " " for char in kept).split())


def best_matches(typed: str, named: Iterable[tuple[str, T]]) -> list[T]:
    """The things whose names fit best: whole, else by their start, else by the starts of their words.

    One result is unambiguous. A thing may be listed under several names.
    """
    words = fold(typed).split()
    joined = "".join(words)
    tiers: tuple[list[T], list[T], list[T]] = ([], [], [])
    for name, thing in named if words else ():
        name_words = fold(name).split()
        name_joined = "".join(name_words)
        if name_joined == joined:
            tier = tiers[0]
        elif name_joined.startswith(joined):
            tier = tiers[1]
        elif all(any(name_word.startswith(word) for name_word in name_words) for word in words):
            tier = tiers[2]
        else:
            continue
        if thing not in tier:
            tier.append(thing)
    return tiers[0] or tiers[1] or tiers[2]
