"""`ImperiumGame`, with the run loop: carry out the steps on the stack until somebody must be asked."""

from collections.abc import Mapping, Sequence
from dataclasses import fields
from functools import partial
from types import MappingProxyType
from typing import Any, Self

from pydantic import TypeAdapter

from rules.core.decisions import Confirmation, Decision, Layout, Wording
from rules.core.errors import EndlessMove, IllegalMove
from rules.core.intents import Intent
from rules.core.steps import step_budget
from rules.core.views import Result
from rules.imperium import confirmations, intents, layout, refusals, shortcuts
from rules.imperium.base import rounds, turns, units
from rules.imperium.base.resolving import carry_out
from rules.imperium.play import Play
from rules.imperium.shortcuts import Shortcut, is_shortcut
from rules.imperium.state import Player, State, Step
from rules.imperium.steps import STEPS
from rules.imperium.view import ImperiumView, redact

_SAVED = TypeAdapter(State)
_AMOUNTS = [field.name for field in fields(Player) if field.type is int]
_ROOM_FOR_A_NAME = 8
"""How much longer than its tag a player's name is taken to be."""
_PLACING_AN_AGENT = frozenset({"which_agent", "infiltrate", "price", "intelligence"})
MOST_PENDING = 120
MOST_STEPS_WAITING = 1000
MOST_OPTIONS = 300
"""A step's work grows with each of these three, so a budget of steps alone would not bound a pick's time."""


