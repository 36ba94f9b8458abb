"""The wording of refusals: why a pick or a component is not allowed now, with the id of the rule."""

from rules.core.decisions import Decision
from rules.core.errors import IllegalMove
from rules.core.text import listed
from rules.imperium.base import access, market, units
from rules.imperium.base.influence import level
from rules.imperium.base.resolving import conditions_hold
from rules.imperium.pack.schema import ICON_NAMES, RESOURCE_NAMES, Card
from rules.imperium.play import Play
from rules.imperium.state import Player
from rules.imperium.text.card_text import TIMINGS, effects_text, price_text, words_text
from rules.imperium.vocabulary import CONDITIONS

_ANY_CARD = Card(name="Any card", mark="confirmed")
_TIMING_PHRASES = {
    "plot": "in your own turn",
    "combat": "in Combat, with a unit in the Conflict",
    "victory": "just after you win a Conflict",
    "endgame": "at the end of the game",
}


def against(g: Play, decision: Decision, option_id: str) -> IllegalMove | None:
    """The reason against an option that is not on offer, if there is a particular one."""
    p = g.state.players[decision.seat]
    verb, _, choice = option_id.partition(":")
    turn = g.state.turn
    if verb == "space" and choice in g.catalog.spaces:
        if decision.kind == "space":
            return _why_not_space_with_card(g, p, choice, g.catalog.cards[turn.card])
        return _why_no_agent_now(g, p) or IllegalMove("Choose the card first, then its space.", "agent-turn")
    if verb == "agent" and choice in g.catalog.cards:
        return _why_not_card(g, p, choice)
    if verb == "buy" and market.card_of(choice) in g.catalog.cards:
        return _why_not_purchase(g, p, choice)
    if verb == "intrigue" and choice in g.catalog.intrigue:
        return _why_not_intrigue(g, p, choice, decision)
    if decision.kind != "turn":
        return None
    if verb in ("deploy", "deploy-end") and units.deployment_banned(g):
        return IllegalMove("You cannot deploy units this turn.", "deploying-troops")
    if verb in ("deploy", "deploy-end"):
        return IllegalMove(
            "You may deploy only after going to a Combat space: this turn's recruits, and up to 2 more "
            "troops from your garrison.",
            "deploying-troops",
        )
    if verb == "reveal":
        return IllegalMove(
            "You can reveal only as a turn of its own, and this turn has begun.", "reveal-turn"
        )
    if verb in ("end", "pass") and turn.stage == "open":
        return IllegalMove("There is no passing: send an Agent, or reveal.", "agent-turn")
    if verb == "end":
        return IllegalMove("An effect that you must resolve is still waiting.", "resolving-effects")
    return None


def why_not(g: Play, seat: int, component_id: str) -> IllegalMove | None:
    """Why the seat cannot visit this space, or play or buy this card, now; None if it can."""
    p = g.state.players[seat]
    kind, _, key = component_id.partition(".")
    if component_id not in g.catalog.pieces:
        return IllegalMove("That is not in this game.")
    decision = g.decision(seat)
    if kind == "space":
        return _why_not_space(g, p, key, decision)
    if kind not in ("card", "intrigue"):
        return IllegalMove(f"{g.catalog.name(component_id)} is not something that you play or visit.")
    wanted = (
        [f"intrigue:{key}"]
        if kind == "intrigue"
        else [f"agent:{key}", f"buy:{key}", f"buy:aside:{key}", f"buy:throne:{key}"]
    )
    if decision and any(option in decision.ids for option in wanted):
        return None
    if kind == "intrigue":
        return _why_not_intrigue(g, p, key, decision)
    for_sale = [offer for offer in market.offers(g, p) if market.card_of(offer) == key]
    return (
        _why_not_purchase(g, p, for_sale[-1]) if for_sale and key not in p.hand else _why_not_card(g, p, key)
    )


def _why_no_agent_now(g: Play, p: Player) -> IllegalMove | None:
    turn = g.state.turn
    if p.reveal_order or market.is_revealing(g, p):
        return IllegalMove("You have revealed, so you send no more Agents this round.", "reveal-turn")
    if turn.seat != p.seat:
        return IllegalMove("It is not your turn.", "agent-turn")
    if turn.space:
        return IllegalMove("You have already sent an Agent this turn.", "agent-turn")
    return None


def _why_not_space(g: Play, p: Player, key: str, decision: Decision | None) -> IllegalMove | None:
    if decision and decision.kind == "space":
        return _why_not_space_with_card(g, p, key, g.catalog.cards[g.state.turn.card])
    hand = [g.catalog.cards[card] for card in p.hand]
    matching = [card for card in hand if key in access.reachable_spaces(g, p, card)]
    able = [card for card in matching if not access.blocked_by(g, p, key, card)]
    blocked = None if able else _why_space_is_blocked(g, p, key, matching[0] if matching else _ANY_CARD)
    if blocked or _why_no_agent_now(g, p):
        return blocked or _why_no_agent_now(g, p)
    if not able:
        icon = ICON_NAMES[g.catalog.spaces[key].icon]
        return IllegalMove(f"No card in your hand has the {icon} icon.", "agent-icons")
    if any(access.can_send(g, p, card, bool(access.next_token(g, p))) for card in able):
        return None
    return IllegalMove("You have no Agent left to send.", "agent-turn")


