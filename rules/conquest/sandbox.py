"""Conquest in a sandbox: the others buy, revive and move nothing, and a computer fights their battles."""

from collections.abc import Mapping
from typing import ClassVar

from rules.conquest.game import ConquestGame
from rules.conquest.phases import battle_plans
from rules.core.decisions import Decision
from rules.core.events import Event
from rules.core.sandbox import Places, SandboxRules

BATTLE_CARDS, MARKET_CARDS, TRAITORS = "your Battle cards", "your Market cards", "your traitors"


def traitor_card(leader_name: str) -> str:
    """Named apart from the leader, who is real."""
    return f"the {leader_name} card"


class ConquestSandbox(SandboxRules[ConquestGame]):
    assumptions: ClassVar[Mapping[str, str]] = dict.fromkeys(
        ("reveal", "result"),
        "This is one way that a battle could go: the others' plans, cards and traitors are made up. "
        "“Deal again” shows another.",
    )

    def is_in_turn(self, game: ConquestGame, seat: int) -> bool:
        return game.state.phase == "movement" and seat in game.waiting()

    def begins_turn(self, game: ConquestGame, decision: Decision) -> bool:
        return decision.kind == "turn" and game.state.sides[decision.seat].allowance.may_ship

    def passing_pick(self, game: ConquestGame, decision: Decision) -> str:
        if game.state.phase == "battle":
            return ""
        return next((pick for pick in ("end", "done", "stay") if pick in decision.ids), "")

    def reopen_answer(self, game: ConquestGame, seat: int) -> int | None:
        """A committed plan, unless prescience has shown part of it."""
        battle = game.state.battle
        for fighter in battle.fighters if battle and not battle.revealed else ():
            is_secret = fighter.seat != seat and not battle_plans.is_foreseen(game.play, fighter.seat)
            if fighter.committed and is_secret:
                game.play.update_fighter(fighter.seat, committed=False)
                battle_plans.start_plan(game.play, fighter.seat)
                return fighter.seat
        return None

    def dealt_cards(self, game: ConquestGame, seat: int) -> Places:
        side, catalog = game.state.sides[seat], game.play.catalog
        return {
            BATTLE_CARDS: map(catalog.card_name, side.battle_cards),
            MARKET_CARDS: map(catalog.card_name, side.market_cards),
            TRAITORS: [traitor_card(catalog.leader_name(key)) for key in (*side.traitors, *side.offered)],
        }

    def is_made_up(self, event: Event, seat: int) -> bool:
        """The seat's own battle plan is news only to the others."""
        if event.kind == "result":
            return True
        return event.uncovers and not (event.seat == seat and event.kind in ("reveal", "market"))
