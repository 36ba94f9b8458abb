"""The things that a look-up can show: the entries and components of one scope."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rules.core.names import fold
from rules.core.setup import Setup
from rules.core.views import Component
from rules.reference.changes import Changes, files_in
from rules.reference.entries import BOT_FOLDER, Rule, glossary, rule_files
from rules.reference.scope import Scope
from rules.reference.symbols import ENTRY_PREFIX, symbols_of
from rules.registry import engine

AUTHORITIES = {
    "rulebook": "Rulebook",
    "faq": "Official FAQ",
    "designer": "The designer's ruling",
    "guide": "As guides to the game report it; not checked against the rulebook",
    "reading": "Turnpost's reading; no official rule settles it",
    "assumed": "Assumed by Turnpost; the printed rule is not known",
    "stand-in": "Stand-in; designed for Turnpost, as the printed rule is not known",
    "house": "A house format, not a printed rule",
    "picture": "A symbol on Turnpost's pictures; /key shows them all",
    "bot": "How Turnpost works, not a rule of the game",
}
MARKS = {
    "confirmed": "Confirmed",
    "single": "From a single source",
    "unconfirmed": "Unconfirmed; check it against your box",
    "stand-in": "Stand-in; wholly or partly designed for Turnpost, as the printed one is not known",
}


@dataclass(frozen=True, slots=True)
class Entry:
    id: str
    folder: str
    rule: Rule
    needs: tuple[str, ...] = ()
    """What must be in play besides its folder."""

    @property
    def key(self) -> str:
        return f"{self.folder}/{self.id}"

    @property
    def title(self) -> str:
        return self.rule.title

    @property
    def text(self) -> str:
        return self.rule.text

    @property
    def source(self) -> str:
        return AUTHORITIES[self.rule.authority]

    @property
    def symbol(self) -> str:
        """The id of the symbol that it explains, if it does."""
        return self.id.removeprefix(ENTRY_PREFIX) if self.rule.authority == "picture" else ""


@dataclass(frozen=True, slots=True)
class Card:
    """Any component, with a set-up in which it can be drawn."""

    component: Component
    setup: Setup
    rulings: tuple[Entry, ...] = ()
    drawn: bool = True
    is_later_version: bool = False
    """A module's version of a component, in a book that has the base game's as well."""

    @property
    def id(self) -> str:
        return self.component.id

    @property
    def key(self) -> str:
        return f"{self.folder}/{self.id}" if self.is_later_version else self.id

    @property
    def folder(self) -> str:
        return self.component.pack

    @property
    def title(self) -> str:
        return self.component.name

    @property
    def kind(self) -> str:
        kind = self.component.kind.replace("_", " ").replace("-", " ")
        return f"{kind} card" if self.id.startswith("card.") and "card" not in kind else kind

    @property
    def text(self) -> str:
        if self.component.lookup_text:
            return self.component.lookup_text
        cost, text = self.component.cost, self.component.text
        return text if cost is None or text.startswith("Cost") else f"Cost: {cost}. {text}"

    @property
    def source(self) -> str:
        return MARKS[self.component.mark]


Article = Entry | Card


def module_title(folder: str) -> str:
    """Empty for a base game."""
    return glossary(folder).title


def articles_in(scope: Scope) -> tuple[list[Entry], list[Card]]:
    cards = _cards(scope)
    changes = Changes.of(scope)
    entries = [
        replace(entry, rule=changes.rule(entry.id, entry.folder, entry.rule))
        for entry in _merged(list(_entries(scope, list(cards.values()))), scope.whole)
    ]
    entries += _symbol_entries(scope, list(cards.values()), {entry.id for entry in entries})

    namesakes: dict[str, list[Card]] = {}
    for card in cards.values():
        namesakes.setdefault(fold(card.title), []).append(card)
    for entry in sorted(entries, key=_generality):
        for name in entry.rule.about:
            for card in _meant(entry, namesakes.get(fold(name), [])):
                cards[card.key] = replace(card, rulings=(*cards[card.key].rulings, entry))
    return entries, list(cards.values())


def _cards(scope: Scope) -> dict[str, Card]:
    game_engine = engine(scope.game)
    folders = game_engine.folders_for(scope.setups[0].format)
    versions: dict[str, dict[str, Card]] = {}
    for setup in scope.setups:
        for component in game_engine.components(setup):
            versions.setdefault(component.id, {}).setdefault(component.pack, Card(component, setup))
    cards: dict[str, Card] = {}
    for by_folder in versions.values():
        first, *others = sorted(by_folder.values(), key=lambda card: folders.index(card.folder))
        later = [replace(card, is_later_version=True) for card in others if card.text != first.text]
        cards.update((card.key, card) for card in [first, *later])
    for setup in scope.setups:
        for piece in pieces_of(setup):
            cards.setdefault(piece.id, piece)
    return cards


def pieces_of(setup: Setup) -> list[Card]:
    """What players name at this table besides its components."""
    return [
        Card(Component(p.id, p.kind, p.name, 1, None, "confirmed", p.text, folder), setup, drawn=p.drawn)
        for folder, file in files_in(Scope.of_table(setup))
        for p in file.pieces
    ]


def _generality(entry: Entry) -> tuple[bool, int, int]:
    """A component's main ruling comes first: of the base game, on it alone, and the fullest."""
    return bool(module_title(entry.folder)), len(entry.rule.about), -len(entry.text)


