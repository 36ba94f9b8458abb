"""Conquest in a sandbox: the others buy, revive and move nothing, and a computer fights their battles."""

from collections.abc import Iterable, Mapping

from rules.conquest.game import ConquestGame
from rules.core.decisions import Decision
from rules.core.events import Event
from rules.core.sandbox import SandboxRules


class ConquestSandbox(SandboxRules[ConquestGame]):
    def is_in_turn(self, game: ConquestGame, seat: int) -> bool:
        return game.state.phase == "movement" and seat in game.waiting()

    def begins_turn(self, game: ConquestGame, decision: Decision) -> bool:
        return decision.kind == "turn" and game.state.sides[decision.seat].allowance.may_ship

    def passing_pick(self, game: ConquestGame, decision: Decision) -> str:
        if game.state.phase == "battle":
            return ""
        return next((pick for pick in ("end", "done", "stay") if pick in decision.ids), "")

    def dealt_cards(self, game: ConquestGame, seat: int) -> Mapping[str, Iterable[str]]:
        side, catalog = game.state.sides[seat], game.play.catalog
        return {
            "your Battle cards": map(catalog.card_name, side.battle_cards),
            "your Market cards": map(catalog.card_name, side.market_cards),
            "your traitors": [
                f"the {catalog.leader_name(key)} card" for key in (*side.traitors, *side.offered)
            ],
        }

    def is_made_up(self, event: Event, seat: int) -> bool:
        """The seat's own battle plan is news only to the others."""
        return event.uncovers and not (event.seat == seat and event.kind in ("reveal", "market"))
