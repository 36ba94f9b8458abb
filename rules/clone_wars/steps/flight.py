"""Flying: one choice of destination, however many Fly actions it takes."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.clone_wars.play import Play
from rules.clone_wars.position import Position
from rules.clone_wars.state import Task, Use
from rules.clone_wars.steps.base import Step, subject
from rules.clone_wars.words import counted
from rules.core.decisions import Wording

BACK = "back"


class Route(NamedTuple):
    actions: int
    transports: tuple[Use, ...]


def routes(position: Position, planet: str) -> dict[str, Route]:
    """The ways to get there this turn, by option id: the quickest on one's own Transports first.

    A teammate can lend only for the first Fly, as the next one starts on another planet.
    """
    state = position.state
    links = position.cards.distance[position.active.planet][planet]
    own = position.active.ready.count("transport")
    lenders = dict.fromkeys(
        u for u in position.at_hand(state.active, ["transport"]) if u.jedi != state.active
    )
    found = {}
    for lent in ((), *[(lender,) for lender in lenders]):
        for count in range(min(own, links // 2 - len(lent)), -1, -1):
            transports = (Use(state.active, "transport"),) * count + lent
            if links - len(transports) <= state.actions:
                option = f"route:{count}" + "".join(f":{state.jedi[use.jedi].id}" for use in lent)
                found[option] = Route(links - len(transports), transports)
    return found


def reach(position: Position) -> int:
    """The most links that any of the `routes` can cover."""
    state = position.state
    lent = any(use.jedi != state.active for use in position.at_hand(state.active, ["transport"]))
    return state.actions + min(state.actions, position.active.ready.count("transport") + lent)


def _tell(position: Position, route: Route) -> str:
    cards = position.tell_uses(route.transports, position.state.active)
    return counted(route.actions, "action") + (f" with {cards}" if cards else "")


class Fly(Step):
    op = "fly"
    rule = "fly"

    def options(self, position: Position, task: Task) -> list[str]:
        distance = position.cards.distance[position.active.planet]
        markers = position.state.markers
        near = sorted(distance, key=lambda planet: (planet not in markers, distance[planet], planet))
        farthest = reach(position)
        return [*(f"to:{planet}" for planet in near if 0 < distance[planet] <= farthest), BACK]

    def prompt(self, position: Position, task: Task) -> str:
        left = counted(position.state.actions, "action")
        return f"Fly from {position.name(position.active.planet)} to where? You have {left}."

    def word(self, position: Position, task: Task, option: str) -> Wording:
        if option == BACK:
            return Wording("Back")
        planet = subject(option)
        quickest = min(routes(position, planet).values(), key=lambda route: route.actions)
        detail = [_tell(position, quickest), position.tell_planet(planet)]
        return Wording(position.name(planet), " · ".join(filter(None, detail)))

    def pick(self, play: Play, task: Task, option: str) -> None:
        if option != BACK:
            play.then(task._replace(op="route", where=subject(option)))


class ChooseRoute(Step):
    op = "route"
    rule = "transport"

    def options(self, position: Position, task: Task) -> list[str]:
        found = routes(position, task.where)
        plain = len(found) == 1 and all(u.jedi == task.jedi for r in found.values() for u in r.transports)
        return [*found] if plain or not found else [*found, BACK]

    def uses(self, position: Position, task: Task, option: str) -> Sequence[Use]:
        return () if option == BACK else routes(position, task.where)[option].transports

    def prompt(self, position: Position, task: Task) -> str:
        return f"How do you fly to {position.name(task.where)}?"

    def word(self, position: Position, task: Task, option: str) -> Wording:
        if option == BACK:
            return Wording("Back")
        route = routes(position, task.where)[option]
        left = counted(position.state.actions - route.actions, "action")
        return Wording(_tell(position, route), f"Reach {position.name(task.where)} with {left} left")

    def pick(self, play: Play, task: Task, option: str) -> None:
        if option == BACK:
            return
        route = routes(play, task.where)[option]
        play.exhaust(route.transports)
        play.state.actions -= route.actions
        play.active.planet = task.where
        text = f"{play.who(task.jedi)} flies to {play.name(task.where)} ({_tell(play, route)})."
        play.say("fly", text, task.jedi)
        play.then(play.task("finish"))
