"""`Play`, which every rule is given as `g`: it holds the state and the catalog, and records events."""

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
from rules.old_names import keep_members

_record = tuple.__new__
"""Makes a named tuple from all its fields, in half the time that calling its class takes."""


class Automa:
    """How a game's automated seats behave. This base serves a game that has none."""

    answers_each_turn = False
    """Whether a Rival moves once for each of a person's turns in a row."""

    def add_rivals(self, g: "Play") -> None:
        """Add the Rivals to the state's players."""

    def set_up(self, g: "Play") -> None:
        """Called once the people have their Leaders."""

    def round_starts(self, g: "Play") -> None:
        """Called when the round's Conflict has been turned up."""

    def takes_turn(self, g: "Play", rival: Player, previous: Step) -> bool:
        """Whether this Rival moves next. `previous` is the `next_turn` step of the turn just ended."""
        return bool(rival.agents)

    def after_reveal(self, g: "Play", p: Player) -> None:
        """Called when a person's Reveal turn has ended."""

    def combat_starts(self, g: "Play") -> None:
        """Called before anyone may play a Combat card."""

    def after_gain(self, g: "Play", rival: Player) -> None:
        """Called when a Rival has gained resources or Intrigue cards."""

    def after_tile_taken(self, g: "Play") -> None:
        """Called when anyone has acquired a Tech tile from a stack."""

    def game_ends(self, g: "Play") -> None:
        """Called after the Endgame cards, with the final scoring."""

    def chooser(self, g: "Play") -> int:
        """The seat that settles a Rival's ties."""
        return 0

    def allowed_options(self, g: "Play", rival: Player, step: Step, ids: Sequence[str]) -> Sequence[str]:
        """The options that its rules allow. If several remain, the `chooser` picks."""
        return ids[:1]


