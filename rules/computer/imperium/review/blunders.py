"""Planting a blunder in a trial game. Each kind is defined by the rules alone, with no computer's values."""

from collections.abc import Callable
from typing import NamedTuple

from rules.computer.imperium import turns
from rules.computer.imperium.review.trials import Trial
from rules.computer.review import Snapshot
from rules.core.decisions import Decision
from rules.imperium.base import combat, units
from rules.imperium.pack.catalog import SPICE_MUST_FLOW
from rules.imperium.play import Play

_GAMES_TRIED = 40
_SAFE_LEAD = 3
"""In strength, over opponents who can add only swords."""


def _agents_unsent(count: int) -> Callable[[Play, Decision], str]:
    def blunder(g: Play, decision: Decision) -> str:
        can_send = "reveal" in decision.ids and turns.subjects(decision.ids, "agent")
        return "reveal" if can_send and len(g.state.players[decision.seat].agents) == count else ""

    return blunder


def _point_unbought(g: Play, decision: Decision) -> str:
    return "end" if {"end", f"buy:{SPICE_MUST_FLOW}"} <= set(decision.ids) else ""


def _could_win_a_point(g: Play, seat: int) -> bool:
    """Whether first place gives a point, and its side is not there yet."""
    first = g.catalog.conflicts[g.state.conflict].rewards[0]
    gives_a_point = any("vp" in dict(effect.gain) and not effect.pay for effect in first)
    p = g.state.players[seat]
    leads = any(
        place == 0 and (q is p or (p.team and q.team == p.team)) for q, place in combat.reward_places(g)
    )
    return gives_a_point and not leads and not p.commander


def _lead_after(g: Play, seat: int, pick: str) -> int:
    after = g.copy()
    after.apply(seat, pick)
    if after.state.phase != g.state.phase or after.state.round != g.state.round:
        # The Conflict was settled at once, so the points show who won it.
        return int(after.state.players[seat].vp > g.state.players[seat].vp)
    strengths = [units.strength(after, p) for p in after.state.players]
    return strengths.pop(seat) - max(strengths)


def _card_unplayed(g: Play, decision: Decision) -> str:
    if decision.kind != "combat" or not _could_win_a_point(g, decision.seat):
        return ""
    if g.state.stack[-1].n == combat.PLAYED:
        # After a card of its own it may be asked again, so this pass gives nothing up.
        return ""
    cards = [f"intrigue:{card}" for card in turns.subjects(decision.ids, "intrigue")]
    return "pass" if any(_lead_after(g, decision.seat, card) > 0 for card in cards) else ""


def _troops_undeployed(g: Play, decision: Decision) -> str:
    is_last = not any(p.agents and not p.reveal_order for p in g.state.players)
    if "end" not in decision.ids or not is_last or not _could_win_a_point(g, decision.seat):
        return ""
    if any(g.catalog.intrigue[card].combat for card in g.state.players[decision.seat].intrigue):
        # The card may take the point anyway.
        return ""
    ways = [f"deploy:{mix}" for mix in turns.subjects(decision.ids, "deploy")]
    return "end" if any(_lead_after(g, decision.seat, way) >= _SAFE_LEAD for way in ways) else ""


KINDS: dict[str, Callable[[Play, Decision], str]] = {
    "Reveals with two Agents unsent": _agents_unsent(2),
    "Reveals with one Agent unsent": _agents_unsent(1),
    "Leaves The Spice Must Flow unbought": _point_unbought,
    "Passes with a card that takes a Conflict's point": _card_unplayed,
    "Keeps back troops that take a Conflict's point": _troops_undeployed,
}
"""Each gives the pick that is this blunder, if the decision allows it."""


class Planted(NamedTuple):
    kind: str
    trial: Trial
    history: list[Snapshot]
    """Only the blunderer's picks are judged."""
    seat: int
    step: int
    before: Play
    blunder: str
    usual: tuple[str, ...]
    """What the seat would have done."""


def plant(seed: str, number: int) -> Planted | None:
    """A game with one blunder of this number's kind. None if its table seldom allows that kind."""
    kind = list(KINDS)[number % len(KINDS)]
    games = (_plant_in(Trial(f"{seed}/{attempt}", number), kind) for attempt in range(_GAMES_TRIED))
    return next(filter(None, games), None)


def _plant_in(trial: Trial, kind: str) -> Planted | None:
    seat, earliest = trial.rng.randrange(trial.g.setup.players), trial.rng.randint(1, 7)
    made: list[tuple[Play, str, tuple[str, ...]]] = []
    turns_seen: set[int] = set()
    step = 0

    def picks_for(g: Play, decision: Decision) -> tuple[str, ...]:
        nonlocal step
        turns_seen.add(g.turn)
        usual = trial.usual_picks(g, decision)
        is_due = not made and decision.seat == seat and g.state.round >= earliest
        if is_due and (blunder := KINDS[kind](g, decision)) and blunder != usual[0]:
            made.append((g.copy(), blunder, usual))
            step = len(turns_seen) - 1
            return (blunder,)
        return usual

    history = [
        each._replace(picks=tuple(pick._replace(judged=pick.seat == seat) for pick in each.picks))
        for each in trial.history(picks_for)
    ]
    return Planted(kind, trial, history, seat, step, *made[0]) if made else None
