"""Making a line from the picks that a player made in a game dealt from their view."""

from collections.abc import Iterable, Mapping
from typing import Any

from rules.core.decisions import Decision
from rules.core.game import Game
from rules.core.line_rules import LineRules
from rules.core.lines import MOST_LINES, Line, NoLine, Pick, Queue, queue_of
from rules.core.orders import Order
from rules.core.steps import step_budget
from rules.core.views import View

Rules = LineRules[Any, Any]


class Trial:
    """One seat's turn, played on a copy. Whoever else is asked in it takes their usual option."""

    def __init__(self, rules: Rules, game: Game, seat: int) -> None:
        self.rules, self.game, self.seat = rules, game.copy(), seat
        self._number = rules.turn(game).number
        self._at_first = self._latest = rules.holdings(game, seat)

    @property
    def decision(self) -> Decision | None:
        """None once the turn is over."""
        turn = self.rules.turn(self.game)
        return (
            self.game.decision(self.seat) if (turn.seat, turn.number) == (self.seat, self._number) else None
        )

    @property
    def gains(self) -> Mapping[str, int]:
        """So far. What follows the turn's end, such as a combat's rewards, is no part of it."""
        changes = {name: n - self._at_first.get(name, 0) for name, n in self._latest.items()}
        return {name: n for name, n in changes.items() if n}

    def play(self, option_id: str) -> bool:
        """Returns whether it showed something made up that cuts a line."""
        game, rules = self.game, self.rules
        cut = any(rules.cuts_line(game, event) for event in game.apply(self.seat, option_id))
        for _ in step_budget():
            turn = rules.turn(game)
            if (turn.seat, turn.number) != (self.seat, self._number):
                return False
            if self.seat in game.waiting():
                break
            asked = next(decision for decision in game.decisions() if decision.blocking)
            cut |= any(rules.cuts_line(game, event) for event in game.apply(asked.seat, asked.ids[0]))
        self._latest = rules.holdings(game, self.seat)
        return cut


def add_line(rules: Rules, view: View, start: Game, picks: Iterable[str], held: Order | None) -> Queue:
    """The seat's lines, with one more last: what it picked from `start`, a game dealt from its view.

    Raises `NoLine` with the reason.
    """
    assert view.seat is not None
    now, planned = rules.turn(view), rules.turn(start)
    if now.seat == view.seat and planned.number <= now.number:
        raise NoLine("That is the turn that you are taking now, so play it on your panel.")
    if reason := rules.why_no_line(view):
        raise NoLine(reason)
    if planned.seat != view.seat or planned.begun or rules.has_lapsed(start.view(view.seat), view.round):
        raise NoLine(f"That is not a turn that can be queued. {rules.scope}")
    return _with_line(rules, view, held, record(rules, view, start, picks))


def add_choice(rules: Rules, view: View, choice: Order, held: Order | None) -> Queue:
    """As `add_line`, for a choice of the engine's menu of turns."""
    return _with_line(rules, view, held, line_of_choice(rules, view, choice))


def line_of_choice(rules: Rules, view: View, choice: Order) -> Line:
    """A choice names the whole turn, so it carries on past whatever is drawn."""
    line = record(rules, view, *rules.play_choice(view, choice))
    return line.model_copy(update={"carries_on": True, "choice": choice})


def held_queue(rules: Rules, view: View, held: Order | None) -> Queue:
    """The lines that the seat holds for its next turn, which may be none."""
    now = rules.turn(view)
    empty = Queue(round=view.round, after=now.number if now.seat == view.seat else now.number - 1)
    queue = queue_of(held)
    if queue is None and held and now.seat != view.seat:
        try:
            return empty.model_copy(update={"lines": (line_of_choice(rules, view, held),)})
        except NoLine:
            return empty
    if queue is None or rules.has_lapsed(view, queue.round):
        return empty
    playing = queue.playing if queue.playing and queue.playing.turn == now.number else None
    return (
        queue.model_copy(update={"playing": playing})
        if queue.lines
        else empty.model_copy(update={"playing": playing})
    )


def asking_if(rules: Rules, view: View, queue: Queue, key: str, wanted: bool) -> Queue:
    """With one of the engine's `ask_if` switched on or off. A change is counted from this view."""
    ask_if = {other: then for other, then in queue.ask_if.items() if other != key}
    if wanted:
        ask_if[key] = dict(rules.watched(view, key))
    return queue.model_copy(update={"ask_if": ask_if})


def record(rules: Rules, view: View, start: Game, option_ids: Iterable[str]) -> Line:
    assert view.seat is not None
    trial, is_cut = Trial(rules, start, view.seat), False
    picks: list[Pick] = []
    later: list[Pick] = []
    gains: Mapping[str, int] = {}
    for option_id in option_ids:
        made = _play_and_record(trial, view, option_id, is_cut)
        if not made:
            break
        (later if is_cut else picks).extend(made)
        gains = gains if is_cut else trial.gains
        is_cut = is_cut or any(pick.uncovers for pick in made)
    if not picks:
        raise NoLine("There is nothing to queue. Play your next turn first, with no made-up card.")
    if trial.decision and trial.decision.kind in rules.questions_within_a_move:
        raise NoLine("That stops half-way through a move. Finish the move or undo it, and then queue it.")
    return Line(
        picks=tuple(picks),
        gains=dict(gains),
        later=tuple(later),
        gains_in_all=dict(trial.gains) if later else {},
        finishes=trial.decision is None,
    )


def _play_and_record(trial: Trial, view: View, option_id: str, late: bool) -> list[Pick]:
    """Nothing if the line must stop before this option."""
    rules, game, made = trial.rules, trial.game, list[Pick]()
    if trial.decision is None or option_id not in trial.decision.ids:
        return made
    for single in rules.single_picks(game, trial.seat, option_id):
        decision = trial.decision
        if decision is None or rules.rests_on_made_up(view, game, decision, single, late):
            break
        routine = rules.is_routine(game, decision, single)
        pick = Pick(
            id=single,
            kind=decision.kind,
            # A step that only a made-up card brought about is not worth a word.
            words="" if routine and late else rules.words(game, decision, single),
            terms=rules.terms(game, decision, single),
            forgone=tuple(rules.forgone(decision, single)),
            routine=routine,
        )
        made.append(pick.model_copy(update={"uncovers": True}) if trial.play(single) else pick)
    return made


def _with_line(rules: Rules, view: View, held: Order | None, line: Line) -> Queue:
    queue = held_queue(rules, view, held)
    for place, other in enumerate(queue.lines, 1):
        if other.key == line.key:
            raise NoLine(f"That is already your line {place}.")
    if len(queue.lines) >= MOST_LINES:
        raise NoLine(f"You have {MOST_LINES} lines queued, which is the most. Remove one in /orders first.")
    # Its owner has just looked at the game again.
    ask_if = {key: dict(rules.watched(view, key)) for key in queue.ask_if}
    return queue.model_copy(update={"lines": (*queue.lines, line), "ask_if": ask_if})
