"""`Catalog`: a pack's components, read, checked and indexed for play."""

from dataclasses import dataclass
from functools import lru_cache

from rules.clone_wars.pack import schema
from rules.clone_wars.pack.checks import FOLDER, problems
from rules.core.errors import PackError
from rules.core.packs import PackReader, Packs
from rules.core.setup import Setup

MARKERS = ("orange", "white")
MISSION_CARDS = ("mission-planet-orange", "mission-planet-white")
"""The two invasion cards that follow the markers, in the markers' order."""


@dataclass(frozen=True, eq=False)
class Catalog:
    board: schema.BoardFile
    planets: dict[str, schema.Planet]
    basic: dict[schema.Kind, schema.Basic]
    allies: dict[str, schema.Ally]
    jedi: dict[str, schema.JediCard]
    mission_deck: tuple[str, ...]
    missions: dict[str, schema.Mission]
    """The deck's missions and every finale's."""
    villains: dict[str, schema.Villain]
    distance: dict[str, dict[str, int]]

    @property
    def squad_deck(self) -> list[str]:
        copies: dict[str, int] = {kind: card.copies for kind, card in self.basic.items()}
        copies |= {ally: card.copies for ally, card in self.allies.items()}
        return [card for card, count in copies.items() for _ in range(count)]

    def villain_deck(self, villain: str) -> list[str]:
        return [name for name, card in self.villains[villain].cards.items() for _ in range(card.copies)]

    def card_name(self, card: str) -> str:
        return self.allies[card].name if card in self.allies else card.title()

    def invasion_name(self, card: str) -> str:
        if card in MISSION_CARDS:
            return f"Mission Planet ({MARKERS[MISSION_CARDS.index(card)]})"
        return self.planets[card].name


def catalog_for(setup: Setup) -> Catalog:
    return read_catalog(setup.packs)


@lru_cache(maxsize=16)
def read_catalog(packs: Packs) -> Catalog:
    """Raises `PackError` with every problem that it finds."""
    reader = PackReader(packs)
    board = reader.read(f"{FOLDER}/board.toml", schema.BoardFile)
    squad = reader.read(f"{FOLDER}/squad.toml", schema.SquadFile)
    jedi = reader.read(f"{FOLDER}/jedi.toml", schema.JediFile)
    missions = reader.read(f"{FOLDER}/missions.toml", schema.MissionFile)
    villains = reader.read(f"{FOLDER}/villains.toml", schema.VillainFile)
    reader.raise_problems()
    assert board and squad and jedi and missions and villains
    reader.add(problems(board, squad, jedi, missions, villains))
    reader.raise_problems()
    distance = {planet: _distances(board.planets, planet) for planet in board.planets}
    first = next(iter(board.planets))
    if cut_off := [planet for planet in board.planets if planet not in distance[first]]:
        raise PackError(f"{FOLDER}/board.toml: planets.{first}: no route to {', '.join(cut_off)}")
    finales = {
        name: mission
        for villain in villains.villains.values()
        for name, mission in villain.finale.missions.items()
    }
    return Catalog(
        board=board,
        planets=board.planets,
        basic=squad.basic,
        allies=squad.allies,
        jedi=jedi.jedi,
        mission_deck=tuple(missions.missions),
        missions=missions.missions | finales,
        villains=villains.villains,
        distance=distance,
    )


def _distances(planets: dict[str, schema.Planet], start: str) -> dict[str, int]:
    found = {start: 0}
    queue = [start]
    for planet in queue:
        for link in planets[planet].links:
            if link not in found:
                found[link] = found[planet] + 1
                queue.append(link)
    return found
