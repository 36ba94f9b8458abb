"""Why a pick is not on offer, each time with the reference entry that says so."""

from rules.clone_wars.pack import KINDS
from rules.clone_wars.position import Position
from rules.clone_wars.state import Use
from rules.clone_wars.steps import STEPS, allies, flight
from rules.clone_wars.words import counted, listed
from rules.core.decisions import Decision
from rules.core.errors import IllegalMove


def against(position: Position, decision: Decision, option: str) -> IllegalMove | None:
    state, cards = position.state, position.cards
    verb, _, rest = option.partition(":")
    name = rest.partition(":")[0]
    if state.request:
        return IllegalMove("A request for consent must be answered or withdrawn first.", "consent")
    if verb == "play" and name in cards.allies:
        return _ally(position, decision.seat, decision, name)
    if verb == "jedi" and name in cards.jedi and decision.kind == "jedi":
        return IllegalMove(f"{cards.jedi[name].name} is already taken.", "choosing-jedi")
    if not decision.blocking:
        return IllegalMove("Out of turn, you can only play your own Allies.", "ally-timing")
    found = None
    if decision.kind == "action":
        found = _action(position, verb, name)
    elif decision.kind == "fly" and name in cards.planets:
        found = _flight(position, name)
    elif decision.kind == "boost" and name in KINDS:
        found = _boost(position, name)
    elif verb in ("from", "at") and name in state.blockades:
        found = IllegalMove(f"A blockade shields the enemies on {position.name(name)}.", "blockades")
    rule = STEPS[state.stack[-1].op].rule or "actions"
    return found or IllegalMove(f"That does not answer the question. {decision.prompt}", rule)


def why_not(position: Position, seat: int, decision: Decision | None, component: str) -> IllegalMove | None:
    state, cards = position.state, position.cards
    if position.over:
        return IllegalMove("The game is over.")
    if state.phase == "setup":
        if decision and f"jedi:{component}" in decision.ids:
            return None
        if component in [jedi.id for jedi in state.jedi]:
            return IllegalMove(f"{cards.jedi[component].name} is already taken.", "choosing-jedi")
        return IllegalMove("Play begins once everyone has chosen a Jedi.", "choosing-jedi")
    if component in cards.allies:
        return _ally(position, seat, decision, component)
    if component in KINDS:
        return _basic(position, seat, decision, component)
    if not any(component in group for group in (cards.planets, cards.missions, cards.jedi, cards.villains)):
        return IllegalMove("That is not something that a Jedi plays or visits.", "actions")
    if decision and component in cards.planets and any(o.endswith(f":{component}") for o in decision.ids):
        return None
    if position.active.seat != seat:
        return IllegalMove(f"It is {position.who(state.active)}'s turn.", "turn")
    if decision is None or decision.kind not in ("action", "fly"):
        return IllegalMove("What is under way must be finished first.", "actions")
    if component in cards.planets:
        return _flight(position, component)
    if component in cards.missions:
        return _action(position, "attempt", component)
    if component in cards.villains:
        return _villain(position, component)
    if component != position.active.id:
        return IllegalMove("Only the active Jedi's ability can be used.", "abilities")
    return _action(position, "ability", "")


def _action(position: Position, verb: str, name: str) -> IllegalMove | None:
    state, here = position.state, position.active.planet
    if verb == "ability":
        if state.ability_used:
            return IllegalMove("You have already used your ability this turn.", "abilities")
        if not allies.ability_tasks(position):
            return IllegalMove("Your ability has nothing to work on here.", f"ability-{position.active.id}")
    elif verb in ("fly", "reinforce", "attack", "attempt") and not state.actions:
        return IllegalMove("You have no actions left.", "actions")
    elif verb == "attack" and not position.enemies(here):
        return IllegalMove(f"There is no enemy on {position.name(here)}.", "attack")
    elif verb == "attempt":
        return _attempt(position, name)
    return None


def _attempt(position: Position, name: str) -> IllegalMove | None:
    if name not in position.open_missions():
        return IllegalMove("Only a face-up mission can be attempted.", "attempt")
    mission = position.cards.missions[name]
    planet, here = position.name(mission.planet), position.active.planet
    if mission.planet != here:
        return IllegalMove(f"{mission.name} is on {planet}; you are on {position.name(here)}.", "attempt")
    if here in position.state.blockades:
        return IllegalMove(f"The blockade on {planet} must be removed first.", "blockades")
    if position.barred(here):
        villains = listed(map(position.figure_name, position.figures_on(here)))
        return IllegalMove(f"{villains} must be removed from {planet} first.", "villain-blocks-mission")
    return None


