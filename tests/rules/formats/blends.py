"""Blends for tests: our own, random ones, and the community's where a copy is at hand."""

import os
from pathlib import Path

import rules
from rules.formats import Format, FormatError, read_format, write_format
from rules.imperium.lists.needs import CHOAM, ORIGINAL_BOARD, UPRISING_BOARD, needs_of
from rules.imperium.pack.catalog import collection_for

HERE = Path(__file__).parent
SAMPLES = Path(os.environ.get("BLEND_SAMPLES", HERE.parents[3] / "shared" / "samples" / "blends"))
"""Other people's files, which are not ours to keep."""


def own(name):
    return read_format((HERE / name).read_bytes()).format


def samples():
    return [read_format(file.read_bytes(), file.stem).format for file in sorted(SAMPLES.glob("*.md"))]


def random_format(game, rng):
    """Random lists from every box. Half of the time they need only the main board and perhaps one more."""
    collection = collection_for(game, rules.Packs())
    needs = {key: set(needs_of(item.listable.kind, item.piece)) for key, item in collection.items()}
    allowed = set().union(*needs.values())
    if rng.random() < 0.5:
        allowed = {ORIGINAL_BOARD, UPRISING_BOARD, *rng.sample(sorted(allowed), rng.randint(0, 1))}
    allowed -= {ORIGINAL_BOARD} if game == "uprising" else {UPRISING_BOARD, CHOAM}
    while True:
        components = {}
        for kind in sorted({item.listable.kind for item in collection.values()}):
            ids = [
                key
                for key, item in collection.items()
                if item.listable.kind == kind and needs[key] <= allowed
            ]
            if ids and rng.random() < 0.7:
                size = (
                    rng.randint(len(ids) // 2, len(ids)) if kind == "conflict" else rng.choice((3, 6, 12, 60))
                )
                most = 1 if kind in ("conflict", "leader", "tech") else 3
                components[kind] = {key: rng.randint(1, most) for key in rng.sample(ids, min(size, len(ids)))}
        try:
            text = write_format(Format(name="Random", game=game, components=components))
            return read_format(text.encode()).format
        except FormatError:
            continue


def random_setup(rng):
    """A random format at any table size, with any switches that it allows."""
    engine = rules.engine(rng.choice(("imperium", "uprising")))
    format = random_format(engine.name, rng)
    while True:
        players = rng.choice(engine.player_counts)
        offered = [option for option in engine.lobby_options(players) if rng.random() < 0.15]
        try:
            return engine.settle(
                players, {o.name: rng.choice(o.values).value for o in offered}, format=format
            )
        except rules.SetupError:
            continue
