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
        game_engine = engine(self.game)
        return tuple(
            dict.fromkeys(name for setup in self.setups for name in game_engine.folders_in_play(setup))
        )


@cache
def _covering_setups(game: str) -> tuple[Setup, ...]:
    """The usual set-up first, then enough others to show every module and every component of its own."""
    game_engine = engine(game)
    usual = game_engine.settle(game_engine.default_players, {})
    counts = sorted(game_engine.player_counts, key=lambda count: count != game_engine.default_players)
    widest = {
        tuple(game_engine.folders_in_play(setup)): setup
        for setup in [_widest(game_engine, n) for n in counts[::-1]]
    }
    setups = [usual, *sorted(widest.values(), key=lambda setup: counts.index(setup.players))]
    folders = {folder for names in widest for folder in names}
    seen = {component.id for setup in setups for component in game_engine.components(setup)}
    for setup in [*(game_engine.settle(count, {}) for count in counts), *_variations(game_engine, usual)]:
        added = [component for component in game_engine.components(setup) if component.id not in seen]
        # What is mixed in from another game is found under that game.
        if added and all(component.pack in folders for component in added):
            setups.append(setup)
            seen.update(component.id for component in added)
    return tuple(setups)


def _widest(game_engine: Engine[Any], players: int) -> Setup:
    setup = game_engine.settle(players, {})
    while wider := [
        other
        for other in _variations(game_engine, setup)
        if len(game_engine.folders_in_play(other)) > len(game_engine.folders_in_play(setup))
    ]:
        setup = wider[0]
    return setup


def _variations(game_engine: Engine[Any], setup: Setup) -> list[Setup]:
    """Each legal set-up that differs from this one in a single option."""
    found = []
    for option in game_engine.lobby_options(setup.players):
        for value in option.values:
            if value.value != setup.options[option.name]:
                try:
                    found.append(
                        game_engine.settle(setup.players, {**setup.options, option.name: value.value})
                    )
                except SetupError:
                    continue
    return found
