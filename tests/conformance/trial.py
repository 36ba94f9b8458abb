"""The set-ups on trial, found in `families/`.

Each engine family has one module there, which exposes:

- `SETUPS`: a list of (game, players, options), with a `Format` after them where it has one.
- `SLOW_SETUPS`, if it has more than `make test` has time for. Their tests are marked slow.
- `check_invariants(game)`: asserts that cards and pieces are conserved and that nothing is negative.
- `scrambled(game, seat, rng)`: a copy that differs only in what the seat (or the public, if None) may not
  know. It is written apart from `Engine.sample`, so that each checks the other.
- `FACE_UP_VERBS`, if it needs them: the verbs of picks that lay a card face up before any event tells of it.

Every set-up plays a random game. To keep the suite quick, `normal` play and pictures are tried on one set-up
for each game and player count. `TURNPOST_DEPTH=N`, from 2 up, tries everything on every set-up with N seeds,
and examines positions N times as often.
"""

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

import rules
from rules.formats import Format

DEPTH = max(1, int(os.environ.get("TURNPOST_DEPTH", "1")))


@dataclass(frozen=True)
class Trial:
    family: str
    game: str
    players: int
    options: Mapping[str, str]
    check_invariants: Callable
    scrambled: Callable
    face_up_verbs: tuple[str, ...] = ()
    slow: bool = False
    format: Format | None = None

    @property
    def name(self):
        family = [] if self.family == self.game else [self.family]
        options = [f"{name}_{value}" for name, value in self.options.items()]
        format = [self.format.name.replace(" ", "_")] if self.format else []
        return "-".join([*family, self.game, f"{self.players}p", *format, *options])

    @property
    def setup(self):
        return self.engine.settle(self.players, self.options, format=self.format)

    @property
    def engine(self):
        return rules.engine(self.game)

    def start(self, seed):
        return rules.new_game(self.game, self.players, seed, self.options, format=self.format)


def family_names():
    return sorted(path.stem for path in (Path(__file__).parent / "families").glob("[a-z]*.py"))


def trials_of(family):
    module = import_module(f"tests.conformance.families.{family}")
    checks = module.check_invariants, module.scrambled, getattr(module, "FACE_UP_VERBS", ())
    return [
        Trial(family, game, players, options, *checks, slow, *format)
        for slow, setups in ((False, module.SETUPS), (True, getattr(module, "SLOW_SETUPS", ())))
        for game, players, options, *format in setups
    ]


def all_trials():
    return [trial for family in family_names() for trial in trials_of(family)]
