"""A pack, read, checked and ready to play with."""

from collections.abc import Mapping
from functools import lru_cache
from typing import TypeVar

from rules.conquest import checks
from rules.conquest.board import Board
from rules.conquest.pack import (
    BattleCard,
    Blow,
    CardsFile,
    Faction,
    FactionsFile,
    MapFile,
    MarketCard,
    OutlinesFile,
)
from rules.core.errors import PackError
from rules.core.packs import Entry, Packs
from rules.core.setup import Setup

SANDWORM = "sandworm"
UNPICKED = "unpicked"
UNPICKED_ALLIANCE = "unpicked-alliance"
_NO_FACTION = Faction.model_construct(name="No faction", mark="stand-in", spice=0, forces=0)
"""What a seat leads until it has picked: no spice, forces, leaders or advantages."""

File = TypeVar("File", bound=Entry)


class Catalogue:
    def __init__(
        self, chart: MapFile, outlines: OutlinesFile, sides: FactionsFile, cards: CardsFile, two_players: bool
    ) -> None:
        self.chart = chart
        self.outlines = outlines
        self.board = Board(chart, two_players)
        self.factions = sides.factions | sides.alliances
        self.factions |= dict.fromkeys((UNPICKED, UNPICKED_ALLIANCE), _NO_FACTION)
        self.leaders = sides.leaders
        self.sandworm = cards.sandworm
        self.blows = cards.blows
        self.battle = cards.battle
        self.market = cards.market
        strongest_first = sorted(self.leaders, key=lambda leader: -self.leaders[leader].strength)
        self.leaders_of = {
            key: tuple(one for one in strongest_first if self.leaders[one].faction in (key, *faction.members))
            for key, faction in self.factions.items()
        }
        self.spice_deck = _deck(cards.blows) + (SANDWORM,) * cards.sandworm.copies
        self.battle_deck = _deck(cards.battle)
        self.market_deck = _deck(cards.market)

    def strength(self, leader: str) -> int:
        return self.leaders[leader].strength if leader else 0

    def leader_name(self, leader: str) -> str:
        return f"{self.leaders[leader].name} ({self.leaders[leader].strength})" if leader else "no leader"

    def card_name(self, card: str) -> str:
        return (self.battle.get(card) or self.market[card]).name


def catalogue(setup: Setup) -> Catalogue:
    return read_catalogue(setup.packs, setup.players == 2)


@lru_cache(maxsize=16)
def read_catalogue(packs: Packs, two_players: bool) -> Catalogue:
    problems: list[str] = []

    def read(path: str, model: type[File]) -> File | None:
        try:
            return packs.read(path, model)
        except PackError as error:
            problems.extend(error.problems)
            return None

    chart = read(checks.MAP, MapFile)
    outlines = read(checks.OUTLINES, OutlinesFile)
    sides = read(checks.FACTIONS, FactionsFile)
    cards = read(checks.CARDS, CardsFile)
    problems.extend(checks.problems(chart, outlines, sides, cards))
    if problems or not (chart and outlines and sides and cards):
        raise PackError(*problems)
    return Catalogue(chart, outlines, sides, cards, two_players)


def _deck(cards: Mapping[str, Blow | BattleCard | MarketCard]) -> tuple[str, ...]:
    return tuple(key for key, card in cards.items() for _ in range(card.copies))
