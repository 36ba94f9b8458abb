"""Checking an owner's pack: every word is known, every key that it names exists, and the counts add up."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any

from rules.core.packs import BUILT_IN, PackReader, Packs
from rules.imperium import factory  # noqa: F401 (installs every word)
from rules.imperium.effects import Effect, Words, effects_in
from rules.imperium.modules import NAMES
from rules.imperium.pack import schema
from rules.imperium.pack.catalog import component_paths, pack_files
from rules.imperium.text.card_text import RIVAL_MOMENTS
from rules.imperium.vocabulary import CONDITIONS, COSTS, COUNTS, GAINS, TRAITS, TRIGGERS

Known = Mapping[str, set[str]]
_EMPTY = "cannot be empty"


@lru_cache(maxsize=8)
def check(packs: Packs) -> None:
    """Raise `PackError` with every problem of every file."""
    reader = PackReader(packs)
    files = {path: file for path in component_paths() if (file := reader.read(path, schema.PackFile))}
    reader.add(problems(files))
    reader.raise_problems()


def problems(files: Mapping[str, schema.PackFile]) -> Iterator[str]:
    """Each as "file: entry: cause", for files that are each of the right shape."""
    return (finding for finding in _findings(files) if not finding.endswith(_EMPTY))


def empty_names(files: Mapping[str, schema.PackFile]) -> list[str]:
    """These are only flaws, because saved games hold packs that have them."""
    return [finding for finding in _findings(files) if finding.endswith(_EMPTY)]


def _findings(files: Mapping[str, schema.PackFile]) -> Iterator[str]:
    built_in = pack_files(BUILT_IN)
    everything = [*files.values(), *built_in.values()]
    known = {
        section: {key for file in everything for key in getattr(file, section)} for section in schema.KINDS
    }
    for path, file in files.items():
        yield from (f"{path}: {problem}" for problem in _file_problems(file, built_in[path], known))


def _unknown(what: str, names: Iterable[str], known: Any) -> Iterator[str]:
    for name in names:
        if name not in known:
            yield f"unknown {what} '{name}'" if name else f"the {what}'s name {_EMPTY}"


def _if_given(name: str) -> list[str]:
    return [name] if name else []


def _file_problems(file: schema.PackFile, original: schema.PackFile, known: Known) -> Iterator[str]:
    yield from (f"used_with: {problem}" for problem in _unknown("module", file.used_with, NAMES))
    yield from (f"totals: {problem}" for problem in _unknown("section", file.totals, schema.KINDS))
    if set(file.covers) != set(original.covers):
        yield "covers: this list cannot be changed"
    for section in schema.KINDS:
        pieces: dict[str, schema.Piece] = getattr(file, section)
        total = sum(piece.copies for piece in pieces.values())
        if file.totals.get(section, total) != total:
            yield f"{section}: wrong count: {total} copies, but totals says {file.totals[section]}"
        for key in getattr(original, section).keys() - pieces.keys():
            yield f"{section}.{key}: missing; an entry can be corrected, but not renamed or taken out"
        for key, piece in pieces.items():
            yield from (f"{section}.{key}: {problem}" for problem in _piece_problems(piece, known))
    for key, rule in original.rules.items():
        if rule.steps and key in file.rules and not file.rules[key].steps:
            yield f"rules.{key}: a track needs its steps"
    for level in (1, 2, 3):
        had, has = (sum(card.level == level for card in pack.conflicts.values()) for pack in (original, file))
        if has < min(had, {1: 1, 2: 5, 3: 4}[level]):
            yield f"conflicts: wrong count: only {has} of level {level}, too few for a Conflict deck"


def _piece_problems(piece: schema.Piece, known: Known) -> Iterator[str]:
    yield from _unknown("module", piece.needs + piece.unless, NAMES)
    yield from _unknown("trigger", piece.on, TRIGGERS)
    yield from _unknown("trait", piece.traits, TRAITS)
    for effect in effects_in(piece):
        yield from _effect_problems(effect)
    match piece:
        case schema.Space():
            yield from _unknown("condition", _names(piece.open_when), CONDITIONS)
            prices = [
                name for e in (*piece.offers, *filter(None, [piece.other_cost])) for name in _names(e.pay)
            ]
            yield from _unknown("resource", prices, schema.RESOURCES)
        case schema.Post():
            yield from _unknown("space", piece.spaces, known["spaces"])
        case schema.Conflict():
            yield from _unknown("space", _if_given(piece.location), known["spaces"])
        case schema.Contract():
            yield from _unknown("space", _if_given(piece.space), known["spaces"])
            yield from _unknown("condition", _names(piece.take_when), CONDITIONS)
        case schema.Rule():
            yield from _unknown("space", piece.sardaukar_at, known["spaces"])
            yield from _track_problems(piece)
        case schema.Card():
            yield from _unknown("condition", _names(piece.icons_when), CONDITIONS)
            if (piece.pile in (schema.TLEILAXU, schema.TLEILAXU_ROW)) != (piece.specimens is not None):
                yield "a Tleilaxu card needs a cost in specimens, and no other card has one"
            if piece.specimens is not None and piece.cost is not None:
                yield "a card with a cost in specimens has none in persuasion"
            if piece.pile == schema.TLEILAXU_ROW and not piece.specimens:
                yield "a card that stays in the Tleilaxu Row must cost a specimen or more"
            yield from _unknown("pile", [piece.pile], {*schema.COMMON_PILES, *known["leaders"]})
            if piece.pile == "imperium" and piece.cost is None:
                yield "an Imperium card needs a cost"
        case schema.Leader():
            yield from _unknown("card", piece.without, known["cards"])
            yield from _unknown("Leader", _if_given(piece.flips_to), known["leaders"])
            yield from _unknown(
                "step", [key for step in piece.training.values() for key in step.next], piece.training
            )
        case schema.Tile():
            yield from _unknown("cost", _names(piece.pay), COSTS)
            yield from _unknown("moment", piece.rival or (), RIVAL_MOMENTS)
        case schema.HagalCard():
            yield from _unknown("space", [to.space for to in piece.to], known["spaces"])
            yield from _unknown("post", piece.posts, known["posts"])
            yield from _unknown(
                "condition", [name for to in piece.to for name in _names(to.when)], CONDITIONS
            )


def _track_problems(rule: schema.Rule) -> Iterator[str]:
    keys = list(rule.steps)
    if keys and keys[0] != "start":
        yield "steps: the first must be 'start'"
    for place, (key, step) in enumerate(rule.steps.items()):
        if len(step.next) > 2 or not set(step.next) <= set(keys[place + 1 :]):
            yield f"steps.{key}: next can name only one or two of the steps that are listed after it"


def _names(words: Words) -> list[str]:
    return [name for name, _ in words]


def _effect_problems(effect: Effect) -> Iterator[str]:
    yield from _unknown("condition", _names(effect.when), CONDITIONS)
    yield from _unknown("cost", _names(effect.pay), COSTS)
    yield from _unknown("effect", _names(effect.gain), GAINS)
    yield from _unknown("count", _if_given(effect.per), COUNTS)
    tags = [branch.tag for branch in effect.choose]
    if len(set(tags)) < len(tags):
        yield "two branches of a choice begin with the same gain and cost; put another word first in one"
    if effect.choose and len(tags) <= effect.picks:
        yield f"a choice of {effect.picks} needs more than {len(tags)} branches"
