"""The Clone Wars in a sandbox: teammates' turns are skipped whole, and they agree to every request."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from rules.clone_wars.game import CloneWarsGame
from rules.clone_wars.state import ACTIONS
from rules.clone_wars.steps import ALLOW
from rules.core.decisions import Decision
from rules.core.sandbox import SKIPPED, Places, SandboxRules

MISSIONS = "missions"


def hand_of(jedi_name: str) -> str:
    return f"{jedi_name}'s hand"


class CloneWarsSandbox(SandboxRules[CloneWarsGame]):
    assumptions: ClassVar[Mapping[str, str]] = {
        SKIPPED: "The skipped turns have no villain cards or invasions here. In the real game they will."
    }

    def is_in_turn(self, game: CloneWarsGame, seat: int) -> bool:
        return game.state.phase != "setup" and game.play.active.seat == seat

    def begins_turn(self, game: CloneWarsGame, decision: Decision) -> bool:
        return decision.kind == "action" and game.state.actions >= ACTIONS

    def skip_turn(self, game: CloneWarsGame, decision: Decision, seat: int) -> bool:
        if decision.kind != "action":
            return False
        state, count = game.state, len(game.state.jedi)
        ahead = next(n for n in range(1, count + 1) if state.jedi[(state.active + n) % count].seat == seat)
        state.turns_begun += ahead - 1
        state.stack[-1] = game.play.active_step("begin")._replace(n=ahead)
        game.play.events = game.events
        game.advance()
        return True

    def passing_pick(self, game: CloneWarsGame, decision: Decision) -> str:
        return next((pick for pick in (ALLOW, "rest") if pick in decision.ids), "")

    def dealt_cards(self, game: CloneWarsGame, seat: int) -> Places:
        play = game.play
        places: dict[str, Iterable[str]] = {
            hand_of(play.catalog.jedi[jedi.id].short): map(play.catalog.card_name, jedi.hand)
            for jedi in game.state.jedi
            if jedi.id
        }
        return places | {MISSIONS: [play.catalog.missions[key].name for key in play.open_missions()]}
