"""Between a format and a set-up: what each says of the other."""

from collections import Counter
from collections.abc import Iterable, Sequence

from rules.core.errors import SetupError
from rules.core.formats import Format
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
    """At the format's own table size; else at the game's usual one, or the nearest that it suits."""
    game = engine(format.game)
    if format.players is not None:
        return game.settle(format.players, {}, packs, format)
    refusals = []
    for players in sorted(game.player_counts, key=lambda count: abs(count - game.default_players)):
        try:
            return game.settle(players, {}, packs, format)
        except SetupError as error:
            refusals.append(error)
    raise refusals[0]


def counts(setup: Setup) -> dict[str, int]:
    """The copies of each kind of component: the format's where it lists that kind, and else the box's."""
    copies: Counter[str] = Counter()
    for component in engine(setup.game).components(setup):
        copies[component.kind] += component.copies
    format = setup.format or Format(name="", game=setup.game)
    for kind, listed_copies in format.components.items():
        copies[kind] = sum(
            number for full_id, number in listed_copies.items() if full_id not in format.banned
        )
    return dict(copies)


def _changed_options(setup: Setup) -> list[LobbyOption]:
    offered = engine(setup.game).lobby_options(setup.players)
    return [option for option in offered if setup.options.get(option.name, option.default) != option.default]


def format_of(setup: Setup, name: str) -> Format:
    """A lobby as a format: its table size, the options that it changed, and its own format's lists."""
    earlier = setup.format or Format(name="", game=setup.game)
    options = {key: value for key, value in earlier.options.items() if key not in setup.options}
    options |= {option.name: setup.options[option.name] for option in _changed_options(setup)}
    return earlier.changed(name=one_line(name), players=setup.players, options=options)


def differences(setup: Setup) -> Sequence[str]:
    """Short lines on how this game differs from the box. None holds users' text."""
    lines, switched_on = [], []
    for option in _changed_options(setup):
        value = setup.options[option.name]
        if value == "on":
            switched_on.append(option.label)
        else:
            label = next((each.label for each in option.values if each.value == value), value)
            lines.append(f"{option.label}: {label}")
    if switched_on:
        lines.insert(0, f"With {listed(switched_on)}")
    return [*lines, *_list_differences(setup, setup.format)] if setup.format else lines


def _list_differences(setup: Setup, format: Format) -> list[str]:
    """Against the boxes that the same options bring."""
    if not (format.components or format.banned):
        return []
    game = engine(setup.game)
    boxed, chosen = game.components(setup.model_copy(update={"format": None})), game.components(setup)
    known = game.listable(setup.packs)
    names = {(each.id, each.pack): each.name for each in (*boxed, *chosen)}

    def some(tally: _Tally) -> str:
        if len(tally) > _NAMES_SHOWN:
            return str(tally.total())
        return listed(with_copies(names[key], copies) for key, copies in tally.items())

    lines = []
    for kind, title in KIND_TITLES.items():
        before, after = _tally(boxed, kind), _tally(chosen, kind)
        listed_ids = format.components.get(kind, {})
        listed_names = {known[full_id].name for full_id in listed_ids}
        # What comes with a Leader or a board is on no list.
        for key in [key for key in after if key[0] not in listed_ids and names[key] not in listed_names]:
            del before[key], after[key]
        changes = {"added": after - before, "left out": before - after}
        if kind in format.components and before != after:
            told = "; ".join(f"{some(tally)} {change}" for change, tally in changes.items() if tally)
            lines.append(f"{title}: {after.total()} ({told})")
    if format.banned:
        lines.append(f"Banned: {listed(known[full_id].name for full_id in format.banned)}")
    return lines


def _tally(components: Iterable[Component], kind: str) -> _Tally:
    return +Counter({(each.id, each.pack): each.copies for each in components if each.kind == kind})
