"""Estimating what places, enemies and missions are worth to the active Jedi, in units of about one action."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from rules.clone_wars import odds
from rules.clone_wars.pack.catalog import catalog_for
from rules.clone_wars.pack.schema import Mission
from rules.clone_wars.position import Position, Removal
from rules.clone_wars.state import HAND_LIMIT
from rules.clone_wars.view import CloneWarsView

MISSION = 11.0
CARD = 1.0
"""A card drawn, or one lost to damage; so also what a spare action brings."""
FULL_HAND_DRAW = 0.35
LINK = 1.1
"""Ending the turn one link nearer to the next goal."""
ON_GOAL = 1.2
"""Ending the turn on its very planet."""
THREAT = 5.0
OCCUPATION_SHARE = (0.0, 0.04, 0.22, 1.0)
"""By a planet's droids: the share of an occupation's cost that is counted if its card comes up."""


class Plan(NamedTuple):
    value: float
    planet: str
    first: str
    """What to do on arrival: an action's option id."""


@lru_cache(maxsize=4096)
def _try_mission(
    faces: tuple[int, ...], short: int, actions: int, useful: float, room: int, prize: float
) -> tuple[float, bool]:
    """The best that these actions can do on a mission's planet, and whether to roll now or draw first."""
    if not actions:
        return 0.0, False

    def later(short: int, room: int) -> float:
        return _try_mission(faces, short, actions - 1, useful, room, prize)[0]

    left = max(0, room - 1)
    draw = (
        (CARD if room else FULL_HAND_DRAW)
        + useful * later(short - 1, left)
        + (1 - useful) * later(short, left)
    )
    chance = sum(rolled >= short for rolled in faces) / len(faces)
    # A failed roll often costs a card, and so some of the chance at the next.
    roll = chance * (prize + (actions - 1) * CARD) + (1 - chance) * (0.85 * later(short, room) - 0.5 * CARD)
    return (roll, True) if chance and roll >= draw else (draw, False)


