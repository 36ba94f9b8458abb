"""`Catalog`: a pack's components, read, checked and indexed for play."""

from collections.abc import Mapping
from functools import lru_cache

from rules.conquest.board import Board
from rules.conquest.pack import checks
from rules.conquest.pack.schema import (
    BattleCard,
    Blow,
    CardsFile,
    Faction,
    FactionsFile,
    MapFile,
    MarketCard,
    OutlinesFile,
)
from rules.core.packs import PackReader, Packs
from rules.core.setup import Setup
from rules.old_names import keep_members

SANDWORM = "sandworm"
UNPICKED = "unpicked"
UNPICKED_ALLIANCE = "unpicked-alliance"
_NO_FACTION = Faction.model_construct(name="No faction", mark="stand-in", spice=0, forces=0)
"""What a seat leads until it has picked: no spice, forces, leaders or advantages."""


class Catalog:
    def __init__(
        self,
        map_file: MapFile,
        outlines: OutlinesFile,
        factions_file: FactionsFile,
        cards: CardsFile,
        two_players: bool,
    ) -> None:
        self.map_file = map_file
        self.outlines = outlines
        self.board = Board(map_file, two_players)
        self.factions = factions_file.factions | factions_file.alliances
        self.factions |= dict.fromkeys((UNPICKED, UNPICKED_ALLIANCE), _NO_FACTION)
        self.leaders = factions_file.leaders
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


def catalog_for(setup: Setup) -> Catalog:
    return read_catalog(setup.packs, setup.players == 2)


@lru_cache(maxsize=16)
def read_catalog(packs: Packs, two_players: bool) -> Catalog:
    """Raises `PackError` with every problem that it finds."""
    reader = PackReader(packs)
    map_file = reader.read(checks.MAP, MapFile)
    outlines = reader.read(checks.OUTLINES, OutlinesFile)
    factions_file = reader.read(checks.FACTIONS, FactionsFile)
    cards = reader.read(checks.CARDS, CardsFile)
    reader.add(checks.problems(map_file, outlines, factions_file, cards))
    reader.raise_problems()
    assert map_file and outlines and factions_file and cards
    return Catalog(map_file, outlines, factions_file, cards, two_players)


def _deck(cards: Mapping[str, Blow | BattleCard | MarketCard]) -> tuple[str, ...]:
    return tuple(key for key, card in cards.items() for _ in range(card.copies))


# An old name, kept for programs written against a release.
keep_members(Catalog, chart="map_file")
