"""A teammate that plans the rest of its turn, takes the first step, and plans again."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

from rules.clone_wars import consent
from rules.clone_wars.game import DELEGATE
from rules.clone_wars.position import Removal
from rules.clone_wars.state import ACTIONS, CloneWarsView, Task
from rules.clone_wars.steps import STEPS, allies, flight, rolls
from rules.clone_wars.steps.base import DONE, parts, subject
from rules.computer.clone_wars.outlook import CARD, MISSION, Outlook
from rules.computer.player import Player
from rules.core.decisions import Decision
from rules.core.orders import Order

ALLY_PRICE = 2.2
"""An Ally is kept until it is worth this much."""


class NormalPlayer(Player[CloneWarsView]):
    def orders(self, view: CloneWarsView) -> Sequence[Order]:
        return [consent.AUTOMATIC] if consent.menus(view) else []

    def pick(self, view: CloneWarsView, decision: Decision, rng: Random) -> str:
        ids = decision.ids
        if decision.kind == "jedi":
            return rng.choice(ids)
        # Out of turn it gives the usual answer, which is just what its standing consent does.
        if decision.kind == "consent" or not decision.blocking or DELEGATE in ids:
            return ids[0]
        outlook, task = Outlook(view), view.state.stack[-1]
        if task.op == "action":
            return _action(outlook, ids)
        if task.op == "boost":
            return _boost(outlook, task, ids)
        if task.op in ("suffer", "trim"):
            return _loss(outlook, task, ids)
        if task.op == "aim":
            task, ids = allies.work_of(outlook, task)[0], [option for option in ids if option != DONE]
        return _best(outlook, task, [option for option in ids if option != allies.BACK] or ids)[1]


def _best(outlook: Outlook, task: Task, ids: Sequence[str]) -> tuple[float, str]:
    judge = _JUDGES.get(task.op)
    if judge is None or ids[0] == allies.BACK:
        return 0.0, ids[0]
    scored = [(0.05 if option == DONE else judge(outlook, task, option), option) for option in ids]
    return max(scored, key=lambda pair: pair[0])


def _gain(outlook: Outlook, aim: Task) -> float:
    """What an Ally or ability would bring if it were used now."""
    state, task = outlook.state, allies.work_of(outlook, aim)[0]
    ids = [option for option in STEPS[task.op].allowed(outlook, task) if option != DONE]
    if task.op == "threat":
        return -task.n * outlook.threat_cost
    if task.op == "actions":
        here = outlook.active.planet
        return 0 if state.actions else outlook.best_plan(here, task.n).value - outlook.standings[here] + 0.5
    if task.op == "attack":
        return outlook.attack_worth(outlook.active.planet, wild=True)
    if task.op in ("draw", "recover") and aim.source in outlook.cards.jedi:
        return MISSION
    return _best(outlook, task, ids)[0] if ids else 0.0


def _action(outlook: Outlook, ids: Sequence[str]) -> str:
    state, me = outlook.state, outlook.active
    desperate = state.threat >= outlook.cards.board.threat_limit - 2
    for option in (option for option in ids if option.startswith("play:")):
        aim = allies.aim_for(outlook, me.seat, option)
        # A teammate's Ally is theirs to time, unless the game hangs on it.
        if (state.jedi[aim.jedi].seat == me.seat or desperate) and _gain(outlook, aim) > ALLY_PRICE:
            return option
    plan = outlook.best_plan(me.planet, state.actions)
    staying = plan.planet == me.planet and state.actions > 0
    if "ability" in ids:
        verb = allies.ability_tasks(outlook)[0].op
        # An attack or a strike uses up cards that a mission may want first.
        waits = verb in ("attack", "strike") and state.actions > 0 and plan.first.startswith("attempt")
        bar = {"move": 0.7, "strike": 1.5}.get(verb, 0.3) if state.actions else 0.1
        if not waits and _gain(outlook, Task("aim", state.active, me.seat, source=me.id)) > bar:
            return "ability"
    if not state.actions:
        return "end"
    return plan.first if staying else "fly"


def _boost(outlook: Outlook, task: Task, ids: Sequence[str]) -> str:
    roll, step = rolls.current(outlook), STEPS["boost"]
    sets = [option for option in ids if option.startswith("add:")]
    most = max(map(len, rolls.pools(outlook).values()), default=0)
    helpers = {"successes"} if roll.mission else {"successes", "hits"}
    for option in (option for option in ids if option.startswith("play:")):
        effect = outlook.cards.allies[parts(option)[0]].effects[0]
        if effect.do not in helpers:
            continue
        total = roll.total + most
        if roll.mission:
            decisive = total < roll.need <= total + effect.n
        else:
            more = outlook.hits_worth(roll.planet, total + effect.n) - outlook.hits_worth(roll.planet, total)
            decisive = more > MISSION * 0.7
        if decisive:
            return option
    if roll.mission:
        return sets[0] if sets else rolls.RESOLVE

    def value(option: str) -> float:
        count = len(step.uses(outlook, task, option))
        way = outlook.best_removal(roll.planet, roll.total + count)
        return outlook.worth(roll.planet, way) + CARD * way.size - 0.3 * count

    return max([rolls.RESOLVE, *sets], key=value)


def _loss(outlook: Outlook, task: Task, ids: Sequence[str]) -> str:
    """Armor first, its own before a teammate's; an Ally is played rather than lost."""
    me = outlook.state.jedi[task.jedi]
    armor = [option for option in ids if option.startswith("armor:")]
    if armor and me.ready.count("armor") < task.n:
        return armor[0]
    spare = sum(card not in outlook.cards.allies for card in me.hand) + me.ready.count("armor")
    if task.op == "trim" or task.n > spare:
        for option in (option for option in ids if option.startswith("play:") and option.endswith(me.id)):
            if _gain(outlook, allies.aim_for(outlook, me.seat, option)) > CARD:
                return option
    return ids[0]


