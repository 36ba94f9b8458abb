"""A private game for trying moves. It is dealt from one seat's view, and nobody else is waited for."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from rules.core.decisions import Decision
from rules.core.events import Event
from rules.core.game import Game
from rules.core.steps import step_budget

G = TypeVar("G", bound=Game)

SKIPPED = "skipped"
"""The kind of the event that tells of skipped turns."""

Chooser = Callable[[Game, Decision], str]


class SandboxRules(Generic[G]):
    """What a sandbox needs to know of one game. With these defaults, every other seat is played in full."""

    def is_in_turn(self, game: G, seat: int) -> bool:
        """Whether the turn in progress is the seat's own."""
        return seat in game.waiting()

    def begins_turn(self, game: G, decision: Decision) -> bool:
        """Whether this opens a turn of its seat in which nothing has been done."""
        return True

    def skip_turn(self, game: G, decision: Decision, seat: int) -> bool:
        """Drop the turn that `decision` is part of and begin the next of `seat`, if that can be done now."""
        return False

    def passing_pick(self, game: G, decision: Decision) -> str:
        """The answer that does least. It is empty where a computer should choose."""
        return ""

    def dealt_cards(self, game: G, seat: int) -> Mapping[str, Iterable[str]]:
        """By the name of the place: the names of what the seat sees there, and may have come by chance."""
        return {}

    def is_made_up(self, event: Event, seat: int) -> bool:
        """Whether the event tells the seat something that the real game may have otherwise."""
        return event.uncovers


class SandboxEvent(NamedTuple):
    event: Event
    is_made_up: bool


def first_option(game: Game, decision: Decision) -> str:
    return decision.ids[0]


@dataclass(slots=True)
class Sandbox:
    """Plays a sampled game for one seat, and keeps track of what in it is made up."""

    rules: SandboxRules[Any]
    game: Game
    seat: int
    choose: Chooser = first_option
    """Answers for another seat, where it cannot pass."""
    made_up: dict[str, list[str]] = field(default_factory=dict)
    """Those of `SandboxRules.dealt_cards` that were dealt in the sandbox."""
    events: list[SandboxEvent] = field(default_factory=list)
    """Those that the seat may see."""
    _present_turn: int | None = field(init=False)

    def __post_init__(self) -> None:
        self._present_turn = self.game.turn if self.rules.is_in_turn(self.game, self.seat) else None

    @property
    def is_at_new_turn(self) -> bool:
        """At the start of a turn of the seat's, other than one that was in progress when this was made."""
        return self.is_at_start_of_turn and self.game.turn != self._present_turn

    @property
    def is_at_start_of_turn(self) -> bool:
        decision = self.game.decision(self.seat)
        return decision is not None and decision.blocking and self.rules.begins_turn(self.game, decision)

    def pick(self, option_id: str) -> None:
        """One pick of the seat's own. Raises `IllegalMove`."""
        before = self._dealt_cards()
        self._record(self.game.apply(self.seat, option_id), before)

    def run_on(self) -> None:
        """Skip or answer for the others, until the seat is asked something or the game is over."""
        for _ in step_budget():
            waiting = self.game.waiting()
            if not waiting or self.seat in waiting:
                return
            self._pass_for(waiting[0])

    def skip_to_next_turn(self) -> None:
        """As `run_on`, but the seat passes too, until it `is_at_new_turn`."""
        for _ in step_budget():
            self.run_on()
            if not self.game.waiting() or self.is_at_new_turn:
                return
            self._pass_for(self.seat)

    def _pass_for(self, seat: int) -> None:
        game, before = self.game, self._dealt_cards()
        decision = game.decision(seat)
        assert decision is not None
        game.events = []
        if self.rules.skip_turn(game, decision, self.seat):
            whose = "This turn and those before your next" if seat == self.seat else "The turns before yours"
            self._record([Event(SKIPPED, f"{whose} are skipped."), *game.events], before)
            return
        option_id = self.rules.passing_pick(game, decision) or self.choose(game, decision)
        self._record(game.apply(seat, option_id), before, answered_for=seat)

    def _dealt_cards(self) -> dict[str, Counter[str]]:
        return {
            place: Counter(names) for place, names in self.rules.dealt_cards(self.game, self.seat).items()
        }

    def _record(
        self, events: Sequence[Event], before: Mapping[str, Counter[str]], answered_for: int | None = None
    ) -> None:
        uncovered = False
        for event in events:
            uncovered = uncovered or event.uncovers
            # A private event names the card that the one before it only counts.
            names_a_card = uncovered and event.audience is not None
            is_made_up_answer = answered_for is not None and event.seat == answered_for
            if event.reaches(self.seat):
                is_made_up = names_a_card or is_made_up_answer or self.rules.is_made_up(event, self.seat)
                self.events.append(SandboxEvent(event, is_made_up))
        made_up = {}
        for place, now in self._dealt_cards().items():
            new = now - before.get(place, Counter()) if uncovered else Counter()
            if names := sorted(((Counter(self.made_up.get(place, ())) + new) & now).elements()):
                made_up[place] = names
        self.made_up = made_up
