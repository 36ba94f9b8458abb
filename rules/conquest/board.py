"""The map as a graph of cells, and the routes across it."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from rules.conquest.pack.schema import SECTORS, MapFile, Terrain
from rules.old_names import keep_members


@dataclass(frozen=True, slots=True)
class Cell:
    """Where a territory and a sector overlap. The Polar Sink's sector is 0."""

    territory: str
    sector: int
    touches: tuple[str, ...]
    anchor: tuple[int, int]


@dataclass(frozen=True, slots=True)
class Territory:
    name: str
    kind: Terrain
    cells: tuple[str, ...]
    spice_cell: str


def cell_id(territory: str, sector: int) -> str:
    return f"{territory}-{sector}" if sector else territory


def sectors_swept(start: int, distance: int) -> list[int]:
    return [(start + step) % SECTORS + 1 for step in range(distance)]


class Board:
    def __init__(self, file: MapFile, two_players: bool) -> None:
        self.covered = file.covered_for_two if two_players else ""
        self.cells: dict[str, Cell] = {}
        self.territories: dict[str, Territory] = {}
        for territory, entry in file.territories.items():
            cells = {
                cell_id(territory, sector): Cell(territory, sector, cell.touches, cell.anchor)
                for sector, cell in entry.cells.items()
            }
            self.cells.update(cells)
            self.territories[territory] = Territory(
                entry.name,
                "sand" if territory == self.covered else entry.kind,
                tuple(cells),
                cell_id(territory, entry.spice_sector) if entry.spice_sector else "",
            )
        self.strongholds = tuple(key for key, land in self.territories.items() if land.kind == "stronghold")
        self.polar_sink = next(key for key, land in self.territories.items() if land.kind == "polar")
        self.reach = lru_cache(maxsize=1024)(self._reach)
        self.groups = lru_cache(maxsize=1024)(self._groups)

    def territory_of(self, cell: str) -> Territory:
        return self.territories[self.cells[cell].territory]

    def cell_name(self, cell: str) -> str:
        """A cell's name, with its sector where the territory has several."""
        land = self.territory_of(cell)
        return land.name if len(land.cells) == 1 else f"{land.name} (sector {self.cells[cell].sector})"

    def borders(self, territory: str) -> list[str]:
        cells = self.territories[territory].cells
        near = {self.cells[other].territory for cell in cells for other in self.cells[cell].touches}
        return sorted(near - {territory})

    def group_of(self, cell: str, storm: int) -> tuple[str, ...]:
        """The cells of its territory that the storm leaves joined to this one; none if it is in storm."""
        return next((group for group in self.groups(self.cells[cell].territory, storm) if cell in group), ())

    def _groups(self, territory: str, storm: int) -> tuple[tuple[str, ...], ...]:
        """The connected parts that the storm leaves of a territory."""
        left = [cell for cell in self.territories[territory].cells if self.cells[cell].sector != storm]
        groups = []
        while left:
            group = [left.pop(0)]
            for cell in group:
                joined = [other for other in left if other in self.cells[cell].touches]
                group += joined
                left = [other for other in left if other not in joined]
            groups.append(tuple(group))
        return tuple(groups)

    def _reach(self, start: str, storm: int, closed: frozenset[str]) -> Mapping[str, int]:
        """The fewest territories entered on the way to each cell, round the storm and closed strongholds."""
        distance = {start: 0}
        frontier = deque([start])
        while frontier:
            here = frontier.popleft()
            cell = self.cells[here]
            for there in cell.touches:
                other = self.cells[there]
                if other.sector == storm or other.territory in closed:
                    continue
                entered = distance[here] if other.territory == cell.territory else distance[here] + 1
                if entered < distance.get(there, len(self.cells)):
                    distance[there] = entered
                    frontier.append(there)
        return distance


# Old names, kept for programs written against a release.
keep_members(Board, land="territory_of", place="cell_name", pole="polar_sink")
