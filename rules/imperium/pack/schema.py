"""The records of an Imperium pack. Any file of a pack may hold any of the sections of `PackFile`."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from rules.core.packs import Entry, Mark
from rules.imperium.effects import Effect, Effects, Words

Faction = Literal["emperor", "guild", "bene_gesserit", "fremen"]
Icon = Literal["emperor", "guild", "bene_gesserit", "fremen", "landsraad", "city", "trade", "spy"]
BattleIcon = Literal["crysknife", "desert_mouse", "ornithopter", "wild"]
Resource = Literal["solari", "spice", "water"]
Count = Annotated[int, Field(ge=0, le=99)]
Key = Annotated[str, Field(pattern=r"^[a-z0-9][a-z0-9_-]{0,31}$")]

FACTIONS: tuple[Faction, ...] = get_args(Faction)
RESOURCES: tuple[Resource, ...] = get_args(Resource)
TLEILAXU = "tleilaxu"
TLEILAXU_ROW = "tleilaxu-row"
"""The pile of a card that never leaves the Tleilaxu Row."""
COMMON_PILES = ("imperium", "reserve", "starter", TLEILAXU, TLEILAXU_ROW)
MANY_CASUALTIES = 3
ICON_NAMES = {
    "emperor": "Emperor",
    "guild": "Spacing Guild",
    "bene_gesserit": "Bene Gesserit",
    "fremen": "Fremen",
    "landsraad": "Landsraad",
    "city": "City",
    "trade": "Spice Trade",
    "spy": "Spy",
}
RESOURCE_NAMES = {"solari": "Solari", "spice": "spice", "water": "water"}
BATTLE_ICON_NAMES = {
    "crysknife": "Crysknife",
    "desert_mouse": "Desert Mouse",
    "ornithopter": "Ornithopter",
    "wild": "wild",
}


class Piece(Entry):
    """What every component has.

    `needs` and `unless` name modules: the piece is in play with all of the first and none of the second.
    """

    name: str = Field(min_length=1, max_length=48)
    mark: Mark
    copies: Count = 1
    needs: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    on: dict[str, Effects] = {}
    """What happens at each trigger, while its owner has it."""
    traits: dict[str, int] = {}
    """Standing changes to the rules, for its owner."""


class TrainingStep(Entry):
    reward: Effects = ()
    next: tuple[str, ...] = ()


class TrackStep(TrainingStep):
    genes: Literal[0, 1, 2] = 0
    """The genetic markers of a player whose token is here."""


class Rule(Piece):
    """An ability that a module gives to every person; with `rivals`, to the automated seats too."""

    rivals: bool = False
    sardaukar_at: dict[str, int] = {}
    """Spaces that start with a Sardaukar Commander, each with the fewest players for which it does."""
    steps: dict[Key, TrackStep] = {}
    """Of a track, in order from `start`. Each has the reward for entering it."""


class Card(Piece):
    """`pile` is one of COMMON_PILES, or the id of the Commander whose deck it starts in."""

    pile: str = "imperium"
    cost: Count | None = None
    factions: tuple[Faction, ...] = ()
    icons: tuple[Icon, ...] = ()
    acquire: Effects = ()
    agent: Effects = ()
    persuasion: Count = 0
    swords: Count = 0
    reveal: Effects = ()
    opening: Effects = ()
    """Played from hand as the first act of a turn, with no Agent."""
    unload: bool = False
    """Its `reveal` effects also happen when it is discarded or trashed."""

    def leaving(self, trigger: str) -> Effects:
        """What it does when it is `discarded` or `trashed`."""
        return self.on.get(trigger, ()) + (self.reveal if self.unload else ())

    graft: bool = False
    """It sends an Agent only together with a second card."""
    specimens: Count | None = None
    """A Tleilaxu card's cost."""
    grey_icons: tuple[Icon, ...] = ()
    """Agent icons that it has only if `icons_when` holds, once it is in play."""
    icons_when: Words = ()


class Intrigue(Piece):
    """One with `on` or `traits` is a Plot that lies face up until its owner's Reveal turn ends."""

    plot: Effects = ()
    combat: Effects = ()
    victory: Effects = ()
    """Played by the winner, after the rewards."""
    endgame: Effects = ()
    twisted: bool = False
    casualties: Effects = ()
    """Played by one who lost MANY_CASUALTIES troops or more as a Conflict ended, once those are in supply."""


