"""Phase 5 and worm rides: choosing where forces ship, move or ride, and how many go."""

from dataclasses import replace

from rules.conquest import routes
from rules.conquest.board import cell_id
from rules.conquest.phases import market_cards
from rules.conquest.play import Play
from rules.conquest.position import Position
from rules.conquest.state import LONGEST_STORM, OpenQuestion, Step
from rules.conquest.steps import Question, task
from rules.conquest.text.card_text import TERRAINS
from rules.conquest.text.phrases import forces
from rules.core.decisions import Wording
from rules.core.events import PASS
from rules.core.text import listed, seat_tag


@task("movement")
def _start_movement(play: Play, step: Step) -> None:
    play.state.phase = "movement"
    play.then(*(Step("turn", seat) for seat in play.state.order))


@task("turn")
def _offer_turn(play: Play, step: Step) -> None:
    if _travel_options(play, step.seat) or market_cards.may_hold(play, step.seat, "move"):
        play.ask(step.seat, OpenQuestion("turn"))
    else:
        play.say(PASS, f"{seat_tag(step.seat)} can neither ship nor move.", step.seat)


@task("ride")
def _offer_ride(play: Play, step: Step) -> None:
    asked = OpenQuestion("destination", "ride", step.territory)
    if routes.travellers(play, step.seat, asked):
        play.ask(step.seat, asked)


def _travel_options(position: Position, seat: int) -> list[str]:
    shipments = [travel for travel in ("arrive", "ship") if routes.most_shipped(position, seat, travel)]
    return shipments + [f"move:{move.origin}" for move in routes.moves(position, seat)]


class Turn(Question):
    kind = "turn"

    def prompt(self, position: Position, seat: int, asked: OpenQuestion) -> str:
        allowance = position.sides[seat].allowance
        if allowance.may_ship:
            return "Your turn: you may ship once, then move once."
        return "Move a group, or end your turn." if allowance.moves else "Anything more?"

    def options(self, position: Position, seat: int, asked: OpenQuestion) -> list[str]:
        journeys, cards = _travel_options(position, seat), market_cards.play_options(position, seat, "move")
        if position.sides[seat].allowance.may_ship:
            return [*journeys, "end", *cards]
        return ["end", *journeys, *cards]

    def describe(
        self, position: Position, seat: int, asked: OpenQuestion, verb: str, subject: str
    ) -> Wording:
        side = position.sides[seat]
        if verb == "play":
            return market_cards.wording(position, subject)
        if verb == "move":
            move = OpenQuestion("destination", "move", subject)
            free = routes.travellers(position, seat, move)
            name = (
                position.board.cell_name(next(iter(free)))
                if len(free) == 1
                else position.board.territory_of(subject).name
            )
            detail = f"{forces(sum(free.values()))}, up to {routes.move_range(position, seat)} territories"
            could_ship = routes.most_shipped(position, seat, "ship") or routes.most_shipped(
                position, seat, "arrive"
            )
            return Wording(f"Move from {name}", detail + ("; no shipping afterwards" if could_ship else ""))
        if verb == "end":
            idle = side.allowance.may_ship and _travel_options(position, seat)
            return Wording("End turn", warning="You have not shipped or moved." if idle else "")
        most = forces(routes.most_shipped(position, seat, verb))
        if verb == "arrive":
            return Wording("Arrive at the Polar Sink", f"Up to {most}, free, in place of shipping")
        discount = f", less {side.allowance.discount}" if side.allowance.discount else ""
        return Wording("Ship", f"Up to {most} to one territory, for 1 spice each{discount}")

    def answer(self, play: Play, seat: int, asked: OpenQuestion, verb: str, subject: str) -> None:
        if verb == "end":
            if play.sides[seat].allowance.may_ship:
                play.say(PASS, f"{seat_tag(seat)} neither ships nor moves.", seat)
            play.sides[seat].moved.clear()
            play.mark_post()
        elif verb == "play":
            play.ask(seat, asked)
            market_cards.play_card(play, seat, subject)
        elif verb == "arrive":
            play.ask(seat, OpenQuestion("forces", verb, target=play.board.polar_sink))
        else:
            play.ask(seat, OpenQuestion("destination", verb, subject))


