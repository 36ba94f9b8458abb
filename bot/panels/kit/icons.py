"""A game's icons in its text and on its buttons, as the application's emojis."""

import re
from collections.abc import Mapping, Sequence

from bot.panels.kit import text
from render.emojis import Emoji


class Icons:
    """`codes` has the markup of each emoji that Discord holds. Any other phrase stays in words."""

    def __init__(self, codes: Mapping[Emoji, str]) -> None:
        phrases = [(rf"(?<=\d )(?:{e.instead_of})", code, False) for e, code in codes.items() if e.instead_of]
        phrases += [(e.beside, code, True) for e, code in codes.items() if e.beside]
        self._found = [(code, keeps_words) for _, code, keeps_words in phrases]
        either = "|".join(f"({phrase})" for phrase, _, _ in phrases)
        self._pattern = re.compile(rf"\b(?:{either})\b") if phrases else None

    def say(self, plain: str, seat_names: Sequence[str] = (), bare: bool = False) -> str:
        """As `text.say`, with icons. Each adds about 35 characters to the markup, so measure the result."""
        return text.say(plain, seat_names, bare, self._illustrated)

    def emoji_for(self, label: str) -> str:
        """For `Button.emoji` and `Entry.emoji`, from a label whose tags are not yet filled. May be empty."""
        match = self._pattern.search(label) if self._pattern else None
        return self._found[(match.lastindex or 0) - 1][0] if match else ""

    def _illustrated(self, markup: str) -> str:
        return self._pattern.sub(self._icon, markup) if self._pattern else markup

    def _icon(self, match: re.Match[str]) -> str:
        code, keeps_words = self._found[(match.lastindex or 0) - 1]
        return f"{code} {match[0]}" if keeps_words else code


WORDS = Icons({})
"""No icons: for `text_only`, notifications, and anything else that must read as it is."""
