"""Where an Agent may go, and at what price."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rules.imperium import where
from rules.imperium.base.influence import level
from rules.imperium.base.resolving import conditions_hold
from rules.imperium.base.spies import own_posts_at
from rules.imperium.card_rules import Joined, Pairing, Passing
from rules.imperium.effects import Effect, Effects
from rules.imperium.pack.schema import FACTIONS, ICON_NAMES, Card, Space
from rules.imperium.play import Play
from rules.imperium.state import Player
from rules.imperium.vocabulary import Vocabulary

WORDS = Vocabulary(__name__)

SWORDMASTER_CHOSEN = "swordmaster_chosen"
"""A turn's flag."""
EVERY_ICON = tuple(ICON_NAMES)
ICONS_BY_FLAG = {
    "faction_icons": FACTIONS,
    "emperor_icon": ("emperor",),
    "common_icons": ("landsraad", "city", "trade"),
    "every_icon": EVERY_ICON,
}


def icons_of(g: Play, p: Player, card: Card) -> tuple[str, ...]:
    """A card's printed Agent icons and those that effects give it. There may be repeats."""
    icons: tuple[str, ...] = card.icons
    for name in g.state.turn.flags:
        icons += ICONS_BY_FLAG.get(name, ())
    for rule in g.catalog.card_rules.icons:
        icons = rule(g, p, card, icons)
    return icons


def reachable_spaces(g: Play, p: Player, card: Card) -> Iterator[str]:
    """The spaces that a card's icons match, open or not, perhaps more than once."""
    found: list[str] = []
    for icon in icons_of(g, p, card):
        if icon != "spy":
            found += g.catalog.spaces_by_icon[icon]
            continue
        for post, seats in g.state.spies.items():
            if p.seat in seats:
                found += g.catalog.posts[post].spaces
    return iter(found)


def card_played(g: Play) -> Card:
    """The card that sends this turn's Agent. Several are given as one."""
    turn, pairing = g.state.turn, g.catalog.hooks.pairing
    return pairing.played(g) if turn.partners and pairing else g.catalog.cards[turn.card]


def agent_boxes(g: Play) -> Sequence[tuple[str, Effects]]:
    """The key of each card that sends this turn's Agent, with its Agent effects."""
    card = card_played(g)
    if g.state.turn.partners and isinstance(card, Joined):
        return card.boxes
    return ((g.state.turn.card, card.agent),)


def pairing_for(g: Play, key: str) -> Pairing | None:
    """How this card gets its partner, if it cannot be played alone."""
    pairing = g.catalog.hooks.pairing
    return pairing if pairing and pairing.needs_partner(g.catalog.cards[key]) else None


def ways_to_play(g: Play, p: Player, key: str) -> Mapping[str, Card]:
    """What a card would send its Agent as, by the choice of its partner. That is empty for a card alone."""
    pairing = pairing_for(g, key)
    return pairing.pairs(g, p, key) if pairing else {"": g.catalog.cards[key]}


def price_of(
    g: Play, p: Player, key: str, offer: Effect | None = None, card: Card | None = None
) -> dict[str, int]:
    """What a visit costs with this one of the space's offers. With none named, the least.

    `card` is one that is yet to be played.
    """
    space = g.catalog.spaces[key]
    price: dict[Any, int]
    if space.offers:
        price = dict((offer or space.offers[0]).pay)
    elif space.other_cost and conditions_hold(g, p, space.other_cost.when):
        price = dict(space.other_cost.pay)
    else:
        price = dict(space.cost)
    rules = g.catalog.card_rules
    if price and (discounts := rules.discounts):
        if card is None and g.state.turn.card and g.state.turn.seat == p.seat:
            card = card_played(g)
        if rules.discounters.isdisjoint(p.abilities) and not (card and card.traits):
            return price
        for resource, n in price.items():
            price[resource] = max(0, n - sum([rule(g, p, key, resource, card) for rule in discounts]))
    return price


