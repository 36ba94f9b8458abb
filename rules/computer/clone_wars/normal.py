"""A teammate that plans the rest of its turn, takes the first step, and plans again."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

from rules.clone_wars import orders
from rules.clone_wars.phases import allies, flight, rolls
from rules.clone_wars.position import Removal
from rules.clone_wars.state import ACTIONS, HAND_LIMIT, Step
from rules.clone_wars.steps import DELEGATE, DONE, STEPS, options_for, parts, subject
from rules.clone_wars.view import CloneWarsView
from rules.computer.clone_wars.evaluation import CARD, MISSION, Evaluator
from rules.computer.player import Player
from rules.core.decisions import Decision
from rules.core.orders import Order

ALLY_PRICE = 2.2
"""An Ally is kept until it is worth this much."""


class NormalPlayer(Player[CloneWarsView]):
    def orders(self, view: CloneWarsView) -> Sequence[Order]:
        return [orders.AUTOMATIC] if orders.menus(view) else []

    def pick(self, view: CloneWarsView, decision: Decision, rng: Random) -> str:
        ids = decision.ids
        if decision.kind == "jedi":
            return rng.choice(ids)
        # Out of turn it gives the usual answer, which is just what its standing consent does.
        if decision.kind == "consent" or not decision.blocking or DELEGATE in ids:
            return ids[0]
        evaluator, step = Evaluator(view), view.state.stack[-1]
        if step.kind == "action":
            return _pick_action(evaluator, ids)
        if step.kind == "boost":
            return _pick_added_cards(evaluator, step, ids)
        if step.kind in ("suffer", "trim"):
            return _pick_loss(evaluator, step, ids)
        if step.kind == "aim":
            step, ids = allies.effect_steps(evaluator, step)[0], [option for option in ids if option != DONE]
        return _best(evaluator, step, [option for option in ids if option != allies.BACK] or ids)[1]


def _best(evaluator: Evaluator, step: Step, ids: Sequence[str]) -> tuple[float, str]:
    worth_of = _OPTION_WORTH.get(step.kind)
    if worth_of is None or ids[0] == allies.BACK:
        return 0.0, ids[0]
    scored = [(0.05 if option == DONE else worth_of(evaluator, step, option), option) for option in ids]
    return max(scored, key=lambda pair: pair[0])


def _gain(evaluator: Evaluator, aim: Step) -> float:
    """What an Ally or ability would bring if it were used now."""
    state, step = evaluator.state, allies.effect_steps(evaluator, aim)[0]
    ids = [option for option in options_for(evaluator, step) if option != DONE]
    if step.kind == "threat":
        return -step.n * evaluator.threat_cost
    if step.kind == "actions":
        here = evaluator.active.planet
        return (
            0
            if state.actions
            else evaluator.best_plan(here, step.n).value - evaluator.waiting_worths[here] + 0.5
        )
    if step.kind == "attack":
        return evaluator.attack_worth(evaluator.active.planet, wild=True)
    if step.kind in ("draw", "recover") and aim.source in evaluator.catalog.jedi:
        return MISSION
    return _best(evaluator, step, ids)[0] if ids else 0.0


def _pick_action(evaluator: Evaluator, ids: Sequence[str]) -> str:
    state, me = evaluator.state, evaluator.active
    desperate = state.threat >= evaluator.catalog.board.threat_limit - 2
    for option in (option for option in ids if option.startswith("play:")):
        aim = allies.aim_for(evaluator, me.seat, option)
        # A teammate's Ally is theirs to time, unless the game is nearly lost.
        if (state.jedi[aim.jedi].seat == me.seat or desperate) and _gain(evaluator, aim) > ALLY_PRICE:
            return option
    plan = evaluator.best_plan(me.planet, state.actions)
    staying = plan.planet == me.planet and state.actions > 0
    if "ability" in ids:
        verb = allies.ability_steps(evaluator)[0].kind
        # An attack or a strike uses up cards that a mission may want first.
        waits = verb in ("attack", "strike") and state.actions > 0 and plan.first.startswith("attempt")
        threshold = {"move": 0.7, "strike": 1.5}.get(verb, 0.3) if state.actions else 0.1
        if not waits and _gain(evaluator, Step("aim", state.active, me.seat, source=me.id)) > threshold:
            return "ability"
    if not state.actions:
        return "end"
    return plan.first if staying else "fly"


def _pick_added_cards(evaluator: Evaluator, step: Step, ids: Sequence[str]) -> str:
    roll, question = rolls.current_roll(evaluator), STEPS.questions["boost"]
    sets = [option for option in ids if option.startswith("add:")]
    most = max(map(len, rolls.pools(evaluator).values()), default=0)
    helpers = {"successes"} if roll.mission else {"successes", "hits"}
    for option in (option for option in ids if option.startswith("play:")):
        effect = evaluator.catalog.allies[parts(option)[0]].effects[0]
        if effect.do not in helpers:
            continue
        total = roll.total + most
        if roll.mission:
            decisive = total < roll.need <= total + effect.n
        else:
            more = evaluator.hits_worth(roll.planet, total + effect.n) - evaluator.hits_worth(
                roll.planet, total
            )
            decisive = more > MISSION * 0.7
        if decisive:
            return option
    if roll.mission:
        return sets[0] if sets else rolls.RESOLVE

    def value(option: str) -> float:
        count = len(question.uses(evaluator, step, option))
        way = evaluator.best_removal(roll.planet, roll.total + count)
        return evaluator.worth(roll.planet, way) + CARD * way.size - 0.3 * count

    return max([rolls.RESOLVE, *sets], key=value)


def _pick_loss(evaluator: Evaluator, step: Step, ids: Sequence[str]) -> str:
    """Armor first, its own before a teammate's; an Ally is played rather than lost."""
    me = evaluator.state.jedi[step.jedi]
    armor = [option for option in ids if option.startswith("armor:")]
    if armor and me.ready.count("armor") < step.n:
        return armor[0]
    spare = sum(card not in evaluator.catalog.allies for card in me.hand) + me.ready.count("armor")
    if step.kind == "trim" or step.n > spare:
        for option in (option for option in ids if option.startswith("play:") and option.endswith(me.id)):
            if _gain(evaluator, allies.aim_for(evaluator, me.seat, option)) > CARD:
                return option
    return ids[0]


