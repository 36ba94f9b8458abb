"""The moves worth a thought at a decision, each with `normal`'s value and the facts that lessons weigh."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.computer.imperium import placing, policy, turns
from rules.computer.imperium.hard.lessons import Lessons, Term
from rules.computer.imperium.hard.situation import Situation, blend
from rules.computer.imperium.judge import Judge
from rules.computer.imperium.prices import Prices
from rules.computer.imperium.weights import POINT
from rules.core.decisions import Decision
from rules.imperium.base import market, pool, spies, units
from rules.imperium.base.influence import chosen_cube
from rules.imperium.pack.schema import FACTIONS
from rules.imperium.play import Play
from rules.imperium.state import Player, Step
from rules.imperium.steps import SKIP

_HOPELESS = 9.0
"""A placement that `normal` puts further behind its best is not considered."""
_PLACEMENTS = 16
_MARGINS = (-8, -4, -1, 2, 5, 9)
"""Of its strength over the strongest opponent's forecast."""
_BY_ANSWER = ("spy", "trash", "discard", "intelligence", "shield_wall", "contract")
_BY_SOURCE = ("effect", "price")
_QUESTIONS = frozenset({*_BY_ANSWER, *_BY_SOURCE, "influence", "acquire"})


class Move(NamedTuple):
    value: float
    picks: tuple[str, ...]
    terms: Sequence[Term] = ()
    correction: float = 0.0
    """The part of its value that the lessons add to `normal`'s."""


def ranked(g: Play, decision: Decision, prices: Prices, lessons: Lessons) -> list[Move]:
    """The best first. Where there is nothing to learn, `normal`'s answer is the only one."""
    ids = decision.ids
    if len(ids) == 1:
        return [Move(0.0, (ids[0],))]
    step = policy.step_of(g, decision)
    j = Judge(g, g.state.players[decision.seat], prices)
    if decision.kind == "turn":
        found = _turn(Situation(j), ids, lessons)
    elif decision.kind in _QUESTIONS and step.seat == decision.seat:
        found = _answers(Situation(j), step, ids)
    else:
        return [Move(0.0, (policy.choose(g, decision, prices),))]
    corrected = []
    for move in found:
        correction = lessons.correction(move.terms)
        corrected.append(Move(move.value + correction, move.picks, move.terms, correction))
    return sorted(corrected, key=lambda move: (-move.value, move.picks))


def _turn(s: Situation, ids: Sequence[str], lessons: Lessons) -> list[Move]:
    j = s.j
    if first := turns.preliminary(j, ids):
        return _branches(s, first)
    if j.g.state.turn.stage == "open":
        return _placements(s, turns.subjects(ids, "agent"))
    if j.revealing and (offers := turns.subjects(ids, "buy")):
        return [Move(0.0, (turns.ending(j, ids),)), *_purchases(s, offers, lessons)]
    if "end" in ids and (mixes := turns.subjects(ids, "deploy")):
        return _deployments(s, ids, mixes)
    return [Move(0.0, (turns.ending(j, ids),))]


def _trust(s: Situation, topic: str, value: float) -> Term:
    """Lets a lesson say that `normal` makes too much or too little of a whole topic."""
    return f"trust {topic}", value / 3, s.stage


def _track(s: Situation, owner: Player, faction: str) -> list[Term]:
    level = owner.influence[faction]
    best = max([other.influence[faction] for other in s.j.g.state.players if other is not owner])
    gap = max(-3, min(2, level - best))
    return [(f"step {faction} {level}", 1.0, s.stage), (f"race {min(level, 4)} {gap}", 1.0, s.stage)]


def _standing(s: Situation, topic: str, troops: int) -> list[Term]:
    """Where it would stand in the Conflict with so many more troops."""
    j = s.j
    if not j.host.units + troops:
        return []
    strength = j.strength + 2 * troops
    margin = strength - max([mean for mean, _ in j.fight.others], default=0.0)
    shares = [*blend(margin, _MARGINS), *j.fight.chances(strength)]
    return [(f"{topic} standing {place}", share, s.battle) for place, share in enumerate(shares) if share]


