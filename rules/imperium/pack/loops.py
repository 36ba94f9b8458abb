"""Finding effects that set each other off at no cost, such as a Signet Ring ability that uses itself."""

from collections.abc import Iterable, Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from rules.imperium.effects import Effects
from rules.imperium.pack.places import Place
from rules.imperium.vocabulary import GAINS

Gains = dict[tuple[str, str], str]
"""For a kind of place, and a word that is gained there at no cost: the first entry in which it is."""
Links = dict[tuple[str, str], tuple[str, str]]
"""For a kind of place, and another that it starts: the entry in which it does so, and the word."""

_RENEWED_BY = {
    "on.reach_two": {"lose_influence"},
    "on.alliance": {"lose_influence"},
    "track.bonus": {"lose_influence"},
    "on.draw_intrigue": {"trash_intrigue"},
    "on.discarded": {"draw"},
    "on.deploy": {"retreat", "retreat_any"},
    "on.troops_leave": {"deploy", "deploy_any"},
}
"""Starting one of these uses something up, so it loops only if it leads to a word that renews that."""


def loops(entries: Iterable[tuple[str, Place]]) -> Iterator[str]:
    """Each as "file: entry: cause". A place comes with the "file: entry" of its component."""
    started = {place for word in GAINS.values() for place in word.starts}
    shared: Gains = {}
    by_leader: dict[str, Gains] = {}
    for entry, place in entries:
        for kind in sorted(started & place.facts):
            # A player has one Leader, but can have any other components together.
            gains = by_leader.setdefault(entry, {}) if "leader" in place.facts else shared
            for word in _free_gains(place.effects):
                gains.setdefault((kind, word), f"{entry}.{place.entry}")
    found = (_loop(_links(shared | own)) for own in ({}, *by_leader.values()))
    yield from dict.fromkeys(filter(None, found))


def _links(gains: Gains) -> Links:
    runs_out = {kind for kind, words in _RENEWED_BY.items() if words.isdisjoint(_words_led_to(kind, gains))}
    links: Links = {}
    for (kind, word), entry in gains.items():
        for target in GAINS[word].starts:
            # A Scheme gives its Rival two spies back, so placing one does not spring it again.
            if target not in runs_out and (kind, target) != ("rival.scheme", "on.spy_placed"):
                links.setdefault((kind, target), (entry, word))
    return links


def _words_led_to(start: str, gains: Gains) -> set[str]:
    kinds, words = {start}, set[str]()
    while more := {word for kind, word in gains if kind in kinds} - words:
        words |= more
        kinds.update(target for word in more for target in GAINS[word].starts)
    return words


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
