"""The files in each `data/<folder>/reference`: entries, a glossary and the pages of a tutorial."""

from collections.abc import Iterator
from functools import cache
from importlib import resources
from typing import Literal

from pydantic import Field

from rules.core.packs import BUILT_IN, Entry
from rules.core.setup import Setup

Authority = Literal[
    "rulebook", "faq", "designer", "guide", "reading", "assumed", "stand-in", "house", "picture", "bot"
]
GLOSSARY = "glossary.toml"
PHRASINGS = "phrasings.toml"
TUTORIAL = "learn.toml"
BOT_FOLDER = "bot"
"""Has the entries on the bot itself, which hold in every game."""


class Rule(Entry):
    title: str = Field(min_length=1, max_length=100)
    text: str = Field(min_length=1)
    words: tuple[str, ...] = ()
    """What players call it, and ways in which they ask."""
    related: tuple[str, ...] = ()
    authority: Authority
    about: tuple[str, ...] = ()
    """The names of the components on which it is a ruling."""


class Piece(Entry):
    """Something that players name but that is no component: a track, a token, or a covered space."""

    id: str
    """As `Game.why_not` takes it."""
    name: str
    kind: str
    text: str
    drawn: bool = False
    """Whether `render.component` has a picture of it."""


class RuleFile(Entry):
    also_in: tuple[str, ...] = ()
    """Other folders in which these entries hold, unless that folder has the same id."""
    lent_to: tuple[str, ...] = ()
    """As `also_in`, but each entry holds only while a component that it is about is mixed in."""
    needs: tuple[str, ...] = ()
    """Other folders that must be in play, or variants that must be on."""
    unless: tuple[str, ...] = ()
    replace: dict[str, str] = Field(default_factory=dict)
    """Wording of other folders that is untrue at such a table, and what is true instead."""
    add: dict[str, str] = Field(default_factory=dict)
    """By an entry's id, a sentence that it gains at such a table."""
    pieces: tuple[Piece, ...] = ()
    entries: dict[str, Rule] = Field(default_factory=dict)


class Mode(Entry):
    """A way to play that has entries of its own. It is being played if the players and options agree."""

    players: tuple[int, ...] = ()
    options: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    cues: tuple[str, ...] = Field(min_length=1)
    """Words by which a question shows that it is about this mode."""
    entries: tuple[str, ...]

    def is_played(self, setup: Setup) -> bool:
        options_agree = all(setup.options.get(name) in values for name, values in self.options.items())
        return options_agree and (not self.players or setup.players in self.players)


class Glossary(Entry):
    title: str = ""
    """What players call the module."""
    cues: tuple[str, ...] = ()
    """Words by which a question shows that it is about this module."""
    subjects: tuple[str, ...] = ()
    """Things that only this module has. Its entries on one rank higher for a question that names it."""
    same: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    """A word of the entries, and slang that means exactly that."""
    near: tuple[tuple[str, ...], ...] = ()
    """Groups of words that may stand for one another."""
    modes: tuple[Mode, ...] = ()


class _PhrasingFile(Entry):
    phrasings: dict[str, str]
    """By an entry's id, one a line."""


class Page(Entry):
    title: str
    text: str
    picture: str = ""
    """A subject of `render`, drawn from a sample game, or `card:<component name>`."""


class Tutorial(Entry):
    options: dict[str, str] = Field(default_factory=dict)
    """Those of the sample game."""
    pages: tuple[Page, ...]


@cache
def rule_files(folder: str) -> tuple[RuleFile, ...]:
    """The more folders a file needs, the earlier it comes, and so overrides the others."""
    names = sorted(set(_names(folder)) - {GLOSSARY, PHRASINGS, TUTORIAL})
    files = [BUILT_IN.read(f"{folder}/reference/{name}", RuleFile) for name in names]
    return tuple(sorted(files, key=lambda file: -len(file.needs)))


@cache
def glossary(folder: str) -> Glossary:
    if GLOSSARY not in _names(folder):
        return Glossary()
    return BUILT_IN.read(f"{folder}/reference/{GLOSSARY}", Glossary)


@cache
def phrasings(folder: str) -> dict[str, tuple[str, ...]]:
    """By an entry's id, ways in which players ask for it."""
    if PHRASINGS not in _names(folder):
        return {}
    file = BUILT_IN.read(f"{folder}/reference/{PHRASINGS}", _PhrasingFile)
    return {key: tuple(lines.splitlines()) for key, lines in file.phrasings.items()}


def tutorial(game: str) -> tuple[Page, ...]:
    return tutorial_file(game).pages


@cache
def tutorial_file(folder: str) -> Tutorial:
    return BUILT_IN.read(f"{folder}/reference/{TUTORIAL}", Tutorial)


@cache
def has_tutorial(folder: str) -> bool:
    return TUTORIAL in _names(folder)


def _names(folder: str) -> Iterator[str]:
    directory = resources.files("data").joinpath(folder).joinpath("reference")
    if directory.is_dir():
        yield from (file.name for file in directory.iterdir() if file.name.endswith(".toml"))
