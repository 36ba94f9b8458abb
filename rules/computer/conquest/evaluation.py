"""Estimating what shipments and moves are worth. Every value is in spice."""

from collections.abc import Iterator, Mapping
from math import exp
from typing import NamedTuple

from rules.conquest import routes
from rules.conquest.position import Position
from rules.conquest.state import (
    FIRST_WINNING_ROUND,
    LAST_ROUND,
    LONGEST_STORM,
    SPICE_FLOOR,
    STRONGHOLD_POINTS,
    STRONGHOLDS_TO_WIN,
    OpenQuestion,
)

VICTORY = 36.0
STRONGHOLD = 8.0
FORCE = 1.0
SHIPMENTS_TRIED = 3


class Trip(NamedTuple):
    """A shipment or a move, and what it gains."""

    gain: float
    target: str
    number: int
    origin: str = ""


class Site(NamedTuple):
    """What some forces in one cell are worth."""

    value: float
    holds: float
    """The chance of ending the round with this stronghold; 0 elsewhere."""


def best_leader(position: Position, seat: int) -> int:
    dead = position.sides[seat].dead
    return next((position.catalog.strength(one) for one in position.leaders(seat) if one not in dead), -2)


def capture_worth(position: Position, rival: int) -> float:
    """What it is worth to take a stronghold from this rival."""
    held = len(position.strongholds(rival))
    if position.state.round >= FIRST_WINNING_ROUND and held >= STRONGHOLDS_TO_WIN:
        return VICTORY / 2
    return held * 4 / len(position.sides)


