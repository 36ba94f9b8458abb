"""What queued lines need to know of a Jedi's turn."""

from collections.abc import Mapping
from random import Random

from rules.clone_wars import odds
from rules.clone_wars.game import CloneWarsGame
from rules.clone_wars.state import ACTIONS
from rules.clone_wars.steps import subject
from rules.clone_wars.view import CloneWarsView, deal
from rules.core.chance import Chance
from rules.core.decisions import Decision
from rules.core.line_rules import LineRules, TurnInPlay
from rules.core.text import listed


class CloneWarsLines(LineRules[CloneWarsView, CloneWarsGame]):
    questions_within_a_move = frozenset({"fly"})
    scope = "A line is your Jedi's actions, up to the first roll or draw. What a roll asks is never queued."

    def sample(self, view: CloneWarsView) -> CloneWarsGame:
        return CloneWarsGame(
            view.setup.unshared(), Chance(bytes(16)), view.state.copy(), deal(view, Random(0))
        )

    def turn(self, position: CloneWarsView | CloneWarsGame) -> TurnInPlay:
        state = position.state
        if state.phase != "actions":
            return TurnInPlay(None, state.turns_begun)
        begun = state.actions < ACTIONS or state.ability_used or state.stack[-1].kind != "action"
        return TurnInPlay(state.jedi[state.active].seat, state.turns_begun, begun)

    def why_no_line(self, view: CloneWarsView) -> str:
        if view.setup.players == 1:
            return "You play every turn of a solo game yourself, so there is no wait for a line to save."
        return "Your turn can be queued once every Jedi is chosen." if view.state.phase == "setup" else ""

    def holdings(self, game: CloneWarsGame, seat: int) -> Mapping[str, int]:
        return {"actions": game.state.actions}

    def terms(self, game: CloneWarsGame, decision: Decision, option_id: str) -> str:
        """The villain acts between any two turns, so a planet is the same only with the same things on it."""
        position, here = game.play, game.play.active.planet
        if decision.kind == "fly" and option_id.startswith("to:"):
            planet = subject(option_id)
            missions = [position.catalog.missions[key] for key in position.open_missions()]
            named = [mission.name for mission in missions if mission.planet == planet]
            return f"{listed([*named, position.enemies_text(position.everything_on(planet))])} there"
        if decision.kind != "action" or option_id.startswith("play:"):
            return super().words(game, decision, option_id)
        if option_id.startswith("attempt:"):
            return odds.attempt_text(position, position.catalog.missions[subject(option_id)], brief=True)
        enemies = f", with {position.enemies_text(position.everything_on(here))}"
        return f"on {position.planet_name(here)}{enemies if option_id in ('attack', 'ability') else ''}"

    def words(self, game: CloneWarsGame, decision: Decision, option_id: str) -> str:
        if option_id == "fly":
            return ""
        label = super().words(game, decision, option_id)
        return f"Fly to {label}" if decision.kind == "fly" and option_id.startswith("to:") else label

    def rests_on_made_up(
        self, view: CloneWarsView, game: CloneWarsGame, decision: Decision, option_id: str, late: bool
    ) -> bool:
        is_plain = decision.kind in ("fly", "route") or option_id in ("fly", "reinforce", "end")
        return late and not is_plain


LINES = CloneWarsLines()
