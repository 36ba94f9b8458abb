"""Where to send an Agent, and with which card."""

from collections.abc import Iterable
from typing import NamedTuple

from rules.computer.imperium import words
from rules.computer.imperium.judge import Judge
from rules.imperium.base import access, spies
from rules.imperium.effects import Effect
from rules.imperium.pack.schema import FACTIONS, Card, Space
from rules.imperium.play import Play
from rules.imperium.sets.immortality.pairs import FROM_ROW, Pair
from rules.imperium.sets.ix.leaders import PLANNED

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
    partner: str = ""
    """For a graft, the answer to its question."""

    @property
    def picks(self) -> tuple[str, ...]:
        partner = (f"partner:{self.partner}",) if self.partner else ()
        return (f"agent:{self.card}", *partner, f"space:{self.space}")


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
    """Each card, with any partner, and each space open to it, the best first.

    The cards are in the hand, or one is in play. With `even_taken`, spaces that another Agent blocks are
    ranked too.
    """
    g, turn = j.g, j.g.state.turn
    ranking = _Ranking(j, ("", "occupied") if even_taken else ("",))
    for key in cards:
        if turn.partners:
            ranking.add(key, access.card_played(g))
        elif access.pairing_for(g, key):
            ranking.add_grafts(key)
        else:
            ranking.add(key, g.catalog.cards[key])
    turn.space, j.may_deploy = "", False
    return sorted(ranking.found, reverse=True)


class _Ranking:
    """Cards are weighed as if played, so each method puts back what it moves."""

    def __init__(self, j: Judge, ignored: tuple[str, ...]) -> None:
        self.j, self.ignored = j, ignored
        self.in_hand = j.g.state.turn.stage == "open"
        self.found: list[Placement] = []
        self._visits: dict[str, float] = {}
        self._barriers: dict[str, str] = {}

    def add_grafts(self, key: str) -> None:
        j = self.j
        has_agent = bool(access.next_token(j.g, j.p))
        for partner, pair in access.ways_to_play(j.g, j.p, key).items():
            # With no Agent left, only a partner that moves a placed one will do.
            if has_agent or access.placed_agents(j.g, j.p, pair):
                self.add(key, pair, partner)

    def add(self, key: str, card: Card, partner: str = "") -> None:
        """`card` is what sends the Agent: the card with this key, or its pair with the partner."""
        j, visits = self.j, self._visits
        g, p, turn = j.g, j.p, j.g.state.turn
        spaces = self._spaces(card)
        for space in spaces:
            if space not in visits:
                turn.space, j.may_deploy = space, g.catalog.spaces[space].combat
                visits[space] = _visit_worth(j, space) + _spy_worth(j, space, card)
        spaces.sort(key=visits.__getitem__, reverse=True)
        cost = _playing_cost(j, key) if self.in_hand else 0.0
        if partner:
            cost += _partner_cost(j, card)
        before = len(p.played), turn.card, turn.partners, turn.flags
        if self.in_hand:
            p.played.append(key)
        if partner and isinstance(card, Pair):
            turn.card, turn.partners = key, card.keys[1:]
            if card.from_row:
                turn.flags += (FROM_ROW,)
            else:
                p.played.append(card.keys[1])
        boxes = card.boxes if isinstance(card, Pair) else ((key, card.agent),)
        bonus = _plan_worth(j, card, key) if turn.flags else 0.0
        for place, space in enumerate(spaces):
            value = visits[space] - cost + bonus
            if card.agent and (place < _SHORTLIST or "extra_influence" in card.agent[0].words):
                turn.space, j.may_deploy = space, g.catalog.spaces[space].combat
                value += sum([j.effects_worth(effects, f"card.{each}") for each, effects in boxes])
            elif card.agent:
                value -= 1
            if card.traits:
                value += _discount_worth(j, space, card, self.in_hand)
            self.found.append(Placement(value, key, space, visits[space], cost, partner))
        size, turn.card, turn.partners, turn.flags = before
        del p.played[size:]

    def _spaces(self, card: Card) -> list[str]:
        g, p = self.j.g, self.j.p
        if card.traits.keys() & _ACCESS_TRAITS:
            return access.open_spaces(g, p, card)
        # A trait may open a space to this card alone.
        barriers = {} if card.traits else self._barriers
        spaces = list(dict.fromkeys(access.reachable_spaces(g, p, card)))
        for space in spaces:
            if space not in barriers:
                barriers[space] = access.blocked_by(g, p, space, card)
        return [space for space in spaces if barriers[space] in self.ignored]


def _playing_cost(j: Judge, key: str) -> float:
    return j.keep_card_worth(key) + _cost_to_later_agents(j, j.g.catalog.cards[key])


def _partner_cost(j: Judge, pair: Card) -> float:
    """What is lost by playing a second card."""
    assert isinstance(pair, Pair)
    if pair.from_row:
        return 0.0
    key, cards = pair.keys[1], j.g.catalog.cards
    rest = sum([bool(cards[each].icons) and not cards[each].graft for each in j.p.hand if each != key])
    rest += (j.p.hand.count(key) - 1) * bool(cards[key].icons)
    strands_an_agent = bool(cards[key].icons) and rest < j.later_agents
    cost = _cost_to_later_agents(j, cards[key]) + (0.5 * j.w.agent if strands_an_agent else 0.0)
    return cost if "returns_partner" in pair.traits else cost + j.keep_card_worth(key)


def _plan_worth(j: Judge, card: Card, key: str) -> float:
    """What Ilesa gains by sending the card that she set aside."""
    keys = card.keys if isinstance(card, Pair) else (key,)
    for each in keys:
        if PLANNED + each in j.g.state.turn.flags:
            return j.change_worth("spice" if len(j.g.catalog.cards[each].icons) == 1 else "solari", 1)
    return 0.0


def _discount_worth(j: Judge, space: str, card: Card, in_hand: bool) -> float:
    """What a card saves on a space's price. Once it is played, the price has the discount."""
    if not in_hand or not j.g.catalog.spaces[space].cost:
        return 0.0
    turn = j.g.state.turn
    played, turn.card = turn.card, ""
    usual, own = (access.price_of(j.g, j.p, space, card=each) for each in (None, card))
    turn.card = played
    return sum([j.change_worth(name, -own[name]) - j.change_worth(name, -n) for name, n in usual.items()])


def access_worth(j: Judge, flags: frozenset[str]) -> float:
    """How much better its best placement is with these flags."""
    turn, hand = j.g.state.turn, sorted(set(j.p.hand))
    if not access.next_token(j.g, j.p):
        return 0.0
    before, granted = placements(j, hand), turn.flags
    turn.flags += tuple(sorted(flags))
    after = placements(j, hand)
    turn.flags = granted
    return (after[0].value if after else 0.0) - (max(0.0, before[0].value) if before else 0.0)


def play(g: Play, seat: int, picks: Iterable[str]) -> None:
    """Make these picks. A partner is not asked for when the hand has no other card."""
    for pick in picks:
        if not pick.startswith("partner:") or g.state.stack[-1].kind == "partner":
            g.apply(seat, pick)


def _spy_worth(j: Judge, space: str, card: Card) -> float:
    if not j.g.state.spies or not spies.own_posts_at(j.g, j.p, space):
        return 0.0
    return -0.7 * j.w.spy * j.usable_share if access.must_infiltrate(j.g, j.p, space, card) else 0.4


def _cost_to_later_agents(j: Judge, card: Card) -> float:
    """What a later Agent loses by not having this card."""
    return j.w.versatility * len(card.icons) if j.later_agents else 0.0
