"""A pack, read, checked and indexed for play."""

from dataclasses import dataclass
from functools import lru_cache

from rules.clone_wars import pack
from rules.clone_wars.checks import FOLDER, faults
from rules.core.errors import PackError
from rules.core.packs import Model, Packs

MARKERS = ("orange", "white")
MISSION_CARDS = ("mission-planet-orange", "mission-planet-white")
"""The two invasion cards that follow the markers, in the markers' order."""


@dataclass(frozen=True, eq=False)
class Catalog:
    board: pack.BoardFile
    planets: dict[str, pack.Planet]
    basic: dict[pack.Kind, pack.Basic]
    allies: dict[str, pack.Ally]
    jedi: dict[str, pack.JediCard]
    mission_deck: tuple[str, ...]
    missions: dict[str, pack.Mission]
    """The deck's missions and every finale's."""
    villains: dict[str, pack.Villain]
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


@lru_cache(maxsize=16)
def catalog(packs: Packs) -> Catalog:
    """Raises `PackError` with every fault that it finds."""
    problems: list[str] = []

    def read(name: str, model: type[Model]) -> Model | None:
        try:
            return packs.read(f"{FOLDER}/{name}.toml", model)
        except PackError as error:
            problems.extend(error.problems)
            return None

    board, squad = read("board", pack.BoardFile), read("squad", pack.SquadFile)
    jedi, missions = read("jedi", pack.JediFile), read("missions", pack.MissionFile)
    villains = read("villains", pack.VillainFile)
    if not (board and squad and jedi and missions and villains):
        raise PackError(*problems)
    if problems := list(faults(board, squad, jedi, missions, villains)):
        raise PackError(*problems)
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


def _distances(planets: dict[str, pack.Planet], start: str) -> dict[str, int]:
    found = {start: 0}
    queue = [start]
    for planet in queue:
        for link in planets[planet].links:
            if link not in found:
                found[link] = found[planet] + 1
                queue.append(link)
    return found
