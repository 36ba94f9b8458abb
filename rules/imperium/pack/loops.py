"""Finding effects that set each other off at no cost, such as a Signet Ring ability that uses itself."""

from collections.abc import Iterable, Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from rules.imperium.effects import Effects
from rules.imperium.pack.places import Place
from rules.imperium.vocabulary import GAINS

Links = dict[tuple[str, str], tuple[str, str]]
"""For a kind of place, and another that it starts: the entry in which it does so, and the word."""


def loops(entries: Iterable[tuple[str, Place]]) -> Iterator[str]:
    """Each as "file: entry: cause". A place comes with the "file: entry" of its component."""
    started = {place for word in GAINS.values() for place in word.starts}
    shared: Links = {}
    by_leader: dict[str, Links] = {}
    for entry, place in entries:
        for kind in sorted(started & place.facts):
            # A player has one Leader, but can have any other components together.
            links = by_leader.setdefault(entry, {}) if "leader" in place.facts else shared
            for word in _free_gains(place.effects):
                for target in GAINS[word].starts:
                    links.setdefault((kind, target), (f"{entry}.{place.entry}", word))
    found = (_loop(shared | own) for own in ({}, *by_leader.values()))
    yield from dict.fromkeys(filter(None, found))


def _free_gains(effects: Effects) -> Iterator[str]:
    for effect in effects:
        if not effect.pay:
            yield from (name for name, _ in effect.gain)
            yield from _free_gains(effect.choose + effect.then)


def _loop(links: Links) -> str:
    sorter: TopologicalSorter[str] = TopologicalSorter()
    for start, end in links:
        sorter.add(end, start)
    try:
        sorter.prepare()
    except CycleError as error:
        (entry, word), *others = (links[link] for link in pairwise(error.args[1]))
        through = "".join(f", through '{name}' in {other}" for other, name in others)
        return f"{entry}: endless loop: '{word}' sets this effect off again{through}"
    return ""
