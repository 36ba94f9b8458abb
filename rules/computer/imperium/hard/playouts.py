"""Playing a move out to the end of its round, in one guess at the hidden cards."""

from random import Random

from rules.computer.imperium import placing, policy, turns
from rules.computer.imperium.hard import chances, moves
from rules.computer.imperium.hard.lessons import lessons_for
from rules.computer.imperium.judge import Judge
from rules.computer.imperium.players import sample_game, usual_prices
from rules.core.decisions import Decision
from rules.imperium.base import access
from rules.imperium.pack.catalog import SPICE_MUST_FLOW
from rules.imperium.play import Play
from rules.imperium.view import ImperiumView

_MOST_STEPS = 400
"""The most steps in one playout, far beyond any real round."""
_PLOTS_KEPT = 0.35
"""How likely a Plot is to be still in a hand, against a card that must wait for its moment."""


def guess(view: ImperiumView, rng: Random) -> Play:
    """A game with the hidden cards guessed. People play most Plots at once, so opponents get fewer."""
    g = sample_game(view, rng)
    cards, deck = g.catalog.intrigue, g.state.intrigue_deck
    known = 0 if view.seat is None else g.state.players[view.seat].known_intrigue
    unknown = range(len(deck) - known)
    for p in g.state.players:
        if p.seat == view.seat or p.automated or p.seat in view.waiting:
            continue
        for place in range(len(p.intrigue)):
            for _ in unknown:
                card = cards[p.intrigue[place]]
                is_for_later = card.combat or card.endgame or card.victory or card.casualties
                if card.twisted or is_for_later or rng.random() < _PLOTS_KEPT:
                    break
                other = rng.randrange(len(unknown))
                p.intrigue[place], deck[other] = deck[other], p.intrigue[place]
    return g


class Playouts:
    def __init__(self, g: Play, seat: int) -> None:
        self.start, self.seat = g, seat
        self.prices, self.lessons = usual_prices(g), lessons_for(g.setup)
        self.steps = 0
        """The work done so far. A step is one seat's answer to one question."""
        self._rankings: dict[tuple[object, ...], list[placing.Placement]] = {}

    def score(self, move: moves.Move) -> float:
        """What the position is worth to the seat once this round's Conflict has been settled."""
        return chances.evaluate(self.play_out(move), self.seat, self.prices, self.lessons)

    def play_out(self, move: moves.Move) -> Play:
        g, seat = self.start.copy(), self.seat
        placing.play(g, seat, move.picks)
        self.steps += 1
        for _ in range(_MOST_STEPS):
            decisions = g.decisions()
            if not decisions or g.state.round != self.start.state.round:
                break
            self.steps += 1
            decision = decisions[0]
            if decision.seat == seat:
                placing.play(g, seat, moves.ranked(g, decision, self.prices, self.lessons)[0].picks)
            elif decision.kind == "turn":
                self._play_other_seat(g, decision)
            else:
                g.apply(decision.seat, policy.choose(g, decision, self.prices, tries=False))
        return g

    def _play_other_seat(self, g: Play, decision: Decision) -> None:
        """Another seat plays as `normal` would, but buys only points."""
        p, ids = g.state.players[decision.seat], decision.ids
        cards = turns.subjects(ids, "agent")
        if p.commander or not (cards or g.state.turn.stage == "reveal"):
            policy.move(g, decision, self.prices)
            return
        j = Judge(g, p, self.prices)
        if first := turns.preliminary_pick(j, ids):
            g.apply(p.seat, first)
        elif cards:
            self._send(j, cards)
        else:
            point = f"buy:{SPICE_MUST_FLOW}"
            g.apply(p.seat, point if point in ids else turns.ending_pick(j, ids))

    def _send(self, j: Judge, cards: list[str]) -> None:
        """Ranking the spaces is most of the work, so playouts that leave a seat much the same share one."""
        g, p = j.g, j.p
        most = max([other.units for other in g.state.players])
        situation = (p.seat, len(p.agents), p.solari, p.spice, p.water, p.units, most // 2, *sorted(p.hand))
        if situation not in self._rankings:
            self._rankings[situation] = placing.placements(j, cards, even_taken=True)
        for each in self._rankings[situation]:
            card = access.ways_to_play(g, p, each.card).get(each.partner) if each.card in cards else None
            if card and each.space in access.open_spaces(g, p, card):
                placing.play(g, p.seat, each.picks)
                return
        g.apply(p.seat, "reveal")
