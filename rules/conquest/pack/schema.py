"""The records in the pack's four files."""

from typing import Annotated, Literal, Self, get_args

from pydantic import Field, field_validator, model_validator

from rules.core.packs import Entry, Mark

SECTORS = 18
STORM_ICON = "storm"

Id = Annotated[str, Field(pattern=r"^[a-z][a-z0-9-]*$", max_length=32)]
# Braces would be read as a seat's name in the game's text.
Name = Annotated[str, Field(pattern=r"^[^{}\n]+$", max_length=32)]
Small = Annotated[int, Field(ge=0, le=24)]
Copies = Annotated[int, Field(ge=1, le=24)]
Sector = Annotated[int, Field(ge=1, le=SECTORS)]
Radius = Annotated[int, Field(ge=0, le=100)]
Angle = Annotated[int, Field(ge=0, le=360)]

Terrain = Literal["sand", "rock", "stronghold", "polar"]
Advantage = Literal["prescience", "traitor-swap", "storm-proof", "worm-riding", "market-income", "voice"]
Timing = Literal["revival", "move", "battle"]
WeaponType = Literal["projectile", "poison", "special"]
WEAPON_TYPES: tuple[str, ...] = get_args(WeaponType)

EFFECT_TIMINGS: dict[str, Timing] = {
    "revive": "revival",
    "shipping-discount": "move",
    "extra-move": "move",
    "extra-range": "move",
    "harvest": "move",
    "gain-spice": "move",
    "redraw": "move",
    "steer-storm": "move",
    "see-traitors": "move",
    "swap-traitors": "move",
    "strength": "battle",
    "counter": "battle",
    "save-leader": "battle",
    "withdraw": "battle",
}
_WITHOUT_AMOUNT = {"extra-move", "steer-storm", "see-traitors", "save-leader", "withdraw"}


class CellEntry(Entry):
    anchor: tuple[Angle, Radius]
    touches: tuple[str, ...] = Field(min_length=1)


class TerritoryEntry(Entry):
    name: Name
    kind: Terrain
    mark: Mark
    spice_sector: Sector | None = None
    cells: dict[Annotated[int, Field(ge=0, le=SECTORS)], CellEntry] = Field(min_length=1)

    @model_validator(mode="after")
    def _sectors_fit(self) -> Self:
        if self.kind == "polar" and list(self.cells) != [0]:
            raise ValueError("the Polar Sink has one cell, numbered 0")
        if self.kind != "polar" and 0 in self.cells:
            raise ValueError(f"sectors run from 1 to {SECTORS}")
        if self.spice_sector is not None and self.spice_sector not in self.cells:
            raise ValueError(f"its spice_sector is {self.spice_sector}, where it has no cell")
        return self


class MapFile(Entry):
    storm_start: Sector
    storm_die: tuple[Literal["0", "1", "2", "3", "4", "5", "6", "storm"], ...]
    covered_for_two: str
    territories: dict[Id, TerritoryEntry] = Field(max_length=75)


class Wedge(Entry):
    angles: tuple[Angle, Angle]
    bands: tuple[tuple[str, Radius], ...] = Field(min_length=1)


class Label(Entry):
    at: tuple[Annotated[float, Field(ge=0, le=360)], Annotated[float, Field(ge=0, le=100)]]
    run: Literal["level", "along", "outward"] = "level"
    lines: Literal[1, 2] = 1


class OutlinesFile(Entry):
    polar_radius: Annotated[int, Field(ge=5, le=40)]
    wedges: tuple[Wedge, ...]
    labels: dict[str, Label]


class Faction(Entry):
    name: Name
    mark: Mark
    spice: Annotated[int, Field(ge=0, le=99)]
    forces: Copies
    on_map: Small = 0
    range: Annotated[int, Field(ge=1, le=9)] = 3
    free_arrivals: Small = 0
    free_revivals: Small = 2
    advantages: tuple[Advantage, ...] = ()
    traitors: dict[int, tuple[Copies, Copies]] = Field(default_factory=dict)
    members: tuple[str, ...] = ()

    @model_validator(mode="after")
    def _counts_fit(self) -> Self:
        if self.on_map > self.forces:
            raise ValueError(f"{self.on_map} forces start on the map, but it has only {self.forces}")
        if any(kept > dealt for dealt, kept in self.traitors.values()):
            raise ValueError("it keeps more traitors than it is dealt")
        return self

    def traitor_deal(self, players: int) -> tuple[int, int]:
        """How many traitor cards it is dealt, and how many it keeps."""
        return self.traitors.get(players, (4, 1))


class Leader(Entry):
    name: Name
    faction: str
    strength: Small
    mark: Mark


class FactionsFile(Entry):
    factions: dict[Id, Faction]
    alliances: dict[Id, Faction]
    leaders: dict[Id, Leader]


class Sandworm(Entry):
    copies: Small
    mark: Mark


class Blow(Entry):
    spice: dict[str, Copies] = Field(min_length=2, max_length=2)
    copies: Copies = 1
    mark: Mark


class BattleCard(Entry):
    name: Name
    copies: Copies
    slot: Literal["weapon", "defence", "either"]
    type: WeaponType | Literal["tactic", "worthless"]
    bonus: Small = 0
    single_use: bool = False
    mark: Mark

    @model_validator(mode="after")
    def _type_fits_slot(self) -> Self:
        if (self.slot == "either") == (self.type in WEAPON_TYPES):
            raise ValueError(f"a {self.type} card cannot have the slot '{self.slot}'")
        if self.slot == "defence" and self.type == "special":
            raise ValueError("nothing defends against a special weapon")
        return self


class MarketCard(Entry):
    name: Name
    copies: Copies
    effect: str
    amount: Small = 0
    otherwise: Small = 0
    mark: Mark

    @field_validator("effect")
    @classmethod
    def _known(cls, effect: str) -> str:
        if effect not in EFFECT_TIMINGS:
            raise ValueError(f"unknown effect '{effect}'; the effects are {', '.join(EFFECT_TIMINGS)}")
        return effect

    @model_validator(mode="after")
    def _amount_fits(self) -> Self:
        if (self.effect in _WITHOUT_AMOUNT) == bool(self.amount):
            raise ValueError(f"the effect '{self.effect}' takes {'no' if self.amount else 'an'} amount")
        return self

    @property
    def timing(self) -> Timing:
        return EFFECT_TIMINGS[self.effect]


class CardsFile(Entry):
    sandworm: Sandworm
    blows: dict[Id, Blow]
    battle: dict[Id, BattleCard]
    market: dict[Id, MarketCard]