def _why_not_space_with_card(g: Play, p: Player, key: str, card: Card) -> IllegalMove | None:
    space = g.catalog.spaces[key]
    if key not in access.reachable_spaces(g, p, card):
        return IllegalMove(
            f"{space.name} needs the {ICON_NAMES[space.icon]} icon, which {card.name} lacks.", "agent-icons"
        )
    return _why_space_is_blocked(g, p, key, card)


def _why_space_is_blocked(g: Play, p: Player, key: str, card: Card) -> IllegalMove | None:
    space = g.catalog.spaces[key]
    match access.blocked_by(g, p, key, card):
        case "personal":
            return IllegalMove(f"{space.name} is on a Commander's personal board.", "personal-boards")
        case "closed":
            unmet = words_text(
                tuple(word for word in space.open_when if not conditions_hold(g, p, (word,))), CONDITIONS
            )
            reason = f"is open only if {unmet}" if unmet else "is closed at this difficulty"
            return IllegalMove(f"{space.name} {reason}.", "once-per-game")
        case "voice":
            return IllegalMove(f"The Voice has closed {space.name} to your next Agent.", "the-voice")
        case "own":
            return IllegalMove(f"Your own Agent is at {space.name}.", "occupied-space")
        case "occupied":
            owners = listed(g.state.players[agent.seat].name for agent in g.state.agents[key])
            spy = ", and you have no spy there to Infiltrate" if g.catalog.posts else ""
            return IllegalMove(f"{space.name} is taken by {owners}{spy}.", "occupied-space")
        case "influence":
            faction = access.missing_influence(g, p, space, card)
            least = next(n for needed, n in space.influence.items() if needed == faction)
            need = f"{least} {g.catalog.tracks[faction].name} influence"
            return IllegalMove(
                f"{space.name} needs {need}; you have {level(g, p, faction)}.", "space-requirement"
            )
        case "cost":
            price = access.price_of(g, p, key)
            held = listed(f"{getattr(p, resource)} {RESOURCE_NAMES[resource]}" for resource in price)
            return IllegalMove(f"{space.name} costs {price_text(price)}; you have {held}.", "space-cost")
    return None


def _why_not_card(g: Play, p: Player, key: str) -> IllegalMove:
    card, turn = g.catalog.cards[key], g.state.turn
    if turn.seat == p.seat and turn.card and not turn.space:
        chosen = g.catalog.cards[turn.card].name
        return IllegalMove(f"You have already chosen {chosen}. Now choose its space.", "agent-turn")
    if key not in p.hand:
        return IllegalMove(f"{card.name} is not in your hand.", "agent-turn")
    if not access.icons_of(g, p, card):
        return IllegalMove(f"{card.name} has no Agent icon, so it can only be revealed.", "agent-icons")
    too_late = _why_no_agent_now(g, p)
    if too_late:
        return too_late
    if not access.next_token(g, p):
        return IllegalMove("You have no Agent left to send.", "agent-turn")
    if not any(access.reachable_spaces(g, p, card)):
        return IllegalMove(
            f"{card.name} has only the Spy icon, and you have no spy on the board.", "agent-icons"
        )
    if not access.open_spaces(g, p, card):
        return IllegalMove(f"No space that {card.name} reaches is open to you now.", "agent-icons")
    return IllegalMove("Answer the open question first.", "resolving-effects")


def _why_not_purchase(g: Play, p: Player, offer: str) -> IllegalMove:
    card = g.catalog.cards[market.card_of(offer)]
    price = market.prices(g, p).get(offer)
    if price is None:
        reason = "cannot be bought" if card.cost is None else "is not on offer to you"
        return IllegalMove(f"{card.name} {reason}.", "buying-cards")
    if not market.is_revealing(g, p):
        return IllegalMove("Cards are bought with persuasion, in your Reveal turn.", "buying-cards")
    if price > g.state.turn.persuasion:
        return IllegalMove(
            f"{card.name} costs {price} persuasion; you have {g.state.turn.persuasion}.", "buying-cards"
        )
    return IllegalMove("Answer the open question first.", "resolving-effects")


def _why_not_intrigue(g: Play, p: Player, key: str, decision: Decision | None) -> IllegalMove:
    card = g.catalog.intrigue[key]
    if key not in p.intrigue:
        return IllegalMove(f"You do not hold {card.name}.", "intrigue-timing")
    timings = [timing for timing in TIMINGS if getattr(card, timing)] or ["plot"]
    now = "plot" if decision and decision.kind == "turn" else decision.kind if decision else ""
    if now in timings:
        text = effects_text(getattr(card, now))
        return IllegalMove(
            f"You do not meet the cost or condition of {card.name} ({text}).", "intrigue-requirements"
        )
    if "plot" in timings and g.state.turn.seat == p.seat:
        return IllegalMove("Answer the open question first.", "resolving-effects")
    return IllegalMove(
        f"{card.name} is played {listed((_TIMING_PHRASES[t] for t in timings), 'or')}.", "intrigue-timing"
    )
