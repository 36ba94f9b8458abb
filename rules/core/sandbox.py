"""A private game for trying moves. It is dealt from one seat's view, and nobody else is waited for."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from rules.core.decisions import Decision
from rules.core.events import Event
from rules.core.game import Game
from rules.core.steps import step_budget

G = TypeVar("G", bound=Game)

SKIPPED = "skipped"
"""The kind of the event that tells of skipped turns."""

Chooser = Callable[[Game, Decision], str]
Places = Mapping[str, Iterable[str]]
"""The names of cards, by the name of the place where they are."""


class SandboxRules(Generic[G]):
    """What a sandbox needs to know of one game. With these defaults, every other seat is played in full."""

    assumptions: ClassVar[Mapping[str, str]] = {}
    """By the kind of an event: what it takes for granted about the others. The panel warns of that."""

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

    def reopen_answer(self, game: G, seat: int) -> int | None:
        """Take back a secret answer that the sample gave another seat at random. Returns that seat."""
        return None

    def dealt_cards(self, game: G, seat: int) -> Places:
        """What the seat sees and may have come by chance. A hand is before the place that it is played to."""
        return {}

    def decks(self, game: G, seat: int) -> Places:
        """For a place that can lose and gain the same name in one pick: the cards that may be dealt to it."""
        return {}

    def cards_used(self, game: G, seat: int, option_id: str) -> Places | None:
        """Those of `dealt_cards` that an option plays or takes. None if the names in its label must do."""
        return None

    def is_made_up(self, event: Event, seat: int) -> bool:
        """Whether the event tells the seat something that the real game may have otherwise."""
        return event.uncovers


class _Cards(NamedTuple):
    in_sight: dict[str, Counter[str]]
    in_decks: dict[str, Counter[str]]


def tally(places: Places) -> dict[str, Counter[str]]:
    return {place: Counter(names) for place, names in places.items()}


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
        before = self._cards()
        self._record(self.game.apply(self.seat, option_id), before)

    def choose_secret_answer(self) -> None:
        """Have `choose` give the answer that another seat has already given in secret. Nothing is told."""
        other = self.rules.reopen_answer(self.game, self.seat)
        for _ in step_budget():
            decision = None if other is None else self.game.decision(other)
            if decision is None or not decision.blocking:
                return
            self.game.apply(decision.seat, self.choose(self.game, decision))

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
        game, before = self.game, self._cards()
        decision = game.decision(seat)
        assert decision is not None
        game.events = []
        if self.rules.skip_turn(game, decision, self.seat):
            whose = "This turn and those before your next" if seat == self.seat else "The turns before yours"
            self._record([Event(SKIPPED, f"{whose} are skipped."), *game.events], before)
            return
        option_id = self.rules.passing_pick(game, decision) or self.choose(game, decision)
        self._record(game.apply(seat, option_id), before, answered_for=seat)

    def _cards(self) -> _Cards:
        game, seat = self.game, self.seat
        return _Cards(tally(self.rules.dealt_cards(game, seat)), tally(self.rules.decks(game, seat)))

    def _record(self, events: Sequence[Event], before: _Cards, answered_for: int | None = None) -> None:
        used = self._follow_cards(before, any(event.uncovers for event in events))
        uncovered = False
        for event in events:
            uncovered = uncovered or event.uncovers
            # A private event names the card that the one before it only counts.
            names_a_card = uncovered and event.audience is not None
            is_made_up_answer = answered_for is not None and event.seat == answered_for
            uses_a_card = event.seat == self.seat and any(name in event.text for name in used)
            if event.reaches(self.seat):
                is_made_up = names_a_card or is_made_up_answer or uses_a_card
                is_made_up = is_made_up or self.rules.is_made_up(event, self.seat)
                self.events.append(SandboxEvent(event, is_made_up))

    def _follow_cards(self, before: _Cards, uncovered: bool) -> Counter[str]:
        """Bring `made_up` up to date, and return those that left their place. A real copy leaves first."""
        after, none = self._cards(), Counter[str]()
        made_up, moved_in = tally(self.made_up), dict[str, Counter[str]]()
        left, made_up_left = Counter[str](), Counter[str]()
        for place, now in after.in_sight.items():
            was, dealt = before.in_sight.get(place, none), none
            if uncovered:
                drawn = before.in_decks.get(place, none) - after.in_decks.get(place, none)
                dealt = (now - was - left) | (drawn & now)
            older, was_made_up = now - dealt, made_up.get(place, none)
            left += was - older
            made_up_left += was_made_up - older
            made_up[place], moved_in[place] = (was_made_up & older) + dealt, older - was
        self.made_up = {
            place: names
            for place, moved in moved_in.items()
            if (names := sorted((made_up[place] + (moved & made_up_left)).elements()))
        }
        return made_up_left
