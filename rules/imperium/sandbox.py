"""Imperium in a sandbox: the others take no Agent turn, and reveal only once the player has."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from rules.core.decisions import Decision
from rules.core.events import Event
from rules.core.sandbox import Places, SandboxRules
from rules.imperium.game import ImperiumGame
from rules.imperium.state import Turn

HAND, IN_PLAY, INTRIGUE = "your hand", "your cards in play", "your Intrigue"
ROW, TLEILAXU_ROW = "Imperium Row", "Tleilaxu Row"
CONFLICT, CONTRACTS, TECH, SKILLS = "Conflict", "contracts", "Tech", "Skills"


class ImperiumSandbox(SandboxRules[ImperiumGame]):
    assumptions: ClassVar[Mapping[str, str]] = {
        "combat": "This Conflict assumes that the others send no more Agents and play no Intrigue, "
        "and any hand that they had yet to reveal is made up. The real one may go otherwise."
    }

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

    def dealt_cards(self, game: ImperiumGame, seat: int) -> Places:
        state, p = game.state, game.state.players[seat]
        places = {
            HAND: ("card", p.hand),
            IN_PLAY: ("card", (*p.played, *p.revealed, p.planned)),
            INTRIGUE: ("intrigue", p.intrigue),
            ROW: ("card", state.row),
            TLEILAXU_ROW: ("card", state.tleilaxu_row),
            CONFLICT: ("conflict", (state.conflict,)),
            CONTRACTS: ("contract", (*state.contracts, *state.contracts_shown)),
            TECH: ("tech", [stack[-1] for stack in state.tech_stacks if stack]),
            SKILLS: ("skill", state.skills),
            "your Navigation": ("navigation", (*p.navigation, *p.navigation_hand)),
            "your Leaders": ("leader", p.dealt_leaders),
        }
        return {place: _names(game, kind, keys) for place, (kind, keys) in places.items()}

    def decks(self, game: ImperiumGame, seat: int) -> Places:
        state, p = game.state, game.state.players[seat]
        return {
            HAND: _names(game, "card", p.deck + p.discard),
            ROW: _names(game, "card", state.imperium_deck),
        }

    def cards_used(self, game: ImperiumGame, seat: int, option_id: str) -> Places | None:
        verb, _, key = option_id.partition(":")
        if verb == "reveal":
            return {HAND: _names(game, "card", game.state.players[seat].hand)}
        if verb in ("agent", "buy") and key in game.catalog.cards:
            return {HAND if verb == "agent" else ROW: _names(game, "card", [key])}
        # Foldspace is a space as well as a card.
        return {} if verb == "space" else None

    def is_made_up(self, event: Event, seat: int) -> bool:
        if event.kind in ("combat", "result") or (event.kind == "reward" and " adds " not in event.text):
            return True
        if event.seat == seat:
            # The private event that follows, and names the cards, is marked instead.
            return event.uncovers and event.kind not in ("draw", "look", "shuffle")
        # A Leader may show a secret that is no news to its owner.
        return event.uncovers or (event.kind == "leader" and event.seat is not None)


def _names(game: ImperiumGame, kind: str, keys: Iterable[str]) -> list[str]:
    return [game.catalog.name(f"{kind}.{key}") for key in keys if key]
