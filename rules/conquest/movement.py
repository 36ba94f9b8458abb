"""Phase 5, and worm rides: a few short menus that list only legal places."""

from dataclasses import replace

from rules.conquest import market, routes
from rules.conquest.board import cell_id
from rules.conquest.components import TERRAINS
from rules.conquest.position import Position
from rules.conquest.state import LONGEST_STORM, Ask, Step
from rules.conquest.table import Question, StepRunner, Table
from rules.conquest.words import forces, listed, who
from rules.core.decisions import Wording
from rules.core.errors import IllegalMove
from rules.core.events import PASS


def _movement(table: Table, step: Step) -> None:
    table.state.phase = "movement"
    table.next(*(Step("turn", seat) for seat in table.state.order))


def _turn(table: Table, step: Step) -> None:
    if _errands(table, step.seat) or table.sides[step.seat].market_cards:
        table.ask(step.seat, Ask("turn"))
    else:
        table.say(PASS, f"{who(step.seat)} can neither ship nor move.", step.seat)


def _ride(table: Table, step: Step) -> None:
    ask = Ask("destination", "ride", step.territory)
    if routes.travellers(table, step.seat, ask):
        table.ask(step.seat, ask)


def _errands(at: Position, seat: int) -> list[str]:
    shipments = [errand for errand in ("arrive", "ship") if routes.most_shipped(at, seat, errand)]
    return shipments + [f"move:{errand.origin}" for errand in routes.moves(at, seat)]


class Turn(Question):
    def prompt(self, at: Position, seat: int, ask: Ask) -> str:
        allowance = at.sides[seat].allowance
        if allowance.may_ship:
            return "Your turn: you may ship once, then move once."
        return "Move a group, or end your turn." if allowance.moves else "Anything more?"

    def ids(self, at: Position, seat: int, ask: Ask) -> list[str]:
        errands, cards = _errands(at, seat), market.plays(at, seat, "move")
        if at.sides[seat].allowance.may_ship:
            return [*errands, "end", *cards]
        return ["end", *errands, *cards]

    def word(self, at: Position, seat: int, ask: Ask, verb: str, subject: str) -> Wording:
        side = at.sides[seat]
        if verb == "play":
            return market.wording(at, subject)
        if verb == "move":
            errand = Ask("destination", "move", subject)
            free = routes.travellers(at, seat, errand)
            name = at.board.place(next(iter(free))) if len(free) == 1 else at.board.land(subject).name
            detail = f"{forces(sum(free.values()))}, up to {routes.move_range(at, seat)} territories"
            skips = routes.most_shipped(at, seat, "ship") or routes.most_shipped(at, seat, "arrive")
            return Wording(f"Move from {name}", detail + ("; no shipping afterwards" if skips else ""))
        if verb == "end":
            idle = side.allowance.may_ship and _errands(at, seat)
            return Wording("End turn", warning="You have not shipped or moved." if idle else "")
        most = forces(routes.most_shipped(at, seat, verb))
        if verb == "arrive":
            return Wording("Arrive at the Polar Sink", f"Up to {most}, free, in place of shipping")
        discount = f", less {side.allowance.discount}" if side.allowance.discount else ""
        return Wording("Ship", f"Up to {most} to one territory, for 1 spice each{discount}")

    def play(self, table: Table, seat: int, ask: Ask, verb: str, subject: str) -> None:
        if verb == "end":
            if table.sides[seat].allowance.may_ship:
                table.say(PASS, f"{who(seat)} neither ships nor moves.", seat)
            table.sides[seat].moved.clear()
            table.post()
        elif verb == "play":
            table.ask(seat, ask)
            market.play(table, seat, subject)
        elif verb == "arrive":
            table.ask(seat, Ask("forces", verb, target=table.board.pole))
        else:
            table.ask(seat, Ask("destination", verb, subject))

    def refuse(self, at: Position, seat: int, ask: Ask, verb: str, subject: str) -> IllegalMove | None:
        if verb == "arrive" and not at.faction(seat).free_arrivals:
            return IllegalMove("Only the Fremen arrive for free.", "fremen-arrival")
        if verb in ("ship", "arrive") and not subject:
            return routes.cannot_ship(at, seat)
        if verb == "move":
            return routes.cannot_move(at, seat)
        return market.obstacle(at, seat, subject, "move") if verb == "play" else None


def _open_cells(at: Position, seat: int, ask: Ask, territory: str) -> list[str]:
    """The legal cells of a territory: any with spice first, then any with the seat's own forces."""
    legal = routes.destinations(at, seat, ask)
    cells = [cell for cell in at.board.territories[territory].cells if cell in legal]
    return sorted(cells, key=lambda cell: (cell not in at.state.spice, cell not in at.sides[seat].forces))


