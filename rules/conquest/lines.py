"""What queued lines need to know of a turn of shipping and moving."""

from collections.abc import Mapping
from random import Random
from types import MappingProxyType

from rules.conquest import routes
from rules.conquest.game import ConquestGame
from rules.conquest.text.phrases import forces
from rules.conquest.view import ConquestView, deal
from rules.core.chance import Chance
from rules.core.decisions import Decision
from rules.core.line_rules import LineRules, TurnInPlay
from rules.core.text import listed, seat_tag


class ConquestLines(LineRules[ConquestView, ConquestGame]):
    ask_if = MappingProxyType({"ships": "anyone ships"})
    questions_within_a_move = frozenset({"destination", "sector", "forces"})
    scope = "A line is your shipping and moving of this turn. Battle plans are never queued."

    def sample(self, view: ConquestView) -> ConquestGame:
        return ConquestGame(view.setup.unshared(), Chance(bytes(16)), deal(view, Random(0)))

    def turn(self, position: ConquestView | ConquestGame) -> TurnInPlay:
        state = position.state
        for seat, side in enumerate(state.sides if state.phase == "movement" else ()):
            if asked := side.open_question:
                return TurnInPlay(seat, state.turn, asked.kind != "turn" or not side.allowance.may_ship)
        # A phase can lead into the first turn with no post between.
        return TurnInPlay(None, state.turn)

    def why_no_line(self, view: ConquestView) -> str:
        state = view.state
        is_to_come = any(step.kind == "turn" and step.seat == view.seat for step in state.steps)
        if state.phase in ("cards", "revival") or is_to_come:
            return ""
        return "Your next move can be queued once the storm and the spice blow before it are known."

    def has_lapsed(self, view: ConquestView, round: int) -> bool:
        return view.round != round or view.state.phase in ("battle", "over")

    def holdings(self, game: ConquestGame, seat: int) -> Mapping[str, int]:
        side = game.state.sides[seat]
        return {"spice": side.spice, "forces on the board": sum(side.forces.values())}

    def terms(self, game: ConquestGame, decision: Decision, option_id: str) -> str:
        """A place is the same only with the same rivals in it, since they would make a battle."""
        position, seat = game.play, decision.seat
        asked = game.state.sides[seat].open_question
        assert asked is not None
        verb, _, subject = option_id.partition(":")
        if decision.kind == "forces":
            target = position.board.territory_of(asked.target)
            label = super().words(game, decision, option_id)
            sources = () if asked.travel in ("ship", "arrive") else routes.sources(position, seat, asked)
            groups = [f"of {forces(n)} in {position.board.cell_name(cell)}" for cell, n in sources]
            return " ".join([label, *groups, f"to {target.name}"])
        if verb not in ("to", "move"):
            return ""
        land = position.board.territories[subject] if verb == "to" else position.board.territory_of(subject)
        rivals = [
            f"{position.faction(other).name} {position.forces_in(other, land.cells)}"
            for other in position.present(land.cells)
            if other != seat
        ]
        return f"{listed(rivals, empty='no rival')} there"

    def words(self, game: ConquestGame, decision: Decision, option_id: str) -> str:
        label = super().words(game, decision, option_id)
        return f"to {label}" if option_id.startswith("to:") else label

    def rests_on_made_up(
        self, view: ConquestView, game: ConquestGame, decision: Decision, option_id: str, late: bool
    ) -> bool:
        verb, _, card = option_id.partition(":")
        if verb == "play":
            return card not in view.state.sides[decision.seat].market_cards
        return late and decision.kind not in ("turn", *self.questions_within_a_move)

    def may_take_lone_option(self, game: ConquestGame, seat: int) -> bool:
        """To end the turn at once would show that none of their Market cards is for moving."""
        return not game.state.sides[seat].market_cards

    def watched(self, view: ConquestView, key: str) -> Mapping[str, int]:
        others = [(seat, side) for seat, side in enumerate(view.state.sides) if seat != view.seat]
        return {seat_tag(seat): sum(side.forces.values()) for seat, side in others}


LINES = ConquestLines()
