"""Which folders and components a look-up draws on: those of one table, or all of one game."""

from dataclasses import dataclass, field
from functools import cache
from typing import Any

from rules.core.engine import Engine
from rules.core.errors import SetupError
from rules.core.setup import Setup
from rules.registry import engine


@dataclass(frozen=True, slots=True)
class Scope:
    """Made from public facts alone, so no look-up can depend on a hand or a deck."""

    game: str
    whole: bool
    """Every module counts, and the base game comes first. Otherwise a module overrides the base game."""
    identity: str
    setups: tuple[Setup, ...] = field(compare=False)

    @classmethod
    def of_table(cls, setup: Setup) -> "Scope":
        return cls(setup.game, False, setup.model_dump_json(), (setup,))

    @classmethod
    def of_game(cls, game: str) -> "Scope":
        return cls(game, True, game, _covering_setups(game))

    @property
    def folders(self) -> tuple[str, ...]:
        title = engine(self.game)
        return tuple(dict.fromkeys(name for setup in self.setups for name in title.folders_in_play(setup)))


@cache
def _covering_setups(game: str) -> tuple[Setup, ...]:
    """The usual set-up first, then enough others to show every module and every component of its own."""
    title = engine(game)
    usual = title.settle(title.default_players, {})
    counts = sorted(title.player_counts, key=lambda count: count != title.default_players)
    widest = {
        tuple(title.folders_in_play(setup)): setup for setup in [_widest(title, n) for n in counts[::-1]]
    }
    setups = [usual, *sorted(widest.values(), key=lambda setup: counts.index(setup.players))]
    folders = {folder for names in widest for folder in names}
    seen = {component.id for setup in setups for component in title.components(setup)}
    for setup in [*(title.settle(count, {}) for count in counts), *_variations(title, usual)]:
        added = [component for component in title.components(setup) if component.id not in seen]
        # What is mixed in from another game is found under that game.
        if added and all(component.pack in folders for component in added):
            setups.append(setup)
            seen.update(component.id for component in added)
    return tuple(setups)


def _widest(title: Engine[Any], players: int) -> Setup:
    setup = title.settle(players, {})
    while wider := [
        other
        for other in _variations(title, setup)
        if len(title.folders_in_play(other)) > len(title.folders_in_play(setup))
    ]:
        setup = wider[0]
    return setup


def _variations(title: Engine[Any], setup: Setup) -> list[Setup]:
    """Each legal set-up that differs from this one in a single option."""
    found = []
    for option in title.lobby_options(setup.players):
        for value in option.values:
            if value.value != setup.options[option.name]:
                try:
                    found.append(title.settle(setup.players, {**setup.options, option.name: value.value}))
                except SetupError:
                    continue
    return found