def _dangers(at: Position, seat: int, cells: list[str]) -> list[str]:
    """What could kill the seat's forces next turn in every one of these cells of a territory."""
    if not at.storm_to_come or at.board.land(cells[0]).kind != "sand":
        return []
    dangers = []
    if not at.has(seat, "storm-proof") and (far := max(map(at.storm_distance, cells))) <= LONGEST_STORM:
        dangers.append(f"a storm of {far}+ kills")
    if not at.has(seat, "worm-riding") and at.board.cells[cells[0]].territory in at.worm_prey():
        dangers.append("worm risk")
    return dangers


class Destination(Question):
    def prompt(self, at: Position, seat: int, ask: Ask) -> str:
        if ask.errand == "ship":
            return f"Where do you ship? You can afford {forces(routes.most_shipped(at, seat, 'ship'))}."
        group = forces(sum(routes.travellers(at, seat, ask).values()))
        if ask.errand == "ride":
            return f"Your {group} in {at.board.territories[ask.origin].name} may ride the worm. Where to?"
        return f"Where do you move from {at.board.land(ask.origin).name}? You have {group} there."

    def ids(self, at: Position, seat: int, ask: Ask) -> list[str]:
        """Strongholds, spice and occupied places come first, so that they are on a menu's first page."""
        cells, lands = at.board.cells, at.board.territories
        spice = {cells[cell].territory for cell in at.state.spice}
        held = {cells[cell].territory for side in at.sides for cell in side.forces}
        places = sorted(
            {cells[cell].territory for cell in routes.destinations(at, seat, ask)},
            key=lambda key: (lands[key].kind != "stronghold", key not in spice, key not in held, key),
        )
        return [*(["stay"] if ask.errand == "ride" else []), *(f"to:{place}" for place in places)]

    def word(self, at: Position, seat: int, ask: Ask, verb: str, subject: str) -> Wording:
        if verb == "stay":
            return Wording("Stay where you are")
        land = at.board.territories[subject]
        notes = [TERRAINS[land.kind], ", ".join(at.contents(land.cells)) or "empty"]
        if ask.errand == "move":
            reach = at.board.reach(ask.origin, at.state.storm, at.closed_to(seat))
            far = min(reach[cell] for cell in land.cells if cell in reach)
            notes.append(f"{far} away" if far else "another sector")
        notes += _dangers(at, seat, _open_cells(at, seat, ask, subject))
        return Wording(land.name, " · ".join(notes))

    def play(self, table: Table, seat: int, ask: Ask, verb: str, subject: str) -> None:
        if verb == "stay":
            table.say(
                PASS, f"{who(seat)} does not ride from {table.board.territories[ask.origin].name}.", seat
            )
        elif len(cells := _open_cells(table, seat, ask, subject)) == 1:
            table.ask(seat, replace(ask, kind="forces", target=cells[0]))
        else:
            table.ask(seat, replace(ask, kind="sector", target=subject))

    def refuse(self, at: Position, seat: int, ask: Ask, verb: str, subject: str) -> IllegalMove | None:
        if verb != "to" or subject not in at.board.territories:
            return None
        if barrier := routes.barrier(at, seat, subject):
            return barrier
        if ask.errand == "move":
            return routes.out_of_reach(at, seat, ask.origin, subject)
        return IllegalMove("Your riders are there already.", "worm-riding")


class Sector(Question):
    can_uncover = False

    def prompt(self, at: Position, seat: int, ask: Ask) -> str:
        return f"Which sector of {at.board.territories[ask.target].name}?"

    def ids(self, at: Position, seat: int, ask: Ask) -> list[str]:
        return [f"sector:{at.board.cells[cell].sector}" for cell in _open_cells(at, seat, ask, ask.target)]

    def word(self, at: Position, seat: int, ask: Ask, verb: str, subject: str) -> Wording:
        cell = cell_id(ask.target, int(subject))
        notes = [", ".join(at.contents((cell,))) or "Empty"]
        return Wording(f"Sector {subject}", " · ".join(notes + _dangers(at, seat, [cell])))

    def play(self, table: Table, seat: int, ask: Ask, verb: str, subject: str) -> None:
        table.ask(seat, replace(ask, kind="forces", target=cell_id(ask.target, int(subject))))

    def refuse(self, at: Position, seat: int, ask: Ask, verb: str, subject: str) -> IllegalMove | None:
        if verb == "sector" and subject == str(at.state.storm):
            return IllegalMove(f"Sector {subject} is in the storm: nobody can enter it.", "storm-blocks")
        name = at.board.territories[ask.target].name
        return IllegalMove(f"Pick a sector of {name} that your forces can reach.", "sectors")


