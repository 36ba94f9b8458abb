"""Weighing shipments and moves. Every value is in spice."""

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
    Ask,
)

VICTORY = 36.0
STRONGHOLD = 8.0
FORCE = 1.0
SHIPMENTS_TRIED = 3


class Trip(NamedTuple):
    gain: float
    target: str
    number: int
    origin: str = ""


class Site(NamedTuple):
    value: float
    holds: float
    """The chance of ending the round with this stronghold; 0 elsewhere."""


def best_leader(at: Position, seat: int) -> int:
    dead = at.sides[seat].dead
    return next((at.catalogue.strength(one) for one in at.leaders(seat) if one not in dead), -2)


def denial(at: Position, rival: int) -> float:
    """What it is worth to take a stronghold from this rival."""
    held = len(at.strongholds(rival))
    if at.state.round >= FIRST_WINNING_ROUND and held >= STRONGHOLDS_TO_WIN:
        return VICTORY / 2
    return held * 4 / len(at.sides)


class Campaign:
    """One seat's estimate of how the round will end, for any placing of its own forces."""

    def __init__(self, at: Position, seat: int) -> None:
        self.at, self.seat, self.side = at, seat, at.sides[seat]
        state = at.state
        self.last_round = state.round == LAST_ROUND
        self.force = 0.0 if self.last_round else FORCE
        riding = state.phase != "movement"
        later = at.rivals(seat) if riding else state.order[state.order.index(seat) + 1 :]
        self.raids = [min(at.sides[rival].reserve + 2, at.sides[rival].spice) for rival in later]
        self.leader = best_leader(at, seat)
        self.closed = at.closed_to(seat)
        prizes = [
            at.board.territories[key].cells[0] for key in at.board.strongholds if key not in self.closed
        ]
        self.prizes = [cell for cell in (*prizes, *state.spice) if not at.in_storm(cell)]
        self._sites: dict[tuple[str, int], Site] = {}
        self._foes: dict[str, list[tuple[int, int, float]]] = {}

    def value(self, forces: Mapping[str, int]) -> float:
        total, holds = 0.0, []
        for placing in forces.items():
            site = self._sites.get(placing) or self._sites.setdefault(placing, self._site(*placing))
            total += site.value
            if site.holds:
                holds.append(site.holds)
        if len(holds) >= STRONGHOLDS_TO_WIN and self.at.state.round >= FIRST_WINNING_ROUND:
            total += VICTORY * _chance_of_at_least(STRONGHOLDS_TO_WIN, holds)
        return total

    def _opposition(self, cell: str) -> list[tuple[int, int, float]]:
        """Each rival there: its forces, its best leader and the worth of beating it."""
        if cell not in self._foes:
            at = self.at
            group = () if cell == at.board.pole else at.board.group_of(cell, at.state.storm)
            self._foes[cell] = [
                (at.forces_in(rival, group), best_leader(at, rival), denial(at, rival))
                for rival in at.present(group)
                if rival != self.seat
            ]
        return self._foes[cell]

    def _site(self, cell: str, number: int) -> Site:
        if not number:
            return Site(0.0, 0.0)
        at, kind = self.at, self.at.board.land(cell).kind
        wins, left, spite = 1.0, float(number), 0.0
        for forces, leader, worth in self._opposition(cell):
            wins *= _odds(left + self.leader - forces - leader - 0.5)
            left = max(1.0, left - 0.8 * forces)
            spite += worth if kind == "stronghold" else 0.5
        spice = at.state.spice.get(cell, 0)
        keeps = wins
        if (kind == "stronghold" or spice) and not at.in_storm(cell):
            for raid in self.raids:
                keeps *= 1 - 0.3 * _odds(0.7 * raid - left)
        value = wins * spite + keeps * min(spice, left * self.side.allowance.harvest)
        if kind == "stronghold":
            worth = STRONGHOLD_POINTS if self.last_round else STRONGHOLD
            # A garrison also has to last through the rounds to come.
            lasting = 0.0 if self.last_round else 3 * left / (left + 3)
            return Site(value + keeps * (worth + lasting + left * self.force), keeps)
        exposed = kind == "sand" and not at.has(self.seat, "storm-proof")
        survives = 0.8 if exposed else 1.0
        if exposed and at.storm_distance(cell) <= LONGEST_STORM:
            survives *= at.storm_distance(cell) / (LONGEST_STORM + 2)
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
        at, best = self.at, Trip(0.0, "", 0)
        limit = routes.move_range(at, self.seat) + extra_range
        for origin, number in forces.items():
            if not at.in_storm(origin):
                reach = at.board.reach(origin, at.state.storm, self.closed)
                targets = [cell for cell in self.prizes if 0 < reach.get(cell, limit + 1) <= limit]
                targets += [cell for cell in at.state.spice if reach.get(cell) == 0 and cell != origin]
                free = number - self.side.moved.get(origin, 0)
                best = max([best, *self._trips(forces, origin, free, targets)])
        return best

    def best_trip(self, ask: Ask, cells: list[str]) -> Trip:
        """The best way to carry on with a move or a ride that has begun, to one of these cells."""
        targets = [cell for cell in cells if cell in self.prizes] or cells
        return max(
            trip
            for origin, free in routes.travellers(self.at, self.seat, ask).items()
            for trip in self._trips(
                self.side.forces, origin, free, [c for c in targets if c != origin] or cells
            )
        )

    def best_shipment(self, errand: str, cells: list[str]) -> Trip:
        """Its gain includes the best move that could follow it."""
        forces, before = self.side.forces, self.value(self.side.forces)
        most = routes.most_shipped(self.at, self.seat, errand)

        def landed(cell: str, number: int) -> dict[str, int]:
            return {**forces, cell: forces.get(cell, 0) + number}

        def alone(cell: str, number: int) -> Trip:
            cost = routes.shipping_cost(self.at, self.seat, number) if errand == "ship" else 0
            # The bank makes good the last few spice, unless a harvest does.
            cost_felt = cost - 0.6 * max(0, SPICE_FLOOR - (self.side.spice - cost))
            return Trip(self.value(landed(cell, number)) - before - cost_felt, cell, number)

        targets = [cell for cell in cells if cell in self.prizes] or cells[:1]
        plain = sorted((max(alone(cell, n) for n in range(1, most + 1)) for cell in targets), reverse=True)
        tried = plain[:SHIPMENTS_TRIED]
        tried += [alone(trip.target, min(most, trip.number + 3)) for trip in tried if trip.number < most]
        return max(
            trip._replace(gain=trip.gain + self.best_move(landed(trip.target, trip.number)).gain)
            for trip in tried
        )


def _odds(lead: float) -> float:
    return 1 / (1 + exp(-0.5 * lead))


def _chance_of_at_least(wanted: int, chances: list[float]) -> float:
    exactly = [1.0] + [0.0] * (wanted - 1)
    for chance in chances:
        for count in range(wanted - 1, 0, -1):
            exactly[count] += chance * (exactly[count - 1] - exactly[count])
        exactly[0] *= 1 - chance
    return 1 - sum(exactly)
