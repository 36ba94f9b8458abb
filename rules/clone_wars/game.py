"""A game in play: the loop that runs steps until somebody must choose, and the requests for consent."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Self

from pydantic import TypeAdapter

from rules.clone_wars import intents, refusals
from rules.clone_wars.pack.catalog import catalog_for
from rules.clone_wars.phases import allies
from rules.clone_wars.phases.villain import condition_holds
from rules.clone_wars.play import GameOver, Play
from rules.clone_wars.state import Decks, Request, Saved, State, Step, Use
from rules.clone_wars.steps import ALLOW, DELEGATE, REFUSE, STEPS, WITHDRAW
from rules.clone_wars.text import confirmations, layout
from rules.clone_wars.text.phrases import clipped
from rules.clone_wars.view import CloneWarsView, redact
from rules.core.chance import Chance
from rules.core.decisions import Confirmation, Decision, Layout, OptionLayout, Wording
from rules.core.errors import IllegalMove
from rules.core.events import PASS, Event
from rules.core.game import Game
from rules.core.intents import Intent
from rules.core.setup import Setup
from rules.core.steps import step_budget
from rules.core.text import counted, listed, seat_tag
from rules.core.views import Result

_SAVED = TypeAdapter(Saved)


def load_state(state: Any) -> Saved:
    return _SAVED.validate_python(state)


class CloneWarsGame(Game):
    def __init__(self, setup: Setup, chance: Chance, state: State, decks: Decks) -> None:
        super().__init__(setup, chance)
        self.state = state
        self.decks = decks
        self.play = Play(catalog_for(setup), state, decks, chance)
        self.play.events = self.events

    @property
    def turn(self) -> int:
        return self.state.turn

    def view(self, seat: int | None) -> CloneWarsView:
        return redact(self.setup, self.state, self.decks, seat, self.waiting())

    def result(self) -> Result | None:
        if not self.play.over:
            return None
        team, state = tuple(range(self.setup.players)), self.state
        turns, villain = counted(state.turns_begun, "turn"), self.play.villain.name
        if state.phase == "won":
            return Result(
                (team,), team, f"The Jedi defeated {villain} in {turns}, with threat at {state.threat}."
            )
        done, total = self.play.mission_progress
        reached = "in the finale" if state.finale else f"with {done} of {total} missions completed"
        return Result((team,), (), f"{villain} won: threat reached {state.threat} {reached}.")

    def copy(self) -> Self:
        return type(self)(self.setup, self.chance.copy(), self.state.copy(), self.decks.copy())

    def why_cannot(self, seat: int, intent: Intent) -> IllegalMove | None:
        return intents.why_cannot(self.play, seat, self.decision(seat), intent)

    def why_not(self, seat: int, component_id: str) -> IllegalMove | None:
        return refusals.why_not(self.play, seat, self.decision(seat), component_id)

    def layout(self, decision: Decision) -> Layout:
        return layout.layout(self.play, decision, self._whole_options(decision))

    def confirmation(self, decision: Decision, option_id: str) -> Confirmation | None:
        uncovered = partial(self._first_uncovered, decision.seat, option_id)
        options = self._whole_options(decision)
        return confirmations.confirmation(self.play, decision, options, option_id, uncovered)

    def _whole_options(self, decision: Decision) -> list[OptionLayout]:
        return [OptionLayout(one, *self._full_wording(decision.seat, one)[:2]) for one in decision.ids]

    def _first_uncovered(self, seat: int, option_id: str) -> str:
        events = self.copy()._play_trial(seat, option_id)
        return next((event.kind for event in events if event.uncovers), "")

    def amounts(self) -> dict[str, int]:
        return {name: getattr(self.state, name) for name in ("threat", "power", "actions")}

    def advance(self) -> None:
        """Carry out steps until one needs a choice, or the game ends."""
        play, stack = self.play, self.state.stack
        self._open = None
        try:
            for _ in step_budget():
                if self.state.request:
                    return
                step = stack[-1]
                question = STEPS.questions.get(step.kind)
                if step.when and not condition_holds(play, step):
                    stack.pop()
                elif question is None:
                    STEPS.tasks[step.kind](play, stack.pop())
                elif not (options := question.allowed(play, step)):
                    question.unasked(play, stack.pop())
                elif (
                    len(options) > 1
                    or (question.always_asks(play, step) and self._has_alternative(step))
                    or self._uses_needing_consent(step.chooser, options[0])
                ):
                    return
                else:
                    question.answer(play, stack.pop(), options[0])
        except GameOver:
            self._end_game()

    def _has_alternative(self, step: Step) -> bool:
        """A lone option is asked for the sake of an Ally, if one can be played. End turn is always asked."""
        seats = range(self.setup.players)
        return step.kind == "action" or any(
            allies.playable(self.play, seat, own_only=seat != step.chooser) for seat in seats
        )

    def _end_game(self) -> None:
        self.state.stack.clear()
        self.state.roll = None
        self.state.turn += 1

    def _state(self) -> Any:
        return _SAVED.dump_python(Saved(self.state, self.decks), mode="json")

    def _decisions(self) -> Sequence[Decision]:
        play, state = self.play, self.state
        if play.over:
            return ()
        if request := state.request:
            names = listed(seat_tag(seat) for seat in request.waiting)
            return [
                *(
                    self._decision(s, "consent", self._consent_prompt(request, s), [ALLOW, REFUSE])
                    for s in request.waiting
                ),
                self._decision(
                    request.seat, "asking", f"Waiting for {names} to agree.", [WITHDRAW], blocking=False
                ),
            ]
        step = state.stack[-1]
        question = STEPS.questions[step.kind]
        ids, kind, prompt = (
            question.allowed(play, step),
            question.decision_kind or question.kind,
            question.prompt(play, step),
        )
        if step.kind == "muster":
            seats = dict.fromkeys(jedi.seat for jedi in state.jedi if not jedi.id)
            return [self._decision(seat, kind, prompt, ids) for seat in seats]
        if question.open_to_allies:
            ids += allies.playable(play, step.chooser)
        if question.delegable and step.chooser != play.active.seat:
            ids.append(DELEGATE)
        if step.kind == "action":
            ids += allies.watch_options(play, step.chooser)
        found = [self._decision(step.chooser, kind, prompt, ids, picture=question.picture)]
        for seat in range(self.setup.players) if question.open_to_allies else ():
            if seat == step.chooser:
                continue
            own, watch = allies.playable(play, seat, own_only=True), allies.watch_options(play, seat)
            if own or watch:
                can = "You may play an Ally now." if own else "Your Allies have nothing to do yet."
                prompt = f"{can} Nobody is waiting for you."
                found.append(self._decision(seat, "ally", prompt, own + watch, blocking=False))
        return found

    def _decision(
        self, seat: int, kind: str, prompt: str, ids: list[str], blocking: bool = True, picture: str = "board"
    ) -> Decision:
        return Decision(seat, kind, prompt, ids, partial(self._describe, seat), blocking, picture)

    def _requested_text(self, request: Request, seat: int, possessive: str) -> str:
        """What the request wants of this seat, or nothing if it only brings help."""
        kinds = [use.kind for use in request.uses if self.state.jedi[use.jedi].seat == seat]
        cards = self.play.cards_text(kind for kind in kinds if kind in self.play.catalog.basic)
        requested = [f"use {cards} of {possessive}s"] if cards else []
        if "ally" in kinds:
            requested.append(f"play {possessive} Ally")
        if "move" in kinds:
            requested.append(f"move {possessive} Jedi")
        return listed(requested)

    def _consent_prompt(self, request: Request, seat: int) -> str:
        play, step = self.play, self.state.stack[-1]
        requested = self._requested_text(request, seat, "your") or "help you"
        wording = self._full_wording(request.seat, request.option)
        source = f"{play.source_name(step.source)}: " if step.kind == "aim" else ""
        detail = f" ({wording.detail})" if wording.detail else ""
        return f"{seat_tag(request.seat)} asks to {requested}. {source}{wording.label}{detail}."

    def _full_wording(self, seat: int, option: str) -> Wording:
        if option.startswith("play:"):
            return allies.describe_play(self.play, seat, option)
        fixed = {
            ALLOW: Wording("Allow it"),
            REFUSE: Wording("Refuse", "They choose again without it"),
            WITHDRAW: Wording("Withdraw the request", "Choose again without waiting"),
            DELEGATE: Wording(f"Let {seat_tag(self.play.active.seat)} choose"),
            allies.WATCH: Wording(
                "Wait for my Allies in teammates' turns",
                "Each villain effect and invasion card will wait for you. This slows the game",
            ),
            allies.UNWATCH: Wording("Stop waiting for my Allies", "Teammates' turns run on without you"),
        }
        step = self.state.stack[-1]
        return fixed.get(option) or STEPS.questions[step.kind].describe(self.play, step, option)

    def _describe(self, seat: int, option: str) -> Wording:
        # Whether a pick uncovers anything never depends on what it uncovers, so a trial gives nothing away.
        final = self._is_final(seat, option)
        label, detail, _, warning = self._full_wording(seat, option)
        return Wording(clipped(label, 80), clipped(detail, 100), final, warning)

    def _play_trial(self, seat: int, option_id: str) -> list[Event]:
        """Every teammate is taken to consent."""
        self._choose(seat, option_id)
        while request := self.state.request:
            self._choose(request.waiting[0], ALLOW)
        return self.events

    def _turn_end_is_uncertain(self) -> bool:
        """Until the villain card is drawn, an unseen card or roll may bring another question."""
        return self.state.phase == "actions" or any(step.kind == "villain-card" for step in self.state.stack)

    def _refusal(self, decision: Decision, option_id: str) -> IllegalMove | None:
        return refusals.against(self.play, decision, option_id)

    def _play(self, decision: Decision, option_id: str) -> None:
        self.play.events = self.events
        self._choose(decision.seat, option_id)

    def _choose(self, seat: int, option: str) -> None:
        state = self.state
        try:
            if state.request:
                self._answer_request(state.request, seat, option)
            elif option in (allies.WATCH, allies.UNWATCH):
                allies.set_watch(self.play, seat, wanted=option == allies.WATCH)
            elif uses := self._uses_needing_consent(seat, option):
                owners = tuple(sorted({state.jedi[use.jedi].seat for use in uses}))
                # An order may answer at once, so the request is not logged. The headline shows a real wait.
                state.request = Request(seat, option, uses, owners)
            else:
                self._carry_out(seat, option)
        except GameOver:
            self._end_game()
        else:
            self.advance()

    def _uses_needing_consent(self, seat: int, option: str) -> tuple[Use, ...]:
        """What the pick takes from other players."""
        play, step = self.play, self.state.stack[-1]
        uses: Sequence[Use] = ()
        if option.startswith("play:"):
            aim = allies.aim_for(play, seat, option)
            uses = () if allies.needs_aiming(play, aim) else [Use(aim.jedi, "ally")]
        elif option != DELEGATE:
            uses = STEPS.questions[step.kind].uses(play, step, option)
        return tuple(use for use in uses if self.state.jedi[use.jedi].seat != seat)

    def _answer_request(self, request: Request, seat: int, option: str) -> None:
        state = self.state
        state.request = None
        if option == WITHDRAW:
            self.events.append(Event(PASS, f"{seat_tag(seat)} withdraws a request for consent.", seat))
        elif option == REFUSE:
            state.refused += dict.fromkeys(use for use in request.uses if state.jedi[use.jedi].seat == seat)
            requested = self._requested_text(request, seat, "their") or "help"
            text = f"{seat_tag(seat)} does not let {seat_tag(request.seat)} {requested}."
            self.events.append(Event("refusal", text, seat))
        else:
            # Agreeing needs no line of its own: the event that follows names whose cards it took.
            if waiting := tuple(other for other in request.waiting if other != seat):
                state.request = request._replace(waiting=waiting)
            else:
                self._carry_out(request.seat, request.option)

    def _carry_out(self, seat: int, option: str) -> None:
        play = self.play
        if option.startswith("play:"):
            allies.begin(play, allies.aim_for(play, seat, option))
            return
        step: Step = self.state.stack.pop()
        if option == DELEGATE:
            play.then(step._replace(chooser=play.active.seat))
        else:
            STEPS.questions[step.kind].answer(play, step._replace(chooser=seat), option)
