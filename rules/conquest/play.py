"""`Play`: a position with the small changes that the phases are made of, and the events that they log."""

from dataclasses import replace
from typing import Any

from rules.conquest.pack.catalog import Catalog
from rules.conquest.position import Position
from rules.conquest.state import Deck, OpenQuestion, State, Step
from rules.core.chance import Chance
from rules.core.events import Event


class Play(Position):
    def __init__(self, catalog: Catalog, state: State, chance: Chance, together: bool) -> None:
        super().__init__(catalog, state)
        self.chance = chance
        self.together = together
        self.events: list[Event] = []

    def say(
        self, kind: str, text: str, seat: int | None = None, uncovers: bool = False, picture: str = ""
    ) -> None:
        self.events.append(Event(kind, text, seat, None, uncovers, picture))

    def say_privately(self, seat: int, kind: str, text: str, uncovers: bool = False) -> None:
        """Log an event that only this seat sees."""
        self.events.append(Event(kind, text, seat, (seat,), uncovers))

    def mark_post(self) -> None:
        """Raise `Game.turn`, so that the board is posted to the players at this point."""
        self.state.turn += 1

    def then(self, *steps: Step) -> None:
        """Do these, in order, before anything that is already waiting."""
        self.state.steps[:0] = steps

    def ask(self, seat: int, asked: OpenQuestion) -> None:
        self.sides[seat].open_question = asked

    def update_allowance(self, seat: int, **changes: Any) -> None:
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
