"""What the symbols on the pictures mean. `/rules` finds them as entries, and `render.key` draws them."""

from collections.abc import Collection, Mapping
from functools import cache
from importlib import resources

from pydantic import Field

from rules.core.packs import BUILT_IN, Entry
from rules.reference.entries import Rule
from rules.registry import listing

ENTRY_PREFIX = "symbol-"
"""Begins the id of a symbol's entry."""
_SHARED = "shared"


class Symbol(Entry):
    number: int = Field(ge=0)
    """Its place in the set of symbols that a button holds."""
    name: str
    look: str
    meaning: str
    words: tuple[str, ...]
    """Other ways in which a newcomer would describe its look."""
    related: tuple[str, ...] = ()
    used_with: tuple[str, ...] = ()
    """The folders of which any one brings it in. With none, every table has it."""

    def is_used_with(self, folders: Collection[str]) -> bool:
        return not self.used_with or any(folder in folders for folder in self.used_with)

    def as_rule(self, entry_ids: Collection[str]) -> Rule:
        """Titled by its look, so that a question about the thing itself finds the rule instead."""
        look = self.look[0].lower() + self.look[1:]
        return Rule(
            title=self.look,
            text=self.meaning
            if self.name.lower() in self.meaning.lower()
            else f"{self.name}. {self.meaning}",
            words=(f"what does {look} mean", *self.words),
            related=tuple(key for key in self.related if key in entry_ids),
            authority="picture",
        )


class SymbolFile(Entry):
    symbols: dict[str, Symbol]


@cache
def symbols_of(game: str) -> Mapping[str, Symbol]:
    """By id, in a key's order: all that the game's engine draws. With no game, those that all games share."""
    own = _read(listing(game).family.replace("_", "-")) if game else {}
    return {**own, **_read(_SHARED)}


def _read(name: str) -> dict[str, Symbol]:
    path = f"symbols/{name}.toml"
    return BUILT_IN.read(path, SymbolFile).symbols if resources.files("data").joinpath(path).is_file() else {}
