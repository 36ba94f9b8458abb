"""Fitting a format's lists to a game: the boards that they bring in, and whether they can be played."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from rules.core.errors import SetupError
from rules.core.formats import Fitting, Format
from rules.core.packs import Packs
from rules.core.setup import Setup
from rules.core.text import listed
from rules.imperium.base.setup import ROW_SIZE
from rules.imperium.lists import collection as boxes
from rules.imperium.lists import needs
from rules.imperium.lists.collection import Item, is_starting_contract, lists_all_starting_contracts
from rules.imperium.lists.needs import Need, needs_of
from rules.imperium.lists.selection import SPICE_MUST_FLOW
from rules.imperium.pack import schema
from rules.imperium.pack.catalog import Catalog, catalog_for, collection_for, modules_of, pack_files
from rules.imperium.sets import sardaukar, tech
from rules.imperium.sets.immortality import tleilaxu_row

HAND = 5
LARGEST_STARTING_DECK = 30
_FEWEST = {
    "imperium": (ROW_SIZE, "Imperium card", "to fill the Row"),
    "intrigue": (5, "Intrigue card", "for a deck"),
    "starter": (HAND, "starting card", "for a hand"),
    "tleilaxu": (tleilaxu_row.ROW_SIZE, "Tleilaxu card", "to fill their Row"),
    "tech": (tech.STACKS, "Tech tile", "for the stacks"),
    "skill": (sardaukar.SKILLS_ON_OFFER, "Skill", "to be on offer"),
    "contract": (2, "contract", "to be on offer"),
}
_ONE_OF_EACH = ("conflict", "leader", "tech")
_SWITCHES = {
    needs.CHOAM: "choam",
    needs.SARDAUKAR: "bloodlines",
    needs.IX: "ix",
    needs.IMMORTALITY: "immortality",
}
_NAMES_SHOWN = 4


def _in_use(format: Format, packs: Packs) -> list[Item]:
    collection = collection_for(format.game, packs)
    ids = [key for listed_ids in format.components.values() for key in listed_ids if key not in format.banned]
    as_boxed = lists_all_starting_contracts(collection, format.components.get("contract", {}))
    return [collection[key] for key in ids if not (as_boxed and is_starting_contract(collection[key].piece))]


@lru_cache(maxsize=8)
def _needs_by_id(game: str, packs: Packs) -> dict[str, list[Need]]:
    return {
        key: needs_of(item.listable.kind, item.piece) for key, item in collection_for(game, packs).items()
    }


def needs_in(format: Format, packs: Packs) -> dict[Need, list[Item]]:
    """Each need of the listed components, with those that have it."""
    found: dict[Need, list[Item]] = {}
    needs_by_id = _needs_by_id(format.game, packs)
    for item in _in_use(format, packs):
        for need in needs_by_id[item.listable.id]:
            found.setdefault(need, []).append(item)
    return found


def _some_names(items: Sequence[Item], most: int = _NAMES_SHOWN) -> str:
    """Cards first: a contract or a Skill says least about why its module is needed."""
    names = [item.piece.name for item in sorted(items, key=lambda item: item.listable.kind in needs.BY_KIND)]
    if len(names) > most + 1:
        names[most:] = [f"{len(names) - most} more"]
    return listed(names)


def _needs_text(need: Need, items: Sequence[Item], most: int = _NAMES_SHOWN) -> str:
    return f"{_some_names(items, most)} {'needs' if len(items) == 1 else 'need'} {need.title}"


def fit(format: Format, packs: Packs) -> Fitting:
    options, notes = dict(format.options), []

    def bring_in(switches: Sequence[str], title: str, items: Sequence[Item]) -> None:
        if not any(options.get(switch) == "off" for switch in switches):
            options.update(dict.fromkeys(switches, "on"))
            notes.append(f"Brought in {title}, for {_some_names(items)}.")

    found = needs_in(format, packs)
    for need, switch in _SWITCHES.items():
        is_offered = format.game == "uprising" or need != needs.CHOAM
        if need in found and is_offered and options.get(switch) != "on":
            bring_in([switch], need.title, found[need])
    if needs.TILES in found and "on" not in (options.get("ix"), options.get("tech")):
        if all(item.listable.box == boxes.IX for item in found[needs.TILES]):
            bring_in(["ix"], needs.IX.title, found[needs.TILES])
        else:
            title = "the Ixian Embassy" + ("" if options.get("bloodlines") == "on" else " with Bloodlines")
            bring_in(["bloodlines", "tech"], title, found[needs.TILES])
    added = {name: value for name, value in options.items() if name not in format.options}
    return Fitting(added, (*notes, *_notes(format, packs, options.get("ix") == "on")))


def _notes(format: Format, packs: Packs, has_ix: bool) -> Iterator[str]:
    items, collection = _in_use(format, packs), collection_for(format.game, packs)
    spaces = pack_files(packs)[f"{format.game}/board.toml"].spaces
    for item in items:
        if isinstance(item.piece, schema.Conflict) and item.piece.location not in ("", *spaces):
            yield f"{item.piece.name} gives no control, as its place is not on this board."
    if in_pile := [item for item in items if is_starting_contract(item.piece)]:
        yield (
            "Only some of the contracts for Rise of Ix are listed, so they are shuffled into the pile "
            f"and none is dealt at set-up: {_some_names(in_pile)}."
        )
    elif not has_ix and lists_all_starting_contracts(collection, format.components.get("contract", {})):
        yield (
            "All ten contracts for Rise of Ix are listed, as the box comes. "
            "They are dealt only in a game with Rise of Ix, which nothing else here needs."
        )


def check(setup: Setup, format: Format) -> None:
    """Raise `SetupError` with the reason if the format's lists cannot be played in this set-up."""
    problems = [*_unmet_needs(setup, format), *_list_problems(format, setup.packs)]
    problems = problems or list(_missing_conflicts(setup, catalog_for(setup)))
    if problems:
        raise SetupError(" ".join(problems))


