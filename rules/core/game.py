"""A game in play: decisions out, picks in."""

import json
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Self

from rules.core.chance import Chance, Draw
from rules.core.decisions import Confirmation, Decision, Layout, OptionLayout
from rules.core.errors import IllegalMove, NotYourMove
from rules.core.events import Event
from rules.core.intents import Intent
from rules.core.migrations import SAVE_FORMAT
from rules.core.setup import Setup
from rules.core.views import Result, View


class Game(ABC):
    """`events` and `draws` tell of the last pick, or of the set-up before any; neither is saved."""

    def __init__(self, setup: Setup, chance: Chance) -> None:
        self.setup = setup
        self.chance = chance
        self.events: list[Event] = []
        self._open: Sequence[Decision] | None = None

    @property
    def draws(self) -> list[Draw]:
        return self.chance.draws

    def decisions(self) -> Sequence[Decision]:
        """No seat has two. There is always one until the game ends."""
        if self._open is None:
            self._open = self._decisions()
        return self._open

    def decision(self, seat: int) -> Decision | None:
        for decision in self._open or self.decisions():
            if decision.seat == seat:
                return decision
        return None

    def waiting(self) -> tuple[int, ...]:
        decisions = self._open or self.decisions()
        if len(decisions) == 1 and decisions[0].blocking:
            return (decisions[0].seat,)
        return tuple(decision.seat for decision in decisions if decision.blocking)

    def apply(self, seat: int, option_id: str) -> list[Event]:
        """Make one pick, or raise `IllegalMove` and change nothing. See also `EndlessMove`."""
        decision = self.decision(seat)
        if decision is None or option_id not in decision.ids:
            raise self.refusal(seat, option_id)
        self.events = []
        self.chance.draws = []
        self._open = None
        self._play(decision, option_id)
        return self.events

    def refusal(self, seat: int, option_id: str) -> IllegalMove:
        """Why this is not a legal pick, from no more than the seat may know."""
        if not self.decisions():
            return IllegalMove("The game is over.")
        decision = self.decision(seat)
        if decision is None:
            return NotYourMove("It is not your move.")
        return self._refusal(decision, option_id) or IllegalMove("That is not one of your choices now.")

    def why_cannot(self, seat: int, intent: Intent) -> IllegalMove | None:
        """Why the seat cannot take one of `Engine.named_actions` now, as far as it may know, or None."""
        return IllegalMove("That is not an action of this game.")

    def layout(self, decision: Decision) -> Layout:
        """How a panel shows one of the open decisions. It holds only what that seat may know."""
        return Layout([OptionLayout(option.id, option.label, option.detail) for option in decision.options])

    def confirmation(self, decision: Decision, option_id: str) -> Confirmation | None:
        """What to ask before a button makes this legal pick. None if a slip would cost nothing."""
        option = decision.option(option_id)
        if option is None or not (option.final or option.warning):
            return None
        uncovers = "It uncovers something hidden." if option.final else ""
        return Confirmation(option.detail, uncovers, option.warning)

    def may_end_turn_unasked(self, decision: Decision) -> bool:
        """Whether a press that leaves only the end of the turn says so beforehand, and is not confirmed.

        It suits the last details of a turn, never the pick that the turn is about.
        """
        return False

    def dump(self) -> str:
        saved = {
            "format": SAVE_FORMAT,
            "setup": self.setup.model_dump(mode="json"),
            "key": self.chance.key.hex(),
            "counter": self.chance.counter,
            "state": self._state(),
        }
        return json.dumps(saved, separators=(",", ":"))

    def amounts(self) -> dict[str, int]:
        """The numbers that must never be negative, by name, for trial games. Some are secret."""
        return {}

    def _is_final(self, seat: int, option_id: str) -> bool:
        """Whether a legal pick uncovers something. It is tried on a copy, so no card is marked by hand."""
        trial = self.copy()
        try:
            events = trial._play_trial(seat, option_id)
        except Exception:
            # The other options must still be shown. The fault is raised when this pick is really made.
            return False
        if not any(event.uncovers for event in events):
            return False
        # A pick that ends the turn ends free undo anyway, and needs no confirming.
        return trial.turn == self.turn or self._turn_end_is_uncertain()

    def _play_trial(self, seat: int, option_id: str) -> list[Event]:
        """Make the pick on the copy that `_is_final` tries, and return all that it leads to."""
        return self.apply(seat, option_id)

    def _turn_end_is_uncertain(self) -> bool:
        """True where hidden cards decide whether a pick ends the turn, so that `final` must not show it."""
        return False

    @property
    @abstractmethod
    def turn(self) -> int:
        """Rises whenever play reaches a point that the table should be shown. It ends free undo."""

    @abstractmethod
    def view(self, seat: int | None) -> View: ...

    @abstractmethod
    def result(self) -> Result | None: ...

    @abstractmethod
    def copy(self) -> Self: ...

    @abstractmethod
    def why_not(self, seat: int, component_id: str) -> IllegalMove | None:
        """Why the seat cannot go to this space or play this card now; None if it can."""

    @abstractmethod
    def _decisions(self) -> Sequence[Decision]: ...

    @abstractmethod
    def _play(self, decision: Decision, option_id: str) -> None:
        """Carry out a legal pick and run on to the next decision, adding to `events`."""

    @abstractmethod
    def _refusal(self, decision: Decision, option_id: str) -> IllegalMove | None:
        """The particular reason against an option that is not on offer, if there is one."""

    @abstractmethod
    def _state(self) -> Any:
        """The whole position as plain JSON values, for `Engine.restore`."""
