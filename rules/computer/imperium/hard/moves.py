"""The candidate moves at a decision, each with `normal`'s value and the facts that lessons weigh."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.computer.imperium import last_round, placing, policy, turns
from rules.computer.imperium.hard.lessons import Lessons, Term
from rules.computer.imperium.hard.situation import Situation, blend, influence_of_others
from rules.computer.imperium.judge import Judge
from rules.computer.imperium.prices import Prices
from rules.computer.imperium.weights import POINT
from rules.core.decisions import Decision
from rules.imperium.base import market, pool, spies, units
from rules.imperium.base.influence import chosen_cube
from rules.imperium.pack.schema import FACTIONS
from rules.imperium.play import Play
from rules.imperium.sets.ix.dreadnoughts import DREADNOUGHT
from rules.imperium.shortcuts import single_picks
from rules.imperium.state import Player, Step
from rules.imperium.steps import SKIP
from rules.imperium.unit import TROOP, Mix

_CUTOFF = 9.0
"""A placement that `normal` puts further behind its best is not considered."""
_MOST_PLACEMENTS = 16
_NO_REWARD = 0.02
_MARGINS = (-8, -4, -1, 2, 5, 9)
"""The marks for its lead in strength over the strongest opponent's forecast."""
_BY_ANSWER = ("spy", "trash", "discard", "intelligence", "shield_wall", "contract", "freighter", "research")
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
    ids = single_picks(decision.ids)
    if len(ids) == 1:
        return [Move(0.0, (ids[0],))]
    step = policy.step_of(g, decision)
    s = Situation(Judge(g, g.state.players[decision.seat], prices))
    if decision.kind == "turn":
        found = _turn(s, ids, lessons)
    elif decision.kind in _QUESTIONS and step.seat == decision.seat:
        found = _answers(s, step, ids)
    else:
        return [Move(0.0, (policy.choose(g, decision, prices),))]
    corrected = []
    for move in found:
        terms = _with_role_terms(s, move.terms)
        correction = lessons.correction(terms)
        corrected.append(Move(move.value + correction, move.picks, terms, correction))
    return sorted(corrected, key=lambda move: (-move.value, move.picks))


def _with_role_terms(s: Situation, terms: Sequence[Term]) -> Sequence[Term]:
    """A Commander shares the Allies' lessons, and has a short row of its own beside each."""
    if not s.j.p.commander:
        return terms
    features = (1.0, s.time)
    return [*terms, *[(f"commander_{name}", amount, features) for name, amount, _ in terms]]


def _turn(s: Situation, ids: Sequence[str], lessons: Lessons) -> list[Move]:
    j = s.j
    if first := turns.preliminary_pick(j, ids):
        return _branches(s, first)
    if j.g.state.turn.stage == "open":
        return _placements(s, turns.subjects(ids, "agent"))
    if j.revealing and (offers := turns.subjects(ids, "buy")):
        return [Move(0.0, (turns.ending_pick(j, ids),)), *_purchases(s, offers, lessons)]
    if "end" in ids and (mixes := turns.subjects(ids, "deploy")):
        return _deployments(s, ids, mixes)
    return [Move(0.0, (turns.ending_pick(j, ids),))]


def _scale_term(s: Situation, topic: str, value: float) -> Term:
    """A term by which a lesson scales `normal`'s values for a whole topic up or down."""
    return f"trust {topic}", value / 3, s.stage


def _track_terms(s: Situation, owner: Player, faction: str) -> list[Term]:
    level = owner.influence[faction]
    if owner.commander:
        return [(f"own step {level}", 1.0, s.stage)]
    opposing, teammate = influence_of_others(s.j.g, owner, faction)
    gap = max(-3, min(2, level - opposing))
    terms: list[Term] = [
        (f"step {faction} {level}", 1.0, s.stage),
        (f"race {min(level, 4)} {gap}", 1.0, s.stage),
    ]
    if teammate > max(level, 1):
        terms.append((f"teammate ahead {min(level, 4)}", 1.0, s.stage))
    return terms


def _conflict_terms(s: Situation, topic: str, troops: int, dreadnoughts: int) -> list[Term]:
    """Where it would stand in the Conflict with so many more units, some of which are dreadnoughts."""
    j = s.j
    if not j.host.units + troops:
        return []
    strength = j.expected_strength + TROOP.strength * troops
    if dreadnoughts:
        strength += j.above_troops({DREADNOUGHT: dreadnoughts})
    margin = strength - max([mean for mean, _ in j.fight.others], default=0.0)
    shares = [*blend(margin, _MARGINS), *j.fight.chances(strength)]
    terms: list[Term] = [
        (f"{topic} standing {place}", share, s.conflict_features)
        for place, share in enumerate(shares)
        if share
    ]
    if j.fight.mate:
        first = shares[len(_MARGINS)]
        terms.append((f"{topic} beside teammate", j.fight.mate_leads, (1.0, first, strength / 10, s.time)))
    return terms