# Sending an Agent


def _placements(s: Situation, cards: list[str]) -> list[Move]:
    j = s.j
    every = placing.placements(j, cards)
    reveal = Move(turns.EARLY_REVEAL, ("reveal",))
    if not every:
        return [reveal]
    found = [reveal._replace(terms=[("reveal", 1.0, s.whole), _trust(s, "placing", reveal.value)])]
    spaces: dict[str, list[Term]] = {}
    for each in every[:_PLACEMENTS]:
        if each.value < every[0].value - _HOPELESS:
            break
        if each.space not in spaces:
            spaces[each.space] = _space(s, each)
        terms = [*spaces[each.space], *_card(s, each), *_sequel(s, each, every)]
        found.append(Move(each.value, (f"agent:{each.card}", f"space:{each.space}"), terms))
    return found


def _space(s: Situation, placement: placing.Placement) -> list[Term]:
    j, key = s.j, placement.space
    g, space = j.g, j.g.catalog.spaces[key]
    here = (
        placement.visit / POINT,
        g.state.bonus_spice.get(key, 0) / 2,
        bool(spies.own_posts_at(g, j.p, key)),
    )
    terms: list[Term] = [(f"space {key}", 1.0, s.whole), (f"visit {key}", 1.0, here)]
    terms.append((f"leader {j.p.leader} {key}", 1.0, (1.0,)))
    if space.icon in FACTIONS:
        terms += _track(s, j.host, space.icon)
    if space.combat:
        recruits = sum([dict(effect.gain).get("troops", 0) for effect in space.effects])
        terms += [("combat space", 1.0, s.whole), ("combat value", j.deployment(recruits) / 5, s.battle)]
        terms.append((f"combat at {g.state.conflict}", 1.0, (1.0, recruits / 2)))
        terms += _standing(s, "reach", recruits + min(units.FROM_GARRISON, units.garrisoned(j.host)))
    return terms


def _card(s: Situation, placement: placing.Placement) -> list[Term]:
    j, key = s.j, placement.card
    price, signet = j.prices.card(key), "signet" in j.g.catalog.cards[key].traits
    return [
        _trust(s, "placing", placement.value),
        _trust(s, "keeping", placement.cost),
        _trust(s, "agent box", placement.value - placement.visit + placement.cost),
        (f"send {j.p.leader if signet else key}", 1.0, (1.0, s.time, j.later_agents > 0)),
        ("send persuasion", price.persuasion / 2, s.whole),
        ("send swords", price.swords / 2, (*s.battle, bool(j.host.units))),
    ]


def _sequel(s: Situation, first: placing.Placement, every: list[placing.Placement]) -> list[Term]:
    """The best that it would leave for each later Agent, if no opponent gets there first."""
    hand, taken = list(s.j.p.hand), [first.space]
    hand.remove(first.card)
    terms: list[Term] = []
    for each in every:
        if len(terms) == min(2, s.j.later_agents):
            break
        if each.card in hand and each.space not in taken:
            hand.remove(each.card)
            taken.append(each.space)
            terms.append((f"sequel {len(terms)}", each.value / 3, s.stage))
    return terms


# The rest of a turn


def _deployments(s: Situation, ids: Sequence[str], mixes: list[str]) -> list[Move]:
    j = s.j

    def move(value: float, pick: str, n: int) -> Move:
        enters = float(n > 0 and not j.host.units)
        terms: list[Term] = [
            _trust(s, "deploying", value),
            ("deploy each", n / 2, s.whole),
            ("deploy first", enters, s.whole),
            (f"deploy at {j.g.state.conflict}", 1.0, (n / 2, enters)),
            (f"deploy leaving {min(6, units.garrisoned(j.host) - n)}", 1.0, s.stage),
        ]
        return Move(value, (pick,), terms + _standing(s, "deploy", n))

    return [move(0.0, "end", 0)] + [
        move(turns.deploying(j, mix), turns.deploy_pick(j, ids, mix), sum(units.parse_mix(mix)))
        for mix in mixes
    ]


