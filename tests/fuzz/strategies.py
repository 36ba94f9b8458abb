"""What the fuzz tests share. Runs are seeded; FUZZ=50 in the environment makes them 50 times as long."""

import copy
import os

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

NUMBERS = st.sampled_from([-1, 0, 1, 2, 3, 7, 24, 99, 100, 2**31, 2**63, 10**30])
SCALARS = NUMBERS | st.booleans() | st.floats() | st.text(max_size=8)


def examples(count):
    return settings(
        max_examples=count * int(os.environ.get("FUZZ", "1")),
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


def nested(leaves):
    return st.recursive(
        leaves,
        lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
        max_leaves=5,
    )


def slots(value):
    """Each (container, key) within a JSON or TOML value."""
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    return [slot for key in keys for slot in [(value, key), *slots(value[key])]]


class Edited(dict):
    """A failure shows the edit, and not the whole document."""

    def _repr_pretty_(self, printer, cycle):
        printer.text(self.edit)


@st.composite
def edits_of(draw, document, values):
    """The document with one value deleted, or replaced by a new one or by another of its own."""
    document = Edited(copy.deepcopy(document))
    rng, everywhere = draw(st.randoms(use_true_random=True)), slots(document)
    parent, key = rng.choice(everywhere)
    match rng.choice(["delete", "new", "number", "like", "like"]):
        case "delete":
            del parent[key]
        case "new":
            parent[key] = draw(values)
        case "number" if type(parent[key]) is int:
            parent[key] = draw(NUMBERS)
        case _:
            alike = [other[at] for other, at in everywhere if type(other[at]) is type(parent[key])]
            parent[key] = copy.deepcopy(rng.choice(alike))
    document.edit = f"{key!r} changed, leaving {str(parent)[:500]}"
    return document


@st.composite
def damaged(draw, data):
    """The bytes with a stretch replaced."""
    start = draw(st.integers(0, len(data)))
    return data[:start] + draw(st.binary(max_size=6)) + data[start + draw(st.integers(0, 40)) :]
