"""The standing order that plays a whole turn: a card and a space, or a Reveal and a purchase.

Its value is `stage|ally|card|space|troops` or `stage|ally||offer|`, where the stage is `queued` or `begun`.
A partner, or a market other than that of persuasion, follows in a further field.
"""

import hashlib
from collections.abc import Iterator
from typing import NamedTuple

from rules.core.decisions import Decision
from rules.core.errors import IllegalMove
from rules.core.orders import Cancel, Follow, Order, OrderChoice, OrderMenu
from rules.imperium.base import access, market, pool
from rules.imperium.factory import fixed_sample, read_only_game
from rules.imperium.game import ImperiumGame
from rules.imperium.layout import after_revealing
from rules.imperium.pack.schema import Card
from rules.imperium.state import Player, Turn
from rules.imperium.steps import SKIP
from rules.imperium.view import ImperiumView

KIND = "turn"


class Plan(NamedTuple):
    stage: str
    ally: str
    card: str
    """Empty for a Reveal turn."""
    target: str
    """The space, or the offer to buy."""
    troops: str = ""
    partner: str = ""
    """The choice of the card's partner, if it needs one."""
    seller: str = ""
    """The verb of the market to buy from. Empty for persuasion's."""

    @property
    def value(self) -> str:
        return "|".join(self[:5]) + f"|{self.partner}|{self.seller}".rstrip("|")

    @property
    def verb(self) -> str:
        return self.seller or market.IMPERIUM.verb

    @classmethod
    def of(cls, order: Order) -> "Plan":
        return cls(*order.value.split("|"))


def _stamp(g: ImperiumGame, p: Player, plan: Plan) -> str:
    """The round, and a digest of the facts that must not change: the space's state, or the hand."""
    if plan.card:
        price = access.price_of(g, p, plan.target)
        facts = f"{price}{g.state.bonus_spice.get(plan.target)}{g.state.agents.get(plan.target)}"
    else:
        facts = str(sorted(p.hand))
    return f"{g.state.round}:{hashlib.sha256(facts.encode()).hexdigest()[:8]}"


def menus(view: ImperiumView) -> list[OrderMenu]:
    assert view.seat is not None
    state = view.state
    if state.phase != "turns" or state.players[view.seat].reveal_order or state.turn.seat == view.seat:
        return []
    g = fixed_sample(view)
    p = g.state.players[view.seat]
    g.state.turn = Turn(p.seat)
    choices: list[OrderChoice] = []
    for ally in g.allies(p) if p.commander else (p,):
        p.ally = ally.seat
        whose = f", for your {'left' if ally is g.allies(p)[0] else 'right'} Ally" if p.commander else ""
        for plan, group, label in _plans(g, p):
            text = f"Next turn: {group}{whose}, {label}"
            order = Order(kind=KIND, value=plan.value, label=text, stamp=_stamp(g, p, plan))
            choices.append(OrderChoice(order, label, group + whose))
    detail = "Played only if it is still legal and what you named has not changed"
    return [OrderMenu(KIND, "My next turn", detail, tuple(choices))]


def _plans(g: ImperiumGame, p: Player) -> list[tuple[Plan, str, str]]:
    """Each with its group and its label."""
    plans, ally = [], str(p.ally)
    for key, partner, card in _ways_to_send(g, p):
        for target in access.open_spaces(g, p, card):
            space = g.catalog.spaces[target]
            ways = {"most": ", deploy all I can", "none": ", deploy none"}
            for troops, words in ways.items() if space.combat and not p.commander else (("none", ""),):
                plans.append(
                    (Plan("queued", ally, key, target, troops, partner), card.name, space.name + words)
                )
    revealed = after_revealing(g, p.seat)[0]
    for verb, seller in market.markets(g).items():
        funds = seller.funds(revealed, revealed.state.players[p.seat])
        for option in market.buy_options(seller.prices(g, p), funds):
            offer = option.partition(":")[2]
            plan = Plan("queued", ally, "", offer, seller="" if seller is market.IMPERIUM else verb)
            plans.append((plan, "Reveal", f"buy {market.describe_offer(g, offer, None)[0]}"))
    return [*plans, (Plan("queued", ally, "", ""), "Reveal", "buy nothing")]


def _ways_to_send(g: ImperiumGame, p: Player) -> Iterator[tuple[str, str, Card]]:
    """Each card with each choice of partner. Two cards that could each come first are given once."""
    seen: set[tuple[str, str]] = set()
    for key in sorted(set(p.hand)) if access.next_token(g, p) else ():
        for partner, card in access.ways_to_play(g, p, key).items():
            if (partner, key) not in seen:
                seen.add((key, partner))
                yield key, partner, card


