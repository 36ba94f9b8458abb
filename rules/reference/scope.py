"""Which folders and components a look-up draws on: those of one table, or all of one game."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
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

    @property
    def switched_on(self) -> frozenset[str]:
        return frozenset().union(*map(engine(self.game).switched_on, self.setups))


@cache
def _covering_setups(game: str) -> tuple[Setup, ...]:
    """The usual set-up first, then enough others to show every module and every component of its own."""
    game_engine = engine(game)
    usual = game_engine.settle(game_engine.default_players, {})
    counts = sorted(game_engine.player_counts, key=lambda count: count != game_engine.default_players)
    full = [_widest(game_engine, count) for count in counts]
    widest = {tuple(game_engine.folders_in_play(setup)): setup for setup in full[::-1]}
    setups = [usual, *sorted(widest.values(), key=lambda setup: counts.index(setup.players))]
    folders = {folder for names in widest for folder in names}
    seen = {(each.pack, each.id) for setup in setups for each in game_engine.components(setup)}
    for setup in [
        *(game_engine.settle(count, {}) for count in counts),
        *full,
        *_legal(game_engine, _other_candidates(game_engine, usual, setups[1:])),
    ]:
        added = [each for each in game_engine.components(setup) if (each.pack, each.id) not in seen]
        # What is mixed in from another game is found under that game.
        if added and all(component.pack in folders for component in added):
            setups.append(setup)
            seen.update((component.pack, component.id) for component in added)
    return tuple(setups)


def _other_candidates(game_engine: Engine[Any], usual: Setup, widest: Sequence[Setup]) -> Iterator[Setup]:
    """A variant may need a module, and one module may cover a component of another."""
    in_play, switched_on = game_engine.folders_in_play, game_engine.switched_on
    yield from (other for other in _variations(game_engine, usual) if in_play(other) == in_play(usual))
    for other in _variations(game_engine, widest[0]):
        if switched_on(other) > switched_on(widest[0]):
            yield other
    smallest = min(widest, key=lambda setup: setup.players)
    for other in _variations(game_engine, smallest):
        if len(in_play(other)) < len(in_play(smallest)):
            yield other


def _widest(game_engine: Engine[Any], players: int) -> Setup:
    """With every option on that brings a folder."""
    setup = game_engine.settle(players, {})
    options = dict(setup.options)
    for other in _variations(game_engine, setup):
        if len(game_engine.folders_in_play(other)) > len(game_engine.folders_in_play(setup)):
            options.update(other.options.items() - setup.options.items())
    return game_engine.settle(players, options)


def _variations(game_engine: Engine[Any], setup: Setup) -> Iterator[Setup]:
    """Each set-up that differs from this one in a single option. They are unchecked, as checking is slow."""
    for option in game_engine.lobby_options(setup.players):
        for value in option.values:
            if value.value != setup.options[option.name]:
                yield setup.model_copy(update={"options": {**setup.options, option.name: value.value}})


def _legal(game_engine: Engine[Any], candidates: Iterable[Setup]) -> Iterator[Setup]:
    for setup in candidates:
        with suppress(SetupError):
            yield game_engine.settle(setup.players, setup.options)
