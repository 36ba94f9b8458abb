"""The icons that stand in a game's text and on its buttons. `render.<family>.emojis` lists each engine's."""

from typing import NamedTuple


class Emoji(NamedTuple):
    """Its phrases are regular expressions with no capturing group, matched as whole words, case and all."""

    name: str
    meaning: str
    instead_of: str = ""
    """What it replaces after a number, as "spice" in "2 spice". Only for an icon that is read at once."""
    beside: str = ""
    """What it is put in front of, while the words stay."""