def is_over(view: ImperiumView, order: Order) -> bool:
    """Whether the turn that the order was for has been taken."""
    assert view.seat is not None
    finished = Plan.of(order).stage == "begun" and view.state.turn.seat != view.seat
    return finished or bool(view.state.players[view.seat].reveal_order)


def follow(view: ImperiumView, decision: Decision, order: Order) -> Follow | Cancel | None:
    turn, plan, ids = view.state.turn, Plan.of(order), decision.ids
    if turn.seat != view.seat:
        return None

    def then(option_id: str, **changes: str) -> Follow:
        value = plan._replace(stage="begun", **changes).value
        return Follow(option_id, order.model_copy(update={"value": value}))

    if plan.stage == "queued":
        return _reason_to_cancel(view, order, plan) or then(_opening_pick(plan, decision.kind))
    if decision.kind == "turn" and turn.stage == "open":
        opening = _opening_pick(plan, decision.kind)
        return then(opening) if opening in ids else Cancel("That card can no longer be played.")
    if plan.partner and f"{decision.kind}:{plan.partner}" in ids and not turn.partners:
        return then(f"{decision.kind}:{plan.partner}")
    if decision.kind == "space" and f"space:{plan.target}" in ids:
        return then(f"space:{plan.target}")
    if decision.kind == "return_specimens":
        return then(SKIP)
    if decision.kind == "turn" and turn.card == plan.card and (effect := _choiceless_effect(view, decision)):
        return then(effect)
    if (
        decision.kind != "turn"
        or turn.card != plan.card
        or any(option.startswith("effect:") for option in ids)
    ):
        return Cancel("The turn has begun as you asked, but the rest needs a choice from you.")
    if not plan.card and plan.target:
        buy = f"{plan.verb}:{plan.target}"
        return then(buy, target="") if buy in ids else Cancel("You have revealed, but cannot buy that card.")
    deploy_most = [option for option in ids if option.startswith("deploy-end:")]
    return then(deploy_most[0]) if deploy_most and plan.troops == "most" else Follow("end")


def _choiceless_effect(view: ImperiumView, decision: Decision) -> str:
    """The next effect, if all that are pending wait only for a Plot or a higher count. Otherwise empty."""
    g = read_only_game(view)
    p = g.state.players[decision.seat]
    ways, counts = pool.resolutions(g, p), pool.waiting_counts(g, p)
    if ways and all(way in counts or pool.waits_only_for_a_plot(g, p, way.item) for way in ways):
        return pool.usual_order(g, p, ways)[0].id
    return ""


def _opening_pick(plan: Plan, kind: str) -> str:
    if kind == "activate":
        return f"activate:{plan.ally}"
    return f"agent:{plan.card}" if plan.card else "reveal"


def _reason_to_cancel(view: ImperiumView, order: Order, plan: Plan) -> Cancel | None:
    """Tries the plan on a copy first, so that the card and the space are played together or not at all."""
    assert view.seat is not None
    g = fixed_sample(view)
    p = g.state.players[view.seat]
    if g.state.turn.acted:
        return Cancel("You began this turn yourself.")
    unchanged = _stamp(g, p, plan) == order.stamp
    if not plan.card and plan.target and plan.target not in market.markets(g)[plan.verb].prices(g, p):
        return Cancel(f"{g.catalog.cards[market.card_of(plan.target)].name} is no longer on offer.")
    picks = [_opening_pick(plan, "activate")] if p.commander else []
    picks.append(_opening_pick(plan, "turn"))
    if plan.partner and plan.partner not in access.ways_to_play(g, p, plan.card):
        return Cancel(
            f"{g.catalog.cards[market.card_of(plan.partner)].name} is no longer there to be played."
        )
    try:
        for pick in picks:
            g.apply(p.seat, pick)
        if (pairing := g.catalog.hooks.pairing) and plan.partner and not g.state.turn.partners:
            g.apply(p.seat, f"{pairing.question}:{plan.partner}")
        if plan.partner and g.state.turn.partners != (market.card_of(plan.partner),):
            return Cancel("Those two cards can no longer be played together.")
        if plan.card:
            g.apply(p.seat, f"space:{plan.target}")
    except IllegalMove as refusal:
        return Cancel(refusal.reason)
    changed = f"{g.catalog.spaces[plan.target].name} has changed." if plan.card else "Your hand has changed."
    return None if unchanged else Cancel(changed)
