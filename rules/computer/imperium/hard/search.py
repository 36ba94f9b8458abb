"""Choosing among the best few moves by playing each out, over many guesses at the hidden cards."""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt
from random import Random
from statistics import fmean

from rules.computer.imperium import policy
from rules.computer.imperium.hard import moves
from rules.computer.imperium.hard.lessons import lessons_for
from rules.computer.imperium.hard.moves import Move
from rules.computer.imperium.hard.playouts import Playouts, guess
from rules.computer.imperium.players import sample_game, usual_prices
from rules.computer.player import Player
from rules.core.decisions import Decision
from rules.imperium.play import Play
from rules.imperium.sets.immortality.pairs import FROM_ROW
from rules.imperium.view import ImperiumView

STEPS = 6000
"""The budget for choosing where an Agent goes. Any other decision has a third as many."""
_MOST_GUESSES = 60
_MOST_CANDIDATES = 7
_CUTOFF = 5.0
"""A move whose prior value (`Move.value`) is further behind the best is not searched."""
_PRIOR_PLAYOUTS = 3.0
"""The prior value counts as so many playouts."""
_PRIOR_SHARE = 0.35
"""It also gains this weight with each playout, since playouts all share the forecast's errors."""
_PRIOR_DEVIATION = 5.0
"""How far the gap between two moves' playouts swings from guess to guess, until it has been measured."""
_STANDARD_ERRORS = 1.7
"""A move is dropped once it trails by so many standard errors."""
_LEAST_GAIN = 0.2
"""A move is also dropped once it cannot be better by more than this."""


class _Candidate:
    def __init__(self, move: Move) -> None:
        self.move = move
        self.scores: list[float] = []

    @property
    def estimate(self) -> float:
        weight = _PRIOR_PLAYOUTS + _PRIOR_SHARE * len(self.scores)
        return (weight * self.move.value + sum(self.scores)) / (weight + len(self.scores))

    def might_beat(self, leader: "_Candidate") -> bool:
        gaps = [ours - theirs for ours, theirs in zip(self.scores, leader.scores, strict=True)]
        mean = fmean(gaps)
        variance = (_PRIOR_DEVIATION**2 + sum([(gap - mean) ** 2 for gap in gaps])) / len(gaps)
        error = sqrt(variance / (_PRIOR_PLAYOUTS + len(gaps)))
        return self.estimate + _STANDARD_ERRORS * error > leader.estimate + _LEAST_GAIN


def best_move(view: ImperiumView, ranked: Sequence[Move], budget: int) -> Move:
    """Every move still in the running is played in the same guess, so that luck falls on all alike."""
    assert view.seat is not None
    close = [move for move in ranked if move.value >= ranked[0].value - _CUTOFF][:_MOST_CANDIDATES]
    # In a position unlike any that it has practised, `normal`'s choice may be better than the lessons'.
    usual = max(ranked, key=lambda move: move.value - move.correction)
    running = [_Candidate(move) for move in ranked if move in close or move is usual]
    rng = Random(view.turn)
    for _ in range(_MOST_GUESSES):
        if len(running) == 1 or budget <= 0:
            break
        playouts = Playouts(guess(view, rng), view.seat)
        for each in running:
            each.scores.append(playouts.score(each.move))
        budget -= playouts.steps
        leader, *rest = sorted(running, key=lambda each: -each.estimate)
        running = [leader, *[each for each in rest if each.might_beat(leader)]]
    return running[0].move


def _candidates(g: Play, decision: Decision) -> list[Move]:
    prices = usual_prices(g)
    if decision.kind == "combat":
        usual = policy.choose(g, decision, prices)
        return [Move(0.0, (usual,)), *[Move(-0.5, (pick,)) for pick in decision.ids if pick != usual]]
    return moves.ranked(g, decision, prices, lessons_for(g.setup))


def _view_before_card(view: ImperiumView) -> str:
    """The view as it was while the card was still to be chosen. It is the same text before and after."""
    state = view.state.copy()
    turn = state.turn
    p = state.players[turn.seat]
    if turn.card:
        while state.stack.pop().kind != "space":
            pass
        for _ in turn.cards[:1] if FROM_ROW in turn.flags else turn.cards:
            p.hand.append(p.played.pop())
        turn.partners, turn.flags = (), tuple(flag for flag in turn.flags if flag != FROM_ROW)
    p.hand.sort()
    turn.stage, turn.card, turn.acted = "open", "", True
    return view.model_copy(update={"table": state}).model_dump_json()


@lru_cache(maxsize=8)
def _placement(view_text: str, budget: int) -> tuple[str, ...]:
    """The picks of the best card and space. Cached, since they all come from one search."""
    view = ImperiumView.model_validate_json(view_text)
    g = sample_game(view, Random(0))
    ranked = _candidates(g, g.decisions()[0])
    varied: list[Move] = []
    for move in ranked:
        # A second card for the same space is worth a look only at the best one.
        repeats = sum(other.picks[-1] == move.picks[-1] for other in varied)
        allowed = 1 if move.picks[-1] == ranked[0].picks[-1] else 0
        if repeats <= allowed:
            varied.append(move)
    return best_move(view, varied, budget).picks


def _pick(view: ImperiumView, decision: Decision, budget: int) -> str:
    if len(decision.ids) == 1:
        return decision.ids[0]
    g = sample_game(view, Random(0))
    if decision.kind in ("partner", "space"):
        card, *answers = _placement(_view_before_card(view), budget)
        fitting = [pick for pick in answers if pick in decision.ids]
        if card == f"agent:{g.state.turn.card}" and fitting:
            return fitting[0]
    ranked = _candidates(g, decision)
    if any(move.picks[0].startswith("agent:") for move in ranked):
        return _placement(_view_before_card(view), budget)[0]
    return best_move(view, ranked, budget // 3).picks[0]


class Hard(Player[ImperiumView]):
    slow = True

    def pick(self, view: ImperiumView, decision: Decision, rng: Random) -> str:
        return _pick(view, decision, STEPS)


class Good(Player[ImperiumView]):
    """`hard` with no playouts: it makes the move with the best prior value."""

    def pick(self, view: ImperiumView, decision: Decision, rng: Random) -> str:
        return _pick(view, decision, 0)
