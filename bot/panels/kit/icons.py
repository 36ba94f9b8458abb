"""A game's icons in its text and on its buttons, as the application's emojis."""

import re
from collections.abc import Mapping, Sequence

from bot.panels.kit import text
from render.emojis import Emoji

_CAPITALISED_BEFORE = re.compile(r"\b[A-Z][\w'’]* \Z")
_CAPITALISED_AFTER = re.compile(r"(?:['’]s)? [A-Z]")
_LONGEST_WORD = 24


class Icons:
    """`codes` has the markup of each emoji that Discord holds. Any other phrase stays in words."""

    def __init__(self, codes: Mapping[Emoji, str]) -> None:
        phrases = [(emoji.instead_of, code, False) for emoji, code in codes.items() if emoji.instead_of]
        phrases += [(emoji.beside, code, True) for emoji, code in codes.items() if emoji.beside]
        self._found = [(code, keeps_words) for _, code, keeps_words in phrases]
        either = "|".join(f"({phrase})" for phrase, _, _ in phrases)
        self._pattern = re.compile(rf"\b(?=[A-Za-z])(?:{either})\b", re.MULTILINE) if phrases else None
        self._labels = [(re.compile(emoji.labels), code) for emoji, code in codes.items() if emoji.labels]

    def say(self, plain: str, seat_names: Sequence[str] = (), bare: bool = False) -> str:
        """As `text.say`, with icons. Each adds about 35 characters to the markup, so measure the result."""
        return text.say(plain, seat_names, bare, self._illustrated)

    def emoji_for(self, label: str) -> str:
        """For `Button.emoji` and `Entry.emoji`, from a label whose tags are not yet filled. May be empty."""
        for pattern, code in self._labels:
            if pattern.fullmatch(label):
                return code
        # In "Pay 2 of this → 1 of that", it is the gain that tells one option from the next.
        cost, _, gain = label.rpartition("→")
        return self._first_in(gain) or self._first_in(cost)

    def _first_in(self, words: str) -> str:
        for match in self._pattern.finditer(words) if self._pattern else ():
            if not _is_in_a_name(match):
                return self._found[(match.lastindex or 0) - 1][0]
        return ""

    def _illustrated(self, markup: str) -> str:
        return self._pattern.sub(self._icon, markup) if self._pattern else markup

    def _icon(self, match: re.Match[str]) -> str:
        if _is_in_a_name(match):
            return match[0]
        code, keeps_words = self._found[(match.lastindex or 0) - 1]
        return f"{code} {match[0]}" if keeps_words else code


def _is_in_a_name(match: re.Match[str]) -> bool:
    """As in "Baron Harkonnen". Capitals tell, and so the names in an owner's packs are safe too."""
    words, start, end = match.string, *match.span()
    if not words[start].isupper():
        return False
    before = _CAPITALISED_BEFORE.search(words, max(0, start - _LONGEST_WORD), start)
    return bool(before or _CAPITALISED_AFTER.match(words, end))


WORDS = Icons({})
"""No icons: for `text_only`, notifications, and anything else that must read as it is."""