# Sending an Agent


def _placements(s: Situation, cards: list[str]) -> list[Move]:
    j = s.j
    every = placing.placements(j, cards)
    reveal = Move(turns.EARLY_REVEAL, ("reveal",))
    if not every:
        return [reveal]
    found = [
        reveal._replace(terms=[("reveal", 1.0, s.all_features), _scale_term(s, "placing", reveal.value)])
    ]
    spaces: dict[str, list[Term]] = {}
    for each in every[:_MOST_PLACEMENTS]:
        if each.value < every[0].value - _CUTOFF:
            break
        if each.space not in spaces:
            spaces[each.space] = _space_terms(s, each)
        terms = [*spaces[each.space], *_card_terms(s, each), *_later_agent_terms(s, each, every)]
        found.append(Move(each.value, each.picks, terms))
    return found


def _space_terms(s: Situation, placement: placing.Placement) -> list[Term]:
    j, key = s.j, placement.space
    g, space = j.g, j.g.catalog.spaces[key]
    here = (
        placement.visit / POINT,
        g.state.bonus_spice.get(key, 0) / 2,
        bool(spies.own_posts_at(g, j.p, key)),
    )
    terms: list[Term] = [(f"space {key}", 1.0, s.all_features), (f"visit {key}", 1.0, here)]
    terms.append((f"leader {j.p.leader} {key}", 1.0, (1.0,)))
    if space.icon in FACTIONS:
        terms += _track_terms(s, j.p if space.commander else j.host, space.icon)
    if space.combat:
        recruits = sum([dict(effect.gain).get("troops", 0) for effect in space.effects])
        terms += [
            ("combat space", 1.0, s.all_features),
            ("combat value", j.best_deploy_worth(recruits) / 5, s.conflict_features),
        ]
        terms.append((f"combat at {g.state.conflict}", 1.0, (1.0, recruits / 2)))
        reach = recruits + min(units.FROM_GARRISON, units.garrisoned(j.host))
        terms += _conflict_terms(s, "reach", reach, j.host.dreadnought_garrison)
    if g.catalog.pack_of.get(f"space.{key}") == "ix":
        tokens = (j.host.freighter == 1, j.host.freighter >= 2, j.host.negotiators / 2)
        terms.append((f"tokens {key}", 1.0, (*tokens, j.host.dreadnought_supply / 2)))
    return terms


def _card_terms(s: Situation, placement: placing.Placement) -> list[Term]:
    j, key = s.j, placement.card
    price, signet = j.prices.card(key), "signet" in j.g.catalog.cards[key].traits
    partner = placement.partner.rpartition(":")[2]
    grafted: list[Term] = [("graft", 1.0, s.stage), (f"partner {partner}", 1.0, (1.0,))] if partner else []
    return [
        *grafted,
        _scale_term(s, "placing", placement.value),
        _scale_term(s, "keeping", placement.cost),
        _scale_term(s, "agent box", placement.value - placement.visit + placement.cost),
        (f"send {j.p.leader if signet else key}", 1.0, (1.0, s.time, j.later_agents > 0)),
        ("send persuasion", price.persuasion / 2, s.all_features),
        ("send swords", price.swords / 2, (*s.conflict_features, bool(j.host.units))),
    ]


def _later_agent_terms(s: Situation, first: placing.Placement, every: list[placing.Placement]) -> list[Term]:
    """The best placements left for each later Agent, if no opponent gets there first."""
    hand, taken = list(s.j.p.hand), [first.space]
    hand.remove(first.card)
    if first.partner in hand:
        hand.remove(first.partner)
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

    def move(value: float, pick: str, mix: Mix) -> Move:
        n, dreadnoughts = units.size(mix), mix.get(DREADNOUGHT, 0)
        enters = float(n > 0 and not j.host.units)
        terms: list[Term] = [
            _scale_term(s, "deploying", value),
            ("deploy each", n / 2, s.all_features),
            ("deploy first", enters, s.all_features),
            (f"deploy at {j.g.state.conflict}", 1.0, (n / 2, enters)),
            (f"deploy leaving {min(6, units.garrisoned(j.host) - n)}", 1.0, s.stage),
        ]
        if dreadnoughts:
            terms.append(("deploy dreadnoughts", dreadnoughts, s.stage))
        return Move(value, (pick,), terms + _conflict_terms(s, "deploy", n, dreadnoughts))

    found = [move(0.0, "end", {})]
    for text in mixes:
        mix, value = units.parse_mix(j.g, text), turns.mix_worth(j, text)
        reward = j.expected_reward(units.size(mix), j.above_troops(mix))
        # The lessons are averages, which would send a troop even to a fight that is lost for certain.
        if value > 0 or reward > _NO_REWARD:
            found.append(move(value, turns.deploy_pick(j, ids, text), mix))
    return found


