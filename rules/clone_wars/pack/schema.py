"""The records in the pack's five files, and the vocabulary of their effects."""

from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, StringConstraints, field_validator, model_validator

from rules.core.packs import Entry, Mark

Kind = Literal["assault", "stealth", "armor", "transport"]
KINDS: tuple[Kind, ...] = ("assault", "stealth", "armor", "transport")
MAP_SIZE = (1600, 1100)

Id = Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9-]*$", max_length=32)]
ShortId = Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9-]*$", max_length=16)]
"""For things that an option's id may name three at a time."""
Title = Annotated[str, StringConstraints(min_length=1, max_length=32, pattern=r"^[^{}]+$")]
Count = Annotated[int, Field(ge=0, le=99)]
Positive = Annotated[int, Field(ge=1, le=99)]


class Verb(NamedTuple):
    """What an effect may say. "planet" stands for any planet's id, and "figure" for any villain's."""

    side: Literal["board", "jedi"]
    where: tuple[str, ...] = ("",)
    who: tuple[str, ...] = ("",)
    least: int = 1
    most: int = 9


SPOTS = ("here", "top", "orange", "white", "villain", "planet")
FIGURES = ("", "all", "figure")
VICTIMS = ("near", "villain", "enemy", "each-enemy")
VERBS = {
    "threat": Verb("board", least=-9),
    "power": Verb("board", least=-9),
    "siege": Verb("board", most=1),
    "invade": Verb("board"),
    "droid": Verb("board", SPOTS),
    "fill": Verb("board", SPOTS, most=3),
    "blockade": Verb("board", SPOTS),
    "place": Verb("board", SPOTS, FIGURES, most=1),
    "enter": Verb("board", who=FIGURES, most=1),
    "withdraw": Verb("board", who=FIGURES, most=1),
    "hunt": Verb("board", ("mission", "jedi"), FIGURES),
    "damage": Verb("board", VICTIMS),
    "exhaust": Verb("board", VICTIMS),
    "draw": Verb("jedi", who=("", "any")),
    "discard": Verb("jedi"),
    "ready": Verb("jedi", who=("here", "any"), most=1),
    "gain": Verb("jedi", most=1),
    "recover": Verb("jedi", most=1),
    "give": Verb("jedi", most=1),
    "move": Verb("jedi", who=("", "any")),
    "carry": Verb("jedi", most=1),
    "remove": Verb("jedi"),
    "sweep": Verb("jedi"),
    "pull": Verb("jedi"),
    "hits": Verb("jedi"),
    "strike": Verb("jedi", most=3),
    "attack": Verb("jedi", most=1),
    "successes": Verb("jedi"),
    "actions": Verb("jedi"),
}


class Effect(Entry):
    do: str
    n: int = 1
    where: str = ""
    who: str = ""
    card: str = ""
    escape: Count = 0
    """Links that a Jedi may move after this damage."""
    when: Literal["", "on", "off", "on-mission", "with-jedi", "before-finale"] = ""
    min_power: Count = 0
    max_power: Count = 99

    @field_validator("do")
    @classmethod
    def _known(cls, do: str) -> str:
        if do not in VERBS:
            raise ValueError(f"unknown effect '{do}'; the effects are {', '.join(sorted(VERBS))}")
        return do

    @model_validator(mode="after")
    def _fits(self) -> Self:
        verb = VERBS[self.do]
        if not verb.least <= self.n <= verb.most or self.n == 0:
            raise ValueError(f"'{self.do}' takes an n from {verb.least} to {verb.most}, not {self.n}")
        if bool(self.card) != (self.do == "gain"):
            raise ValueError("'gain' needs a card, and no other effect takes one")
        if self.escape and self.do != "damage":
            raise ValueError("only 'damage' takes an escape")
        return self


Effects = tuple[Effect, ...]


class Marked(Entry):
    mark: Mark
    printed: str = ""
    """The part of a stand-in that does come from the box."""


class Planet(Marked):
    name: Title
    at: tuple[Annotated[int, Field(ge=0, le=MAP_SIZE[0])], Annotated[int, Field(ge=0, le=MAP_SIZE[1])]]
    links: tuple[str, ...]


class Die(Marked):
    faces: tuple[tuple[Count, Count], ...]


class BoardFile(Entry):
    droids: Positive
    blockades: Positive
    threat_limit: int = Field(ge=1, le=12)
    invasion_track: tuple[Annotated[int, Field(ge=1, le=9)], ...] = Field(min_length=1, max_length=12)
    starts: tuple[str, ...]
    die: Die
    planets: dict[ShortId, Planet]


class Basic(Marked):
    copies: Count


class Ally(Marked):
    name: Title
    short: Title
    copies: Positive = 1
    timing: Literal["any", "action-step", "mission-roll"] = "any"
    effects: Effects = Field(min_length=1)


class SquadFile(Entry):
    basic: dict[Kind, Basic]
    allies: dict[Id, Ally]


class JediCard(Marked):
    name: Title
    short: Title
    ability: Effects = Field(min_length=1)


class JediFile(Entry):
    jedi: dict[ShortId, JediCard]


class Mission(Marked):
    name: Title
    planet: str
    need: Positive
    types: tuple[Kind, ...] = Field(min_length=1, max_length=4)
    damage: Count = 0
    per_droid: Count = 0
    per_threat: Count = 0
    alone: Count = 0
    drawn: Effects = ()
    completed: Effects = ()


class MissionFile(Entry):
    missions: dict[Id, Mission]


class VillainCard(Marked):
    name: Title
    copies: Positive = 1
    effects: Effects = Field(min_length=1)


class Side(Entry):
    """One face of a villain's sheet."""

    health: dict[str, Positive] = Field(default_factory=dict)
    setup: Effects = ()
    each_turn: Effects = ()
    removed: Effects = ()


class Finale(Side):
    """Won by completing its missions in order or, if it has none, by removing the villain."""

    planet: str
    guard: str = ""
    """While this figure is on the board, the villain takes no hits."""
    missions: dict[Id, Mission] = Field(default_factory=dict)


class Villain(Side, Marked):
    name: Title
    short: Title
    power_limit: int = Field(default=0, ge=0, le=12)
    finale: Finale
    cards: dict[Id, VillainCard]


class VillainFile(Entry):
    villains: dict[ShortId, Villain]