class ImperiumGame(Play):
    offers_shortcuts = True
    """False on the copy with which they are found."""
    _shortcuts: Mapping[int, Mapping[str, Shortcut]] = MappingProxyType({})
    """Those of each seat's open decision."""

    @property
    def turn(self) -> int:
        return self.state.posts

    def result(self) -> Result | None:
        return rounds.result(self) if self.state.phase == "over" else None

    def copy(self) -> Self:
        return type(self)(self.setup, self.chance.copy(), self.catalog, self.state.copy(), self.automa)

    def view(self, seat: int | None) -> ImperiumView:
        players = self.state.players
        sees_top = seat is not None and self.state.round > 0 and self.trait(players[seat], "sees_top") > 0
        state, unseen = redact(self.state, self.catalog, seat, sees_top)
        return ImperiumView.model_construct(
            setup=self.setup,
            seat=seat,
            round=state.round,
            turn=state.posts,
            waiting=self.waiting(),
            table=state,
            unseen_cards=tuple(map(tuple, unseen.cards)),
            unseen_intrigue=tuple(unseen.intrigue),
            unseen_tech=tuple(unseen.tech),
            strengths=tuple([units.strength(self, player) for player in players]),
        )

    def why_cannot(self, seat: int, intent: Intent) -> IllegalMove | None:
        return intents.why_cannot(self, seat, intent)

    def why_not(self, seat: int, component_id: str) -> IllegalMove | None:
        return refusals.why_not(self, seat, component_id)

    def layout(self, decision: Decision) -> Layout:
        return layout.lay_out(self, self.state.stack[self._place_of(decision)], decision.seat)

    def confirmation(self, decision: Decision, option_id: str) -> Confirmation | None:
        return confirmations.confirmation(
            self, decision, self.state.stack[self._place_of(decision)], option_id
        )

    def may_end_turn_unasked(self, decision: Decision) -> bool:
        """Once the Agent is placed. While a deployment is to come, its own options end the turn."""
        turn = self.state.turn
        if turn.seat != decision.seat or turn.stage != "agent" or not turn.space:
            return False
        return decision.kind not in _PLACING_AN_AGENT and not units.deployable(
            self, self.host(self.state.players[turn.seat])
        )

    def shortcuts(self, seat: int) -> Mapping[str, Shortcut]:
        """The options of the seat's open decision that make two picks at once, by id."""
        ids = self._open_ids(seat)
        return self._shortcuts[seat] if ids and is_shortcut(ids[-1]) else {}

    def amounts(self) -> dict[str, int]:
        found = {"persuasion": self.state.turn.persuasion}
        for p in self.state.players:
            found |= {f"{name} of seat {p.seat}": getattr(p, name) for name in _AMOUNTS}
        return found

    def advance(self) -> None:
        """Run steps until one needs a player's choice, or the game is over."""
        state, questions, tasks = self.state, STEPS.questions, STEPS.tasks
        stack, players = state.stack, state.players
        self._open = None
        for _ in step_budget():
            if not stack:
                return
            if len(stack) > MOST_STEPS_WAITING or len(state.turn.pool) > MOST_PENDING:
                raise EndlessMove
            step = stack[-1]
            kind, seat, _, source, _, effect, self.together = step
            p = players[seat]
            if kind == "turn":
                turn = state.turn
                if (turn.pool or turn.stage == "reveal") and turns.resolve_unasked(self, p):
                    continue
            elif kind not in questions:
                tasks[kind](self, p, stack.pop())
                continue
            elif kind == "effect" and effect is not None and effect.only_gains:
                # The commonest step, and its question would have only one answer.
                stack.pop()
                carry_out(self, p, effect, source)
                continue
            question = questions[kind]
            ids = self._options(step) if p.automated else question.options(self, p, step)
            if len(ids) > MOST_OPTIONS:
                raise EndlessMove
            if not ids:
                question.unasked(self, p, stack.pop())
            elif len(ids) == 1 if p.automated else question.obvious(self, p, step, ids):
                question.answer(self, p, stack.pop(), ids[0])
            elif not step.together:
                self._open = (self._ask(step, ids),)
                return
            elif not self._lift_step_needing_no_answer():
                return

    def is_answerable(self) -> bool:
        """False if the hidden cards were dealt so that an open question has no option."""
        return all(self._options(self.state.stack[place]) for place in self._open_steps().values())

    def _options(self, step: Step) -> Sequence[str]:
        p = self.state.players[step.seat]
        ids = STEPS.questions[step.kind].options(self, p, step)
        return self.automa.allowed_options(self, p, step, ids) if p.automated and ids else ids

    def _is_obvious(self, step: Step, ids: Sequence[str]) -> bool:
        p = self.state.players[step.seat]
        return len(ids) == 1 if p.automated else STEPS.questions[step.kind].obvious(self, p, step, ids)

    def _open_steps(self) -> dict[int, int]:
        """Where on the stack each seat's open step is."""
        stack = self.state.stack
        places: dict[int, int] = {}
        for place in range(len(stack) - 1, -1, -1):
            if stack[place].together or not places:
                places.setdefault(stack[place].seat, place)
            if not stack[place].together:
                break
        return places

    def _lift_step_needing_no_answer(self) -> bool:
        """Among the steps that are open together, move one that needs no answer to the top, if any."""
        stack = self.state.stack
        for place in self._open_steps().values():
            step = stack[place]
            ids = self._options(step) if step.kind in STEPS.questions else ()
            if not ids or self._is_obvious(step, ids):
                stack.append(stack.pop(place))
                return True
        return False

    def _decisions(self) -> Sequence[Decision]:
        steps = [self.state.stack[place] for place in self._open_steps().values()]
        decisions = [self._ask(step, self._options(step)) for step in steps]
        return sorted(decisions, key=lambda decision: decision.seat)

    def _ask(self, step: Step, ids: Sequence[str]) -> Decision:
        kind, seat = step.kind, step.seat
        question, p = STEPS.questions[kind], self.state.players[seat]
        prompt = question.prompt(self, p, step)
        rare = question.rare_options(self, p, ids) if self.catalog.hooks.turn_actions else ()
        if rare:
            ids = [*ids, *rare]
        if p.automated:
            seat, prompt = self.automa.chooser(self), f"Choose for {p.name}. {prompt}"
        elif shortcuts.may_have_any(self, step) and (found := shortcuts.find(self, step, ids)):
            self._shortcuts = {**self._shortcuts, seat: found}
            ids = [*ids, *found]
        describe = partial(self._describe, step, seat)
        return Decision(seat, kind, prompt, ids, describe, True, question.shows(self), rare)

    def _describe(self, step: Step, seat: int, option_id: str) -> Wording:
        p = self.state.players[step.seat]
        question = STEPS.questions[step.kind]
        shortcut = self.shortcuts(seat).get(option_id)
        if shortcut:
            label, detail = layout.describe_shortcut(self, step, shortcut)
        else:
            label, detail = question.describe(self, p, step, option_id)
        ids = self._open_ids(seat)
        warning = question.warning(self, p, step, option_id, shortcuts.single_picks(ids)) if ids else ""
        if shortcut and not warning:
            warning = layout.shortcut_warning(self, step, shortcut)
        final = option_id in self._open_ids(seat) and self._is_final(seat, option_id)
        return Wording(_clipped(label, layout.LONGEST_LABEL), _clipped(detail, 100), final, warning)

    def _is_final(self, seat: int, option_id: str) -> bool:
        """In another's turn, a draw of theirs may wait for a Plot. That must not show, so none is assumed."""
        if super()._is_final(seat, option_id):
            return True
        state = self.state
        if state.phase != "turns" or state.turn.seat == seat or not state.turn.pool:
            return False
        if not state.players[state.turn.seat].intrigue:
            return False
        trial = self.copy()
        trial.state.players[state.turn.seat].intrigue = []
        try:
            return any(event.uncovers for event in trial.apply(seat, option_id))
        except Exception:
            # The fault is raised when the pick is really made.
            return False

    def _open_ids(self, seat: int) -> Sequence[str]:
        decision = self.decision(seat)
        return decision.ids if decision else ()

    def _place_of(self, decision: Decision) -> int:
        """Where on the stack the step of an open decision is."""
        top = self.state.stack[-1]
        together = top.together and not self.state.players[top.seat].automated
        return self._open_steps()[decision.seat] if together else -1

    def _play(self, decision: Decision, option_id: str) -> None:
        if option_id.startswith(shortcuts.VERB):
            first, kind, second = self._shortcuts[decision.seat][option_id]
            self._play(decision, first)
            if kind == shortcuts.BRANCH and second not in self._open_ids(decision.seat):
                # The Agent's arrival asks something first, so the choice is left for later.
                return
            self.end_sentence()
            self._open, option_id = None, second
        stack = self.state.stack
        step = stack.pop(self._place_of(decision) if stack[-1].together else -1)
        self.together = step.together
        STEPS.questions[step.kind].answer(self, self.state.players[step.seat], step, option_id)
        self.advance()

    def _refusal(self, decision: Decision, option_id: str) -> IllegalMove | None:
        step = self.state.stack[self._place_of(decision)]
        return refusals.against(self, decision, option_id) or STEPS.questions[step.kind].refusal(
            self, self.state.players[step.seat], step, option_id
        )

    def _state(self) -> Any:
        return _SAVED.dump_python(self.state, mode="json")


def load_state(saved: Any) -> State:
    """The inverse of `ImperiumGame._state`."""
    state = _SAVED.validate_python(saved)
    STEPS.check_saved(step.kind for step in state.stack)
    return state


def _clipped(text: str, limit: int) -> str:
    limit -= _ROOM_FOR_A_NAME * text.count("{p")
    return text if len(text) <= limit else f"{text[:limit].rpartition(' ')[0].rstrip(',;:.')}…"