def _acquire_terms(s: Situation, key: str, value: float) -> list[Term]:
    j, card = s.j, s.j.g.catalog.cards[key]
    if j.is_last_round:
        # The lessons are about what a card does in later rounds.
        return []
    price, deck = j.prices.card(key), s.deck_features
    same_faction = sum([j.owned_factions.count(faction) for faction in card.factions])
    influence = max([j.host.influence[faction] for faction in card.factions], default=0)
    return [
        _scale_term(s, "buying", value),
        (
            f"buy {key}",
            s.time,
            (1.0, s.time, j.owned_cards.count(key), same_faction / 3, min(influence, 4) / 4),
        ),
        ("buy any", 1.0, deck),
        ("buy cost", (card.cost or 0) / 4, deck),
        ("buy persuasion", price.persuasion / 2, deck),
        ("buy swords", price.swords / 2, deck),
        ("buy envoy", sum([icon in FACTIONS for icon in card.icons]) ** 0.5, deck),
        ("buy point", float(any("vp" in effect.words for effect in card.acquire)), deck),
    ]


def _purchases(s: Situation, offers: list[str], lessons: Lessons) -> list[Move]:
    """Each card on offer, with the best card no more expensive that the leftover would buy."""
    j = s.j
    prices = market.prices(j.g, j.p)
    values = {offer: last_round.purchase_worth(j, market.card_of(offer)) for offer in offers}
    if j.is_last_round:
        offers = [offer for offer in offers if values[offer] > 0]
    terms = {offer: _acquire_terms(s, market.card_of(offer), values[offer]) for offer in offers}
    wanted = {
        offer: values[offer] + lessons.correction(_with_role_terms(s, terms[offer])) for offer in offers
    }
    found = []
    for place, offer in enumerate(offers):
        left_over = j.g.state.turn.persuasion - prices[offer]
        rest = [other for other in offers[place + 1 :] if prices[other] <= left_over and wanted[other] > 0]
        bought = [offer, max(rest, key=wanted.__getitem__)] if rest else [offer]
        facts = [term for each in bought for term in terms[each]]
        found.append(Move(sum([values[each] for each in bought]), (f"buy:{offer}",), facts))
    return found


def _branch_terms(s: Situation, source: str, answer: str, value: float) -> list[Term]:
    features = s.all_features if source.startswith("space.") else s.stage
    return [_scale_term(s, "effect", value), (f"answer {source} {answer}", 1.0, features)]


def _branches(s: Situation, pick: str) -> list[Move]:
    """This pick, and the other branches of its effect if it is one of several."""
    j = s.j
    ways = pool.resolutions(j.g, j.p) if pick.startswith("effect:") else []
    item = next((way.item for way in ways if way.id == pick), None)
    values = {way: j.branch_worth(item.effect, way.branch, item.source) for way in ways if way.item is item}
    if len(values) < 2:
        return [Move(0.0, (pick,))]
    return [
        Move(value, (way.id,), _branch_terms(s, way.item.source, way.branch.tag, value))
        for way, value in values.items()
    ]


def _answers(s: Situation, step: Step, ids: Sequence[str]) -> list[Move]:
    def terms(option: str, value: float) -> list[Term]:
        answer = option.rpartition(":")[2]
        if step.kind in _BY_SOURCE:
            return _branch_terms(s, step.source, answer, value)
        if step.kind == "acquire" and s.j.is_last_round:
            return []
        if option == SKIP:
            return [(f"{step.kind} skip", 1.0, s.all_features)]
        if step.kind == "acquire":
            return _acquire_terms(s, answer, value)
        if step.kind == "influence":
            facts = _track_terms(s, *chosen_cube(s.j.g, s.j.p, answer))
            return [
                _scale_term(s, "influence", value),
                *[(f"choose {name}", n, each) for name, n, each in facts],
            ]
        return [_scale_term(s, step.kind, value), (f"{step.kind} {answer}", 1.0, s.stage)]

    values = policy.option_worths(s.j, step, ids)
    if step.kind == "acquire" and s.j.is_last_round and SKIP in values:
        values = {option: value for option, value in values.items() if value > 0 or option == SKIP}
    return [Move(value, (option,), terms(option, value)) for option, value in values.items()]