def _fly(outlook: Outlook, task: Task, option: str) -> float:
    plans = outlook.flights(outlook.active.planet, [subject(option)], outlook.state.actions)
    return max((plan.value for plan in plans), default=-999)


def _route(outlook: Outlook, task: Task, option: str) -> float:
    route = flight.routes(outlook, task.where)[option]
    own = sum(use.jedi == task.jedi for use in route.transports)
    plan = outlook.on_arrival(task.where, outlook.state.actions - route.actions, own)
    return plan.value - 0.01 * own - 0.3 * (len(route.transports) - own)


def _moving(outlook: Outlook, index: int, planet: str) -> float:
    state, start = outlook.state, outlook.state.jedi[index].planet
    if index == state.active:
        return outlook.best_plan(planet, state.actions).value - outlook.best_plan(start, state.actions).value
    return 0.5 * (outlook.standing(index, planet) - outlook.standing(index, start))


def _move(outlook: Outlook, task: Task, option: str) -> float:
    jedi, planet = parts(option)
    return _moving(outlook, outlook.index(jedi), planet)


def _carry(outlook: Outlook, task: Task, option: str) -> float:
    state = outlook.state
    if task.where:
        return _moving(outlook, outlook.index(subject(option)), task.where) if subject(option) else -999
    planet = subject(option)
    if any(jedi.planet == planet for jedi in state.jedi if jedi.seat == task.by):
        return -999
    if planet not in state.markers or state.actions < ACTIONS - 1:
        return -1
    return _moving(outlook, state.active, planet) - CARD


def _remove(outlook: Outlook, task: Task, option: str) -> float:
    planet = subject(option)
    return outlook.worth(
        planet, Removal(droids=min(task.n if task.op == "remove" else 1, outlook.state.droids[planet]))
    )


def _pull(outlook: Outlook, task: Task, option: str) -> float:
    here = outlook.state.jedi[task.jedi].planet
    droids = outlook.state.droids.get(here, 0)
    added = outlook.droid_harm(here, droids + 1) - outlook.droid_harm(here, droids)
    return outlook.worth(subject(option), Removal(droids=1)) - added


def _hits(outlook: Outlook, task: Task, option: str) -> float:
    roll = outlook.state.roll
    if roll and not roll.mission and not roll.settled and roll.planet == subject(option):
        return 10 * MISSION
    return outlook.hits_worth(subject(option), task.n)


def _strike(outlook: Outlook, task: Task, option: str) -> float:
    return sum(
        outlook.hits_worth(planet, hits) - 0.1 * hits for planet, hits in Counter(parts(option)).items()
    )


def _assign(outlook: Outlook, task: Task, option: str) -> float:
    way = rolls.Assign().ways(outlook, task)[option]
    return outlook.worth(task.where, way) + CARD * way.size


def _draw(outlook: Outlook, task: Task, option: str) -> float:
    index = outlook.index(subject(option))
    room = 7 - len(outlook.state.jedi[index].hand) + (index == task.jedi)
    return min(task.n, room) * 1.2 * CARD + 0.1 * (index == outlook.state.active)


def _ready(outlook: Outlook, task: Task, option: str) -> float:
    index, state = outlook.index(subject(option)), outlook.state
    if not state.actions or index not in outlook.company(state.active):
        return 0
    shown = {kind for one in outlook.missions if one.planet == outlook.active.planet for kind in one.types}
    return sum(1.2 if card in shown else 0.3 for card in state.jedi[index].exhausted)


def _recover(outlook: Outlook, task: Task, option: str) -> float:
    distance = outlook.cards.distance[outlook.active.planet]
    return sum(1 / (1 + distance[one.planet]) for one in outlook.missions if subject(option) in one.types)


def _path(outlook: Outlook, task: Task, option: str) -> float:
    """Keep a villain off the missions, and off the Jedi."""
    planet = subject(option)
    return -2 * (planet in outlook.state.markers) - sum(jedi.planet == planet for jedi in outlook.state.jedi)


_JUDGES: dict[str, Callable[[Outlook, Task, str], float]] = {
    "fly": _fly,
    "route": _route,
    "move": _move,
    "carry": _carry,
    "remove": _remove,
    "sweep": _remove,
    "pull": _pull,
    "hits": _hits,
    "strike": _strike,
    "assign": _assign,
    "draw": _draw,
    "ready": _ready,
    "recover": _recover,
    "path": _path,
}
