"""A game in play, and the loop that runs its steps until somebody must decide."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Self

from pydantic import TypeAdapter

from rules.conquest import intents, refusals
from rules.conquest.pack.catalog import catalog_for
from rules.conquest.phases import rounds
from rules.conquest.play import Play
from rules.conquest.state import OpenQuestion, State
from rules.conquest.steps import STEPS
from rules.conquest.text import confirmations, layout
from rules.conquest.view import ConquestView, redact
from rules.core.chance import Chance
from rules.core.decisions import Confirmation, Decision, Layout, Wording
from rules.core.errors import IllegalMove
from rules.core.events import Event
from rules.core.game import Game
from rules.core.intents import Intent
from rules.core.setup import Setup
from rules.core.steps import step_budget
from rules.core.views import Result
from rules.old_names import keep_members

_SAVED = TypeAdapter(State)


def load_state(state: Any) -> State:
    return _SAVED.validate_python(state, by_name=True, by_alias=False)


def advance(play: Play) -> None:
    """Carry out the waiting steps until somebody is asked, or none is left."""
    steps = play.state.steps
    for _ in step_budget():
        if not steps or any(side.open_question for side in play.sides):
            return
        step = steps.pop(0)
        STEPS.tasks[step.kind](play, step)


class ConquestGame(Game):
    def __init__(self, setup: Setup, chance: Chance, state: State) -> None:
        super().__init__(setup, chance)
        self.state = state
        self.play = Play(catalog_for(setup), state, chance, setup.on("together"))
        self.play.events = self.events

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
        return rounds.result(self.play) if self.state.phase == "over" else None

    def copy(self) -> Self:
        return type(self)(self.setup, self.chance.copy(), self.state.copy())

    def why_cannot(self, seat: int, intent: Intent) -> IllegalMove | None:
        return intents.why_cannot(self.play, seat, intent)

    def why_not(self, seat: int, component_id: str) -> IllegalMove | None:
        return refusals.why_not(self.play, seat, component_id)

    def layout(self, decision: Decision) -> Layout:
        return layout.layout(self.play, decision)

    def confirmation(self, decision: Decision, option_id: str) -> Confirmation | None:
        return confirmations.confirmation(self.play, decision, option_id)

    def amounts(self) -> dict[str, int]:
        return {
            f"{name} of seat {seat}": getattr(side, name)
            for seat, side in enumerate(self.state.sides)
            for name in ("spice", "reserve", "tanks")
        }

    def _decisions(self) -> Sequence[Decision]:
        return [
            self._decision(seat, side.open_question)
            for seat, side in enumerate(self.state.sides)
            if side.open_question
        ]

    def _decision(self, seat: int, asked: OpenQuestion) -> Decision:
        question, position = STEPS.questions[asked.kind], self.play
        return Decision(
            seat,
            asked.kind,
            question.prompt(position, seat, asked),
            question.options(position, seat, asked),
            partial(self._describe, seat, asked),
            question.blocking(position, seat),
            question.picture,
        )

    def _describe(self, seat: int, asked: OpenQuestion, option_id: str) -> Wording:
        question = STEPS.questions[asked.kind]
        verb, _, subject = option_id.partition(":")
        wording = question.describe(self.play, seat, asked, verb, subject)
        # A pick can run on into the next phase's roll or draw. Whether it does depends only on public facts.
        return wording._replace(final=question.can_uncover and self._is_final(seat, option_id))

    def _play_trial(self, seat: int, option_id: str) -> list[Event]:
        """Skips `apply`, which would list the options again."""
        self._answer(seat, option_id)
        return self.events

    def _play(self, decision: Decision, option_id: str) -> None:
        self._answer(decision.seat, option_id)

    def _answer(self, seat: int, option_id: str) -> None:
        side = self.state.sides[seat]
        asked, side.open_question = side.open_question, None
        assert asked is not None
        verb, _, subject = option_id.partition(":")
        self.play.events = self.events
        STEPS.questions[asked.kind].answer(self.play, seat, asked, verb, subject)
        advance(self.play)

    def _refusal(self, decision: Decision, option_id: str) -> IllegalMove | None:
        return refusals.against(self.play, decision, option_id)

    def _state(self) -> Any:
        return _SAVED.dump_python(self.state, mode="json")


# Old names, kept for programs written against a release.
run = advance
QUESTIONS = STEPS.questions
keep_members(ConquestGame, table="play")
