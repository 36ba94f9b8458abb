"""The menu *My next turn*: a card and a space, or a Reveal and a purchase. Each choice is made into a line.

A choice's value is `stage|ally|card|space|troops` or `stage|ally||offer|`. A partner, or a market other than
that of persuasion, follows in a further field. Release 4b707d1 stored such values as the order itself, with
the stage `begun` once it had made a pick.
"""

import hashlib
from collections.abc import Iterator
from typing import NamedTuple

from rules.core.decisions import Decision
from rules.core.errors import IllegalMove
from rules.core.lines import KIND, LABEL_PREFIX, NoLine
from rules.core.orders import Order, OrderChoice, OrderMenu
from rules.core.steps import step_budget
from rules.imperium.base import access, market, pool
from rules.imperium.factory import fixed_sample
from rules.imperium.game import ImperiumGame
from rules.imperium.layout import after_revealing
from rules.imperium.pack.schema import Card
from rules.imperium.state import Player, Step, Turn
from rules.imperium.steps import SKIP
from rules.imperium.view import ImperiumView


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
            text = f"{LABEL_PREFIX}{group}{whose}, {label}"
            order = Order(kind=KIND, value=plan.value, label=text, stamp=_stamp(g, p, plan))
            choices.append(OrderChoice(order, label, group + whose))
    detail = "Played only if it is still legal, at the same price and for no less"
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


def play_out(view: ImperiumView, order: Order) -> tuple[ImperiumGame, list[str]]:
    """A game at the turn that the choice is for, and the picks that it stands for. Raises `NoLine`."""
    assert view.seat is not None
    plan, start = Plan.of(order), fixed_sample(view)
    if start.state.turn.seat != view.seat:
        start.state.turn, start.state.stack = Turn(), [Step("begin_turn", view.seat)]
        start.advance()
    if plan.stage == "queued":
        _check(start, start.state.players[view.seat], plan)
    g, picks = start.copy(), list[str]()
    for _ in step_budget():
        if g.turn != start.turn:
            break
        decision = g.decision(view.seat)
        if decision is None:
            other = g.decisions()[0]
            g.apply(other.seat, other.ids[0])
        elif pick := _next_pick(g, decision, plan):
            try:
                g.apply(view.seat, pick)
            except IllegalMove as refusal:
                raise NoLine(refusal.reason) from None
            picks.append(pick)
            plan = plan._replace(target="") if pick == f"{plan.verb}:{plan.target}" else plan
        else:
            break
    if not picks:
        raise NoLine("That turn needs a choice from you.")
    if plan.stage == "queued" and not _is_as_stamped(start, view.seat, plan, order.stamp):
        raise NoLine(
            f"{g.catalog.spaces[plan.target].name} has changed." if plan.card else "Your hand has changed."
        )
    return start, picks


def _next_pick(g: ImperiumGame, decision: Decision, plan: Plan) -> str:
    """Empty at a choice that the plan does not settle."""
    turn, ids = g.state.turn, decision.ids
    if decision.kind == "activate":
        return f"activate:{plan.ally}"
    if decision.kind == "turn" and turn.stage == "open":
        return f"agent:{plan.card}" if plan.card else "reveal"
    if plan.partner and f"{decision.kind}:{plan.partner}" in ids and not turn.partners:
        return f"{decision.kind}:{plan.partner}"
    if decision.kind == "space":
        if plan.partner and turn.partners != (market.card_of(plan.partner),):
            raise NoLine("Those two cards can no longer be played together.")
        return f"space:{plan.target}"
    if decision.kind == "return_specimens":
        return SKIP
    if decision.kind != "turn" or turn.card != plan.card:
        return ""
    if any(option.startswith("effect:") for option in ids):
        return choiceless_effect(g, decision)
    if not plan.card and plan.target:
        buy = f"{plan.verb}:{plan.target}"
        return buy if buy in ids else ""
    deploy_most = [option for option in ids if option.startswith("deploy-end:")]
    return deploy_most[0] if deploy_most and plan.troops == "most" else "end"


def choiceless_effect(g: ImperiumGame, decision: Decision) -> str:
    """The next effect, if all that are pending wait only for a Plot or a higher count. Otherwise empty."""
    if decision.kind != "turn" or g.state.turn.stage == "open":
        return ""
    p = g.state.players[decision.seat]
    ways, counts = pool.resolutions(g, p), pool.waiting_counts(g, p)
    if ways and all(way in counts or pool.waits_only_for_a_plot(g, p, way.item) for way in ways):
        return pool.usual_order(g, p, ways)[0].id
    return ""


def _check(g: ImperiumGame, p: Player, plan: Plan) -> None:
    if g.state.turn.acted:
        raise NoLine("You began this turn yourself.")
    if not plan.card and plan.target and plan.target not in market.markets(g)[plan.verb].prices(g, p):
        raise NoLine(f"{g.catalog.cards[market.card_of(plan.target)].name} is no longer on offer.")
    if plan.partner and plan.partner not in access.ways_to_play(g, p, plan.card):
        raise NoLine(f"{g.catalog.cards[market.card_of(plan.partner)].name} is no longer there to be played.")


def _is_as_stamped(g: ImperiumGame, seat: int, plan: Plan, stamp: str) -> bool:
    """More bonus spice than there was is no change."""
    g = g.copy()
    p, bonus = g.state.players[seat], g.state.bonus_spice
    p.ally = int(plan.ally)
    while _stamp(g, p, plan) != stamp:
        if not (plan.card and bonus.get(plan.target)):
            return False
        bonus[plan.target] -= 1
    return True
