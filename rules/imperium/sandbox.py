"""Imperium in a sandbox: the others take no Agent turn, and reveal only once the player has."""

from collections.abc import Iterable, Mapping

from rules.core.decisions import Decision
from rules.core.events import Event
from rules.core.sandbox import SandboxRules
from rules.imperium.game import ImperiumGame
from rules.imperium.state import Turn


class ImperiumSandbox(SandboxRules[ImperiumGame]):
    def is_in_turn(self, game: ImperiumGame, seat: int) -> bool:
        return game.state.turn.seat == seat

    def begins_turn(self, game: ImperiumGame, decision: Decision) -> bool:
        turn = game.state.turn
        return turn.seat == decision.seat and turn.stage == "open" and not turn.acted

    def skip_turn(self, game: ImperiumGame, decision: Decision, seat: int) -> bool:
        state = game.state
        is_open = state.turn.seat == decision.seat and state.turn.stage == "open"
        if not is_open or decision.kind not in ("turn", "activate") or state.players[seat].reveal_order:
            return False
        state.players[decision.seat].ally = decision.seat
        state.turn = Turn()
        state.posts += 1
        state.stack.clear()
        game.push("begin_turn", state.players[seat])
        game.advance()
        return True

    def passing_pick(self, game: ImperiumGame, decision: Decision) -> str:
        return next((pick for pick in ("reveal", "end", "pass") if pick in decision.ids), "")

    def dealt_cards(self, game: ImperiumGame, seat: int) -> Mapping[str, Iterable[str]]:
        state, p = game.state, game.state.players[seat]
        places = {
            "your cards": ("card", (*p.hand, *p.played, *p.revealed, p.planned)),
            "your Intrigue": ("intrigue", p.intrigue),
            "Imperium Row": ("card", state.row),
            "Tleilaxu Row": ("card", state.tleilaxu_row),
            "Conflict": ("conflict", (state.conflict,)),
            "contracts": ("contract", (*state.contracts, *state.contracts_shown)),
            "Tech": ("tech", [stack[-1] for stack in state.tech_stacks if stack]),
            "Skills": ("skill", state.skills),
            "your Navigation": ("navigation", (*p.navigation, *p.navigation_hand)),
            "your Leaders": ("leader", p.dealt_leaders),
        }
        return {
            place: [game.catalog.name(f"{kind}.{key}") for key in keys if key]
            for place, (kind, keys) in places.items()
        }

    def is_made_up(self, event: Event, seat: int) -> bool:
        if event.seat == seat:
            # The private event that follows, and names the cards, is marked instead.
            return event.uncovers and event.kind not in ("draw", "look", "shuffle")
        # A Leader may show a secret that is no news to its owner.
        return event.uncovers or (event.kind == "leader" and event.seat is not None)
