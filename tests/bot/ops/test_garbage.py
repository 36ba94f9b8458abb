"""The collector's settings under `turnpost run`."""

import gc
import itertools

from bot.ops import garbage


def freezes(monkeypatch, generation, pause):
    """After fifty collections that each take `pause`."""
    made, ticks = [], itertools.count(step=pause)
    monkeypatch.setattr(gc, "freeze", lambda: made.append(1))
    freezer = garbage.Freezer(lambda: next(ticks))
    for phase in ("start", "stop") * 50:
        freezer(phase, {"generation": generation})
    return len(made)


def test_only_a_few_long_full_collections_freeze_what_survives(monkeypatch):
    assert freezes(monkeypatch, 2, 0.1) == garbage.MOST_FREEZES
    assert freezes(monkeypatch, 2, 0.001) == freezes(monkeypatch, 1, 0.1) == 0


def test_the_collector_is_left_as_it_was_found():
    before = gc.get_threshold(), list(gc.callbacks)

    with garbage.short_pauses():
        assert gc.get_freeze_count() and gc.callbacks != before[1]

    assert (gc.get_threshold(), gc.callbacks) == before and not gc.get_freeze_count()
