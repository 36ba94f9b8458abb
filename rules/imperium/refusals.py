"""The wording of refusals: why a pick or a component is not allowed now, with the id of the rule."""

from rules.core.decisions import Decision
from rules.core.errors import IllegalMove
from rules.core.text import listed
from rules.imperium import expansion_refusals
from rules.imperium.base import access, market, pool, units
from rules.imperium.base.influence import level
from rules.imperium.base.resolving import conditions_hold
from rules.imperium.pack.schema import ICON_NAMES, MANY_CASUALTIES, RESOURCE_NAMES, Card, Intrigue
from rules.imperium.play import Play
from rules.imperium.state import Player
from rules.imperium.text.card_text import TIMINGS, effects_text, price_text, words_text
from rules.imperium.vocabulary import CONDITIONS

_ANY_CARD = Card(name="Any card", mark="confirmed")
TIMING_PHRASES = {
    "plot": "in your own turn",
    "combat": "in Combat, with a unit in the Conflict",
    "victory": "just after you win a Conflict",
    "casualties": f"just after you lose {MANY_CASUALTIES} or more troops at the end of a Conflict",
    "endgame": "at the end of the game",
}


def against(g: Play, decision: Decision, option_id: str) -> IllegalMove | None:
    """The reason against an option that is not on offer, if there is a particular one.

    With nothing after its verb, as in `buy:`, it is the reason why no pick of that kind is on offer.
    """
    p = g.state.players[decision.seat]
    verb, _, choice = option_id.partition(":")
    if verb == "space" and choice in g.catalog.spaces:
        if decision.kind == "space":
            return why_not_space_with_card(g, p, choice, access.card_played(g))
        return _why_no_card_now(g, p) or IllegalMove("Choose the card first, then its space.", "agent-turn")
    if verb in ("space", "agent") and (gone := expansion_refusals.why_covered(g, _full_id(verb, choice))):
        return gone
    if verb == "agent" and choice in g.catalog.cards:
        return _why_no_card_now(g, p) or why_not_card(g, p, choice)
    if verb in market.markets(g) and market.card_of(choice) in g.catalog.cards:
        return why_not_purchase(g, p, market.card_of(choice))
    if action := g.catalog.hooks.turn_actions.get(verb):
        return action.refusal(g, p) or answer_first(g, p)
    if (pairing := g.catalog.hooks.pairing) and verb == pairing.question:
        if decision.kind != verb:
            return IllegalMove(pairing.alone, pairing.rule)
        is_a_card = market.card_of(choice) in g.catalog.cards
        return pairing.refusal(g, p, g.state.turn.card, choice) if is_a_card else None
    if verb == "intrigue" and choice in g.catalog.intrigue:
        return _why_not_intrigue(g, p, choice, decision)
    if verb in ("agent", "buy", "intrigue") and not choice:
        return why_none_on_offer(g, p, verb)
    if verb in ("deploy", "deploy-end") and decision.kind == "turn":
        return expansion_refusals.why_no_dreadnought(g, p, choice) or _why_not_deploy(g, p)
    if verb == "reveal":
        return why_not_reveal(g, p)
    if verb in ("end", "pass"):
        return why_not_end(g, p, decision)
    return None


def why_not(g: Play, seat: int, component_id: str) -> IllegalMove | None:
    """Why the seat cannot visit this space, or play or buy this card, now; None if it can."""
    p = g.state.players[seat]
    kind, _, key = component_id.partition(".")
    decision = g.decision(seat)
    if kind == "action" and (action := g.catalog.hooks.turn_actions.get(key)):
        return None if decision and key in decision.ids else action.refusal(g, p) or answer_first(g, p)
    if component_id not in g.catalog.pieces:
        return expansion_refusals.why_covered(g, component_id) or IllegalMove("That is not in this game.")
    if expansion_refusals.is_track(component_id):
        return expansion_refusals.why_not_track(g, p, component_id, decision)
    if kind == "tech":
        return expansion_refusals.why_not_tile(g, p, key, decision)
    if kind == "space":
        return _why_not_space(g, p, key, decision)
    if kind not in ("card", "intrigue"):
        return IllegalMove(f"{g.catalog.name(component_id)} is not something that you play or visit.")
    offers = [f"{each.verb}:{offer}" for each, offer, _ in market.offers_of(g, p, key)]
    wanted = [f"intrigue:{key}"] if kind == "intrigue" else [f"agent:{key}", *offers]
    pairing = g.catalog.hooks.pairing
    if kind == "card" and pairing and decision and decision.kind == pairing.question:
        if any(market.card_of(each) == key for each in decision.ids):
            return None
        return pairing.refusal(g, p, g.state.turn.card, key)
    if decision and any(option in decision.ids for option in wanted):
        return None
    if kind == "intrigue":
        return _why_not_intrigue(g, p, key, decision)
    return why_not_purchase(g, p, key) if offers and key not in p.hand else why_not_card(g, p, key)


def _full_id(verb: str, choice: str) -> str:
    return f"{'card' if verb == 'agent' else verb}.{choice}"


