"""What a visit to a space would cost and give one player, with the card that they have played."""

import re
from typing import NamedTuple

from rules.imperium.base import access, spies
from rules.imperium.base.influence import ALLIANCE_AT, MAX_INFLUENCE, influence_text
from rules.imperium.base.resolving import conditions_hold
from rules.imperium.effects import Effect, Effects
from rules.imperium.pack.schema import FACTIONS, Card, Space
from rules.imperium.play import Play
from rules.imperium.state import Agent, Player
from rules.imperium.text.card_text import price_text
from rules.imperium.text.player_text import abilities_set_off, gains_text, outcomes_text

MAY_GATHER = "your spy may Gather Intelligence"
_ARRIVAL_TRIGGERS = ("send", "arrive")
_AMOUNT = r"(costs|\+|draw) ?\d+ (Solari|spice|water|troops?|cards?|Intrigue cards?|influence)"
_AMOUNTS = re.compile(rf"{_AMOUNT}([,;] {_AMOUNT})*")


class Visit(NamedTuple):
    terms: list[str]
    """What it takes to go there."""
    gains: list[str]
    """What the space itself gives."""
    extras: list[str]
    """What the player's abilities, spies and control add."""

    @property
    def is_only_amounts(self) -> bool:
        """With no choice, condition or note, so that a picture's icons can say all of it."""
        return not self.extras and bool(_AMOUNTS.fullmatch("; ".join([*self.terms, *self.gains])))


def preview(g: Play, p: Player, key: str) -> Visit:
    space, source = g.catalog.spaces[key], f"space.{key}"
    card = access.card_played(g)
    price = {} if space.offers else access.price_of(g, p, key)
    infiltrates = access.must_infiltrate(g, p, key, card)
    terms = [
        "Infiltrate (recall your spy)" if infiltrates else "",
        f"costs {price_text(price)}" if any(price.values()) else "",
    ]

    there = g.copy()
    visitor = there.state.players[p.seat]
    there.state.turn.space = key
    there.state.agents[key] = (*there.state.agents.get(key, ()), Agent(p.seat, "agent"))
    for resource, n in price.items():
        setattr(visitor, resource, getattr(visitor, resource) - n)
    offers = [offer for offer in space.offers if access.can_pay(p, access.price_of(g, p, key, offer))]
    on_reveal = outcomes_text(there, visitor, space.reveal, source)
    influence = _move_cube(there, visitor, space, card)
    effects = outcomes_text(there, visitor, space.effects, source)
    _take_from_supply(there, visitor, space.effects)
    gains = [
        influence,
        effects,
        _offers_text(there, visitor, key, offers),
        f"{on_reveal} when you reveal" if on_reveal else "",
    ]

    extras = abilities_set_off(there, visitor, "pays_solari") if price.get("solari") else []
    if g.state.controller(key) == p.seat:
        extras.append(f"your control: {outcomes_text(there, visitor, space.control, source)}")
    if len(spies.own_posts_at(g, p, key)) > infiltrates:
        extras.append("your spy must Gather Intelligence" if g.trait(p, "must_gather") else MAY_GATHER)
    extras += [text for trigger in _ARRIVAL_TRIGGERS for text in abilities_set_off(there, visitor, trigger)]
    return Visit(list(filter(None, terms)), list(filter(None, gains)), extras)


def _move_cube(there: Play, p: Player, space: Space, card: Card) -> str:
    """Give the space's influence in the trial position, and return it in words."""
    if space.icon not in FACTIONS:
        return ""
    n = 1 + sum(dict(effect.gain).get("extra_influence", 0) for effect in card.agent if not effect.when)
    owner = p if space.commander else there.host(p)
    text, start = influence_text(there, owner, space.icon, n, named=False), owner.influence[space.icon]
    if start < ALLIANCE_AT <= start + n and not space.commander:
        _take_from_supply(there, owner, there.catalog.tracks[space.icon].bonus)
    owner.influence[space.icon] = min(MAX_INFLUENCE, start + n)
    return text


def _take_from_supply(there: Play, p: Player, effects: Effects) -> None:
    """So that the same troops are not promised twice."""
    host = there.host(p)
    for effect in effects:
        if not effect.optional and conditions_hold(there, p, effect.when):
            host.supply = max(0, host.supply - dict(effect.gain).get("troops", 0))


def _offers_text(g: Play, p: Player, key: str, offers: list[Effect]) -> str:
    """The prices that the player can pay, each with what it buys."""
    texts = []
    for offer in offers:
        price, gains = access.price_of(g, p, key, offer), gains_text(g, p, offer.gain, f"space.{key}")
        paying = f"pay {price_text(price)}" if any(price.values()) else ""
        texts.append(" → ".join(filter(None, [paying, gains])))
    text = " / ".join(filter(None, texts))
    return f"you may {text}" if text and "" in texts else text
