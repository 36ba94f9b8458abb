"""Where to send an Agent, and with which card."""

from typing import NamedTuple

from rules.computer.imperium import words
from rules.computer.imperium.judge import Judge
from rules.imperium.base import access, spies
from rules.imperium.effects import Effect
from rules.imperium.pack.schema import FACTIONS, Card, Space

_RULE_BREAKERS = {"any_agent", "ignore_requirements"}
_SHORTLIST = 3
"""A card's own effects are weighed only at its best few spaces."""


class Placement(NamedTuple):
    value: float
    card: str
    space: str
    visit: float
    """The part of its value that the space gives whatever the card."""
    cost: float
    """The part that is lost by not keeping the card."""


def offer(j: Judge, key: str, terms: Effect | None) -> float:
    """Of paying this one of a space's prices."""
    value = sum([j.change(resource, -n) for resource, n in access.price_of(j.g, j.p, key, terms).items()])
    for word, n in terms.gain if terms else ():
        value += j.gain(word, n, f"space.{key}")
    return value


def _visit(j: Judge, key: str) -> float:
    """Of this space, whatever the card. The caller has put it in `turn.space`."""
    g, p = j.g, j.p
    space, source = g.catalog.spaces[key], f"space.{key}"
    value = j.effects(space.effects + space.reveal, source)
    if space.offers:
        affordable = [terms for terms in space.offers if access.can_pay(p, access.price_of(g, p, key, terms))]
        value += max([offer(j, key, terms) for terms in affordable], default=0.0)
    elif space.cost:
        value += offer(j, key, None)
        if key in ("swordmaster", "high-council") and j.goals:
            # These Solari were saved for just this.
            value += j.w.ready
    if space.icon in FACTIONS:
        value += words.space_influence(j, 1, source) + (j.w.rush if j.later_agents else 0.0)
    if space.combat:
        value += j.deployment() - (j.w.patience if j.later_agents else 0.0)
    if g.state.control.get(key) == p.seat:
        value += j.effects(space.control, source)
    for held, effects in g.catalog.triggers.get("send", {}).items():
        if held in p.abilities:
            value += j.effects(effects, held)
    return value + _contracts(j, key, space) if p.contracts else value


def _contracts(j: Judge, key: str, space: Space) -> float:
    value = 0.0
    for held in j.p.contracts:
        terms = j.g.catalog.contracts[held]
        if terms.space == key or (space.maker and 0 < terms.harvest <= _harvest(j, key, space)):
            value += j.effects(terms.reward, f"contract.{held}") * 0.8
    return value


def _harvest(j: Judge, key: str, space: Space) -> int:
    branches = [branch for effect in space.effects for branch in effect.choose or (effect,)]
    return j.g.state.bonus_spice.get(key, 0) + max(dict(branch.gain).get("harvest", 0) for branch in branches)


def placements(j: Judge, cards: list[str], even_taken: bool = False) -> list[Placement]:
    """The best first. The cards are in the hand, or one is already in play.

    With `even_taken`, spaces that another Agent blocks are ranked too.
    """
    ignored = ("", "occupied") if even_taken else ("",)
    g, p, turn = j.g, j.p, j.g.state.turn
    visits: dict[str, float] = {}
    barriers: dict[str, str] = {}
    found: list[Placement] = []
    in_hand = turn.stage == "open"
    for key in cards:
        card = g.catalog.cards[key]
        if card.traits.keys() & _RULE_BREAKERS:
            spaces = access.open_spaces(g, p, card)
        else:
            spaces = list(dict.fromkeys(access.reachable_spaces(g, p, card)))
            for space in spaces:
                if space not in barriers:
                    barriers[space] = access.blocked_by(g, p, space, card)
            spaces = [space for space in spaces if barriers[space] in ignored]
        for space in spaces:
            if space not in visits:
                turn.space, j.at_combat = space, g.catalog.spaces[space].combat
                visits[space] = _visit(j, space) + _spying(j, space, card)
        spaces.sort(key=visits.__getitem__, reverse=True)
        cost = j.keeping(key) + _versatility(j, card) if in_hand else 0.0
        if in_hand:
            p.played.append(key)
        for place, space in enumerate(spaces):
            value = visits[space] - cost
            if card.agent and (place < _SHORTLIST or "extra_influence" in card.agent[0].words):
                turn.space, j.at_combat = space, g.catalog.spaces[space].combat
                value += j.effects(card.agent, f"card.{key}")
            elif card.agent:
                value -= 1
            found.append(Placement(value, key, space, visits[space], cost))
        if in_hand:
            p.played.pop()
    turn.space, j.at_combat = "", False
    found.sort(reverse=True)
    return found


def _spying(j: Judge, space: str, card: Card) -> float:
    if not j.g.state.spies or not spies.own_posts_at(j.g, j.p, space):
        return 0.0
    return -0.7 * j.w.spy * j.use if access.must_infiltrate(j.g, j.p, space, card) else 0.4


def _versatility(j: Judge, card: Card) -> float:
    """What a later Agent loses by not having this card."""
    return j.w.versatility * len(card.icons) if j.later_agents else 0.0