def _fly_worth(evaluator: Evaluator, step: Step, option: str) -> float:
    plans = evaluator.flights(evaluator.active.planet, [subject(option)], evaluator.state.actions)
    return max((plan.value for plan in plans), default=-999)


def _route_worth(evaluator: Evaluator, step: Step, option: str) -> float:
    route = flight.routes(evaluator, step.where)[option]
    own = sum(use.jedi == step.jedi for use in route.transports)
    plan = evaluator.on_arrival(step.where, evaluator.state.actions - route.actions, own)
    return plan.value - 0.01 * own - 0.3 * (len(route.transports) - own)


def _relocation_worth(evaluator: Evaluator, index: int, planet: str) -> float:
    state, start = evaluator.state, evaluator.state.jedi[index].planet
    if index == state.active:
        return (
            evaluator.best_plan(planet, state.actions).value - evaluator.best_plan(start, state.actions).value
        )
    return 0.5 * (evaluator.waiting_worth(index, planet) - evaluator.waiting_worth(index, start))


def _move_worth(evaluator: Evaluator, step: Step, option: str) -> float:
    jedi, planet = parts(option)
    return _relocation_worth(evaluator, evaluator.jedi_index(jedi), planet)


def _carry_worth(evaluator: Evaluator, step: Step, option: str) -> float:
    state = evaluator.state
    if step.where:
        return (
            _relocation_worth(evaluator, evaluator.jedi_index(subject(option)), step.where)
            if subject(option)
            else -999
        )
    planet = subject(option)
    if any(jedi.planet == planet for jedi in state.jedi if jedi.seat == step.chooser):
        return -999
    if planet not in state.markers or state.actions < ACTIONS - 1:
        return -1
    return _relocation_worth(evaluator, state.active, planet) - CARD


def _remove_worth(evaluator: Evaluator, step: Step, option: str) -> float:
    planet = subject(option)
    return evaluator.worth(
        planet, Removal(droids=min(step.n if step.kind == "remove" else 1, evaluator.state.droids[planet]))
    )


def _pull_worth(evaluator: Evaluator, step: Step, option: str) -> float:
    here = evaluator.state.jedi[step.jedi].planet
    droids = evaluator.state.droids.get(here, 0)
    added = evaluator.droid_harm(here, droids + 1) - evaluator.droid_harm(here, droids)
    return evaluator.worth(subject(option), Removal(droids=1)) - added


def _hits_worth(evaluator: Evaluator, step: Step, option: str) -> float:
    roll = evaluator.state.roll
    if roll and not roll.mission and not roll.settled and roll.planet == subject(option):
        return 10 * MISSION
    return evaluator.hits_worth(subject(option), step.n)


def _strike_worth(evaluator: Evaluator, step: Step, option: str) -> float:
    return sum(
        evaluator.hits_worth(planet, hits) - 0.1 * hits for planet, hits in Counter(parts(option)).items()
    )


def _assign_worth(evaluator: Evaluator, step: Step, option: str) -> float:
    way = rolls.AssignHits().ways(evaluator, step)[option]
    return evaluator.worth(step.where, way) + CARD * way.size


def _draw_worth(evaluator: Evaluator, step: Step, option: str) -> float:
    index = evaluator.jedi_index(subject(option))
    room = HAND_LIMIT - len(evaluator.state.jedi[index].hand)
    if index == step.jedi:
        # The Ally that draws them leaves this hand first.
        room += 1
    return min(step.n, room) * 1.2 * CARD + (0.1 if index == evaluator.state.active else 0)


def _ready_worth(evaluator: Evaluator, step: Step, option: str) -> float:
    index, state = evaluator.jedi_index(subject(option)), evaluator.state
    if not state.actions or index not in evaluator.jedi_with(state.active):
        return 0
    shown = {
        kind for one in evaluator.missions if one.planet == evaluator.active.planet for kind in one.types
    }
    return sum(1.2 if card in shown else 0.3 for card in state.jedi[index].exhausted)


def _recover_worth(evaluator: Evaluator, step: Step, option: str) -> float:
    distance = evaluator.catalog.distance[evaluator.active.planet]
    return sum(1 / (1 + distance[one.planet]) for one in evaluator.missions if subject(option) in one.types)


def _path_worth(evaluator: Evaluator, step: Step, option: str) -> float:
    """Keep a villain off the missions, and off the Jedi."""
    planet = subject(option)
    on_mission = -2 if planet in evaluator.state.markers else 0
    return on_mission - sum(jedi.planet == planet for jedi in evaluator.state.jedi)


_OPTION_WORTH: dict[str, Callable[[Evaluator, Step, str], float]] = {
    "fly": _fly_worth,
    "route": _route_worth,
    "move": _move_worth,
    "carry": _carry_worth,
    "remove": _remove_worth,
    "sweep": _remove_worth,
    "pull": _pull_worth,
    "hits": _hits_worth,
    "strike": _strike_worth,
    "assign": _assign_worth,
    "draw": _draw_worth,
    "ready": _ready_worth,
    "recover": _recover_worth,
    "path": _path_worth,
}
