"""A forecast of each player's final score as a round begins, and so of their chance of winning."""

from collections import defaultdict
from math import exp, tanh
from statistics import fmean

from rules.computer.imperium import immortality, position_worth
from rules.computer.imperium.hard.lessons import Lessons, Term
from rules.computer.imperium.hard.situation import (
    faction_icon_cards,
    influence_of_others,
    rounds_to_come,
    stage,
)
from rules.computer.imperium.judge import Judge
from rules.computer.imperium.prices import Prices
from rules.computer.imperium.weights import POINT
from rules.imperium.base import spies, units
from rules.imperium.play import Play
from rules.imperium.sets.battle_icons import icon_of
from rules.imperium.sets.ix import dreadnoughts

_WIN_WORTH = 3 * POINT
_MARGIN_WEIGHT = 0.5
"""The weight of its lead over the opponents' average, so that it still tries when far ahead or behind."""
_LEAD_CAP = 5 * POINT
"""A lead counts for less and less as it nears this."""
_HIGHEST_FORECAST_CHANCE = 0.92
"""No forecast is as good as a game won, so it ends the game when it can."""


def holdings_terms(j: Judge) -> tuple[float, list[Term]]:
    """`normal`'s value of all that this player holds, and the facts that lessons weigh."""
    g, p = j.g, j.p
    value, garrison, size = position_worth.holdings_worth(j), units.garrisoned(p), max(1, len(j.owned_cards))
    prices = [j.prices.card(key) for key in j.owned_cards]
    others = g.opponents(p)
    amounts: dict[str, float] = {
        "trust": (value - POINT * p.vp) / POINT,
        "points": p.vp - sum([other.vp for other in others]) / len(others),
        "solari": min(p.solari, 6) / 3,
        "more solari": min(max(0, p.solari - 6), 8) / 3,
        "savings": 0.0 if p.swordmaster else min(p.solari, 8) / 3,
        "first price": bool(j.savings_goals) and p.solari >= j.savings_goals[0],
        f"spice {min(p.spice, 8)}": 1,
        "spice": min(p.spice, 10) / 2,
        f"water {min(p.water, 4)}": 1,
        "water": min(p.water, 4),
        "water for worms": min(p.water, 3) if p.hooks else 0,
        f"garrison {min(garrison, 7)}": 1,
        "garrison": min(garrison, 8) / 2,
        "intrigue": len(p.intrigue),
        "swordmaster": p.swordmaster,
        "council": p.seated,
        "hooks": p.hooks,
        "hooks with no wall": p.hooks and not g.state.shield_wall,
        "only hooks": p.hooks and not any(other.hooks for other in others),
        "contracts": len(p.contracts),
        "completed contracts": len(p.completed) / 2,
        "mentat": g.state.mentat == p.seat,
        "spies": len(spies.posts_of(g, p)),
        "battle icons": len(p.battle_cards),
        f"seat {(p.seat - g.state.first) % len(g.state.players)}": 1,
        "deck size": size / 5,
        "deck worth": j.average_card_worth,
        "deck persuasion": 5 * sum([price.persuasion for price in prices]) / size,
        "deck swords": 5 * sum([price.swords for price in prices]) / size,
        "deck envoys": 5 * faction_icon_cards(j) / size,
    }
    if p.commander:
        amounts[f"own level {p.influence[p.team]}"] = 1
    for faction, level in () if p.commander else p.influence.items():
        gap = max(-3, min(3, level - max(influence_of_others(g, p, faction))))
        amounts[f"{faction} {level}"] = 1
        for name in (f"level {level}", f"race {min(level, 4)} {gap} {faction in p.alliances}"):
            amounts[name] = amounts.get(name, 0) + 1
    amounts |= _expansion_amounts(j)
    shares = stage(j)
    terms: list[Term] = [(f"holds {name}", amount, shares) for name, amount in amounts.items()]

    pieces = [
        *(held for held in p.abilities if not held.startswith("rule.")),
        *(f"intrigue.{card}" for card in p.intrigue),
        *(f"post.{post}" for post in spies.posts_of(g, p)),
        *(f"control.{space}" for space, seat in g.state.control.items() if seat == p.seat),
        *(f"icon.{icon_of(g, p, card)}" for card in p.battle_cards),
    ]
    time = (1.0, rounds_to_come(j) / 4)
    terms += [(f"holds {piece}", 1.0, time) for piece in pieces]
    terms += [(f"holds card.{key}", 12 / size, time) for key in j.owned_cards]
    if p.commander:
        # Much of what a Commander holds scores for the Allies, so it has rows of its own.
        terms = [(f"commander_{name}", amount, features) for name, amount, features in terms]
    return value, terms


def _expansion_amounts(j: Judge) -> dict[str, float]:
    g, p, amounts = j.g, j.p, dict[str, float]()
    if "ix" in g.catalog.modules:
        amounts[f"freighter {p.freighter}"] = 1
        amounts["negotiators"] = min(p.negotiators, 4) / 2
        amounts["dreadnoughts"] = dreadnoughts.commissioned(g, p)
        amounts["dreadnoughts in garrison"] = p.dreadnought_garrison
        amounts["tiles"] = len(p.held("tech"))
    if "immortality" in g.catalog.modules:
        amounts["specimens"] = min(p.specimens, 6) / 2
        amounts["research"] = immortality.research_steps(j) / 2
        amounts["tleilaxu"] = p.tleilaxu / 2
        amounts[f"tleilaxu {p.tleilaxu}"] = 1
    return amounts


def final_scores(g: Play) -> list[float]:
    return [POINT * p.vp for p in g.state.players]


def forecast(g: Play, prices: Prices, lessons: Lessons) -> list[float]:
    """Each player's final score, up to a constant that all share."""
    points_to_come = {}
    for p in g.state.players:
        if not p.automated:
            value, terms = holdings_terms(Judge(g, p, prices))
            points_to_come[p.seat] = value + lessons.correction(terms) - POINT * p.vp
    # A Rival's holdings say little about its score, so it is expected to keep pace.
    usual = sum(points_to_come.values()) / len(points_to_come)
    return [POINT * p.vp + points_to_come.get(p.seat, usual) for p in g.state.players]


def evaluate(g: Play, seat: int, prices: Prices, lessons: Lessons) -> float:
    """The worth to a seat of a game that is over or at a round's start: mostly its chance of winning."""
    result, p = g.result(), g.state.players[seat]
    scores = final_scores(g) if result else forecast(g, prices, lessons)
    sides: dict[object, float] = defaultdict(float)
    for each in g.state.players:
        if each.scores:
            sides[each.team or each.seat] += scores[each.seat]
    ours = sides.pop(p.team or seat)
    margin = _LEAD_CAP * tanh((ours - fmean(sides.values())) / _LEAD_CAP)
    if result:
        return _MARGIN_WEIGHT * margin + (_WIN_WORTH if seat in result.winners else 0.0)
    # A lead of so much makes a side e times as likely to win. Three players' luck adds up in a team.
    spread = POINT * (0.7 + 0.08 * rounds_to_come(Judge(g, p, prices))) * (2 if p.team else 1)
    odds_against = sum([exp((theirs - ours) / spread) for theirs in sides.values()])
    return _MARGIN_WEIGHT * margin + _WIN_WORTH * _HIGHEST_FORECAST_CHANCE / (1 + odds_against)