def open_cells(position: Position, seat: int, asked: OpenQuestion, territory: str) -> list[str]:
    """The legal cells of a territory: any with spice first, then any with the seat's own forces."""
    legal = routes.destinations(position, seat, asked)
    cells = [cell for cell in position.board.territories[territory].cells if cell in legal]
    return sorted(
        cells, key=lambda cell: (cell not in position.state.spice, cell not in position.sides[seat].forces)
    )


def dangers(position: Position, seat: int, cells: list[str]) -> list[str]:
    """What could kill the seat's forces next turn in every one of these cells of a territory."""
    if not position.storm_to_come or position.board.territory_of(cells[0]).kind != "sand":
        return []
    found = []
    if (
        not position.has(seat, "storm-proof")
        and (far := max(map(position.storm_distance, cells))) <= LONGEST_STORM
    ):
        found.append(f"a storm of {far}+ kills")
    if (
        not position.has(seat, "worm-riding")
        and position.board.cells[cells[0]].territory in position.worm_targets()
    ):
        found.append("worm risk")
    return found


class Destination(Question):
    kind = "destination"

    def prompt(self, position: Position, seat: int, asked: OpenQuestion) -> str:
        if asked.travel == "ship":
            return f"Where do you ship? You can afford {forces(routes.most_shipped(position, seat, 'ship'))}."
        group = forces(sum(routes.travellers(position, seat, asked).values()))
        if asked.travel == "ride":
            origin = position.board.territories[asked.origin]
            return f"Your {group} in {origin.name} may ride the worm. Where to?"
        origin = position.board.territory_of(asked.origin)
        return f"Where do you move from {origin.name}? You have {group} there."

    def options(self, position: Position, seat: int, asked: OpenQuestion) -> list[str]:
        """Strongholds, spice and occupied places come first, so that they are on a menu's first page."""
        cells, lands = position.board.cells, position.board.territories
        spice = {cells[cell].territory for cell in position.state.spice}
        held = {cells[cell].territory for side in position.sides for cell in side.forces}
        places = sorted(
            {cells[cell].territory for cell in routes.destinations(position, seat, asked)},
            key=lambda key: (lands[key].kind != "stronghold", key not in spice, key not in held, key),
        )
        return [*(["stay"] if asked.travel == "ride" else []), *(f"to:{place}" for place in places)]

    def describe(
        self, position: Position, seat: int, asked: OpenQuestion, verb: str, subject: str
    ) -> Wording:
        if verb == "stay":
            return Wording("Stay where you are")
        land = position.board.territories[subject]
        notes = [TERRAINS[land.kind], ", ".join(position.contents_text(land.cells)) or "empty"]
        if asked.travel == "move":
            reach = position.board.reach(asked.origin, position.state.storm, position.closed_to(seat))
            far = min(reach[cell] for cell in land.cells if cell in reach)
            notes.append(f"{far} away" if far else "another sector")
        notes += dangers(position, seat, open_cells(position, seat, asked, subject))
        return Wording(land.name, " · ".join(notes))

    def answer(self, play: Play, seat: int, asked: OpenQuestion, verb: str, subject: str) -> None:
        if verb == "stay":
            play.say(
                PASS,
                f"{seat_tag(seat)} does not ride from {play.board.territories[asked.origin].name}.",
                seat,
            )
        elif len(cells := open_cells(play, seat, asked, subject)) == 1:
            play.ask(seat, replace(asked, kind="forces", target=cells[0]))
        else:
            play.ask(seat, replace(asked, kind="sector", target=subject))


class Sector(Question):
    kind = "sector"
    can_uncover = False

    def prompt(self, position: Position, seat: int, asked: OpenQuestion) -> str:
        return f"Which sector of {position.board.territories[asked.target].name}?"

    def options(self, position: Position, seat: int, asked: OpenQuestion) -> list[str]:
        return [
            f"sector:{position.board.cells[cell].sector}"
            for cell in open_cells(position, seat, asked, asked.target)
        ]

    def describe(
        self, position: Position, seat: int, asked: OpenQuestion, verb: str, subject: str
    ) -> Wording:
        cell = cell_id(asked.target, int(subject))
        notes = [", ".join(position.contents_text((cell,))) or "Empty"]
        return Wording(f"Sector {subject}", " · ".join(notes + dangers(position, seat, [cell])))

    def answer(self, play: Play, seat: int, asked: OpenQuestion, verb: str, subject: str) -> None:
        play.ask(seat, replace(asked, kind="forces", target=cell_id(asked.target, int(subject))))


