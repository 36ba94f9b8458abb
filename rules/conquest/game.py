"""A game in play."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Self

from pydantic import TypeAdapter

from rules.conquest import flow, rounds, why
from rules.conquest.catalogue import catalogue
from rules.conquest.state import Ask, State
from rules.conquest.table import Table
from rules.conquest.view import ConquestView, redact
from rules.core.chance import Chance
from rules.core.decisions import Decision, Wording
from rules.core.errors import IllegalMove
from rules.core.game import Game
from rules.core.setup import Setup
from rules.core.views import Result

STATE = TypeAdapter(State)


class ConquestGame(Game):
    def __init__(self, setup: Setup, chance: Chance, state: State) -> None:
        super().__init__(setup, chance)
        self.state = state
        self.table = Table(catalogue(setup), state, chance, setup.on("together"))
        self.table.events = self.events

    @property
    def turn(self) -> int:
        return self.state.turn

    def view(self, seat: int | None) -> ConquestView:
        return ConquestView(
            setup=self.setup,
            seat=seat,
            round=self.state.round,
            turn=self.state.turn,
            waiting=self.waiting(),
            state=redact(self.state, seat),
        )

    def result(self) -> Result | None:
        return rounds.result(self.table) if self.state.phase == "over" else None

    def copy(self) -> Self:
        return type(self)(self.setup, self.chance.copy(), self.state.copy())

    def why_not(self, seat: int, component_id: str) -> IllegalMove | None:
        return why.why_not(self.table, seat, component_id)

    def _decisions(self) -> Sequence[Decision]:
        return [self._decision(seat, side.ask) for seat, side in enumerate(self.state.sides) if side.ask]

    def _decision(self, seat: int, ask: Ask) -> Decision:
        question, at = flow.QUESTIONS[ask.kind], self.table
        return Decision(
            seat,
            ask.kind,
            question.prompt(at, seat, ask),
            question.ids(at, seat, ask),
            partial(self._describe, seat, ask),
            question.blocking(at, seat),
            question.picture,
        )

    def _describe(self, seat: int, ask: Ask, option_id: str) -> Wording:
        question = flow.QUESTIONS[ask.kind]
        verb, _, subject = option_id.partition(":")
        wording = question.word(self.table, seat, ask, verb, subject)
        if not question.can_uncover:
            return wording
        # A pick can run on into the next phase's roll or draw, so try it; that hangs on public facts alone.
        # One that leads to a post ends undo anyway, and needs no confirmation.
        trial = self.copy()
        trial._answer(seat, option_id)
        return wording._replace(
            final=trial.turn == self.turn and any(event.uncovers for event in trial.events)
        )

    def _play(self, decision: Decision, option_id: str) -> None:
        self._answer(decision.seat, option_id)

    def _answer(self, seat: int, option_id: str) -> None:
        side = self.state.sides[seat]
        ask, side.ask = side.ask, None
        assert ask is not None
        verb, _, subject = option_id.partition(":")
        self.table.events = self.events
        flow.QUESTIONS[ask.kind].play(self.table, seat, ask, verb, subject)
        flow.run(self.table)

    def _refusal(self, decision: Decision, option_id: str) -> IllegalMove | None:
        verb, _, subject = option_id.partition(":")
        if verb in ("give", "trade", "ally"):
            return IllegalMove(
                "Talk freely, but nothing can be given or traded, and no promise binds.", "deals"
            )
        ask = self.state.sides[decision.seat].ask
        assert ask is not None
        return flow.QUESTIONS[ask.kind].refuse(self.table, decision.seat, ask, verb, subject)

    def _state(self) -> Any:
        return STATE.dump_python(self.state, mode="json")
