"""Imperium and Uprising with a format's own lists: our blends, and the community's where they are at hand."""

from tests.conformance.families.imperium import FACE_UP_VERBS, check_invariants, scrambled
from tests.rules.formats.blends import own, samples

__all__ = ["FACE_UP_VERBS", "SETUPS", "SLOW_SETUPS", "check_invariants", "scrambled"]

BORROWED, WORKSHOP, SAMPLES = own("borrowed.md"), own("workshop.toml"), samples()
SETUPS = [(format.game, 4, {}, format) for format in (BORROWED, *SAMPLES)]
SLOW_SETUPS = [
    *(("uprising", players, {}, BORROWED) for players in (1, 2, 6)),
    *(("imperium", players, {}, WORKSHOP) for players in (1, 3)),
    *((format.game, 2, {}, format) for format in SAMPLES),
]
