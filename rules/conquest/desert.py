"""Phases 1 and 2: the storm, spice blows and sandworms."""

from rules.conquest.board import sectors_swept
from rules.conquest.catalogue import SANDWORM
from rules.conquest.opening import face_name
from rules.conquest.pack import STORM_ICON
from rules.conquest.position import Position
from rules.conquest.state import LONGEST_STORM, Ask, Step
from rules.conquest.table import Question, StepRunner, Table
from rules.conquest.words import counted, forces, listed, who
from rules.core.decisions import Wording
from rules.core.errors import IllegalMove


def storm_toll(at: Position, distance: int) -> tuple[list[tuple[int, str]], list[str]]:
    """What a storm that far would destroy: (seat, cell) for forces, and the cells of spice."""
    swept = sectors_swept(at.state.storm, distance)
    cells = at.board.cells
    victims = [
        (seat, cell)
        for seat in at.state.order
        if not at.has(seat, "storm-proof")
        for cell in at.sides[seat].forces
        if cells[cell].sector in swept and at.board.land(cell).kind == "sand"
    ]
    return victims, [cell for cell in at.state.spice if cells[cell].sector in swept]


def _storm(table: Table, step: Step) -> None:
    state = table.state
    state.phase = "storm"
    if state.storm_steerer is not None:
        seat, state.storm_steerer = state.storm_steerer, None
        table.say("storm", f"{who(seat)} controls the weather, so the die is not rolled.", seat)
    else:
        seat = state.order[0]
        face = table.chance.roll(table.catalogue.chart.storm_die, "storm")
        table.say("roll", f"{who(seat)} rolls {face_name(face)} on the storm die.", seat, uncovers=True)
        if face != STORM_ICON:
            _move_storm(table, int(face))
            return
    table.ask(seat, Ask("storm"))
    table.post()


def _move_storm(table: Table, distance: int) -> None:
    state = table.state
    if not distance:
        table.say("storm", f"The storm stays in sector {state.storm}.")
        return
    victims, spice = storm_toll(table, distance)
    state.storm = sectors_swept(state.storm, distance)[-1]
    table.say("storm", f"The storm moves {counted(distance, 'sector')}, to sector {state.storm}.")
    for seat, cell in victims:
        lost = table.sides[seat].forces[cell]
        table.kill(seat, cell, lost)
        table.say(
            "loss", f"{who(seat)} loses {forces(lost)} to the storm in {table.board.place(cell)}.", seat
        )
    for cell in spice:
        table.say("storm", f"It scatters {state.spice.pop(cell)} spice in {table.board.land(cell).name}.")


class StormDistance(Question):
    def prompt(self, at: Position, seat: int, ask: Ask) -> str:
        return f"How far does the storm move from sector {at.state.storm}?"

    def ids(self, at: Position, seat: int, ask: Ask) -> list[str]:
        return [f"storm:{distance}" for distance in range(LONGEST_STORM + 1)]

    def word(self, at: Position, seat: int, ask: Ask, verb: str, subject: str) -> Wording:
        distance = int(subject)
        sector = sectors_swept(at.state.storm, distance)[-1] if distance else at.state.storm
        victims, spice = storm_toll(at, distance)
        toll = [
            f"{at.forces_in(victim, cells)} {at.faction(victim).name}"
            for victim in at.state.order
            if (cells := [cell for owner, cell in victims if owner == victim])
        ]
        if spice:
            toll.append(f"{sum(at.state.spice[cell] for cell in spice)} spice")
        lands = [at.board.territories[key] for key in at.board.strongholds]
        shut = [
            land.name for land in lands if any(at.board.cells[cell].sector == sector for cell in land.cells)
        ]
        detail = f"Destroys {listed(toll, 'nothing')}" + (f"; shuts {listed(shut)}" if shut else "")
        return Wording(f"{distance}: {'to' if distance else 'stay in'} sector {sector}", detail)

    def play(self, table: Table, seat: int, ask: Ask, verb: str, subject: str) -> None:
        _move_storm(table, int(subject))

    def refuse(self, at: Position, seat: int, ask: Ask, verb: str, subject: str) -> IllegalMove | None:
        return IllegalMove(f"The storm moves 0 to {LONGEST_STORM} sectors, counter-clockwise.", "storm-icon")


def _spice_blow(table: Table, step: Step) -> None:
    state, deck = table.state, table.state.spice_deck
    state.phase = "spice"
    worms = 0
    while (card := deck.cards.pop(0)) == SANDWORM:
        worms += 1
        if state.round == 1:
            table.say("worm", "A sandworm is revealed. None attacks on turn 1.", uncovers=True)
            continue
        deck.discards.append(card)
        if worms == 1:
            _devour(table)
        else:
            table.say("worm", "Another sandworm is revealed, and does nothing.", uncovers=True)
    if worms and state.round == 1:
        deck.cards = table.chance.shuffle(deck.cards + [SANDWORM] * worms, "Spice deck")
    deck.discards.append(card)
    state.last_blow = card
    sites = []
    for territory, amount in table.catalogue.blows[card].spice.items():
        cell = table.board.territories[territory].spice_cell
        if table.in_storm(cell):
            sites.append(f"none in {table.board.place(cell)}, which is in the storm")
        else:
            state.spice[cell] = state.spice.get(cell, 0) + amount
            sites.append(f"{amount} in {table.board.place(cell)}")
    table.say("blow", f"Spice blow: {'; '.join(sites)}.", uncovers=True)
    table.post()


def _devour(table: Table) -> None:
    lands = {key: table.board.territories[key] for key in table.catalogue.blows[table.state.last_blow].spice}
    table.say("worm", f"A sandworm strikes {listed(land.name for land in lands.values())}.", uncovers=True)
    rides = []
    for territory, land in lands.items():
        if spice := sum(table.state.spice.pop(cell, 0) for cell in land.cells):
            table.say("worm", f"It swallows {spice} spice in {land.name}.")
        for seat in table.occupants(territory):
            if table.has(seat, "worm-riding"):
                rides.append(Step("ride", seat, territory))
                continue
            lost = table.forces_in(seat, land.cells)
            for cell in land.cells:
                table.kill(seat, cell, table.forces_in(seat, [cell]))
            table.say("loss", f"{who(seat)} loses {forces(lost)} to the worm in {land.name}.", seat)
    table.next(*rides)


STEPS: dict[str, StepRunner] = {"storm": _storm, "spice-blow": _spice_blow}
QUESTIONS: dict[str, Question] = {"storm": StormDistance()}