class Evaluator:
    """One seat's estimate of how the round will end, for any placing of its own forces."""

    def __init__(self, position: Position, seat: int) -> None:
        self.position, self.seat, self.side = position, seat, position.sides[seat]
        state = position.state
        self.last_round = state.round == LAST_ROUND
        self.force = 0.0 if self.last_round else FORCE
        riding = state.phase != "movement"
        later = position.rivals(seat) if riding else state.order[state.order.index(seat) + 1 :]
        self.rival_shipments = [
            min(position.sides[rival].reserve + 2, position.sides[rival].spice) for rival in later
        ]
        self.leader = best_leader(position, seat)
        self.closed = position.closed_to(seat)
        objectives = [
            position.board.territories[key].cells[0]
            for key in position.board.strongholds
            if key not in self.closed
        ]
        self.objectives = [cell for cell in (*objectives, *state.spice) if not position.in_storm(cell)]
        self._sites: dict[tuple[str, int], Site] = {}
        self._opponents: dict[str, list[tuple[int, int, float]]] = {}

    def value(self, forces: Mapping[str, int]) -> float:
        total, holds = 0.0, []
        for placing in forces.items():
            site = self._sites.get(placing) or self._sites.setdefault(placing, self._site(*placing))
            total += site.value
            if site.holds:
                holds.append(site.holds)
        if len(holds) >= STRONGHOLDS_TO_WIN and self.position.state.round >= FIRST_WINNING_ROUND:
            total += VICTORY * _chance_of_at_least(STRONGHOLDS_TO_WIN, holds)
        return total

    def _opposition(self, cell: str) -> list[tuple[int, int, float]]:
        """Each rival there: its forces, its best leader and the worth of beating it."""
        if cell not in self._opponents:
            position = self.position
            group = (
                ()
                if cell == position.board.polar_sink
                else position.board.group_of(cell, position.state.storm)
            )
            self._opponents[cell] = [
                (
                    position.forces_in(rival, group),
                    best_leader(position, rival),
                    capture_worth(position, rival),
                )
                for rival in position.present(group)
                if rival != self.seat
            ]
        return self._opponents[cell]

    def _site(self, cell: str, number: int) -> Site:
        if not number:
            return Site(0.0, 0.0)
        position, kind = self.position, self.position.board.territory_of(cell).kind
        wins, left, harm_to_rivals = 1.0, float(number), 0.0
        for forces, leader, worth in self._opposition(cell):
            wins *= _win_chance(left + self.leader - forces - leader - 0.5)
            left = max(1.0, left - 0.8 * forces)
            harm_to_rivals += worth if kind == "stronghold" else 0.5
        spice = position.state.spice.get(cell, 0)
        keeps = wins
        if (kind == "stronghold" or spice) and not position.in_storm(cell):
            for shipment in self.rival_shipments:
                keeps *= 1 - 0.3 * _win_chance(0.7 * shipment - left)
        value = wins * harm_to_rivals + keeps * min(spice, left * self.side.allowance.harvest)
        if kind == "stronghold":
            worth = STRONGHOLD_POINTS if self.last_round else STRONGHOLD
            # A garrison also has to last through the rounds to come.
            lasting = 0.0 if self.last_round else 3 * left / (left + 3)
            return Site(value + keeps * (worth + lasting + left * self.force), keeps)
        exposed = kind == "sand" and not position.has(self.seat, "storm-proof")
        survives = 0.8 if exposed else 1.0
        if exposed and position.storm_distance(cell) <= LONGEST_STORM:
            survives *= position.storm_distance(cell) / (LONGEST_STORM + 2)
        return Site(value + keeps * left * self.force * 0.7 * survives, 0.0)

    def _trips(self, forces: Mapping[str, int], origin: str, free: int, targets: list[str]) -> Iterator[Trip]:
        before = self.value(forces)
        for target in targets:
            after = dict(forces)
            for number in range(1, free + 1):
                after[origin] = forces[origin] - number
                after[target] = forces.get(target, 0) + number
                yield Trip(self.value(after) - before, target, number, origin)

    def best_move(self, forces: Mapping[str, int], extra_range: int = 0) -> Trip:
        """The best move to a stronghold or to spice; no move at all has a gain of 0."""
        position, best = self.position, Trip(0.0, "", 0)
        limit = routes.move_range(position, self.seat) + extra_range
        for origin, number in forces.items():
            if not position.in_storm(origin):
                reach = position.board.reach(origin, position.state.storm, self.closed)
                targets = [cell for cell in self.objectives if 0 < reach.get(cell, limit + 1) <= limit]
                targets += [cell for cell in position.state.spice if reach.get(cell) == 0 and cell != origin]
                free = number - self.side.moved.get(origin, 0)
                best = max([best, *self._trips(forces, origin, free, targets)])
        return best

    def best_trip(self, asked: OpenQuestion, cells: list[str]) -> Trip:
        """The best way to carry on with a move or a ride that has begun, to one of these cells."""
        targets = [cell for cell in cells if cell in self.objectives] or cells
        return max(
            trip
            for origin, free in routes.travellers(self.position, self.seat, asked).items()
            for trip in self._trips(
                self.side.forces, origin, free, [c for c in targets if c != origin] or cells
            )
        )

    def best_shipment(self, travel: str, cells: list[str]) -> Trip:
        """Its gain includes the best move that could follow it."""
        forces, before = self.side.forces, self.value(self.side.forces)
        most = routes.most_shipped(self.position, self.seat, travel)

        def landed(cell: str, number: int) -> dict[str, int]:
            return {**forces, cell: forces.get(cell, 0) + number}

        def alone(cell: str, number: int) -> Trip:
            cost = routes.shipping_cost(self.position, self.seat, number) if travel == "ship" else 0
            # The bank tops a seat up to the floor, so the last few spice cost less.
            cost_felt = cost - 0.6 * max(0, SPICE_FLOOR - (self.side.spice - cost))
            return Trip(self.value(landed(cell, number)) - before - cost_felt, cell, number)

        targets = [cell for cell in cells if cell in self.objectives] or cells[:1]
        plain = sorted((max(alone(cell, n) for n in range(1, most + 1)) for cell in targets), reverse=True)
        tried = plain[:SHIPMENTS_TRIED]
        tried += [alone(trip.target, min(most, trip.number + 3)) for trip in tried if trip.number < most]
        return max(
            trip._replace(gain=trip.gain + self.best_move(landed(trip.target, trip.number)).gain)
            for trip in tried
        )


def _win_chance(lead: float) -> float:
    return 1 / (1 + exp(-0.5 * lead))


def _chance_of_at_least(wanted: int, chances: list[float]) -> float:
    exactly = [1.0] + [0.0] * (wanted - 1)
    for chance in chances:
        for count in range(wanted - 1, 0, -1):
            exactly[count] += chance * (exactly[count - 1] - exactly[count])
        exactly[0] *= 1 - chance
    return 1 - sum(exactly)


# An old name, kept for programs written against a release.
Campaign = Evaluator
