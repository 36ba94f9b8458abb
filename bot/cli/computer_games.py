"""Games between computer players, away from Discord."""

from collections.abc import Iterator, Sequence
from random import Random

import rules
from bot.cli.errors import CommandError
from rules import computer

PICK_LIMIT = 50_000
"""Far beyond any real game: one that gets here is stuck."""


def start(setup: rules.Setup, seed: str) -> rules.Game:
    return rules.new_game(setup.game, setup.players, seed, setup.options, setup.packs, setup.format)


def moves(game: rules.Game, levels: Sequence[str], rng: Random) -> Iterator[tuple[int, str]]:
    """Plays on, and yields each seat and pick once it is made."""
    while waiting := game.waiting():
        seat = waiting[0]
        option_id = computer.pick(game, seat, levels[seat], rng)
        game.apply(seat, option_id)
        yield seat, option_id


def play(game: rules.Game, levels: Sequence[str], rng: Random, limit: int = PICK_LIMIT) -> int:
    """Plays to the end, or for `limit` picks. Returns the number made."""
    return sum(1 for _ in zip(range(limit), moves(game, levels, rng), strict=False))


def result_of(game: rules.Game, seed: str) -> rules.Result:
    result = game.result()
    if result is None:
        raise CommandError(f"The {game.setup.game} game with seed '{seed}' did not end.")
    return result
