"""Where forces may ship, move or ride, and how many. An `OpenQuestion` holds the journey chosen so far."""

from rules.conquest.position import Position
from rules.conquest.state import OpenQuestion


def shipping_cost(position: Position, seat: int, number: int) -> int:
    return max(0, number - position.sides[seat].allowance.discount)


def most_shipped(position: Position, seat: int, travel: str) -> int:
    side = position.sides[seat]
    if not side.allowance.may_ship:
        return 0
    limit = (
        position.faction(seat).free_arrivals if travel == "arrive" else side.spice + side.allowance.discount
    )
    return min(side.reserve, limit)


def move_range(position: Position, seat: int) -> int:
    return position.faction(seat).range + position.sides[seat].allowance.extra_range


def origin_cells(position: Position, asked: OpenQuestion) -> tuple[str, ...]:
    if asked.travel == "ride":
        return tuple(
            cell for cell in position.board.territories[asked.origin].cells if not position.in_storm(cell)
        )
    return position.board.group_of(asked.origin, position.state.storm)


def travellers(position: Position, seat: int, asked: OpenQuestion) -> dict[str, int]:
    """The forces that are free to go, by cell."""
    side = position.sides[seat]
    free = {
        cell: side.forces.get(cell, 0) - side.moved.get(cell, 0) for cell in origin_cells(position, asked)
    }
    return {cell: number for cell, number in free.items() if number}


def sources(position: Position, seat: int, asked: OpenQuestion) -> list[tuple[str, int]]:
    """The cells that forces can leave for the chosen target, each with the number that is free to go."""
    return [(cell, free) for cell, free in travellers(position, seat, asked).items() if cell != asked.target]


def destinations(position: Position, seat: int, asked: OpenQuestion) -> dict[str, int]:
    """The legal cells, each with the number of territories that a move enters to get there."""
    closed, storm = position.closed_to(seat), position.state.storm
    if asked.travel == "move":
        limit = move_range(position, seat)
        cells = {
            cell: far
            for cell, far in position.board.reach(asked.origin, storm, closed).items()
            if far <= limit
        }
    else:
        everywhere = position.board.cells.items()
        cells = {key: 0 for key, cell in everywhere if cell.sector != storm and cell.territory not in closed}
    if asked.travel != "ship" and len(starts := travellers(position, seat, asked)) == 1:
        cells.pop(next(iter(starts)), None)
    return cells


def moves(position: Position, seat: int) -> list[OpenQuestion]:
    """For each group that could make a move now, the question of where it goes."""
    if not position.sides[seat].allowance.moves:
        return []
    candidates = [OpenQuestion("destination", "move", group[0]) for group in position.groups(seat)]
    return [
        move for move in candidates if travellers(position, seat, move) and destinations(position, seat, move)
    ]