def can_pay(p: Player, price: Mapping[str, int]) -> bool:
    for resource, n in price.items():  # noqa: SIM110 (a loop is much faster than a generator here)
        if getattr(p, resource) < n:
            return False
    return True


def passing(g: Play, p: Player, key: str, card: Card) -> Passing:
    """Whose Agents do not keep this card's Agent from the space."""
    flags, rules = g.state.turn.flags, g.catalog.card_rules
    most = Passing.OPPONENTS if "ignore_agents" in flags else Passing.NOBODY
    if rules.passers.isdisjoint(p.abilities) and not card.traits and rules.passing_words.isdisjoint(flags):
        return most
    for rule in rules.passes:
        if (passes := rule(g, p, key, card)) > most:
            most = passes
    return most


def must_infiltrate(g: Play, p: Player, key: str, card: Card) -> bool:
    """Whether somebody else's Agent bars this space unless a spy is recalled."""
    needed = None
    for agent in g.state.agents.get(key, ()):
        if agent.seat == p.seat:
            continue
        if p.team and g.state.players[agent.seat].team == p.team:
            needed = Passing.OTHERS
            break
        needed = Passing.OPPONENTS
    return needed is not None and passing(g, p, key, card) < needed


def _is_waived(g: Play, p: Player, faction: str) -> bool:
    for rule in g.catalog.card_rules.waives:  # noqa: SIM110 (a loop is much faster than a generator here)
        if rule(g, p, faction):
            return True
    return False


def missing_influence(g: Play, p: Player, space: Space, card: Card | None) -> str:
    """The Faction whose requirement is not met, if any."""
    if "ignore_requirements" in g.state.turn.flags or (card and "ignore_requirements" in card.traits):
        return ""
    for faction, n in space.influence.items():
        if level(g, p, faction) < n and not _is_waived(g, p, faction):
            return faction
    return ""


def blocked_by(g: Play, p: Player, key: str, card: Card) -> str:
    """A keyword for what keeps this card's Agent from a reachable space; empty if nothing does."""
    catalog = g.catalog
    commander, open_when, needs_influence, has_price = catalog.terms[key]
    if commander and not (p.commander and p.team == commander):
        return "personal"
    if open_when and not conditions_hold(g, p, open_when):
        return "closed"
    for barrier in catalog.card_rules.barriers:
        if key in barrier.closed(g, p):
            return barrier.name
    occupants = g.state.agents.get(key)
    if occupants:
        for agent in occupants:
            if agent.seat == p.seat and passing(g, p, key, card) < Passing.EVERYONE:
                return "own"
        if must_infiltrate(g, p, key, card) and not own_posts_at(g, p, key):
            return "occupied"
    if needs_influence and missing_influence(g, p, catalog.spaces[key], card):
        return "influence"
    if has_price and not can_pay(p, price_of(g, p, key, None, card)):
        return "cost"
    return ""


def _open_to_any_card(g: Play, p: Player) -> frozenset[str]:
    """The empty spaces with no price, requirement or barrier. They save most calls of `blocked_by`."""
    keys = g.catalog.unrestricted.difference(g.state.agents)
    for barrier in g.catalog.card_rules.barriers:
        if closed := barrier.closed(g, p):
            keys = keys.difference(closed)
    return keys


def open_spaces(g: Play, p: Player, card: Card) -> list[str]:
    free, reached = _open_to_any_card(g, p), dict.fromkeys(reachable_spaces(g, p, card))
    return [key for key in reached if key in free or not blocked_by(g, p, key, card)]


def next_token(g: Play, p: Player) -> str:
    """The Agent that would be sent, if there is one. A Swordmaster goes last unless its owner chooses it."""
    turn = g.state.turn
    if SWORDMASTER_CHOSEN in turn.flags and turn.seat == p.seat and "swordmaster" in p.agents:
        return "swordmaster"
    if p.commander:
        return token_for(g, p, p.ally)
    return p.agents[0] if p.agents else ""


