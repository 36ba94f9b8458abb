"""Flying: one choice of destination, however many Fly actions it takes."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.clone_wars.play import Play
from rules.clone_wars.position import Position
from rules.clone_wars.state import Step, Use
from rules.clone_wars.steps import Question, subject
from rules.core.decisions import Wording
from rules.core.text import counted

BACK = "back"


class Route(NamedTuple):
    actions: int
    transports: tuple[Use, ...]


def routes(position: Position, planet: str) -> dict[str, Route]:
    """The ways to get there this turn, by option id: the quickest on one's own Transports first.

    A teammate can lend only for the first Fly, as the next one starts on another planet.
    """
    state = position.state
    links = position.catalog.distance[position.active.planet][planet]
    own = position.active.ready.count("transport")
    lenders = dict.fromkeys(
        u for u in position.usable_cards(state.active, ["transport"]) if u.jedi != state.active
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
    transports = position.active.ready.count("transport")
    if any(use.jedi != state.active for use in position.usable_cards(state.active, ["transport"])):
        transports += 1
    return state.actions + min(state.actions, transports)


def _route_text(position: Position, route: Route) -> str:
    cards = position.uses_text(route.transports, position.state.active)
    return counted(route.actions, "action") + (f" with {cards}" if cards else "")


class Fly(Question):
    kind = "fly"
    rule = "fly"

    def options(self, position: Position, step: Step) -> list[str]:
        distance = position.catalog.distance[position.active.planet]
        markers = position.state.markers
        near = sorted(distance, key=lambda planet: (planet not in markers, distance[planet], planet))
        farthest = reach(position)
        return [*(f"to:{planet}" for planet in near if 0 < distance[planet] <= farthest), BACK]

    def prompt(self, position: Position, step: Step) -> str:
        left = counted(position.state.actions, "action")
        return f"Fly from {position.planet_name(position.active.planet)} to where? You have {left}."

    def describe(self, position: Position, step: Step, option: str) -> Wording:
        if option == BACK:
            return Wording("Back")
        planet = subject(option)
        quickest = min(routes(position, planet).values(), key=lambda route: route.actions)
        detail = [_route_text(position, quickest), position.planet_text(planet)]
        return Wording(position.planet_name(planet), " · ".join(filter(None, detail)))

    def answer(self, play: Play, step: Step, option: str) -> None:
        if option != BACK:
            play.then(step._replace(kind="route", where=subject(option)))


class ChooseRoute(Question):
    kind = "route"
    rule = "transport"

    def options(self, position: Position, step: Step) -> list[str]:
        found = routes(position, step.where)
        plain = len(found) == 1 and all(u.jedi == step.jedi for r in found.values() for u in r.transports)
        return [*found] if plain or not found else [*found, BACK]

    def uses(self, position: Position, step: Step, option: str) -> Sequence[Use]:
        return () if option == BACK else routes(position, step.where)[option].transports

    def prompt(self, position: Position, step: Step) -> str:
        return f"How do you fly to {position.planet_name(step.where)}?"

    def describe(self, position: Position, step: Step, option: str) -> Wording:
        if option == BACK:
            return Wording("Back")
        route = routes(position, step.where)[option]
        left = counted(position.state.actions - route.actions, "action")
        return Wording(
            _route_text(position, route), f"Reach {position.planet_name(step.where)} with {left} left"
        )

    def answer(self, play: Play, step: Step, option: str) -> None:
        if option == BACK:
            return
        route = routes(play, step.where)[option]
        play.exhaust(route.transports)
        play.state.actions -= route.actions
        play.active.planet = step.where
        planet = play.planet_name(step.where)
        text = f"{play.jedi_name(step.jedi)} flies to {planet} ({_route_text(play, route)})."
        play.say("fly", text, step.jedi)
        play.then(play.active_step("finish"))