class Space(Piece):
    icon: Icon
    cost: dict[Resource, Count] = {}
    other_cost: Effect | None = None
    """When its `when` holds, its `pay` is the cost instead."""
    offers: Effects = ()
    """Prices to choose among on arrival, each with what it buys."""
    influence: dict[Faction, Count] = {}
    """The influence that a visitor must have."""
    open_when: Words = ()
    effects: Effects = ()
    reveal: Effects = ()
    """For a player whose Agent is here in their Reveal turn."""
    combat: bool = False
    maker: bool = False
    control: Effects = ()
    commander: Faction | None = None
    """On the personal board of this faction's Commander."""


class Post(Piece):
    """An observation post, with the spaces that it touches."""

    spaces: tuple[str, ...] = Field(min_length=1)


class Track(Piece):
    """An influence track, with what each level gives besides its point and the Alliance."""

    bonus: Effects = ()
    team: dict[int, Effects] = {}


class Conflict(Piece):
    level: Literal[1, 2, 3]
    rewards: tuple[Effects, Effects, Effects]
    location: str = ""
    icon: BattleIcon | None = None


class Objective(Piece):
    icon: BattleIcon
    first_player: bool = False
    sides: tuple[int, ...]
    """The numbers of fighting sides with which it is dealt."""


class Leader(Piece):
    complexity: Literal[1, 2, 3, 4]
    ability: str
    signet_name: str = ""
    signet: Effects = ()
    without: tuple[str, ...] = ()
    """Starter cards left out."""
    flips_to: str = ""
    dealt: bool = True
    rival: bool = False
    """A solo Rival of the original game may play this Leader."""
    training: dict[str, TrainingStep] = {}


class Contract(Piece):
    """Completed by a visit to `space`, by a `harvest` of so much, by an `event`, or else at once."""

    space: str = ""
    harvest: Count = 0
    event: Literal["", "spice_must_flow", "alliance"] = ""
    take_when: Words = ()
    reward: Effects
    sardaukar: bool = False
    starting: bool = False
    """It is dealt to a player at set-up, and is never in the pile."""


class Tile(Piece):
    """A Tech tile. `pay` is a cost besides its spice; `rival` is what it does for a Rival."""

    cost: Count
    pay: Words = ()
    acquire: Effects = ()
    rival: dict[str, Effects] | None = None
    rival_mark: Mark = "stand-in"
    """How sure `rival` is."""


class Navigation(Piece):
    effects: Effects


class Rival(Piece):
    swordmaster: Count
    priority: tuple[Faction, Faction, Faction, Faction]
    signet: Effects
    scheme: Effects
    streamlined: bool = False


class Destination(Entry):
    space: str
    when: Words = ()
    effects: Effects = ()


class HagalCard(Piece):
    """The Agent goes to the first destination whose `when` holds, or by `richest` to the most bonus spice."""

    swords: Count = 0
    to: tuple[Destination, ...] = ()
    richest: Literal["", "free", "any"] = ""
    """Whether occupied Maker spaces are passed over, or spoil the card."""
    effects: Effects = ()
    posts: tuple[str, ...] = ()
    reshuffle: bool = False
    with_space: str = ""
    """In the deck only if this space is in the game."""


class PackFile(Entry):
    used_with: tuple[str, ...] = Field(min_length=1)
    """The file counts when any one of these modules is on."""
    totals: dict[str, int] = {}
    """How many copies each section should add up to, as a check on editing."""
    covers: tuple[str, ...] = ()
    """The full ids of other files' components that are out of any game in which this file counts."""
    spaces: dict[Key, Space] = {}
    posts: dict[Key, Post] = {}
    tracks: dict[Key, Track] = {}
    rules: dict[Key, Rule] = {}
    cards: dict[Key, Card] = {}
    intrigue: dict[Key, Intrigue] = {}
    conflicts: dict[Key, Conflict] = {}
    objectives: dict[Key, Objective] = {}
    leaders: dict[Key, Leader] = {}
    contracts: dict[Key, Contract] = {}
    skills: dict[Key, Piece] = {}
    tech: dict[Key, Tile] = {}
    navigation: dict[Key, Navigation] = {}
    rivals: dict[Key, Rival] = {}
    hagal: dict[Key, HagalCard] = {}


KINDS = {
    "spaces": "space",
    "posts": "post",
    "tracks": "track",
    "rules": "rule",
    "cards": "card",
    "intrigue": "intrigue",
    "conflicts": "conflict",
    "objectives": "objective",
    "leaders": "leader",
    "contracts": "contract",
    "skills": "skill",
    "tech": "tech",
    "navigation": "navigation",
    "rivals": "rival",
    "hagal": "hagal",
}
"""Each section's kind. A component's full id is `kind.key`, such as `card.dagger`."""
