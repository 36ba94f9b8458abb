"""`Position`: read-only questions about a state. They work alike on a game's state and on a view's."""

from collections.abc import Iterable

from rules.conquest.pack.catalog import UNPICKED, Catalog
from rules.conquest.pack.schema import SECTORS, Advantage, Faction
from rules.conquest.state import LAST_ROUND, STRONGHOLD_POINTS, Battle, State
from rules.core.text import seat_tag
from rules.old_names import keep_members

STRONGHOLD_FACTIONS = 2


class Position:
    def __init__(self, catalog: Catalog, state: State) -> None:
        self.catalog = catalog
        self.board = catalog.board
        self.state = state
        self.sides = state.sides

    @property
    def battle(self) -> Battle:
        assert self.state.battle is not None
        return self.state.battle

    def faction(self, seat: int) -> Faction:
        return self.catalog.factions[self.sides[seat].faction]

    def unpicked(self, seat: int) -> bool:
        return self.sides[seat].faction.startswith(UNPICKED)

    @property
    def picking(self) -> bool:
        """Factions are still being picked, so nobody has rolled for first player."""
        return any(map(self.unpicked, range(len(self.sides))))

    def has(self, seat: int, advantage: Advantage) -> bool:
        return advantage in self.faction(seat).advantages

    def seat_with_faction(self, seat: int) -> str:
        return f"{seat_tag(seat)} ({self.faction(seat).name})"

    def rivals(self, seat: int) -> list[int]:
        return [other for other in self.state.order if other != seat]

    def in_storm(self, cell: str) -> bool:
        return self.board.cells[cell].sector == self.state.storm

    def storm_distance(self, cell: str) -> int:
        """How far the storm must move to reach the cell's sector."""
        return (self.board.cells[cell].sector - self.state.storm) % SECTORS

    @property
    def storm_to_come(self) -> bool:
        """Whether the storm will move, and a Spice card be drawn, again in this game."""
        return self.state.phase == "storm" or (self.state.round < LAST_ROUND and self.state.phase != "over")

    def worm_targets(self) -> list[str]:
        """The territories that a sandworm would strike, if a Spice card is still to come."""
        blow = self.state.last_blow
        return list(self.catalog.blows[blow].spice) if blow and self.storm_to_come else []

    def forces_in(self, seat: int, cells: Iterable[str]) -> int:
        forces = self.sides[seat].forces
        return sum([forces[cell] for cell in cells if cell in forces])

    def present(self, cells: tuple[str, ...]) -> list[int]:
        """The seats with forces in any of these cells, in turn order."""
        return [seat for seat in self.state.order if not self.sides[seat].forces.keys().isdisjoint(cells)]

    def occupants(self, territory: str) -> list[int]:
        return self.present(self.board.territories[territory].cells)

    def closed_to(self, seat: int) -> frozenset[str]:
        """The strongholds that already hold two other factions."""
        return frozenset(
            stronghold
            for stronghold in self.board.strongholds
            if len(inside := self.occupants(stronghold)) >= STRONGHOLD_FACTIONS and seat not in inside
        )

    def strongholds(self, seat: int) -> list[str]:
        lands = self.board.territories
        return [key for key in self.board.strongholds if self.forces_in(seat, lands[key].cells)]

    def score(self, seat: int) -> int:
        return STRONGHOLD_POINTS * len(self.strongholds(seat)) + self.sides[seat].spice

    def leaders(self, seat: int) -> tuple[str, ...]:
        return self.catalog.leaders_of[self.sides[seat].faction]

    def leaders_for(self, seat: int, territory: str) -> list[str]:
        """Those who can fight there now, the strongest first."""
        side = self.sides[seat]
        return [
            leader
            for leader in self.leaders(seat)
            if leader not in side.dead and side.fought.get(leader, territory) == territory
        ]

    def groups(self, seat: int) -> list[tuple[str, ...]]:
        """Each stretch of one territory, clear of the storm, where the seat has forces."""
        found = {self.board.group_of(cell, self.state.storm) for cell in self.sides[seat].forces}
        return sorted(found - {()})

    def battles(self, seat: int) -> list[tuple[tuple[str, ...], int]]:
        """The seat's battles still to fight, as (cells, opponent)."""
        return [
            (group, other)
            for group in self.groups(seat)
            if group[0] != self.board.polar_sink
            for other in self.present(group)
            if other != seat
        ]

    def contents_text(self, cells: tuple[str, ...]) -> list[str]:
        """The forces and spice there, in words."""
        found = [f"{self.faction(seat).name} {self.forces_in(seat, cells)}" for seat in self.present(cells)]
        spice = sum(self.state.spice.get(cell, 0) for cell in cells)
        return [*found, f"{spice} spice"] if spice else found


# Old names, kept for programs written against a release.
keep_members(
    Position,
    catalogue="catalog",
    contents="contents_text",
    titled="seat_with_faction",
    worm_prey="worm_targets",
)
