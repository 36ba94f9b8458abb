"""A game in play: the stack runs until somebody must choose, and consent is asked where it is due."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Self

from pydantic import TypeAdapter

from rules.clone_wars import refusals
from rules.clone_wars.catalog import catalog
from rules.clone_wars.play import GameOver, Play
from rules.clone_wars.state import CloneWarsView, Decks, Request, Saved, State, Task, Use
from rules.clone_wars.steps import STEPS, allies
from rules.clone_wars.steps.villain import holds
from rules.clone_wars.words import clipped, counted, listed
from rules.core.chance import Chance
from rules.core.decisions import Decision, Wording
from rules.core.errors import IllegalMove
from rules.core.events import PASS, Event
from rules.core.game import Game
from rules.core.setup import Setup
from rules.core.views import Result

SAVED = TypeAdapter(Saved)
ALLOW, REFUSE, WITHDRAW, DELEGATE = "allow", "refuse", "withdraw", "delegate"


class CloneWarsGame(Game):
    def __init__(self, setup: Setup, chance: Chance, state: State, decks: Decks) -> None:
        super().__init__(setup, chance)
        self.state = state
        self.decks = decks
        self.play = Play(catalog(setup.packs), state, decks, chance)
        self.play.events = self.events

    @property
    def turn(self) -> int:
        return self.state.turn

    def view(self, seat: int | None) -> CloneWarsView:
        state, decks = self.state, self.decks
        return CloneWarsView.model_construct(
            setup=self.setup.model_copy(update={"options": dict(self.setup.options)}),
            seat=seat,
            round=max(0, state.turns_begun - 1) // len(state.jedi) + 1,
            turn=state.turn,
            waiting=self.waiting(),
            state=state.copy(),
            squad_deck=tuple(sorted(decks.squad)),
            villain_deck=tuple(sorted(decks.villain)),
            invasion_layers=tuple(tuple(sorted(layer)) for layer in decks.invasion),
        )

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

    def why_not(self, seat: int, component_id: str) -> IllegalMove | None:
        return refusals.why_not(self.play, seat, self.decision(seat), component_id)

    def advance(self) -> None:
        """Do all the work that needs no choice."""
        play, stack = self.play, self.state.stack
        self._open = None
        try:
            while not self.state.request:
                task = stack[-1]
                step = STEPS[task.op]
                if task.when and not holds(play, task):
                    stack.pop()
                elif not (options := step.allowed(play, task)):
                    step.run(play, stack.pop())
                elif len(options) > 1 or step.insists(play, task) or self._borrowed(task.by, options[0]):
                    return
                else:
                    step.pick(play, stack.pop(), options[0])
        except GameOver:
            self._close()

    def _close(self) -> None:
        self.state.stack.clear()
        self.state.roll = None
        self.state.turn += 1

    def _state(self) -> Any:
        return SAVED.dump_python(Saved(self.state, self.decks), mode="json")

    def _decisions(self) -> Sequence[Decision]:
        play, state = self.play, self.state
        if play.over:
            return ()
        if request := state.request:
            names = listed(f"{{p{seat}}}" for seat in request.waiting)
            return [
                *(self._ask(s, "consent", self._plea(request, s), [ALLOW, REFUSE]) for s in request.waiting),
                self._ask(
                    request.seat, "asking", f"Waiting for {names} to agree.", [WITHDRAW], blocking=False
                ),
            ]
        task = state.stack[-1]
        step = STEPS[task.op]
        ids, kind, prompt = step.allowed(play, task), step.kind or step.op, step.prompt(play, task)
        if task.op == "muster":
            seats = dict.fromkeys(jedi.seat for jedi in state.jedi if not jedi.id)
            return [self._ask(seat, kind, prompt, ids) for seat in seats]
        if step.open_to_allies:
            ids += allies.playable(play, task.by)
        if step.personal and task.by != play.active.seat:
            ids.append(DELEGATE)
        if task.op == "action":
            ids += allies.watch_options(play, task.by)
        found = [self._ask(task.by, kind, prompt, ids, picture=step.picture)]
        for seat in range(self.setup.players) if step.open_to_allies else ():
            if seat == task.by:
                continue
            own, watch = allies.playable(play, seat, own_only=True), allies.watch_options(play, seat)
            if own or watch:
                can = "You may play an Ally now." if own else "Your Allies have nothing to do yet."
                prompt = f"{can} Nobody is waiting for you."
                found.append(self._ask(seat, "ally", prompt, own + watch, blocking=False))
        return found

    def _ask(
        self, seat: int, kind: str, prompt: str, ids: list[str], blocking: bool = True, picture: str = "board"
    ) -> Decision:
        return Decision(seat, kind, prompt, ids, partial(self._describe, seat), blocking, picture)

    def _wishes(self, request: Request, seat: int, your: str) -> str:
        """What the request wants of this seat, or nothing if it only brings help."""
        kinds = [use.kind for use in request.uses if self.state.jedi[use.jedi].seat == seat]
        cards = self.play.tell_cards(kind for kind in kinds if kind in self.play.cards.basic)
        wishes = [f"use {cards} of {your}s"] if cards else []
        wishes += [f"play {your} Ally"] * ("ally" in kinds) + [f"move {your} Jedi"] * ("move" in kinds)
        return listed(wishes)

    def _plea(self, request: Request, seat: int) -> str:
        play, task = self.play, self.state.stack[-1]
        wishes = self._wishes(request, seat, "your") or "help you"
        wording = self._word(request.seat, request.option)
        source = f"{play.source_name(task.source)}: " if task.op == "aim" else ""
        detail = f" ({wording.detail})" if wording.detail else ""
        return f"{{p{request.seat}}} asks to {wishes}. {source}{wording.label}{detail}."

    def _word(self, seat: int, option: str) -> Wording:
        if option.startswith("play:"):
            return allies.word_play(self.play, seat, option)
        fixed = {
            ALLOW: Wording("Allow it"),
            REFUSE: Wording("Refuse", "They choose again without it"),
            WITHDRAW: Wording("Withdraw the request", "Choose again without waiting"),
            DELEGATE: Wording(f"Let {{p{self.play.active.seat}}} choose"),
            allies.WATCH: Wording(
                "Wait for my Allies in teammates' turns",
                "Each villain effect and invasion card will wait for you. This slows the game",
            ),
            allies.UNWATCH: Wording("Stop waiting for my Allies", "Teammates' turns run on without you"),
        }
        task = self.state.stack[-1]
        return fixed.get(option) or STEPS[task.op].word(self.play, task, option)

    def _describe(self, seat: int, option: str) -> Wording:
        # Whether a pick uncovers anything never depends on what it uncovers, so a trial gives nothing away.
        trial = self.copy()
        trial._choose(seat, option)
        while request := trial.state.request:
            trial._choose(request.waiting[0], ALLOW)
        final = any(event.uncovers for event in trial.events)
        # A pick that is sure to hand the turn on ends undo anyway, and needs no confirming.
        if self.state.phase != "actions" and not any(task.op == "villain-card" for task in self.state.stack):
            final = final and trial.turn == self.turn
        label, detail, _, warning = self._word(seat, option)
        return Wording(clipped(label, 80), clipped(detail, 100), final, warning)

    def _refusal(self, decision: Decision, option_id: str) -> IllegalMove | None:
        return refusals.against(self.play, decision, option_id)

    def _play(self, decision: Decision, option_id: str) -> None:
        self.play.events = self.events
        self._choose(decision.seat, option_id)

    def _choose(self, seat: int, option: str) -> None:
        state = self.state
        try:
            if state.request:
                self._answer(state.request, seat, option)
            elif option in (allies.WATCH, allies.UNWATCH):
                allies.set_watch(self.play, seat, wanted=option == allies.WATCH)
            elif uses := self._borrowed(seat, option):
                owners = tuple(sorted({state.jedi[use.jedi].seat for use in uses}))
                # An order may answer at once, so the asking is no event. The headline tells of a real wait.
                state.request = Request(seat, option, uses, owners)
            else:
                self._carry_out(seat, option)
        except GameOver:
            self._close()
        else:
            self.advance()

    def _borrowed(self, seat: int, option: str) -> tuple[Use, ...]:
        """What the pick takes from other players."""
        play, task = self.play, self.state.stack[-1]
        uses: Sequence[Use] = ()
        if option.startswith("play:"):
            aim = allies.aim_for(play, seat, option)
            uses = () if allies.needs_aiming(play, aim) else [Use(aim.jedi, "ally")]
        elif option != DELEGATE:
            uses = STEPS[task.op].uses(play, task, option)
        return tuple(use for use in uses if self.state.jedi[use.jedi].seat != seat)

    def _answer(self, request: Request, seat: int, option: str) -> None:
        state = self.state
        state.request = None
        if option == WITHDRAW:
            self.events.append(Event(PASS, f"{{p{seat}}} withdraws a request for consent.", seat))
        elif option == REFUSE:
            state.refused += dict.fromkeys(use for use in request.uses if state.jedi[use.jedi].seat == seat)
            wishes = self._wishes(request, seat, "their") or "help"
            text = f"{{p{seat}}} does not let {{p{request.seat}}} {wishes}."
            self.events.append(Event("refusal", text, seat))
        else:
            # Agreeing needs no line of its own: the deed that follows names whose cards it took.
            if waiting := tuple(other for other in request.waiting if other != seat):
                state.request = request._replace(waiting=waiting)
            else:
                self._carry_out(request.seat, request.option)

    def _carry_out(self, seat: int, option: str) -> None:
        play = self.play
        if option.startswith("play:"):
            allies.begin(play, allies.aim_for(play, seat, option))
            return
        task: Task = self.state.stack.pop()
        if option == DELEGATE:
            play.then(task._replace(by=play.active.seat))
        else:
            STEPS[task.op].pick(play, task._replace(by=seat), option)