def _flight(position: Position, planet: str) -> IllegalMove | None:
    links = position.cards.distance[position.active.planet][planet]
    if not links:
        return IllegalMove(f"You are already on {position.name(planet)}.", "fly")
    if flight.routes(position, planet):
        return None
    actions = counted(position.state.actions, "action")
    transports = position.active.ready.count("transport")
    far = f"{position.name(planet)} is {counted(links, 'link')} away"
    return IllegalMove(f"{far}; you have {actions} and {transports} ready Transport.", "fly")


def _villain(position: Position, figure: str) -> IllegalMove | None:
    name = position.figure_name(figure)
    if position.state.figures.get(figure) != position.active.planet:
        return IllegalMove(f"{name} is not on your planet.", "attack")
    if figure not in position.sheet.health:
        return IllegalMove(f"{name} has no health in this finale, so cannot be removed.", "no-health")
    if figure == position.state.villain and position.guard not in (
        "",
        *position.figures_on(position.active.planet),
    ):
        guard = position.figure_name(position.guard)
        return IllegalMove(f"{name} cannot be hit until {guard} is removed.", "dooku-finale")
    return _action(position, "attack", "")


def _boost(position: Position, kind: str) -> IllegalMove:
    roll = position.state.roll
    assert roll is not None
    if roll.mission and kind not in position.cards.missions[roll.mission].types:
        return IllegalMove(f"This mission does not show {kind.title()}.", "mission-cards")
    if not roll.mission and kind not in ("assault", "stealth"):
        return IllegalMove("Only Assault or Stealth adds hits to an attack.", "adding-cards")
    if not roll.mission and any(use.kind != kind for use in roll.added):
        return IllegalMove("One attack cannot mix Assault and Stealth.", "no-mixing")
    if any(use.kind == kind for use in position.state.refused):
        return IllegalMove("Its owner has refused that for this action.", "consent")
    return IllegalMove(
        f"The ready {kind.title()} on this planet cannot change the result that way.", "adding-cards"
    )


def _basic(position: Position, seat: int, decision: Decision | None, kind: str) -> IllegalMove | None:
    state, task = position.state, position.state.stack[-1]
    if decision and decision.blocking and not state.request:
        step = STEPS[task.op]
        uses = [use for option in step.allowed(position, task) for use in step.uses(position, task, option)]
        if any(use.kind == kind for use in uses):
            return None
        useful_now = {"damage": "armor", "action": "transport", "fly": "transport"}.get(decision.kind)
        if kind == useful_now and position.at_hand(task.jedi, [kind]) and (kind == "armor" or state.actions):
            return None
    mine = [jedi for jedi in state.jedi if jedi.seat == seat]
    if not any(kind in jedi.ready for jedi in mine):
        if any(kind in jedi.exhausted for jedi in mine):
            return IllegalMove(f"Your {kind.title()} is exhausted until your next turn.", "exhausting")
        return IllegalMove(f"You hold no {kind.title()}.", "squad-cards")
    if decision and decision.kind == "boost":
        return _boost(position, kind)
    when = {"armor": "against damage", "transport": "for a Fly"}.get(kind, "after an attack's roll")
    rule = kind if kind in ("armor", "transport") else "adding-cards"
    return IllegalMove(f"{kind.title()} is used {when} on your planet, or for a mission that shows it.", rule)


def _ally(position: Position, seat: int, decision: Decision | None, card: str) -> IllegalMove | None:
    state, ally = position.state, position.cards.allies[card]
    if decision and any(option.startswith(f"play:{card}:") for option in decision.ids):
        return None
    holder = next((index for index, jedi in enumerate(state.jedi) if card in jedi.hand), None)
    if holder is None:
        return IllegalMove(f"Nobody holds {ally.name}.", "allies")
    if card not in state.jedi[holder].ready:
        return IllegalMove(f"{ally.name} is exhausted, and cannot be played until readied.", "exhausted-ally")
    if not allies.timely(position, holder, ally):
        when = "in an action step"
        if ally.timing == "mission-roll":
            when = "after a roll, when its holder stands on that mission planet"
        return IllegalMove(f"{ally.name} can be played only {when}.", "ally-timing")
    if state.jedi[holder].seat != seat and (
        Use(holder, "ally") in state.refused or seat != state.stack[-1].by
    ):
        return IllegalMove(f"{ally.name} is {position.who(holder)}'s to play.", "consent")
    if state.request or not STEPS[state.stack[-1].op].open_to_allies:
        return IllegalMove("An Ally must wait until the choice under way is made.", "ally-timing")
    return IllegalMove(f"{ally.name} would do nothing now.", "allies")
