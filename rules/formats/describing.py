"""Between a format and a set-up: what each says of the other."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from rules.core.formats import Format, FrozenMap
from rules.core.packs import BUILT_IN, Packs
from rules.core.setup import LobbyOption, Setup
from rules.core.text import listed, with_copies
from rules.core.views import Component
from rules.formats.limits import one_line
from rules.registry import engine

KIND_TITLES = {
    "imperium": "Imperium cards",
    "intrigue": "Intrigue cards",
    "conflict": "Conflict cards",
    "leader": "Leaders",
    "reserve": "Reserve cards",
    "starter": "Starting deck",
    "tleilaxu": "Tleilaxu cards",
    "tech": "Tech tiles",
    "contract": "Contracts",
    "skill": "Skills",
}
_NAMES_SHOWN = 2
_Tally = Counter[tuple[str, str]]
"""Copies by id and data folder, which tells two editions' namesakes apart."""


def usual_setup(format: Format, packs: Packs = BUILT_IN) -> Setup:
    """At the format's own table size, or else at the game's usual one."""
    game = engine(format.game)
    return game.settle(game.default_players if format.players is None else format.players, {}, packs, format)


def counts(setup: Setup) -> dict[str, int]:
    """The copies of each kind of component: the format's where it lists that kind, and else the box's."""
    copies: Counter[str] = Counter()
    for component in engine(setup.game).components(setup):
        copies[component.kind] += component.copies
    format = setup.format or Format(name="", game=setup.game)
    return {**copies, **{kind: _listed_copies(format, kind) for kind in format.components}}


def _listed_copies(format: Format, kind: str) -> int:
    return sum(copies for key, copies in format.components.get(kind, {}).items() if key not in format.banned)


def _changed_options(setup: Setup) -> list[LobbyOption]:
    offered = engine(setup.game).lobby_options(setup.players)
    return [option for option in offered if setup.options.get(option.name, option.default) != option.default]


def format_of(setup: Setup, name: str) -> Format:
    """A lobby as a format: its table size, the options that it changed, and its own format's lists."""
    earlier = setup.format or Format(name="", game=setup.game)
    options = {key: value for key, value in earlier.options.items() if key not in setup.options}
    options |= {option.name: setup.options[option.name] for option in _changed_options(setup)}
    return earlier.changed(name=one_line(name), players=setup.players, options=options)


def differences(setup: Setup, in_full: bool = False) -> Sequence[str]:
    """Short lines on how this game differs from the box. None holds users' text.

    `in_full` names every component that is added or left out, where they would otherwise be counted.
    """
    lines, switched_on = [], []
    for option in _changed_options(setup):
        value = setup.options[option.name]
        if value == "on":
            switched_on.append(re.sub("^The ", "the ", option.label))
        else:
            label = next((each.label for each in option.values if each.value == value), value)
            lines.append(f"{option.label}: {label}")
    if switched_on:
        lines.insert(0, f"With {listed(switched_on)}")
    if setup.format and (setup.format.components or setup.format.banned):
        lines += _list_differences(
            setup.format, setup.players, FrozenMap(setup.options), setup.packs, in_full
        )
    return lines


@lru_cache(maxsize=64)
def _list_differences(
    format: Format, players: int, options: FrozenMap[str], packs: Packs, in_full: bool
) -> Sequence[str]:
    """Against the boxes that the same options bring."""
    game = engine(format.game)
    setup = Setup(game=format.game, players=players, options=dict(options), packs=packs, format=format)
    boxed, chosen = game.components(setup.model_copy(update={"format": None})), game.components(setup)
    known = game.listable(setup.packs)
    names = {(each.id, each.pack): each.name for each in (*boxed, *chosen)}
    shared = Counter(full_id for full_id, _ in names)
    titles = {
        key: f"{name} ({key[1].title()})" if shared[key[0]] > 1 else name for key, name in names.items()
    }

    def some(tally: _Tally, change: str) -> str:
        if len(tally) <= _NAMES_SHOWN:
            return f"{listed(with_copies(titles[key], copies) for key, copies in tally.items())} {change}"
        # Many names have a comma in them.
        each = " · ".join(sorted(with_copies(titles[key], copies) for key, copies in tally.items()))
        return f"{tally.total()} {change}" + (f": {each}" if in_full else "")

    lines = [f"Banned: {listed(known[full_id].name for full_id in format.banned)}"] if format.banned else []
    for kind, title in KIND_TITLES.items():
        before, after = _tally(boxed, kind), _tally(chosen, kind)
        listed_ids = format.components.get(kind, {})
        listed_names = {known[full_id].name for full_id in listed_ids}
        # What comes with a Leader or a board is on no list.
        for key in [key for key in after if key[0] not in listed_ids and names[key] not in listed_names]:
            del before[key], after[key]
        changes = {"added": after - before, "left out": before - after}
        told = [some(tally, change) for change, tally in changes.items() if tally]
        total = _listed_copies(format, kind)
        if total > after.total():
            told.append(f"{total - after.total()} not used in this game")
        if kind in format.components and told:
            lines.append(f"{title}: {total} ({'; '.join(told)})")
    return lines


def _tally(components: Iterable[Component], kind: str) -> _Tally:
    return +Counter({(each.id, each.pack): each.copies for each in components if each.kind == kind})