class HowMany(Question):
    """A group spread over several cells is asked about each in turn, unless it all goes."""

    kind = "forces"

    def prompt(self, position: Position, seat: int, asked: OpenQuestion) -> str:
        target = position.board.cell_name(asked.target)
        if asked.travel in ("ship", "arrive"):
            return f"How many forces do you bring to {target}?"
        source, _ = routes.sources(position, seat, asked)[len(asked.taken)]
        return f"How many forces {asked.travel} from {position.board.cell_name(source)} to {target}?"

    def options(self, position: Position, seat: int, asked: OpenQuestion) -> list[str]:
        if asked.travel in ("ship", "arrive"):
            return [
                f"forces:{number}"
                for number in range(routes.most_shipped(position, seat, asked.travel), 0, -1)
            ]
        sources = routes.sources(position, seat, asked)
        last_chance = len(asked.taken) == len(sources) - 1 and not any(asked.taken)
        least = 1 if last_chance else 0
        numbers = [f"forces:{number}" for number in range(sources[len(asked.taken)][1], least - 1, -1)]
        return ["all", *numbers] if len(sources) > 1 and not asked.taken else numbers

    def describe(
        self, position: Position, seat: int, asked: OpenQuestion, verb: str, subject: str
    ) -> Wording:
        if verb == "all":
            return Wording(
                f"All {sum(free for _, free in routes.sources(position, seat, asked))}, from every sector"
            )
        number = int(subject)
        if asked.travel == "ship":
            cost = routes.shipping_cost(position, seat, number)
            return Wording(
                f"{forces(number)} for {cost} spice", f"Leaves {position.sides[seat].spice - cost} spice"
            )
        return Wording(forces(number))

    def answer(self, play: Play, seat: int, asked: OpenQuestion, verb: str, subject: str) -> None:
        if asked.travel in ("ship", "arrive"):
            _ship_forces(play, seat, asked, int(subject))
            return
        sources = routes.sources(play, seat, asked)
        taken = tuple(free for _, free in sources) if verb == "all" else (*asked.taken, int(subject))
        if len(taken) < len(sources):
            play.ask(seat, replace(asked, taken=taken))
        else:
            _move_or_ride(
                play, seat, asked, {cell: n for (cell, _), n in zip(sources, taken, strict=True) if n}
            )


def _ship_forces(play: Play, seat: int, asked: OpenQuestion, number: int) -> None:
    side, target = play.sides[seat], play.board.cell_name(asked.target)
    cost = routes.shipping_cost(play, seat, number) if asked.travel == "ship" else 0
    side.spice -= cost
    side.reserve -= number
    play.place(seat, asked.target, number)
    play.update_allowance(seat, may_ship=False)
    if asked.travel == "ship":
        play.say("ship", f"{seat_tag(seat)} ships {forces(number)} to {target} for {cost} spice.", seat)
    else:
        play.say("ship", f"{seat_tag(seat)} brings {forces(number)} to the {target} for free.", seat)
    play.ask(seat, OpenQuestion("turn"))


def _move_or_ride(play: Play, seat: int, asked: OpenQuestion, going: dict[str, int]) -> None:
    side, total = play.sides[seat], sum(going.values())
    for cell, number in going.items():
        play.place(seat, cell, -number)
    play.place(seat, asked.target, total)
    side.moved[asked.target] = side.moved.get(asked.target, 0) + total
    route = f"from {listed(map(play.board.cell_name, going))} to {play.board.cell_name(asked.target)}"
    if asked.travel == "ride":
        play.say("ride", f"{seat_tag(seat)} rides the worm with {forces(total)} {route}.", seat)
        play.mark_post()
    else:
        play.say("move", f"{seat_tag(seat)} moves {forces(total)} {route}.", seat)
        play.update_allowance(seat, may_ship=False, moves=side.allowance.moves - 1, extra_range=0)
        play.ask(seat, OpenQuestion("turn"))
