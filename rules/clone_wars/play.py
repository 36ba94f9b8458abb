"""`Play`: a position with the small changes that the phases are made of, and the events that they log."""

from collections.abc import Iterable

from rules.clone_wars.pack.catalog import Catalog
from rules.clone_wars.pack.schema import Effect
from rules.clone_wars.position import Position, Removal
from rules.clone_wars.state import DROID_LIMIT, Decks, State, Step, Use
from rules.core.chance import Chance
from rules.core.events import Event


class GameOver(Exception):
    """Stops whatever was being resolved: a win or a loss is immediate."""


def steps_for(position: Position, effects: Iterable[Effect], base: Step, here: str = "") -> list[Step]:
    """A card's effects as steps. Whether the villain is on the board, and his power, are judged now."""
    state = position.state
    wrong_side = "off" if state.villain in state.figures else "on"
    return [
        base._replace(
            kind=effect.do,
            n=effect.n,
            where=here if effect.where == "here" else effect.where,
            who=effect.who,
            card=effect.card,
            escape=effect.escape,
            when=effect.when,
        )
        for effect in effects
        if effect.when != wrong_side and effect.min_power <= state.power <= effect.max_power
    ]


class Play(Position):
    def __init__(self, catalog: Catalog, state: State, decks: Decks, chance: Chance) -> None:
        super().__init__(catalog, state)
        self.decks = decks
        self.chance = chance
        self.events: list[Event] = []

    def say(self, kind: str, text: str, jedi: int | None = None, uncovers: bool = False) -> None:
        seat = None if jedi is None else self.state.jedi[jedi].seat
        self.events.append(Event(kind, text, seat, uncovers=uncovers))

    def say_merged(self, kind: str, text: str) -> None:
        """Add to the last event if it is of this kind, to keep the log short."""
        if self.events and self.events[-1].kind == kind:
            self.events[-1].text += f" {text}"
        else:
            self.say(kind, text)

    def active_step(self, kind: str, n: int = 1, where: str = "", source: str = "") -> Step:
        """A step for the active Jedi."""
        return Step(kind, self.state.active, self.active.seat, n, where, source=source)

    def then(self, *steps: Step) -> None:
        """Do these next, in this order."""
        self.state.stack.extend(reversed(steps))

    def then_with_pauses(self, *steps: Step) -> None:
        """Like `then`, with a chance for Allies before each for the seats that asked for one."""
        for step in reversed(steps):
            self.state.stack.append(step)
            self.state.stack += [
                Step("pause", self.state.active, chooser) for chooser in reversed(self.state.pausing)
            ]

    def end(self, won: bool, text: str) -> None:
        self.state.phase = "won" if won else "lost"
        self.say("end", text)
        raise GameOver

    def change_threat(self, amount: int, source: str, kind: str, why: str = "") -> None:
        state, limit = self.state, self.catalog.board.threat_limit
        amount = max(-state.threat, min(amount, limit - state.threat))
        if not amount:
            return
        state.threat += amount
        state.threat_sources[source] = state.threat_sources.get(source, 0) + amount
        change = f"{'rises' if amount > 0 else 'falls'} to {state.threat}"
        self.say_merged(kind, f"{why}: threat {change}." if why else f"Threat {change}.")
        if state.threat == limit:
            self.end(False, f"Threat has reached {limit}. The Republic falls, and the Jedi lose together.")

    def add_droid(self, planet: str, kind: str) -> None:
        droids = self.state.droids
        if droids.get(planet, 0) == DROID_LIMIT:
            self.change_threat(1, "Occupations", kind, f"{self.planet_name(planet)} is occupied")
            self.add_blockade(planet, kind)
        elif self.droid_supply:
            droids[planet] = droids.get(planet, 0) + 1
        else:
            self.change_threat(1, "Empty supply", kind, f"No droid is left for {self.planet_name(planet)}")

    def fill(self, planet: str, count: int, kind: str) -> None:
        for _ in range(count - self.state.droids.get(planet, 0)):
            self.add_droid(planet, kind)

    def add_blockade(self, planet: str, kind: str) -> None:
        if self.blockade_supply:
            self.state.blockades[planet] = self.state.blockades.get(planet, 0) + 1
            self.say_merged(kind, f"A blockade closes on {self.planet_name(planet)}.")
        else:
            self.change_threat(1, "Empty supply", kind, f"No blockade is left for {self.planet_name(planet)}")

    def remove_enemies(self, planet: str, removal: Removal) -> None:
        state = self.state
        for pieces, count in ((state.blockades, removal.blockades), (state.droids, removal.droids)):
            if count:
                pieces[planet] -= count
                if not pieces[planet]:
                    del pieces[planet]
        for figure in removal.figures:
            del state.figures[figure]
        if state.villain in removal.figures:
            if state.finale and not self.villain.finale.missions:
                self.end(True, f"{self.villain.name} is defeated. The Jedi win together!")
            here = self.villain.finale.planet
            self.then(*steps_for(self, self.sheet.removed, self.active_step("", source=state.villain), here))

    def exhaust(self, uses: Iterable[Use]) -> None:
        for jedi, card in uses:
            self.state.jedi[jedi].ready.remove(card)
            self.give(jedi, card, ready=False)

    def give(self, jedi: int, card: str, ready: bool = True) -> None:
        holder = self.state.jedi[jedi]
        pile = holder.ready if ready else holder.exhausted
        pile.append(card)
        pile.sort()

    def discard(self, jedi: int, card: str, ready: bool) -> None:
        holder = self.state.jedi[jedi]
        (holder.ready if ready else holder.exhausted).remove(card)
        self.state.squad_discard.append(card)

    def ready_all(self, jedi: int) -> None:
        holder = self.state.jedi[jedi]
        holder.ready, holder.exhausted = sorted(holder.hand), []

    def draw(self, jedi: int, count: int) -> list[str]:
        drawn = []
        for _ in range(count):
            if not self.decks.squad and self.state.squad_discard:
                self.decks.squad = self.chance.shuffle(self.state.squad_discard, "squad deck")
                self.state.squad_discard = []
            if self.decks.squad:
                drawn.append(self.decks.squad.pop())
                self.give(jedi, drawn[-1])
        return drawn

    def flip_invasion(self, bottom: bool = False) -> str:
        """Move an invasion card to the discard pile, and return it."""
        layers, end = self.decks.invasion, 0 if bottom else -1
        if not layers:
            layers.append(self.chance.shuffle(self.state.invasion_discard, "invasion deck"))
            self.state.invasion_discard = []
        card = layers[end].pop(end)
        if not layers[end]:
            del layers[end]
        self.state.invasion_discard.append(card)
        return card
