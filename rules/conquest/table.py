"""A position that can be changed, and the shape of a question about it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from typing import Any, ClassVar

from rules.conquest.catalogue import Catalogue
from rules.conquest.position import Position
from rules.conquest.state import Ask, Deck, State, Step
from rules.core.chance import Chance
from rules.core.decisions import Wording
from rules.core.errors import IllegalMove
from rules.core.events import Event


class Table(Position):
    def __init__(self, catalogue: Catalogue, state: State, chance: Chance, together: bool) -> None:
        super().__init__(catalogue, state)
        self.chance = chance
        self.together = together
        self.events: list[Event] = []

    def say(
        self, kind: str, text: str, seat: int | None = None, uncovers: bool = False, picture: str = ""
    ) -> None:
        self.events.append(Event(kind, text, seat, None, uncovers, picture))

    def whisper(self, seat: int, kind: str, text: str, uncovers: bool = False) -> None:
        self.events.append(Event(kind, text, seat, (seat,), uncovers))

    def post(self) -> None:
        """Mark a point that the table should be shown."""
        self.state.turn += 1

    def next(self, *steps: Step) -> None:
        """Do these, in order, before anything that is already waiting."""
        self.state.steps[:0] = steps

    def ask(self, seat: int, ask: Ask) -> None:
        self.sides[seat].ask = ask

    def allow(self, seat: int, **changes: Any) -> None:
        self.sides[seat].allowance = replace(self.sides[seat].allowance, **changes)

    def update_battle(self, **changes: Any) -> None:
        self.state.battle = replace(self.battle, **changes)

    def update_fighter(self, seat: int, **changes: Any) -> None:
        fighters = [replace(one, **changes) if one.seat == seat else one for one in self.battle.fighters]
        self.update_battle(fighters=tuple(fighters))

    def place(self, seat: int, cell: str, number: int) -> None:
        """Add forces to a cell, or take them away with a negative number."""
        forces = self.sides[seat].forces
        forces[cell] = forces.get(cell, 0) + number
        if not forces[cell]:
            del forces[cell]

    def kill(self, seat: int, cell: str, number: int) -> None:
        self.place(seat, cell, -number)
        self.sides[seat].tanks += number

    def draw(self, deck: Deck, name: str, number: int) -> list[str]:
        drawn: list[str] = []
        while len(drawn) < number and (deck.cards or deck.discards):
            if not deck.cards:
                deck.cards, deck.discards = self.chance.shuffle(deck.discards, f"{name} deck"), []
                self.say("shuffle", f"The {name} discards are shuffled into a new deck.")
            drawn.append(deck.cards.pop(0))
        return drawn


StepRunner = Callable[[Table, Step], None]


class Question(ABC):
    """One kind of decision. An option's id is `verb` or `verb:subject`; its methods get the two halves."""

    picture: ClassVar[str] = "board"
    can_uncover: ClassVar[bool] = True
    """False where every answer just leads to another menu, so that none can be final."""

    def blocking(self, at: Position, seat: int) -> bool:
        return True

    @abstractmethod
    def prompt(self, at: Position, seat: int, ask: Ask) -> str: ...

    @abstractmethod
    def ids(self, at: Position, seat: int, ask: Ask) -> list[str]: ...

    @abstractmethod
    def word(self, at: Position, seat: int, ask: Ask, verb: str, subject: str) -> Wording: ...

    @abstractmethod
    def play(self, table: Table, seat: int, ask: Ask, verb: str, subject: str) -> None:
        """The question is closed by now; ask again to keep it open."""

    @abstractmethod
    def refuse(self, at: Position, seat: int, ask: Ask, verb: str, subject: str) -> IllegalMove | None:
        """Why an option is not on offer. The two halves are a player's text, and may be anything."""