def answer_first(g: Play, p: Player) -> IllegalMove:
    decision = g.decision(p.seat)
    if decision is None:
        return IllegalMove("Another player must answer a question first.", "resolving-effects")
    return IllegalMove(f"Answer the open question first: “{decision.prompt}”", "resolving-effects")


def why_none_on_offer(g: Play, p: Player, verb: str) -> IllegalMove:
    if verb == "agent":
        return _why_no_card_now(g, p) or IllegalMove("No card in your hand can send an Agent.", "agent-icons")
    if verb == "buy":
        too_dear = f"Nothing on offer costs {g.state.turn.persuasion} persuasion or less."
        return _why_no_purchase_now(g, p) or IllegalMove(too_dear, "buying-cards")
    reason = "None of your Intrigue cards can be played now." if p.intrigue else "You hold no Intrigue card."
    return IllegalMove(reason, "intrigue-timing")


def _why_not_deploy(g: Play, p: Player) -> IllegalMove:
    if units.deployment_banned(g):
        reason = "You cannot deploy units this turn."
    elif units.deployable(g, g.host(p)):
        reason = (
            "You cannot deploy that many: only this turn's recruits, and up to 2 more from your garrison."
        )
    else:
        reason = (
            "You may deploy only after going to a Combat space: this turn's recruits, and up to 2 more "
            "from your garrison."
        )
    return IllegalMove(reason, "deploying-troops")


def why_not_reveal(g: Play, p: Player) -> IllegalMove:
    turn = g.state.turn
    if p.reveal_order or market.is_revealing(g, p):
        return IllegalMove("You have already revealed this round.", "reveal-turn")
    if turn.seat == p.seat and turn.stage == "agent":
        return IllegalMove(
            "You can reveal only as a turn of its own, and this turn has begun.", "reveal-turn"
        )
    return answer_first(g, p)


def why_not_end(g: Play, p: Player, decision: Decision) -> IllegalMove | None:
    if "end" in decision.ids or "pass" in decision.ids:
        return None
    if decision.kind != "turn":
        return answer_first(g, p)
    if g.state.turn.stage == "open":
        return IllegalMove("There is no passing: send an Agent, or reveal.", "agent-turn")
    pending = dict.fromkeys(
        g.catalog.name(way.item.source) for way in pool.resolutions(g, p) if way.mandatory
    )
    effects = "effects" if len(pending) > 1 else "effect"
    return IllegalMove(
        f"Your turn cannot end yet: you must resolve the {effects} of {listed(pending)}.", "resolving-effects"
    )


def _why_no_agent_now(g: Play, p: Player) -> IllegalMove | None:
    turn = g.state.turn
    if p.reveal_order or market.is_revealing(g, p):
        return IllegalMove("You have revealed, so you send no more Agents this round.", "reveal-turn")
    if turn.seat != p.seat:
        return answer_first(g, p) if g.decision(p.seat) else IllegalMove("It is not your turn.", "agent-turn")
    if turn.space:
        return IllegalMove("You have already sent an Agent this turn.", "agent-turn")
    return None


def _why_no_card_now(g: Play, p: Player) -> IllegalMove | None:
    """What stands against sending an Agent with any card at all."""
    if too_late := _why_no_agent_now(g, p):
        return too_late
    decision = g.decision(p.seat)
    if decision and decision.kind == "space":
        chosen = access.card_played(g).name
        return IllegalMove(f"You have already chosen {chosen}. Now choose its space.", "agent-turn")
    if decision is None or decision.kind != "turn":
        return answer_first(g, p)
    if not access.next_token(g, p) and not any(id_.startswith("agent:") for id_ in decision.ids):
        return IllegalMove("You have no Agent left to send.", "agent-turn")
    return None


def _why_not_space(g: Play, p: Player, key: str, decision: Decision | None) -> IllegalMove | None:
    if decision and decision.kind == "space":
        return why_not_space_with_card(g, p, key, access.card_played(g))
    chosen = g.state.turn.cards if decision and not g.state.turn.space and g.state.turn.seat == p.seat else ()
    hand = [way for card in chosen or p.hand for way in access.ways_to_play(g, p, card).values()]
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


def why_not_space_with_card(g: Play, p: Player, key: str, card: Card) -> IllegalMove | None:
    space = g.catalog.spaces[key]
    if key not in access.reachable_spaces(g, p, card):
        return IllegalMove(
            f"{space.name} needs the {ICON_NAMES[space.icon]} icon, which {card.name} lacks.", "agent-icons"
        )
    return _why_space_is_blocked(g, p, key, card)