class Evaluator(Position):
    def __init__(self, view: CloneWarsView) -> None:
        super().__init__(catalog_for(view.setup), view.state)
        self.view = view
        self.faces = tuple(rolled for rolled, _ in self.catalog.board.die.faces)
        self.room = max(0, HAND_LIMIT - len(self.active.hand))
        self.threat_cost = THREAT * (1 + self.state.threat / 6)
        self._droid_price = 0.6 if self.droid_supply < 6 else 0.1
        self._attacks: dict[tuple[str, bool], float] = {}
        self._arrivals: dict[tuple[str, int, int], Plan] = {}
        self._plans: dict[tuple[str, int], Plan] = {}
        self._targets = {*self.state.blockades, *self.state.figures.values()}
        # A lone droid is considered only where the Jedi is going anyway.
        on_the_way = (self.active.planet, *self.state.markers)
        self._targets.update(
            one for one, droids in self.state.droids.items() if droids > 1 or one in on_the_way
        )

    @cached_property
    def invasion_chances(self) -> dict[str, float]:
        """Roughly how likely each planet is to be invaded in the next few turns."""
        chances: dict[str, float] = dict.fromkeys(self.catalog.planets, 0.12)
        draws = 3.0 * self.invasion_rate
        for layer in reversed(self.view.invasion_layers):
            for card in layer:
                chances[self.planet_of(card)] += 0.8 * min(1.0, max(0.0, draws) / len(layer))
            draws -= len(layer)
        to_come = self.view.villain_deck
        sieges = any(effect.do == "siege" for card in to_come for effect in self.villain.cards[card].effects)
        siege = min(1.0, 3 / len(to_come)) if sieges else max(0, 3 - len(to_come)) / 6
        pile = self.state.invasion_discard
        for card in pile:
            chances[self.planet_of(card)] += siege * min(1.0, 5 / (len(pile) + 3))
        return chances

    def droid_harm(self, planet: str, droids: int) -> float:
        contested = sum(mission.per_droid for mission in self.missions if mission.planet == planet)
        risk = OCCUPATION_SHARE[droids] * self.invasion_chances[planet] * self.threat_cost * 1.4
        return risk + droids * (contested + self._droid_price)

    def figure_harm(self, figure: str) -> float:
        planet = self.state.figures[figure]
        if self.state.finale and not self.villain.finale.missions:
            return 4 * MISSION if figure == self.state.villain else MISSION
        verbs = {(effect.do, effect.when) for effect in self.sheet.each_turn}
        if ("threat", "on-mission") in verbs:
            links = min(self.catalog.distance[planet][marker] for marker in self.state.markers)
            return self.threat_cost * (1.5, 0.7, 0.3, 0.1)[min(links, 3)]
        if self.sheet.removed:
            return 0.5 + self.threat_cost * min(self.state.power, 3) / 4
        return 3.0 if ("invade", "on") in verbs else 2.6

    def worth(self, planet: str, removal: Removal) -> float:
        there = self.everything_on(planet)
        value = self.droid_harm(planet, there.droids) - self.droid_harm(planet, there.droids - removal.droids)
        value += removal.blockades * (
            0.8 + self.threat_cost * (0.7, 0.35, 0.15)[min(self.blockade_supply, 2)]
        )
        value += sum(map(self.figure_harm, removal.figures))
        if planet in self.state.markers:
            value += removal.blockades * MISSION * 0.45
            value += 0 if self.state.finale else len(removal.figures) * MISSION * 0.3
        return value

    def best_removal(self, planet: str, hits: int) -> Removal:
        ways = self.removals(planet, hits)
        return ways[0] if len(ways) == 1 else max(ways, key=lambda way: self.worth(planet, way))

    def hits_worth(self, planet: str, hits: int) -> float:
        return self.worth(planet, self.best_removal(planet, hits))

    def ready_on(self, planet: str) -> Counter[str]:
        """The cards that the active Jedi could count on there."""
        team = self.state.jedi
        return Counter(
            card for jedi in team if jedi is self.active or jedi.planet == planet for card in jedi.ready
        )

    def attack_worth(self, planet: str, wild: bool = False) -> float:
        if (planet, wild) not in self._attacks:
            cards, enemies = self.ready_on(planet), self.enemies(planet)
            as_assault = self.active.ready.count("stealth") if wild else 0
            added = max(cards["assault"] + as_assault, cards["stealth"])
            total = 0.0
            enough = self.hits_for(self.most_removable(planet))
            for hits, count in Counter(min(rolled + added, enough) for rolled in self.faces).items():
                way = self.best_removal(planet, hits)
                damage = max(0.15, enemies - way.size + 0.65 - 0.6 * cards["armor"])
                total += count * (self.worth(planet, way) - CARD * min(damage, len(self.active.hand)))
            self._attacks[planet, wild] = total / len(self.faces)
        return self._attacks[planet, wild]

    @cached_property
    def missions(self) -> list[Mission]:
        return [self.catalog.missions[name] for name in self.open_missions()]

    def need_with_me(self, mission: Mission) -> int:
        return self.need(
            mission, sum(j is self.active or j.planet == mission.planet for j in self.state.jedi)
        )

    def mission_worth(self, mission: Mission, actions: int, transports: int) -> tuple[float, bool]:
        cards = self.ready_on(mission.planet)
        cards["transport"] -= transports
        support = sum(cards[kind] for kind in mission.types)
        support += odds.ally_bonus(self, attack=False, planet=mission.planet)
        useful = 0.21 * len(mission.types)
        prize = MISSION * (3 if self.state.finale else 1)
        return _try_mission(
            self.faces, self.need_with_me(mission) - support, actions, useful, self.room, prize
        )

    def goals(self, index: int) -> list[tuple[str, float]]:
        """The planets that this Jedi should head for, each with how well its cards suit."""
        me, team = self.state.jedi[index], self.state.jedi
        if not self.missions:
            target = self.state.figures.get(self.guard or self.state.villain)
            return [(target or self.villain.finale.planet, 0.0)]
        goals = []
        for mission in self.missions:
            mine = sum(card in mission.types for card in me.hand)
            near = [j for j in team if j is not me and self.catalog.distance[j.planet][mission.planet] <= 1]
            theirs = sum(card in mission.types for jedi in near for card in jedi.hand)
            goals.append((mission.planet, 0.7 * min(0, mine + theirs + 2 - mission.need) + 0.4 * mine))
        return goals

    def waiting_worth(self, index: int, planet: str) -> float:
        """How good a place this is for a Jedi to wait for its next turn."""
        return self._best_goal_worth(planet, self.goals(index))

    @cached_property
    def waiting_worths(self) -> dict[str, float]:
        goals = self.goals(self.state.active)
        return {planet: self._best_goal_worth(planet, goals) for planet in self.catalog.distance}

    def _best_goal_worth(self, planet: str, goals: list[tuple[str, float]]) -> float:
        distance = self.catalog.distance[planet]
        return max(fit - LINK * distance[goal] + (ON_GOAL if goal == planet else 0) for goal, fit in goals)

    def spare_worth(self, actions: int) -> float:
        drawn = min(actions, self.room)
        return drawn * CARD + (actions - drawn) * FULL_HAND_DRAW

    def on_arrival(self, planet: str, actions: int, transports: int = 0) -> Plan:
        """The best use of a planet with so many actions in hand, and so many Transports spent."""
        key = (planet, actions, transports)
        if key not in self._arrivals:
            self._arrivals[key] = max(self._plans_on(*key))
        return self._arrivals[key]

    def _plans_on(self, planet: str, actions: int, transports: int) -> Iterator[Plan]:
        waiting_worth = self.waiting_worths[planet]
        yield Plan(self.spare_worth(actions) + waiting_worth, planet, "reinforce")
        if actions and planet in self._targets:
            onward = min((actions - 1) * LINK, max(self.waiting_worths.values()) - waiting_worth)
            value = self.attack_worth(planet) + max(self.spare_worth(actions - 1), onward)
            yield Plan(value + waiting_worth, planet, "attack")
        if actions and planet in self.state.markers and not self.mission_blocked(planet):
            for name, mission in zip(self.open_missions(), self.missions, strict=True):
                if mission.planet == planet:
                    value, now = self.mission_worth(mission, actions, transports)
                    yield Plan(value + waiting_worth, planet, f"attempt:{name}" if now else "reinforce")

    def flights(self, start: str, planets: Iterable[str], actions: int) -> Iterator[Plan]:
        """The plans that begin by flying to one of these on one's own Transports."""
        held, distance = self.active.ready.count("transport"), self.catalog.distance[start]
        for planet in planets:
            links = distance[planet]
            most = min(held, links // 2)
            if planet in self.state.markers:
                for used in range(max(0, links - actions), most + 1):
                    yield self.on_arrival(planet, actions - links + used, used)
            elif links - most <= actions:
                yield self.on_arrival(planet, actions - links + most)

    def best_plan(self, start: str, actions: int) -> Plan:
        if (start, actions) not in self._plans:
            best = max(self.flights(start, self.catalog.planets, actions))
            here = self.on_arrival(start, actions)
            self._plans[start, actions] = here if here.value > best.value - 0.01 else best
        return self._plans[start, actions]
