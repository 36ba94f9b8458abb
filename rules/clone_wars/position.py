"""`Position`: read-only questions about a state. Nothing here sees a deck."""

from collections.abc import Collection, Iterable
from itertools import combinations
from typing import NamedTuple

from rules.clone_wars.pack.catalog import MARKERS, MISSION_CARDS, Catalog
from rules.clone_wars.pack.schema import Mission, Side
from rules.clone_wars.state import BLOCKADE_HEALTH, Jedi, State, Step, Use
from rules.core.text import counted, listed, seat_tag


class Removal(NamedTuple):
    """The enemies that some hits take off a planet."""

    blockades: int = 0
    figures: tuple[str, ...] = ()
    droids: int = 0

    @property
    def size(self) -> int:
        return self.blockades + len(self.figures) + self.droids


class Position:
    def __init__(self, catalog: Catalog, state: State) -> None:
        self.catalog = catalog
        self.state = state
        self.villain = catalog.villains[state.villain]

    @property
    def active(self) -> Jedi:
        return self.state.jedi[self.state.active]

    @property
    def over(self) -> bool:
        return self.state.phase in ("won", "lost")

    @property
    def solo(self) -> bool:
        return self.state.jedi[-1].seat == 0

    @property
    def sheet(self) -> Side:
        return self.villain.finale if self.state.finale else self.villain

    @property
    def invasion_rate(self) -> int:
        return self.catalog.board.invasion_track[self.state.invasion]

    @property
    def droid_supply(self) -> int:
        return self.catalog.board.droids - sum(self.state.droids.values())

    @property
    def blockade_supply(self) -> int:
        return self.catalog.board.blockades - sum(self.state.blockades.values())

    @property
    def completed(self) -> list[str]:
        return [mission for jedi in self.state.jedi for mission in jedi.missions]

    @property
    def mission_progress(self) -> tuple[int, int]:
        """Mission cards completed, and in all. The finale's are not among them."""
        done = sum(mission in self.catalog.mission_deck for mission in self.completed)
        face_up = 0 if self.state.finale else len(self.open_missions())
        return done, done + face_up + self.state.missions_left

    @property
    def top_planet(self) -> str:
        pile = self.state.invasion_discard
        return self.planet_of(pile[-1]) if pile else ""

    def planet_of(self, invasion_card: str) -> str:
        if invasion_card in MISSION_CARDS:
            return self.state.markers[MISSION_CARDS.index(invasion_card)]
        return invasion_card

    def planet_for(self, where: str) -> str:
        """The planet that an effect's `where` means now, or nothing."""
        if where in MARKERS:
            return self.state.markers[MARKERS.index(where)]
        if where == "villain":
            return self.state.figures.get(self.state.villain, "")
        return self.top_planet if where == "top" else where

    def links(self, planet: str) -> tuple[str, ...]:
        return self.catalog.planets[planet].links

    def turn_order(self, first: int) -> list[int]:
        count = len(self.state.jedi)
        return [(first + offset) % count for offset in range(count)]

    def jedi_with(self, jedi: int) -> list[int]:
        """This Jedi, then the others on the same planet in turn order."""
        team = self.state.jedi
        return [other for other in self.turn_order(jedi) if team[other].planet == team[jedi].planet]

    def jedi_index(self, jedi_id: str) -> int:
        return [jedi.id for jedi in self.state.jedi].index(jedi_id)

    def usable_cards(self, jedi: int, kinds: Collection[str]) -> list[Use]:
        """Each ready card of these kinds on the Jedi's planet, own cards first, but for those refused."""
        return [
            use
            for holder in self.jedi_with(jedi)
            for kind in kinds
            if (use := Use(holder, kind)) not in self.state.refused or holder == jedi
            for _ in range(self.state.jedi[holder].ready.count(kind))
        ]

    def ally_can(self, *verbs: str) -> bool:
        """Whether anyone holds a ready Ally with one of these effects."""
        held = (self.catalog.allies.get(card) for jedi in self.state.jedi for card in jedi.ready)
        return any(effect.do in verbs for ally in held if ally for effect in ally.effects)

    def figures_on(self, planet: str) -> list[str]:
        figures = self.state.figures
        if planet not in figures.values():
            return []
        return [figure for figure in self.villain.health if figures.get(figure) == planet]

    def everything_on(self, planet: str) -> Removal:
        state = self.state
        return Removal(
            state.blockades.get(planet, 0), (*self.figures_on(planet),), state.droids.get(planet, 0)
        )

    def enemies(self, planet: str) -> int:
        return self.everything_on(planet).size

    def unshielded_droids(self, planet: str) -> int:
        return 0 if planet in self.state.blockades else self.state.droids.get(planet, 0)

    def removals(self, planet: str, hits: int) -> list[Removal]:
        """Each way to spend the hits that no other way outdoes, those with villains first. Never empty."""
        there = self.everything_on(planet)
        if hits < there.blockades * BLOCKADE_HEALTH:
            return [Removal(hits // BLOCKADE_HEALTH)]
        hits -= there.blockades * BLOCKADE_HEALTH
        health = self.sheet.health
        removable = [figure for figure in there.figures if figure in health]
        ways: list[Removal] = []
        for size in range(len(removable), -1, -1):
            for figures in combinations(removable, size):
                left = hits - sum(health[figure] for figure in figures)
                if left < 0 or (self.state.villain in figures and self.guard not in ("", *figures)):
                    continue
                droids = min(left, there.droids)
                if not any(way.droids >= droids and set(way.figures) > set(figures) for way in ways):
                    ways.append(Removal(there.blockades, figures, droids))
        return ways

    @property
    def guard(self) -> str:
        """The figure that shields the villain now, or nothing."""
        guard = self.villain.finale.guard
        return guard if self.state.finale and guard in self.state.figures else ""

    def hits_for(self, removal: Removal) -> int:
        figures = sum(self.sheet.health[figure] for figure in removal.figures)
        return removal.blockades * BLOCKADE_HEALTH + figures + removal.droids

    def most_removable(self, planet: str) -> Removal:
        return self.removals(planet, 999)[0]

    def open_missions(self) -> list[str]:
        return [mission for mission in self.state.missions if mission]

    def need(self, mission: Mission, party: int | None = None) -> int:
        """The completion number now; `party` is how many Jedi to suppose are there."""
        if party is None:
            party = sum(jedi.planet == mission.planet for jedi in self.state.jedi)
        return (
            mission.need
            + mission.per_droid * self.state.droids.get(mission.planet, 0)
            + mission.per_threat * self.state.threat
            + (mission.alone if party < 2 else 0)
        )

    def mission_blocked(self, planet: str) -> bool:
        """Whether enemies forbid a mission here."""
        return planet in self.state.blockades or (not self.state.finale and bool(self.figures_on(planet)))

    def jedi_name(self, jedi: int) -> str:
        """A Jedi is called by its player's name, unless one player has both."""
        one = self.state.jedi[jedi]
        return self.catalog.jedi[one.id].short if self.solo and one.id else seat_tag(one.seat)

    def chosen_by(self, step: Step) -> str:
        """The end of a log line, when one player chose for another's Jedi."""
        return (
            "" if self.state.jedi[step.jedi].seat == step.chooser else f" ({seat_tag(step.chooser)}'s choice)"
        )

    def planet_name(self, planet: str) -> str:
        return self.catalog.planets[planet].name

    def figure_name(self, figure: str) -> str:
        return self.catalog.villains[figure].short

    def source_name(self, source: str) -> str:
        catalog = self.catalog
        for group in (self.villain.cards, catalog.missions, catalog.allies, catalog.jedi, catalog.villains):
            if source in group:
                return group[source].name
        return source

    def enemies_text(self, removal: Removal) -> str:
        parts = [counted(removal.blockades, "blockade")] if removal.blockades else []
        parts += [self.figure_name(figure) for figure in removal.figures]
        parts += [counted(removal.droids, "droid")] if removal.droids else []
        return listed(parts) or "nothing"

    def planet_text(self, planet: str) -> str:
        """What a visitor would find there."""
        parts = [
            self.catalog.missions[m].name
            for m in self.open_missions()
            if self.catalog.missions[m].planet == planet
        ]
        parts += [self.enemies_text(self.everything_on(planet))] if self.enemies(planet) else []
        parts += [
            self.jedi_name(index) for index, jedi in enumerate(self.state.jedi) if jedi.planet == planet
        ]
        return "; ".join(parts)

    def cards_text(self, cards: Iterable[str]) -> str:
        held = list(cards)
        return listed(
            self.catalog.card_name(card)
            if card in self.catalog.allies
            else f"{held.count(card)} {card.title()}"
            for card in dict.fromkeys(held)
        )

    def uses_text(self, uses: Collection[Use], user: int) -> str:
        """Cards by owner, as in "2 Assault and 1 Stealth from {p1}"."""
        parts = []
        for owner in dict.fromkeys(use.jedi for use in uses):
            cards = self.cards_text(use.kind for use in uses if use.jedi == owner)
            parts.append(cards if owner == user else f"{cards} from {self.jedi_name(owner)}")
        return ", plus ".join(parts)