def _sources(at: Position, seat: int, ask: Ask) -> list[tuple[str, int]]:
    return [(cell, free) for cell, free in routes.travellers(at, seat, ask).items() if cell != ask.target]


class HowMany(Question):
    """A group spread over several cells is asked about each in turn, unless it all goes."""

    def prompt(self, at: Position, seat: int, ask: Ask) -> str:
        target = at.board.place(ask.target)
        if ask.errand in ("ship", "arrive"):
            return f"How many forces do you bring to {target}?"
        source, _ = _sources(at, seat, ask)[len(ask.taken)]
        return f"How many forces {ask.errand} from {at.board.place(source)} to {target}?"

    def ids(self, at: Position, seat: int, ask: Ask) -> list[str]:
        if ask.errand in ("ship", "arrive"):
            return [f"forces:{number}" for number in range(routes.most_shipped(at, seat, ask.errand), 0, -1)]
        sources = _sources(at, seat, ask)
        least = int(len(ask.taken) == len(sources) - 1 and not any(ask.taken))
        numbers = [f"forces:{number}" for number in range(sources[len(ask.taken)][1], least - 1, -1)]
        return ["all", *numbers] if len(sources) > 1 and not ask.taken else numbers

    def word(self, at: Position, seat: int, ask: Ask, verb: str, subject: str) -> Wording:
        if verb == "all":
            return Wording(f"All {sum(free for _, free in _sources(at, seat, ask))}, from every sector")
        number = int(subject)
        if ask.errand == "ship":
            cost = routes.shipping_cost(at, seat, number)
            return Wording(
                f"{forces(number)} for {cost} spice", f"Leaves {at.sides[seat].spice - cost} spice"
            )
        return Wording(forces(number))

    def play(self, table: Table, seat: int, ask: Ask, verb: str, subject: str) -> None:
        if ask.errand in ("ship", "arrive"):
            _land(table, seat, ask, int(subject))
            return
        sources = _sources(table, seat, ask)
        taken = tuple(free for _, free in sources) if verb == "all" else (*ask.taken, int(subject))
        if len(taken) < len(sources):
            table.ask(seat, replace(ask, taken=taken))
        else:
            _travel(table, seat, ask, {cell: n for (cell, _), n in zip(sources, taken, strict=True) if n})

    def refuse(self, at: Position, seat: int, ask: Ask, verb: str, subject: str) -> IllegalMove | None:
        side = at.sides[seat]
        if ask.errand == "ship":
            reason = (
                f"Shipping costs 1 spice a force; you have {side.spice} spice and {side.reserve} in reserve."
            )
            return IllegalMove(reason, "shipping")
        if ask.errand == "arrive":
            most = forces(routes.most_shipped(at, seat, "arrive"))
            return IllegalMove(f"You can bring at most {most} for free.", "fremen-arrival")
        cell, free = _sources(at, seat, ask)[len(ask.taken)]
        reason = f"You have {forces(free)} free to go in {at.board.place(cell)}, and at least one must go."
        return IllegalMove(reason, "movement")


def _land(table: Table, seat: int, ask: Ask, number: int) -> None:
    side, target = table.sides[seat], table.board.place(ask.target)
    cost = routes.shipping_cost(table, seat, number) if ask.errand == "ship" else 0
    side.spice -= cost
    side.reserve -= number
    table.place(seat, ask.target, number)
    table.allow(seat, may_ship=False)
    if ask.errand == "ship":
        table.say("ship", f"{who(seat)} ships {forces(number)} to {target} for {cost} spice.", seat)
    else:
        table.say("ship", f"{who(seat)} brings {forces(number)} to the {target} for free.", seat)
    table.ask(seat, Ask("turn"))


def _travel(table: Table, seat: int, ask: Ask, going: dict[str, int]) -> None:
    side, total = table.sides[seat], sum(going.values())
    for cell, number in going.items():
        table.place(seat, cell, -number)
    table.place(seat, ask.target, total)
    side.moved[ask.target] = side.moved.get(ask.target, 0) + total
    route = f"from {listed(map(table.board.place, going))} to {table.board.place(ask.target)}"
    if ask.errand == "ride":
        table.say("ride", f"{who(seat)} rides the worm with {forces(total)} {route}.", seat)
        table.post()
    else:
        table.say("move", f"{who(seat)} moves {forces(total)} {route}.", seat)
        table.allow(seat, may_ship=False, moves=side.allowance.moves - 1, extra_range=0)
        table.ask(seat, Ask("turn"))


STEPS: dict[str, StepRunner] = {"movement": _movement, "turn": _turn, "ride": _ride}
QUESTIONS: dict[str, Question] = {
    "turn": Turn(),
    "destination": Destination(),
    "sector": Sector(),
    "forces": HowMany(),
}
