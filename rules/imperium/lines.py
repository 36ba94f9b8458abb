"""What queued lines need to know of an Imperium turn."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from rules.core.decisions import Decision
from rules.core.events import Event
from rules.core.line_rules import LineRules, TurnInPlay
from rules.core.orders import Order
from rules.imperium import queued_turns
from rules.imperium.base import access, market, pool, spies
from rules.imperium.base.decks import card_names
from rules.imperium.base.resolving import branch_label
from rules.imperium.factory import fixed_sample
from rules.imperium.game import ImperiumGame
from rules.imperium.layout import after_revealing
from rules.imperium.shortcuts import BRANCH, after_first
from rules.imperium.state import NOBODY, Player, State
from rules.imperium.steps import SKIP
from rules.imperium.text.card_text import price_text
from rules.imperium.view import ImperiumView

DEPLOYS, NEW_CARD = "deploys", "row"

_REFILLS = frozenset({"row", "tleilaxu_row"})
"""The events that only fill the place of a card that was bought."""
_ANSWERED_UNSEEN = frozenset(
    {"turn", "effect", "deploy", "withdraw", "influence", "influence_order", "lose_influence", "spy"}
    | {"recall_spy", "recall_agent", "shield_wall", "freighter", "research", "return_specimens", "trash"}
    | {"stack_deck", "tech", "tech_payment", "contract", "skill", "acquire", "buy_tleilaxu", "reinforce"}
    | {"discard", "lines", "intelligence", "price", "trade", "trade_ask", "trade_offer", "train", "voice"}
    | {"partner", "space", "which_agent", "infiltrate"}
)
"""The questions that a line may answer after a draw. Any other may be about the very card that was seen."""
_LEADS = {
    "activate": "Activate ",
    "agent": "Play ",
    "intrigue": "Play ",
    "partner": "Graft ",
    "space": "Agent to ",
    "spy": "Spy to ",
    "trash": "Trash ",
    "discard": "Discard ",
}
"""What goes before a label that needs its question, by the kind of that question or the verb in a turn."""


class ImperiumLines(LineRules[ImperiumView, ImperiumGame]):
    ask_if = MappingProxyType({DEPLOYS: "anyone deploys", NEW_CARD: "an affordable card turns up"})
    questions_within_a_move = frozenset({"partner", "space"})
    scope = "A line is an Agent turn or a Reveal turn of this round."

    def sample(self, view: ImperiumView) -> ImperiumGame:
        return fixed_sample(view)

    def turn(self, position: ImperiumView | ImperiumGame) -> TurnInPlay:
        turn = position.state.turn
        return TurnInPlay(None if turn.seat == NOBODY else turn.seat, position.state.posts, turn.acted)

    def why_no_line(self, view: ImperiumView) -> str:
        assert view.seat is not None
        state, p = view.state, view.state.players[view.seat]
        is_revealing = state.turn.seat == p.seat and state.turn.stage == "reveal"
        # The phase begins before the hands are drawn.
        is_dealt = not any(step.kind == "deal" for step in state.stack)
        if state.phase == "turns" and is_dealt and not (p.reveal_order or is_revealing):
            return ""
        return "Your next turn can be queued once your hand for it is drawn."

    def has_lapsed(self, view: ImperiumView, round: int) -> bool:
        assert view.seat is not None
        return view.round != round or bool(view.state.players[view.seat].reveal_order)

    def holdings(self, game: ImperiumGame, seat: int) -> Mapping[str, int]:
        state, p = game.state, game.state.players[seat]
        side = [p, *game.allies(p)] if p.commander else [p]
        found = {
            "VP": sum(each.vp for each in side),
            # The bonus spice is theirs once the Agent is there, though a line may stop before it is taken.
            "spice": p.spice + state.bonus_spice.get(state.turn.space, 0),
            "Solari": p.solari,
            "water": p.water,
            "units": sum(each.units + each.garrisoned for each in side),
            "cards in hand": len(p.hand) + len(p.revealed),
            "Intrigue cards": len(p.intrigue),
            "Agents to send": len(p.agents),
            "spies on the board": len(spies.posts_of(game, p)),
            "Alliances": sum(len(each.alliances) for each in side),
            "contracts": len(p.contracts) + len(p.completed),
            "specimens": p.specimens,
            "steps on the Tleilaxu track": p.tleilaxu,
            "cards acquired": len(state.turn.acquired),
        }
        for faction in p.influence:
            name = f"{game.catalog.tracks[faction].name} influence"
            found[name] = found.get(name, 0) + sum(each.influence.get(faction, 0) for each in side)
        return found

    def terms(self, game: ImperiumGame, decision: Decision, option_id: str) -> str:
        p = game.state.players[decision.seat]
        verb, _, choice = option_id.partition(":")
        if decision.kind == "space":
            price = {name: n for name, n in access.price_of(game, p, choice).items() if n}
            return price_text(price) if price else "free"
        if decision.kind != "turn":
            # Such ids as `accept` say nothing of what is being asked.
            step = next(step for step in reversed(game.state.stack) if step.kind == decision.kind)
            about = game.catalog.name(step.source) if step.source in game.catalog.pieces else ""
            priced = decision.kind in ("price", "tech", "tech_payment", "effect", "lines")
            return ", ".join(
                filter(None, [about, super().words(game, decision, option_id) if priced else ""])
            )
        if seller := market.markets(game).get(verb):
            return seller.amount_text(seller.prices(game, p)[choice])
        if verb == "effect":
            way = next(way for way in pool.resolutions(game, p) if way.id == option_id)
            return branch_label(way.item.effect, way.branch)
        return card_names(game, sorted(p.hand)) or "no cards" if verb == "reveal" else ""

    def words(self, game: ImperiumGame, decision: Decision, option_id: str) -> str:
        verb, _, choice = option_id.partition(":")
        if decision.kind == "turn" and verb in market.markets(game):
            return f"Buy {game.catalog.cards[market.card_of(choice)].name}"
        if verb == "reveal":
            return "Reveal"
        if any(way[:2] == (option_id, "spy") for way in game.shortcuts(decision.seat).values()):
            # The post, which is picked next, says it all.
            return ""
        label = super().words(game, decision, option_id)
        lead = _LEADS.get(verb if decision.kind == "turn" else decision.kind, "")
        return label if option_id == SKIP or label.startswith(lead) else lead + label

    def rests_on_made_up(
        self, view: ImperiumView, game: ImperiumGame, decision: Decision, option_id: str, late: bool
    ) -> bool:
        if late and decision.kind not in _ANSWERED_UNSEEN:
            return True
        known, p = view.state.players[decision.seat], game.state.players[decision.seat]
        cards = _cards_out(p) - _cards_out(known) - set(game.state.turn.acquired)
        if option_id == "reveal":
            return not cards.isdisjoint(p.hand)
        verb, *named = option_id.split(":")
        if verb in (*market.markets(game), "tech", "contract", "skill") or decision.kind == "partner":
            cards = _on_offer(game.state) - _on_offer(view.state) | (cards if verb == "partner" else set())
            return not cards.isdisjoint(named)
        # Foldspace is a space as well as a card.
        if verb == "space" or (verb == "trash" and named[0] not in ("hand", "revealed")):
            return False
        return not (cards | set(p.intrigue) - set(known.intrigue)).isdisjoint(named)

    def cuts_line(self, game: ImperiumGame, event: Event) -> bool:
        """A Reveal goes on down its list of purchases."""
        return event.uncovers and not (event.kind in _REFILLS and game.state.turn.stage == "reveal")

    def single_picks(self, game: ImperiumGame, seat: int, option_id: str) -> Sequence[str]:
        """A shortcut may not be offered another time, though its two picks are."""
        shortcut = game.shortcuts(seat).get(option_id)
        if shortcut is None:
            return (option_id,)
        if shortcut.kind == BRANCH:
            following = after_first(game, seat, shortcut.first).decision(seat)
            if following is None or shortcut.second not in following.ids:
                return (shortcut.first,)
        return shortcut.first, shortcut.second

    def routine_pick(self, game: ImperiumGame, decision: Decision) -> str:
        return queued_turns.choiceless_effect(game, decision)

    def is_routine(self, game: ImperiumGame, decision: Decision, option_id: str) -> bool:
        return option_id == "resolve" or super().is_routine(game, decision, option_id)

    def forgone(self, decision: Decision, option_id: str) -> Sequence[str]:
        ends = decision.kind == "turn" and option_id.partition(":")[0] in ("end", "deploy-end")
        return [each for each in decision.ids if each.startswith("effect:")] if ends else ()

    def may_take_lone_option(self, game: ImperiumGame, seat: int) -> bool:
        """To end the turn at once would show that none of their Intrigue cards is a Plot to play."""
        return not game.state.players[seat].intrigue

    def why_gone(self, game: ImperiumGame, option_id: str) -> str:
        verb, _, offer = option_id.partition(":")
        seller, card = market.markets(game).get(verb), game.catalog.cards.get(market.card_of(offer))
        if card and seller and offer not in seller.prices(game, game.state.players[game.state.turn.seat]):
            return f"{card.name} is no longer on offer."
        return ""

    def watched(self, view: ImperiumView, key: str) -> Mapping[str, int]:
        assert view.seat is not None
        if key == DEPLOYS:
            return {p.name: p.units for p in view.state.players if p.seat != view.seat}
        return dict.fromkeys(_affordable(fixed_sample(view), view.seat), 1)

    def play_choice(self, view: ImperiumView, order: Order) -> tuple[ImperiumGame, Sequence[str]]:
        return queued_turns.play_out(view, order)


def _affordable(game: ImperiumGame, seat: int) -> list[str]:
    """The names of the cards that a Reveal could buy: all for sale, where a choice could add to its funds."""
    revealed, _ = after_revealing(game, seat)
    p, catalog = revealed.state.players[seat], game.catalog
    choices = [way.item.effect for way in pool.resolutions(revealed, p)]
    choices += [line for card in p.intrigue for line in catalog.plot_lines[card]]
    names = []
    for seller in market.markets(revealed).values():
        may_rise = any(not effect.words.isdisjoint(seller.funded_by) for effect in choices)
        funds = seller.funds(revealed, p)
        offers = [offer for offer, price in seller.prices(revealed, p).items() if may_rise or price <= funds]
        names += [catalog.cards[market.card_of(offer)].name for offer in offers]
    return names


def _cards_out(p: Player) -> set[str]:
    return {*p.hand, *p.played, *p.revealed, p.planned}


def _on_offer(state: State) -> set[str]:
    tiles = [stack[-1] for stack in state.tech_stacks if stack]
    return {*state.row, *state.tleilaxu_row, *state.contracts, *state.skills, *tiles}


LINES = ImperiumLines()
