"""Where forces may ship, move or ride, and why not. An errand is an `Ask` that is filled in step by step."""

from rules.conquest.position import Position
from rules.conquest.state import Ask
from rules.core.errors import IllegalMove


def shipping_cost(at: Position, seat: int, number: int) -> int:
    return max(0, number - at.sides[seat].allowance.discount)


def most_shipped(at: Position, seat: int, errand: str) -> int:
    side = at.sides[seat]
    if not side.allowance.may_ship:
        return 0
    limit = at.faction(seat).free_arrivals if errand == "arrive" else side.spice + side.allowance.discount
    return min(side.reserve, limit)


def move_range(at: Position, seat: int) -> int:
    return at.faction(seat).range + at.sides[seat].allowance.extra_range


def origin_cells(at: Position, ask: Ask) -> tuple[str, ...]:
    if ask.errand == "ride":
        return tuple(cell for cell in at.board.territories[ask.origin].cells if not at.in_storm(cell))
    return at.board.group_of(ask.origin, at.state.storm)


def travellers(at: Position, seat: int, ask: Ask) -> dict[str, int]:
    """The forces that are free to go, by cell."""
    side = at.sides[seat]
    free = {cell: side.forces.get(cell, 0) - side.moved.get(cell, 0) for cell in origin_cells(at, ask)}
    return {cell: number for cell, number in free.items() if number}


def destinations(at: Position, seat: int, ask: Ask) -> dict[str, int]:
    """The legal cells, each with the number of territories that a move enters to get there."""
    closed, storm = at.closed_to(seat), at.state.storm
    if ask.errand == "move":
        limit = move_range(at, seat)
        cells = {cell: far for cell, far in at.board.reach(ask.origin, storm, closed).items() if far <= limit}
    else:
        everywhere = at.board.cells.items()
        cells = {key: 0 for key, cell in everywhere if cell.sector != storm and cell.territory not in closed}
    if ask.errand != "ship" and len(sources := travellers(at, seat, ask)) == 1:
        cells.pop(next(iter(sources)), None)
    return cells


def moves(at: Position, seat: int) -> list[Ask]:
    """One errand for each group that could make a move now."""
    if not at.sides[seat].allowance.moves:
        return []
    errands = [Ask("destination", "move", group[0]) for group in at.groups(seat)]
    return [errand for errand in errands if travellers(at, seat, errand) and destinations(at, seat, errand)]


def barrier(at: Position, seat: int, territory: str) -> IllegalMove | None:
    """What keeps the seat out of this territory, however it travels."""
    land = at.board.territories[territory]
    if all(map(at.in_storm, land.cells)):
        return IllegalMove(f"{land.name} is in the storm: nobody can enter it.", "storm-blocks")
    if territory in at.closed_to(seat):
        return IllegalMove(f"{land.name} already holds two other factions.", "stronghold-limit")
    return None


def out_of_reach(at: Position, seat: int, origin: str, territory: str) -> IllegalMove:
    """Why a group cannot move to a territory that is open in itself."""
    board, limit = at.board, move_range(at, seat)
    land, start = board.territories[territory], board.land(origin).name

    def distance(storm: int, closed: frozenset[str]) -> int:
        reach = board.reach(origin, storm, closed)
        return min(reach.get(cell, len(board.cells)) for cell in land.cells)

    if board.cells[origin].territory == territory:
        return IllegalMove(f"Those forces are in {start} already, with no other cell in reach.", "movement")
    if (clear := distance(-1, frozenset())) > limit:
        return IllegalMove(
            f"{land.name} is {clear} territories from {start}; you move {limit}.", "move-range"
        )
    if distance(at.state.storm, frozenset()) > limit:
        reason = (
            f"The storm in sector {at.state.storm} cuts every route in range from {start} to {land.name}."
        )
        return IllegalMove(reason, "storm-blocks")
    reason = f"Every route in range from {start} to {land.name} runs through a full stronghold."
    return IllegalMove(reason, "stronghold-limit")


def cannot_ship(at: Position, seat: int) -> IllegalMove:
    side = at.sides[seat]
    if not side.allowance.may_ship:
        return IllegalMove("You may ship once a turn, and only before you move.", "ship-then-move")
    if not side.reserve:
        return IllegalMove("You have no forces in reserve to ship.", "shipping")
    return IllegalMove(f"Shipping costs 1 spice a force; you have {side.spice}.", "shipping")


def cannot_move(at: Position, seat: int) -> IllegalMove:
    side = at.sides[seat]
    if not side.allowance.moves:
        return IllegalMove("You have already made your move this turn.", "movement")
    if any(map(at.in_storm, side.forces)):
        return IllegalMove("Forces in the storm cannot move.", "storm-blocks")
    return IllegalMove("You have no forces there that are free to move.", "movement")