def _why_space_is_blocked(g: Play, p: Player, key: str, card: Card) -> IllegalMove | None:
    space = g.catalog.spaces[key]
    keyword = access.blocked_by(g, p, key, card)
    for barrier in g.catalog.card_rules.barriers:
        if barrier.name == keyword:
            return IllegalMove(barrier.reason.format(space=space.name), barrier.rule)
    match keyword:
        case "personal":
            return IllegalMove(f"{space.name} is on a Commander's personal board.", "personal-boards")
        case "closed":
            unmet = words_text(
                tuple(word for word in space.open_when if not conditions_hold(g, p, (word,))), CONDITIONS
            )
            reason = f"is open only if {unmet}" if unmet else "is closed at this difficulty"
            return IllegalMove(f"{space.name} {reason}.", "once-per-game")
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
            price = access.price_of(g, p, key, card=card)
            held = listed(f"{getattr(p, resource)} {RESOURCE_NAMES[resource]}" for resource in price)
            return IllegalMove(f"{space.name} costs {price_text(price)}; you have {held}.", "space-cost")
    return None


def why_not_card(g: Play, p: Player, key: str) -> IllegalMove:
    card = g.catalog.cards[key]
    if key not in p.hand:
        if key == p.planned:
            return IllegalMove(f"{card.name} is set aside until your second turn.", "agent-turn")
        if key in p.played:
            return IllegalMove(f"You have already played {card.name} this round.", "agent-turn")
        return IllegalMove(f"{card.name} is not in your hand.", "agent-turn")
    if pairing := access.pairing_for(g, key):
        return _why_no_card_now(g, p) or pairing.refusal(g, p, key, "")
    if not access.icons_of(g, p, card):
        if card.grey_icons:
            unmet = words_text(card.icons_when, CONDITIONS, " and ")
            return IllegalMove(f"{card.name} has its Agent icons only if {unmet}.", "agent-icons")
        if card.agent and g.catalog.hooks.pairing:
            reason = f"{card.name} has no Agent icon, so it needs a partner that has one."
            return IllegalMove(reason, g.catalog.hooks.pairing.rule)
        return IllegalMove(f"{card.name} has no Agent icon, so it can only be revealed.", "agent-icons")
    if not_now := _why_no_card_now(g, p):
        return not_now
    if not access.next_token(g, p):
        return IllegalMove("You have no Agent left to send.", "agent-turn")
    if not any(access.reachable_spaces(g, p, card)):
        return IllegalMove(
            f"{card.name} has only the Spy icon, and you have no spy on the board.", "agent-icons"
        )
    if not access.open_spaces(g, p, card):
        return IllegalMove(f"No space that {card.name} reaches is open to you now.", "agent-icons")
    return answer_first(g, p)


def _why_no_purchase_now(g: Play, p: Player, seller: market.Market = market.IMPERIUM) -> IllegalMove | None:
    if not market.is_revealing(g, p):
        return IllegalMove(
            f"{seller.goods} are bought with {seller.currency}, in your Reveal turn.", seller.rule
        )
    decision = g.decision(p.seat)
    return None if decision and decision.kind == "turn" else answer_first(g, p)


def why_not_purchase(g: Play, p: Player, key: str) -> IllegalMove:
    card = g.catalog.cards[key]
    seller = next((each for each in market.markets(g).values() if each.cost(card) is not None), None)
    if seller is None:
        return IllegalMove(f"{card.name} cannot be bought: it has no cost in persuasion.", "buying-cards")
    prices, funds = [price for _, _, price in market.offers_of(g, p, key)], seller.funds(g, p)
    if not prices:
        reason = f"{card.name} {'has run out' if key in g.state.reserve else 'is not on offer to you'}."
    elif market.is_revealing(g, p) and min(prices) > funds:
        waiting = pool.uncounted_persuasion(g, p) if seller is market.IMPERIUM else ""
        held = f"{funds}, and {waiting}" if waiting else funds
        reason = f"{card.name} costs {seller.amount_text(min(prices))}; you have {held}."
        reason += expansion_refusals.MORE_FUNDS.get(seller.currency, "")
    else:
        return _why_no_purchase_now(g, p, seller) or answer_first(g, p)
    return IllegalMove(reason, seller.rule)


def timings_of(card: Intrigue) -> list[str]:
    return [t for t in TIMINGS if getattr(card, t) or (t == "plot" and (card.on or card.traits))] or ["plot"]


def _why_not_intrigue(g: Play, p: Player, key: str, decision: Decision | None) -> IllegalMove:
    card = g.catalog.intrigue[key]
    if key not in p.intrigue:
        return IllegalMove(f"You do not hold {card.name}.", "intrigue-timing")
    timings = timings_of(card)
    now = "plot" if decision and decision.kind == "turn" else decision.kind if decision else ""
    if now in timings:
        lines = getattr(card, now)
        unmet = [name for line in lines for name, n in line.when if not CONDITIONS[name].test(g, p, n)]
        text = "; ".join([effects_text(lines), *filter(None, (CONDITIONS[name].otherwise for name in unmet))])
        return IllegalMove(
            f"You do not meet the cost or condition of {card.name} ({text}).", "intrigue-requirements"
        )
    if "plot" in timings and g.state.turn.seat == p.seat:
        return answer_first(g, p)
    return IllegalMove(
        f"{card.name} is played {listed((TIMING_PHRASES[t] for t in timings), 'or')}.", "intrigue-timing"
    )
