"""Where to send an Agent, and with which card."""

from typing import NamedTuple

from rules.computer.imperium import words
from rules.computer.imperium.judge import Judge
from rules.imperium.base import access, spies
from rules.imperium.effects import Effect
from rules.imperium.pack.schema import FACTIONS, Card, Space

_ACCESS_TRAITS = {"any_agent", "ignore_requirements"}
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


def offer_worth(j: Judge, key: str, terms: Effect | None) -> float:
    """The worth of paying one of a space's prices, with what it buys."""
    value = sum(
        [j.change_worth(resource, -n) for resource, n in access.price_of(j.g, j.p, key, terms).items()]
    )
    for word, n in terms.gain if terms else ():
        value += j.gain_worth(word, n, f"space.{key}")
    return value


def _visit_worth(j: Judge, key: str) -> float:
    """The worth of this space, whatever the card. The caller has put it in `turn.space`."""
    g, p = j.g, j.p
    space, source = g.catalog.spaces[key], f"space.{key}"
    value = j.effects_worth(space.effects + space.reveal, source)
    if space.offers:
        affordable = [terms for terms in space.offers if access.can_pay(p, access.price_of(g, p, key, terms))]
        value += max([offer_worth(j, key, terms) for terms in affordable], default=0.0)
    elif space.cost:
        value += offer_worth(j, key, None)
        if key in ("swordmaster", "high-council") and j.savings_goals:
            # These Solari were saved for just this.
            value += j.w.can_afford
    if space.icon in FACTIONS:
        value += words.space_influence(j, 1, source) + (j.w.early_faction_space if j.later_agents else 0.0)
    if space.combat:
        value += j.best_deploy_worth() - (j.w.early_combat_space if j.later_agents else 0.0)
    if g.state.controller(key) == p.seat:
        value += j.effects_worth(space.control, source)
    for held, effects in g.catalog.triggers.get("send", {}).items():
        if held in p.abilities:
            value += j.effects_worth(effects, held)
    return value + _contracts_worth(j, key, space) if p.contracts else value


def _contracts_worth(j: Judge, key: str, space: Space) -> float:
    value = 0.0
    for held in j.p.contracts:
        terms = j.g.catalog.contracts[held]
        if terms.space == key or (space.maker and 0 < terms.harvest <= _spice_at(j, key, space)):
            value += j.effects_worth(terms.reward, f"contract.{held}") * 0.8
    return value


def _spice_at(j: Judge, key: str, space: Space) -> int:
    branches = [branch for effect in space.effects for branch in effect.choose or (effect,)]
    return j.g.state.bonus_spice.get(key, 0) + max(dict(branch.gain).get("harvest", 0) for branch in branches)


def placements(j: Judge, cards: list[str], even_taken: bool = False) -> list[Placement]:
    """Each card with each space open to it, the best first. The cards are in the hand, or one is in play.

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
        if card.traits.keys() & _ACCESS_TRAITS:
            spaces = access.open_spaces(g, p, card)
        else:
            spaces = list(dict.fromkeys(access.reachable_spaces(g, p, card)))
            for space in spaces:
                if space not in barriers:
                    barriers[space] = access.blocked_by(g, p, space, card)
            spaces = [space for space in spaces if barriers[space] in ignored]
        for space in spaces:
            if space not in visits:
                turn.space, j.may_deploy = space, g.catalog.spaces[space].combat
                visits[space] = _visit_worth(j, space) + _spy_worth(j, space, card)
        spaces.sort(key=visits.__getitem__, reverse=True)
        cost = j.keep_card_worth(key) + _cost_to_later_agents(j, card) if in_hand else 0.0
        if in_hand:
            p.played.append(key)
        for place, space in enumerate(spaces):
            value = visits[space] - cost
            if card.agent and (place < _SHORTLIST or "extra_influence" in card.agent[0].words):
                turn.space, j.may_deploy = space, g.catalog.spaces[space].combat
                value += j.effects_worth(card.agent, f"card.{key}")
            elif card.agent:
                value -= 1
            found.append(Placement(value, key, space, visits[space], cost))
        if in_hand:
            p.played.pop()
    turn.space, j.may_deploy = "", False
    found.sort(reverse=True)
    return found


def _spy_worth(j: Judge, space: str, card: Card) -> float:
    if not j.g.state.spies or not spies.own_posts_at(j.g, j.p, space):
        return 0.0
    return -0.7 * j.w.spy * j.usable_share if access.must_infiltrate(j.g, j.p, space, card) else 0.4


def _cost_to_later_agents(j: Judge, card: Card) -> float:
    """What a later Agent loses by not having this card."""
    return j.w.versatility * len(card.icons) if j.later_agents else 0.0