def _acquisition(s: Situation, key: str, value: float) -> list[Term]:
    j, card = s.j, s.j.g.catalog.cards[key]
    price, deck = j.prices.card(key), s.deck
    kin = sum([j.factions.count(faction) for faction in card.factions])
    friends = max([j.host.influence[faction] for faction in card.factions], default=0)
    return [
        _trust(s, "buying", value),
        (f"buy {key}", s.time, (1.0, s.time, j.cards.count(key), kin / 3, min(friends, 4) / 4)),
        ("buy any", 1.0, deck),
        ("buy cost", (card.cost or 0) / 4, deck),
        ("buy persuasion", price.persuasion / 2, deck),
        ("buy swords", price.swords / 2, deck),
        ("buy envoy", sum([icon in FACTIONS for icon in card.icons]) ** 0.5, deck),
        ("buy point", float(any("vp" in effect.words for effect in card.acquire)), deck),
    ]


def _purchases(s: Situation, offers: list[str], lessons: Lessons) -> list[Move]:
    """Each card on offer, together with the best card no dearer that the change would buy."""
    j = s.j
    prices = market.prices(j.g, j.p)
    values = {offer: j.acquiring(market.card_of(offer)) for offer in offers}
    terms = {offer: _acquisition(s, market.card_of(offer), values[offer]) for offer in offers}
    wanted = {offer: values[offer] + lessons.correction(terms[offer]) for offer in offers}
    found = []
    for place, offer in enumerate(offers):
        change = j.g.state.turn.persuasion - prices[offer]
        rest = [other for other in offers[place + 1 :] if prices[other] <= change and wanted[other] > 0]
        basket = [offer, max(rest, key=wanted.__getitem__)] if rest else [offer]
        facts = [term for each in basket for term in terms[each]]
        found.append(Move(sum([values[each] for each in basket]), (f"buy:{offer}",), facts))
    return found


def _branch(s: Situation, source: str, answer: str, value: float) -> list[Term]:
    circumstances = s.whole if source.startswith("space.") else s.stage
    return [_trust(s, "effect", value), (f"answer {source} {answer}", 1.0, circumstances)]


def _branches(s: Situation, pick: str) -> list[Move]:
    """This pick, and the other branches of its effect if it is one of several."""
    j = s.j
    ways = pool.resolutions(j.g, j.p) if pick.startswith("effect:") else []
    item = next((way.item for way in ways if way.id == pick), None)
    values = {way: j.branch(item.effect, way.branch, item.source) for way in ways if way.item is item}
    if len(values) < 2:
        return [Move(0.0, (pick,))]
    return [
        Move(value, (way.id,), _branch(s, way.item.source, way.branch.tag, value))
        for way, value in values.items()
    ]


def _answers(s: Situation, step: Step, ids: Sequence[str]) -> list[Move]:
    def terms(option: str, value: float) -> list[Term]:
        answer = option.rpartition(":")[2]
        if step.kind in _BY_SOURCE:
            return _branch(s, step.source, answer, value)
        if option == SKIP:
            return [(f"{step.kind} skip", 1.0, s.whole)]
        if step.kind == "acquire":
            return _acquisition(s, answer, value)
        if step.kind == "influence":
            facts = _track(s, *chosen_cube(s.j.g, s.j.p, answer))
            return [_trust(s, "influence", value), *[(f"choose {name}", n, each) for name, n, each in facts]]
        return [_trust(s, step.kind, value), (f"{step.kind} {answer}", 1.0, s.stage)]

    values = policy.weighed(s.j, step, ids)
    return [Move(value, (option,), terms(option, value)) for option, value in values.items()]