class Play(Game, ABC):
    def __init__(self, setup: Setup, chance: Chance, catalog: Catalog, table: State, automa: Automa) -> None:
        """`table` is the state; the parameter keeps its released name."""
        super().__init__(setup, chance)
        self.catalog = catalog
        self.state = table
        self.automa = automa
        self.together = False
        """Whether the step being run is open at the same time as others. The steps that it pushes are too."""
        self.before_rivals_turn: Event | None = None
        """The last event before a Rival's turn. Like the events, it is no part of the position."""
        self._ended: Event | None = None

    # Seats

    def host(self, p: Player) -> Player:
        """The player whose units and main-board influence `p` uses: `p`, or a Commander's activated Ally."""
        return self.state.players[p.ally]

    def beneficiary(self, p: Player) -> Player:
        """Who takes this player's gains: a Commander's Combat card pays the Ally that it was played for."""
        return self.host(p) if p.commander and self.state.phase == "combat" else p

    def is_active_host(self, p: Player) -> bool:
        """Whether this player's units are the ones that the turn in progress uses."""
        seat = self.state.turn.seat
        return seat != NOBODY and self.state.players[seat].ally == p.seat

    def turn_order(self, start: int | None = None) -> list[Player]:
        """Every player, clockwise from this seat or from the First Player."""
        players = self.state.players
        first = self.state.first
        place = first if start is None else start
        if self.setup.players == 2:
            # The Rival always sits between the First Player and the other person.
            seats = [first, 2, 1 - first]
            players, place = [players[seat] for seat in seats], seats.index(place)
        return players[place:] + players[:place]

    def opponents(self, p: Player) -> list[Player]:
        return [other for other in self.turn_order(p.seat)[1:] if not p.team or other.team != p.team]

    def allies(self, p: Player) -> list[Player]:
        """The two Allies of this player's team: a Commander's left one first."""
        return [other for other in self.turn_order(p.seat) if other.team == p.team and not other.commander]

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
        """Add a step, which runs before all that were pushed earlier."""
        self.state.stack.append(_record(Step, (kind, p.seat, n, source, data, effect, self.together)))

    def push_each(
        self, kind: str, players: Iterable[Player], n: int = 0, source: str = "", together: bool = False
    ) -> None:
        """Add a step for each player: asked one after another in the order given, or `together`."""
        steps = [Step(kind, p.seat, n, source, together=together or self.together) for p in players]
        self.state.stack.extend(reversed(steps))

    def resolve(self, p: Player, effects: Sequence[Effect], source: str) -> None:
        """Resolve these effects next, in order, before any other step."""
        for effect in reversed(effects):
            self.push("effect", p, 0, source, (), effect)

    def offer(self, p: Player, effects: Sequence[Effect], source: str) -> None:
        """Make effects pending, for the player to order freely. Outside their own turn, resolve them now."""
        turn = self.state.turn
        if turn.seat != p.seat or p.automated:
            self.resolve(p, effects, source)
            return
        for effect in effects:
            for part in effect.split or (effect,):
                turn.pool.append(_record(Pending, (part, source, 0)))

    def is_pending(self, words: Iterable[str], plots: Sequence[Effect] = ()) -> bool:
        """Whether any pending effect of this turn, or one of these Plot lines, uses one of these words."""
        for item in self.state.turn.pool:
            if not item.effect.words.isdisjoint(words):
                return True
        if plots is self.catalog.all_plot_lines:
            return not self.catalog.all_plot_words.isdisjoint(words)
        for line in plots:  # noqa: SIM110 (a loop is much faster than a generator here)
            if not line.words.isdisjoint(words):
                return True
        return False

    def flag(self, name: str) -> None:
        """Add to the flags of the turn in progress, if there is one."""
        if self.state.turn.seat != NOBODY:
            self.state.turn.flags += (name,)

    # Abilities

    def fire(self, p: Player, trigger: str, times: int = 1) -> None:
        """Resolve the player's abilities that have this trigger, with their gains multiplied by `times`."""
        listeners = self.catalog.triggers.get(trigger)
        if listeners:
            for source in filter(listeners.__contains__, reversed(p.abilities)):
                for effect in reversed(listeners[source]):
                    self.push("effect" if times == 1 else "scaled", p, times - 1, source, (), effect)

    def offer_abilities(self, p: Player, trigger: str) -> None:
        """Like `fire`, but the effects are offered, so that the player may order them."""
        listeners = self.catalog.triggers.get(trigger)
        if listeners:
            for source in filter(listeners.__contains__, p.abilities):
                self.offer(p, listeners[source], source)

    def trait(self, p: Player, name: str) -> int:
        """The total amount of this trait among the player's abilities."""
        holders = self.catalog.traits.get(name)
        if not holders or holders.keys().isdisjoint(p.abilities):
            return 0
        return sum([amount for source, amount in holders.items() if source in p.abilities])

    def add_ability(self, p: Player, source: str) -> None:
        """Give the player an ability, with whatever it offers in the turn in progress."""
        p.abilities.append(source)
        turn = self.state.turn
        if turn.seat == p.seat and not p.automated:
            on = self.catalog.pieces[source].on
            self.offer(p, on.get("turn", ()), source)
            if turn.stage == "reveal":
                self.offer(p, on.get("reveal", ()), source)

    def remove_ability(self, p: Player, source: str) -> None:
        """Take an ability away, with its pending effects."""
        p.abilities.remove(source)
        turn = self.state.turn
        if turn.seat == p.seat:
            turn.pool[:] = [item for item in turn.pool if item.source != source]

    # Events

    def say(self, p: Player, kind: str, text: str, uncovers: bool = False) -> None:
        """Record a public event about this player. `text` follows their name, with no full stop."""
        self.events.append(Event(kind, f"{p.name} {text}.", None if p.automated else p.seat, None, uncovers))

    def announce(self, kind: str, text: str, uncovers: bool = False) -> None:
        """Record a public event that is about no one player."""
        self.events.append(Event(kind, text, None, None, uncovers))

    def say_privately(self, p: Player, text: str) -> None:
        """Record an event that only this player sees."""
        if not p.automated:
            self.events.append(Event("secret", text, p.seat, (p.seat,)))

    def say_merged(self, p: Player, verb: str, thing: str) -> None:
        """Like `say`, but extends the last event if it has this player and verb: "gains 1 troop, 2 spice"."""
        events = self.events
        last = events[-1] if events else None
        if last and last is not self._ended and last.kind == verb and last.text.startswith(p.name):
            last.text = _with_item_added(last.text, thing)
        else:
            events.append(Event(verb, f"{p.name} {verb} {thing}.", None if p.automated else p.seat))

    def end_sentence(self) -> None:
        """Keep `say_merged` from extending the last event, as if a pick had come between."""
        self._ended = self.events[-1] if self.events else None

    # Old names, kept for programs written against a release.
    order = turn_order
    adopt = add_ability
    abandon = remove_ability
    whisper = say_privately
    note = say_merged


keep_members(Play, table="state")


def _with_item_added(sentence: str, thing: str) -> str:
    """The sentence with one more thing in its list. Amounts of the same thing are added up."""
    amount, _, noun = thing.partition(" ")
    countable = noun.startswith(("troop", "sword", "specimen", "sandworm")) and " " not in noun
    stem = noun.removesuffix("s") if countable else noun
    like = re.search(rf"(?<= )(\d+) {re.escape(stem)}s?(?=[,.])", sentence) if stem in sentence else None
    if like is None or not amount.isdigit():
        return f"{sentence[:-1]}, {thing}."
    total = f"{int(like[1]) + int(amount)} {stem}{'s' if countable else ''}"
    return sentence[: like.start()] + total + sentence[like.end() :]
