"""What every rule works with: the table, the catalogue, the stack and the story."""

import re
from abc import ABC
from collections.abc import Iterable, Sequence

from rules.core.chance import Chance
from rules.core.events import Event
from rules.core.game import Game
from rules.core.setup import Setup
from rules.imperium.effects import Effect
from rules.imperium.pack.catalog import Catalog
from rules.imperium.state import NOBODY, Pending, Player, State, Step


class Automa:
    """How a game's automated seats behave. This base serves a game that has none."""

    def seat(self, g: "Play") -> None:
        """Add the Rivals to the table."""

    def set_up(self, g: "Play") -> None:
        """The people have their Leaders."""

    def round_starts(self, g: "Play") -> None:
        """The Conflict has just been turned up."""

    def acts(self, g: "Play", rival: Player, previous: Step) -> bool:
        """Whether it takes a turn after the one that `previous` tells of."""
        return bool(rival.agents)

    def revealed(self, g: "Play", p: Player) -> None:
        """A person's Reveal turn has ended."""

    def combat_starts(self, g: "Play") -> None:
        """Nobody has played a Combat card yet."""

    def gained(self, g: "Play", rival: Player) -> None:
        """Its resources or Intrigue cards have grown."""

    def narrow(self, g: "Play", rival: Player, step: Step, ids: Sequence[str]) -> Sequence[str]:
        """The options that its rules allow. If several remain, the first person chooses."""
        return ids[:1]


class Play(Game, ABC):
    def __init__(self, setup: Setup, chance: Chance, catalog: Catalog, state: State, automa: Automa) -> None:
        super().__init__(setup, chance)
        self.catalog = catalog
        self.state = state
        self.automa = automa
        self.together = False
        """The step in hand is open beside others, and so are the steps that it causes."""

    @property
    def table(self) -> State:
        """The released name of `state`."""
        return self.state

    @table.setter
    def table(self, state: State) -> None:
        self.state = state

    # Seats

    def host(self, p: Player) -> Player:
        """Whose units and main-board influence this player's effects use."""
        return self.state.players[p.ally]

    def beneficiary(self, p: Player) -> Player:
        """Who takes this player's gains: a Commander's Combat card pays the Ally that it was played for."""
        return self.host(p) if p.commander and self.state.phase == "combat" else p

    def is_active_host(self, p: Player) -> bool:
        seat = self.state.turn.seat
        return seat != NOBODY and self.state.players[seat].ally == p.seat

    def order(self, start: int | None = None) -> list[Player]:
        """Clockwise from this seat, or from the First Player."""
        players = self.state.players
        first = self.state.first
        place = first if start is None else start
        if self.setup.players == 2:
            # The Rival always sits between the First Player and the other person.
            seats = [first, 2, 1 - first]
            players, place = [players[seat] for seat in seats], seats.index(place)
        return players[place:] + players[:place]

    def opponents(self, p: Player) -> list[Player]:
        return [other for other in self.order(p.seat)[1:] if not p.team or other.team != p.team]

    def allies(self, p: Player) -> list[Player]:
        """The two Allies of this player's team: a Commander's left one first."""
        return [other for other in self.order(p.seat) if other.team == p.team and not other.commander]

    # The stack and the turn's pending effects

    def push(
        self,
        kind: str,
        p: Player,
        n: int = 0,
        source: str = "",
        data: tuple[str, ...] = (),
        effect: Effect | None = None,
    ) -> None:
        """It runs before all that was pushed earlier."""
        self.state.stack.append(Step(kind, p.seat, n, source, data, effect, self.together))

    def push_each(
        self, kind: str, players: Iterable[Player], n: int = 0, source: str = "", together: bool = False
    ) -> None:
        """One after another in the order given, or all at once."""
        steps = [Step(kind, p.seat, n, source, together=together or self.together) for p in players]
        self.state.stack.extend(reversed(steps))

    def resolve(self, p: Player, effects: Sequence[Effect], source: str) -> None:
        """In order, before anything else."""
        for effect in reversed(effects):
            self.push("effect", p, 0, source, (), effect)

    def offer(self, p: Player, effects: Sequence[Effect], source: str) -> None:
        """In their own turn a player orders these freely; otherwise they resolve now."""
        turn = self.state.turn
        if turn.seat != p.seat or p.automated:
            self.resolve(p, effects, source)
            return
        for effect in effects:
            for part in effect.parts:
                turn.pool.append(Pending(part, source))

    def is_pending(self, words: Iterable[str]) -> bool:
        return any(not item.effect.words.isdisjoint(words) for item in self.state.turn.pool)

    def flag(self, name: str) -> None:
        if self.state.turn.seat != NOBODY:
            self.state.turn.flags += (name,)

    # Abilities

    def fire(self, p: Player, trigger: str, times: int = 1) -> None:
        listeners = self.catalog.triggers.get(trigger)
        if listeners:
            for source in reversed(p.abilities):
                for effect in reversed(listeners.get(source, ())):
                    self.push("effect" if times == 1 else "scaled", p, times - 1, source, (), effect)

    def offer_abilities(self, p: Player, trigger: str) -> None:
        listeners = self.catalog.triggers.get(trigger)
        if listeners:
            for source in p.abilities:
                if source in listeners:
                    self.offer(p, listeners[source], source)

    def trait(self, p: Player, name: str) -> int:
        holders = self.catalog.traits.get(name)
        if not holders:
            return 0
        total = 0
        for source, amount in holders.items():
            if source in p.abilities:
                total += amount
        return total

    def adopt(self, p: Player, source: str) -> None:
        """Take on an ability, with whatever it offers in the turn in progress."""
        p.abilities.append(source)
        turn = self.state.turn
        if turn.seat == p.seat and not p.automated:
            on = self.catalog.pieces[source].on
            self.offer(p, on.get("turn", ()), source)
            if turn.stage == "reveal":
                self.offer(p, on.get("reveal", ()), source)

    def abandon(self, p: Player, source: str) -> None:
        p.abilities.remove(source)
        turn = self.state.turn
        if turn.seat == p.seat:
            turn.pool[:] = [item for item in turn.pool if item.source != source]

    # The story

    def say(self, p: Player, kind: str, text: str, uncovers: bool = False) -> None:
        self.events.append(Event(kind, f"{p.name} {text}.", None if p.automated else p.seat, None, uncovers))

    def announce(self, kind: str, text: str, uncovers: bool = False) -> None:
        self.events.append(Event(kind, text, None, None, uncovers))

    def whisper(self, p: Player, text: str) -> None:
        if not p.automated:
            self.events.append(Event("secret", text, p.seat, (p.seat,)))

    def note(self, p: Player, verb: str, thing: str) -> None:
        """Adds to the last sentence if it says the same of the same player: "gains 1 troop, 2 spice"."""
        events = self.events
        if events and events[-1].kind == verb and events[-1].text.startswith(p.name):
            events[-1].text = _extended(events[-1].text, thing)
        else:
            self.say(p, verb, f"{verb} {thing}")


def _extended(sentence: str, thing: str) -> str:
    """With one more thing in its list; like things are added up."""
    amount, _, noun = thing.partition(" ")
    countable = noun.startswith(("troop", "sword", "sandworm")) and " " not in noun
    stem = noun.removesuffix("s") if countable else noun
    like = re.search(rf"(?<= )(\d+) {re.escape(stem)}s?(?=[,.])", sentence) if stem in sentence else None
    if like is None or not amount.isdigit():
        return f"{sentence[:-1]}, {thing}."
    total = f"{int(like[1]) + int(amount)} {stem}{'s' if countable else ''}"
    return sentence[: like.start()] + total + sentence[like.end() :]
