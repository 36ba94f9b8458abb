"""Phase 1: moving the storm, and what it destroys."""

from rules.conquest.board import sectors_swept
from rules.conquest.pack.schema import STORM_ICON
from rules.conquest.play import Play
from rules.conquest.position import Position
from rules.conquest.state import LONGEST_STORM, OpenQuestion, Step
from rules.conquest.steps import Question, task
from rules.conquest.text.phrases import face_name, forces
from rules.core.decisions import Wording
from rules.core.text import counted, listed, seat_tag


def storm_losses(position: Position, distance: int) -> tuple[list[tuple[int, str]], list[str]]:
    """What a storm that far would destroy: (seat, cell) for forces, and the cells of spice."""
    swept = sectors_swept(position.state.storm, distance)
    cells = position.board.cells
    victims = [
        (seat, cell)
        for seat in position.state.order
        if not position.has(seat, "storm-proof")
        for cell in position.sides[seat].forces
        if cells[cell].sector in swept and position.board.territory_of(cell).kind == "sand"
    ]
    return victims, [cell for cell in position.state.spice if cells[cell].sector in swept]


@task("storm")
def _roll_storm(play: Play, step: Step) -> None:
    state = play.state
    state.phase = "storm"
    if state.storm_steerer is not None:
        seat, state.storm_steerer = state.storm_steerer, None
        play.say("storm", f"{seat_tag(seat)} controls the weather, so the die is not rolled.", seat)
    else:
        seat = state.order[0]
        face = play.chance.roll(play.catalog.map_file.storm_die, "storm")
        play.say("roll", f"{seat_tag(seat)} rolls {face_name(face)} on the storm die.", seat, uncovers=True)
        if face != STORM_ICON:
            _move_storm(play, int(face))
            return
    play.ask(seat, OpenQuestion("storm"))
    play.mark_post()


def _move_storm(play: Play, distance: int) -> None:
    state = play.state
    if not distance:
        play.say("storm", f"The storm stays in sector {state.storm}.")
        return
    victims, spice = storm_losses(play, distance)
    state.storm = sectors_swept(state.storm, distance)[-1]
    play.say("storm", f"The storm moves {counted(distance, 'sector')}, to sector {state.storm}.")
    for seat, cell in victims:
        lost = play.sides[seat].forces[cell]
        play.kill(seat, cell, lost)
        play.say(
            "loss",
            f"{seat_tag(seat)} loses {forces(lost)} to the storm in {play.board.cell_name(cell)}.",
            seat,
        )
    for cell in spice:
        play.say(
            "storm", f"It scatters {state.spice.pop(cell)} spice in {play.board.territory_of(cell).name}."
        )


class StormDistance(Question):
    kind = "storm"

    def prompt(self, position: Position, seat: int, asked: OpenQuestion) -> str:
        return f"How far does the storm move from sector {position.state.storm}?"

    def options(self, position: Position, seat: int, asked: OpenQuestion) -> list[str]:
        return [f"storm:{distance}" for distance in range(LONGEST_STORM + 1)]

    def describe(
        self, position: Position, seat: int, asked: OpenQuestion, verb: str, subject: str
    ) -> Wording:
        distance = int(subject)
        sector = sectors_swept(position.state.storm, distance)[-1] if distance else position.state.storm
        victims, spice = storm_losses(position, distance)
        losses = [
            f"{position.forces_in(victim, cells)} {position.faction(victim).name}"
            for victim in position.state.order
            if (cells := [cell for owner, cell in victims if owner == victim])
        ]
        if spice:
            losses.append(f"{sum(position.state.spice[cell] for cell in spice)} spice")
        lands = [position.board.territories[key] for key in position.board.strongholds]
        blocked = [
            land.name
            for land in lands
            if any(position.board.cells[cell].sector == sector for cell in land.cells)
        ]
        detail = f"Destroys {listed(losses, empty='nothing')}" + (
            f"; shuts {listed(blocked)}" if blocked else ""
        )
        return Wording(f"{distance}: {'to' if distance else 'stay in'} sector {sector}", detail)

    def answer(self, play: Play, seat: int, asked: OpenQuestion, verb: str, subject: str) -> None:
        _move_storm(play, int(subject))
