"""The components of one set-up, gathered from the packs and indexed for play."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

from rules.core.formats import FrozenMap
from rules.core.packs import Packs, built_in_paths
from rules.core.setup import Setup
from rules.imperium.card_rules import CardRules
from rules.imperium.effects import Effects, Words, effects_in
from rules.imperium.lists.collection import Collection, collect
from rules.imperium.lists.selection import Lists, Selection
from rules.imperium.module import Hooks, Module
from rules.imperium.pack import schema

SPICE_MUST_FLOW = "the-spice-must-flow"
_NO_LISTS: Lists = FrozenMap({})


@cache
def _modules() -> tuple[Module, ...]:
    # Imported late, because the modules' own rules import this file.
    from rules.imperium.modules import MODULES

    return MODULES


def __getattr__(name: str) -> tuple[str, ...]:
    """Old names, kept for programs written against a release."""
    if name == "FOLDERS":
        return tuple(module.name for module in _modules())
    if name == "SWITCHES":
        return tuple(switch for module in _modules() for switch in module.switches)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def modules_of(setup: Setup) -> frozenset[str]:
    """The names from `modules.NAMES` that this set-up turns on."""
    names = {setup.game}
    for module in _modules():
        names.update(filter(setup.on, module.switches))
        if module.turns_on:
            names.update(module.turns_on(setup))
    return frozenset(names)


def component_paths() -> list[str]:
    """Every pack file but `layout.toml`, which is for the pictures."""
    return [
        path
        for module in _modules()
        for path in built_in_paths(module.name)
        if not path.endswith("/layout.toml")
    ]


@lru_cache(maxsize=8)
def pack_files(packs: Packs) -> dict[str, schema.PackFile]:
    return {path: packs.read(path, schema.PackFile) for path in component_paths()}


@lru_cache(maxsize=8)
def collection_for(edition: str, packs: Packs) -> Collection:
    return collect(pack_files(packs), edition)


class Terms(NamedTuple):
    """What can keep an Agent from an empty space."""

    commander: str | None
    open_when: Words
    needs_influence: bool
    has_price: bool


class Catalog:
    """Components by kind and key. Read-only, and shared by games with the same modules, packs and lists."""

    def __init__(
        self,
        modules: frozenset[str],
        packs: Packs,
        lists: Lists = _NO_LISTS,
        banned: tuple[str, ...] = (),
    ) -> None:
        self.modules = modules
        self.pieces: dict[str, schema.Piece] = {}
        """By full id."""
        self.pack_of: dict[str, str] = {}
        files = pack_files(packs)
        used = [file for file in files.values() if not modules.isdisjoint(file.used_with)]
        covered = {full_id for file in used for full_id in file.covers}
        for path, file in files.items():
            for full_id, piece in self._in_play(file):
                if full_id not in covered:
                    self.pieces[full_id] = piece
                    self.pack_of[full_id] = path.split("/")[0]
        self.listed = frozenset(full_id for copies in lists.values() for full_id in copies)
        """The full ids on a format's lists."""
        if lists or banned:
            self._follow(lists, banned, packs)
        self.lenders = frozenset(self.pack_of.values()) if lists else frozenset()
        """In a game with lists, every folder that has a component in play, with or without its board."""

        self.spaces: dict[str, schema.Space] = self._section("space")
        self.posts: dict[str, schema.Post] = self._section("post")
        self.tracks: dict[str, schema.Track] = self._section("track")
        self.rules: dict[str, schema.Rule] = self._section("rule")
        self.cards: dict[str, schema.Card] = self._section("card")
        self.intrigue: dict[str, schema.Intrigue] = self._section("intrigue")
        self.conflicts: dict[str, schema.Conflict] = self._section("conflict")
        self.objectives: dict[str, schema.Objective] = self._section("objective")
        self.leaders: dict[str, schema.Leader] = self._section("leader")
        self.contracts: dict[str, schema.Contract] = self._section("contract")
        self.skills: dict[str, schema.Piece] = self._section("skill")
        self.tech: dict[str, schema.Tile] = self._section("tech")
        self.navigation: dict[str, schema.Navigation] = self._section("navigation")
        self.rivals: dict[str, schema.Rival] = self._section("rival")
        self.hagal: dict[str, schema.HagalCard] = self._section("hagal")

        self._copies = {
            kind: [key for key, piece in self._section(kind).items() for _ in range(piece.copies)]
            for kind in schema.KINDS.values()
        }
        self._piles: dict[str, list[str]] = {}
        for key in self._copies["card"]:
            self._piles.setdefault(self.cards[key].pile, []).append(key)
        self.costs = {key: card.cost for key, card in self.cards.items()}
        """Each card's printed cost. A pydantic record's fields are slow to read."""
        self.openers = frozenset(key for key, card in self.cards.items() if card.opening)
        self.teams = "six-player" in modules
        """Whether this is the six-player team game."""
        self.spaces_by_icon = {
            icon: tuple(key for key, space in self.spaces.items() if space.icon == icon)
            for icon in schema.ICON_NAMES
        }
        self.terms = {
            key: Terms(
                space.commander, space.open_when, bool(space.influence), bool(space.cost or space.offers)
            )
            for key, space in self.spaces.items()
        }
        self.unrestricted = frozenset(key for key, terms in self.terms.items() if not any(terms))
        """The spaces that have no price and no requirement."""
        self.printed_reach = {
            key: frozenset(
                space for icon in card.icons if icon != "spy" for space in self.spaces_by_icon[icon]
            )
            for key, card in self.cards.items()
        }
        """By card: the spaces that its printed icons reach without a spy."""
        self.choices_at = {
            key: tuple(effect for effect in space.effects if effect.is_plain_choice and not effect.when)
            for key, space in self.spaces.items()
        }
        """By space: the choices that every visitor has."""
        self.posts_at = {
            space: tuple(key for key, post in self.posts.items() if space in post.spaces)
            for space in self.spaces
        }
        self.plot_lines = {key: card.plot + card.on.get("reveal", ()) for key, card in self.intrigue.items()}
        """By Intrigue card: what playing it in one's own turn can do."""
        self.all_plot_lines = tuple(line for key in self._copies["intrigue"] for line in self.plot_lines[key])
        self.playable_at = {
            timing: frozenset(
                key
                for key, card in self.intrigue.items()
                if getattr(card, timing) or (timing == "plot" and (card.on or card.traits))
            )
            for timing in ("plot", "combat", "victory", "endgame", "casualties")
        }
        """By timing: the Intrigue cards that have it."""
        self._plot_counts: dict[tuple[str, ...], int] = {}
        self.all_plot_words = frozenset(word for line in self.all_plot_lines for word in line.words)
        self.triggers: dict[str, dict[str, Effects]] = defaultdict(dict)
        """By trigger: the full id of each piece that reacts to it, with its effects."""
        self.traits: dict[str, dict[str, int]] = defaultdict(dict)
        """By trait: the full id of each piece that has it, with its amount."""
        for full_id, piece in self.pieces.items():
            for trigger, effects in piece.on.items():
                self.triggers[trigger][full_id] = effects
            for trait, amount in piece.traits.items():
                self.traits[trait][full_id] = amount
        self.hooks = Hooks(_modules(), self)
        words = {*self.traits, *(name for effect in effects_in(self.pieces) for name, _ in effect.gain)}
        self.card_rules = CardRules(
            [
                rule
                for module in _modules()
                for rule in module.card_rules
                if (rule.word in words if rule.word else module in self.hooks.present)
            ],
            self.traits,
        )

    def name(self, full_id: str) -> str:
        return self.pieces[full_id].name

    def pile(self, pile: str) -> list[str]:
        """The keys of a pile's cards, once for each copy."""
        return list(self._piles.get(pile, ()))

    def copies(self, kind: str) -> list[str]:
        """The keys of all components of this kind, once for each copy."""
        return list(self._copies[kind])

    def lines_with(self, words: tuple[str, ...], lines: Effects) -> int:
        """How many of these lines use any of these words. The answer is kept for `all_plot_lines`."""
        if lines is self.all_plot_lines and words in self._plot_counts:
            return self._plot_counts[words]
        count = sum([not line.words.isdisjoint(words) for line in lines])
        if lines is self.all_plot_lines:
            self._plot_counts[words] = count
        return count

    def battle_icon(self, full_id: str) -> str:
        """The battle icon of a won Conflict card or an Objective, or empty."""
        return getattr(self.pieces[full_id], "icon", None) or ""

    def _follow(self, lists: Lists, banned: tuple[str, ...], packs: Packs) -> None:
        collection = collection_for("uprising" if "uprising" in self.modules else "imperium", packs)
        boxed = {full_id: (piece, self.pack_of[full_id]) for full_id, piece in self.pieces.items()}
        chosen = Selection(boxed, self.modules, pack_files(packs), collection).follow(lists, banned)
        self.pieces = {full_id: piece for full_id, (piece, _) in chosen.items()}
        self.pack_of = {full_id: folder for full_id, (_, folder) in chosen.items()}

    def _in_play(self, file: schema.PackFile) -> Iterator[tuple[str, schema.Piece]]:
        if self.modules.isdisjoint(file.used_with):
            return
        for section, kind in schema.KINDS.items():
            for key, piece in getattr(file, section).items():
                if self.modules.issuperset(piece.needs) and self.modules.isdisjoint(piece.unless):
                    yield f"{kind}.{key}", piece

    def _section(self, kind: str) -> dict[str, Any]:
        prefix = f"{kind}."
        return {
            key.removeprefix(prefix): piece for key, piece in self.pieces.items() if key.startswith(prefix)
        }


@lru_cache(maxsize=64)
def _catalog(modules: frozenset[str], packs: Packs) -> Catalog:
    return Catalog(modules, packs)


@lru_cache(maxsize=64)
def _catalog_of_format(
    modules: frozenset[str], packs: Packs, lists: Lists, banned: tuple[str, ...]
) -> Catalog:
    return Catalog(modules, packs, lists, banned)


def catalog_for(setup: Setup) -> Catalog:
    format = setup.format
    if format and (format.components or format.banned):
        return _catalog_of_format(modules_of(setup), setup.packs, format.components, format.banned)
    return _catalog(modules_of(setup), setup.packs)