def may_choose_swordmaster(g: Play, p: Player) -> bool:
    """Only with six players does it differ from the other Agents: it is sent once in the game."""
    return bool(p.team) and "swordmaster" in p.agents and next_token(g, p) != "swordmaster"


def token_for(g: Play, p: Player, ally: int) -> str:
    """The Agent with which a Commander can activate this Ally: one pointing to them, or the Swordmaster."""
    arrow = "left" if g.allies(p)[0].seat == ally else "right"
    return arrow if arrow in p.agents else "swordmaster" if "swordmaster" in p.agents else ""


def spaces_with_agent(g: Play, p: Player) -> list[str]:
    return sorted({key for key, agents in g.state.agents.items() for agent in agents if agent.seat == p.seat})


def placed_agents(g: Play, p: Player, card: Card) -> list[str]:
    """The places from which this card can take an Agent to send it again."""
    rules = g.catalog.card_rules.placed_agents
    return [key for rule in rules for key in rule(g, p, card)] if rules else []


def can_send(g: Play, p: Player, card: Card, has_agent: bool) -> bool:
    if not has_agent and not placed_agents(g, p, card):
        return False
    for key in reachable_spaces(g, p, card):  # noqa: SIM110 (a loop is much faster than a generator here)
        if not blocked_by(g, p, key, card):
            return True
    return False


def playable(g: Play, p: Player, keys: Sequence[str]) -> list[str]:
    """Those of these cards with which the player can send an Agent now."""
    cards, has_agent = g.catalog.cards, bool(next_token(g, p))
    if not has_agent and not g.catalog.card_rules.placed_agents:
        return []
    pairing, reach, found = g.catalog.hooks.pairing, g.catalog.printed_reach, []
    free = _open_to_any_card(g, p) if has_agent else frozenset()
    for key in keys:
        card = cards[key]
        if pairing and pairing.needs_partner(card):
            if any(can_send(g, p, pair, has_agent) for pair in pairing.pairs(g, p, key).values()):
                found.append(key)
        elif not free.isdisjoint(reach[key]) or can_send(g, p, card, has_agent):
            found.append(key)
    return found


WORDS.flag(
    "faction_icons",
    "this turn's card gains the four Faction icons",
    where=(where.BEFORE_AGENT, where.FOR_PERSON),
)
WORDS.flag(
    "emperor_icon", "this turn's card gains the Emperor icon", where=(where.BEFORE_AGENT, where.FOR_PERSON)
)
WORDS.flag(
    "common_icons",
    "this turn's card gains the Landsraad, City and Spice Trade icons",
    where=(where.BEFORE_AGENT, where.FOR_PERSON),
)
WORDS.flag(
    "ignore_agents",
    "opponents' Agents do not block your Agent this turn",
    where=(where.BEFORE_AGENT, where.FOR_PERSON),
)
WORDS.flag(
    "ignore_requirements",
    "ignore spaces' influence requirements this turn",
    where=(where.BEFORE_AGENT, where.FOR_PERSON),
)
WORDS.trait(
    "ignore_requirements", "its Agent ignores a space's influence requirement", where=(where.ON_CARD,)
)
WORDS.trait("signet", "", where=(where.ON_CARD,))
WORDS.condition("unseated", "you have no High Council seat", lambda g, p, n: not p.seated, firm=True)
WORDS.condition("seated", "you have a High Council seat", lambda g, p, n: p.seated)
WORDS.condition("swordmaster", "you have your Swordmaster", lambda g, p, n: p.swordmaster)
WORDS.condition("no_swordmaster", "you have no Swordmaster", lambda g, p, n: not p.swordmaster)
WORDS.condition(
    "any_swordmaster",
    "anyone has a Swordmaster",
    lambda g, p, n: any(player.swordmaster for player in g.state.players),
)