def _meant(entry: Entry, namesakes: Sequence[Card]) -> Sequence[Card]:
    """A card, a Leader and a contract can share a name: a ruling is on that of its own box, or the first."""
    return [card for card in namesakes if card.folder == entry.folder] or namesakes[:1]


def _entries(scope: Scope, cards: Sequence[Card]) -> Iterator[Entry]:
    """In order of precedence."""
    in_play = scope.folders
    for folder, file in files_in(scope):
        yield from (Entry(key, folder, rule, file.needs) for key, rule in file.entries.items())
    for folder in engine(scope.game).folders_for(scope.setups[0].format):
        mixed_in = {fold(card.title) for card in cards if card.folder == folder}
        for file in rule_files(folder) if folder not in in_play else ():
            for key, rule in file.entries.items():
                lent = not mixed_in.isdisjoint(map(fold, rule.about))
                holds = not set(in_play).isdisjoint(file.also_in + (file.lent_to if lent else ()))
                # A format can mix in any box's components.
                if holds or (lent and any(setup.format for setup in scope.setups)):
                    yield Entry(key, folder, rule)
    # A game's own version of one of these overrides it, even in a book that keeps each module's version.
    own = {key for _, file in files_in(scope) for key in file.entries} if scope.whole else set()
    for file in rule_files(BOT_FOLDER):
        yield from (Entry(key, BOT_FOLDER, rule) for key, rule in file.entries.items() if key not in own)


def _symbol_entries(scope: Scope, cards: Sequence[Card], entry_ids: set[str]) -> list[Entry]:
    """A module, or in a format any box, whose components are mixed in brings its symbols too."""
    in_play, has_format = scope.folders, any(setup.format for setup in scope.setups)
    folders = {*in_play, *(card.folder for card in cards if has_format or module_title(card.folder))}
    return [
        Entry(
            ENTRY_PREFIX + key,
            next((folder for folder in symbol.used_with if folder in in_play), scope.game),
            symbol.as_rule(entry_ids),
        )
        for key, symbol in symbols_of(scope.game).items()
        if symbol.is_used_with(folders)
    ]


def _merged(entries: Sequence[Entry], whole: bool) -> list[Entry]:
    """An entry takes over the phrasings of those that it overrides, as it now answers their questions."""
    if whole:
        # Each module's version stays, beside the base game's; within a module, the most general one.
        latest = {entry.key: entry for entry in entries}
        return sorted(latest.values(), key=lambda entry: bool(module_title(entry.folder)))
    kept: dict[str, Entry] = {}
    for entry in entries:
        winner = kept.setdefault(entry.id, entry)
        if winner is not entry:
            words = tuple(dict.fromkeys([*winner.rule.words, entry.title, *entry.rule.words]))
            kept[entry.id] = replace(winner, rule=winner.rule.model_copy(update={"words": words}))
    return list(kept.values())