def _unmet_needs(setup: Setup, format: Format) -> Iterator[str]:
    modules = modules_of(setup)
    for need, items in needs_in(format, setup.packs).items():
        if not modules.isdisjoint(need.modules):
            continue
        them = "it" if len(items) == 1 else "them"
        if need == needs.ORIGINAL_BOARD:
            yield f"{_needs_text(need, items, len(items))}, for the Mentat: take {them} off the list."
        elif need == needs.UPRISING_BOARD or (need == needs.CHOAM and setup.game != "uprising"):
            yield f"{_needs_text(need, items, len(items))}: play Uprising, or take {them} off the list."
        else:
            switches = listed((f"'{name}'" for name in need.modules), "or")
            yield f"In this format, {_needs_text(need, items)}: {switches} must be on."


def _list_problems(format: Format, packs: Packs) -> Iterator[str]:
    collection, lists = collection_for(format.game, packs), format.components
    totals = Counter[str]()
    for item in _in_use(format, packs):
        copies = lists[item.listable.kind][item.listable.id]
        totals[item.listable.kind] += copies
        if copies > 1 and item.listable.kind in _ONE_OF_EACH:
            yield f"{item.piece.name} is listed {copies} times, but a game can have it only once."
    for kind, (fewest, noun, purpose) in _FEWEST.items():
        if kind in lists and totals[kind] < fewest:
            yield f"Too few {noun}s: it lists {totals[kind]}, and {fewest} are needed {purpose}."
    if totals["starter"] > LARGEST_STARTING_DECK:
        yield f"A starting deck has at most {LARGEST_STARTING_DECK} cards, not {totals['starter']}."
    piles = sum(collection[key].own_id == SPICE_MUST_FLOW for key in lists.get("reserve", ()))
    if "reserve" in lists and piles != 1:
        yield f"The Reserve needs exactly one edition's The Spice Must Flow, and it lists {piles}."


def _missing_conflicts(setup: Setup, catalog: Catalog) -> Iterator[str]:
    has = Counter[int](conflict.level for conflict in catalog.conflicts.values())
    for level, needed in sorted(Counter(catalog.hooks.conflict_levels).items()):
        if has[level] < needed:
            game = "Epic Game Mode" if setup.on("epic") else "the deck"
            numeral = "I" * level
            yield f"Too few Conflicts of level {numeral}: it has {has[level]}, and {game} needs {needed}."
