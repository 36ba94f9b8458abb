"""The wording of every refusal, each with the id of the reference entry that explains it.

`against` explains a pick that is not on offer. `why_not` explains why a seat cannot go to a planet, or use a
card or ability, right now.
"""

from rules.clone_wars.pack.schema import KINDS
from rules.clone_wars.phases import allies, flight
from rules.clone_wars.position import Position
from rules.clone_wars.state import Use
from rules.clone_wars.steps import STEPS
from rules.core.decisions import Decision
from rules.core.errors import IllegalMove
from rules.core.text import counted, listed


def against(position: Position, decision: Decision, option: str) -> IllegalMove | None:
    state, catalog = position.state, position.catalog
    verb, _, rest = option.partition(":")
    name = rest.partition(":")[0]
    if state.request:
        return IllegalMove("A request for consent must be answered or withdrawn first.", "consent")
    if verb == "play" and name in catalog.allies:
        return _why_not_ally(position, decision.seat, decision, name)
    if verb == "jedi" and name in catalog.jedi and decision.kind == "jedi":
        return IllegalMove(f"{catalog.jedi[name].name} is already taken.", "choosing-jedi")
    if not decision.blocking:
        return IllegalMove("Out of turn, you can only play your own Allies.", "ally-timing")
    found = None
    if decision.kind == "action":
        found = against_action(position, verb, name)
    elif decision.kind == "fly" and name in catalog.planets:
        found = against_flight(position, name)
    elif decision.kind == "boost" and name in KINDS:
        found = _against_added_card(position, name)
    elif verb in ("from", "at") and name in state.blockades:
        found = IllegalMove(f"A blockade shields the enemies on {position.planet_name(name)}.", "blockades")
    rule = STEPS.questions[state.stack[-1].kind].rule or "actions"
    return found or IllegalMove(f"That does not answer the question. {decision.prompt}", rule)


def why_not(position: Position, seat: int, decision: Decision | None, component: str) -> IllegalMove | None:
    state, catalog = position.state, position.catalog
    if position.over:
        return IllegalMove("The game is over.")
    if state.phase == "setup":
        if decision and f"jedi:{component}" in decision.ids:
            return None
        if component in [jedi.id for jedi in state.jedi]:
            return IllegalMove(f"{catalog.jedi[component].name} is already taken.", "choosing-jedi")
        return IllegalMove("Play begins once everyone has chosen a Jedi.", "choosing-jedi")
    if component in catalog.allies:
        return _why_not_ally(position, seat, decision, component)
    if component in KINDS:
        return _why_not_basic_card(position, seat, decision, component)
    if not any(
        component in group for group in (catalog.planets, catalog.missions, catalog.jedi, catalog.villains)
    ):
        return IllegalMove("That is not something that a Jedi plays or visits.", "actions")
    if decision and component in catalog.planets and any(o.endswith(f":{component}") for o in decision.ids):
        return None
    if position.active.seat != seat:
        return IllegalMove(f"It is {position.jedi_name(state.active)}'s turn.", "turn")
    if decision is None or decision.kind not in ("action", "fly"):
        return IllegalMove("What is under way must be finished first.", "actions")
    if component in catalog.planets:
        return against_flight(position, component)
    if component in catalog.missions:
        return against_action(position, "attempt", component)
    if component in catalog.villains:
        return _why_not_villain(position, component)
    if component != position.active.id:
        return IllegalMove("Only the active Jedi's ability can be used.", "abilities")
    return against_action(position, "ability", "")


def against_action(position: Position, verb: str, name: str) -> IllegalMove | None:
    state, here = position.state, position.active.planet
    if verb == "ability":
        if state.ability_used:
            return IllegalMove("You have already used your ability this turn.", "abilities")
        if not allies.ability_steps(position):
            return IllegalMove("Your ability has nothing to work on here.", f"ability-{position.active.id}")
    elif verb in ("fly", "reinforce", "attack", "attempt") and not state.actions:
        return IllegalMove("You have no actions left.", "actions")
    elif verb == "attack" and not position.enemies(here):
        return IllegalMove(f"There is no enemy on {position.planet_name(here)}.", "attack")
    elif verb == "attempt":
        return _against_attempt(position, name)
    return None


def _against_attempt(position: Position, name: str) -> IllegalMove | None:
    if name not in position.open_missions():
        return IllegalMove("Only a face-up mission can be attempted.", "attempt")
    mission = position.catalog.missions[name]
    planet, here = position.planet_name(mission.planet), position.active.planet
    if mission.planet != here:
        return IllegalMove(
            f"{mission.name} is on {planet}; you are on {position.planet_name(here)}.", "attempt"
        )
    if here in position.state.blockades:
        return IllegalMove(f"The blockade on {planet} must be removed first.", "blockades")
    if position.mission_blocked(here):
        villains = listed(map(position.figure_name, position.figures_on(here)))
        return IllegalMove(f"{villains} must be removed from {planet} first.", "villain-blocks-mission")
    return None


def against_flight(position: Position, planet: str) -> IllegalMove | None:
    links = position.catalog.distance[position.active.planet][planet]
    if not links:
        return IllegalMove(f"You are already on {position.planet_name(planet)}.", "fly")
    if flight.routes(position, planet):
        return None
    actions = counted(position.state.actions, "action")
    transports = position.active.ready.count("transport")
    far = f"{position.planet_name(planet)} is {counted(links, 'link')} away"
    return IllegalMove(f"{far}; you have {actions} and {transports} ready Transport.", "fly")


def _why_not_villain(position: Position, figure: str) -> IllegalMove | None:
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
    return against_action(position, "attack", "")


def _against_added_card(position: Position, kind: str) -> IllegalMove:
    roll = position.state.roll
    assert roll is not None
    if roll.mission and kind not in position.catalog.missions[roll.mission].types:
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


def _why_not_basic_card(
    position: Position, seat: int, decision: Decision | None, kind: str
) -> IllegalMove | None:
    state, step = position.state, position.state.stack[-1]
    if decision and decision.blocking and not state.request:
        question = STEPS.questions[step.kind]
        uses = [
            use
            for option in question.allowed(position, step)
            for use in question.uses(position, step, option)
        ]
        if any(use.kind == kind for use in uses):
            return None
        useful_now = {"damage": "armor", "action": "transport", "fly": "transport"}.get(decision.kind)
        if (
            kind == useful_now
            and position.usable_cards(step.jedi, [kind])
            and (kind == "armor" or state.actions)
        ):
            return None
    mine = [jedi for jedi in state.jedi if jedi.seat == seat]
    if not any(kind in jedi.ready for jedi in mine):
        if any(kind in jedi.exhausted for jedi in mine):
            return IllegalMove(f"Your {kind.title()} is exhausted until your next turn.", "exhausting")
        return IllegalMove(f"You hold no {kind.title()}.", "squad-cards")
    if decision and decision.kind == "boost":
        return _against_added_card(position, kind)
    when = {"armor": "against damage", "transport": "for a Fly"}.get(kind, "after an attack's roll")
    rule = kind if kind in ("armor", "transport") else "adding-cards"
    return IllegalMove(f"{kind.title()} is used {when} on your planet, or for a mission that shows it.", rule)


def _why_not_ally(position: Position, seat: int, decision: Decision | None, card: str) -> IllegalMove | None:
    state, ally = position.state, position.catalog.allies[card]
    if decision and any(option.startswith(f"play:{card}:") for option in decision.ids):
        return None
    holder = next((index for index, jedi in enumerate(state.jedi) if card in jedi.hand), None)
    if holder is None:
        return IllegalMove(f"Nobody holds {ally.name}.", "allies")
    if card not in state.jedi[holder].ready:
        return IllegalMove(f"{ally.name} is exhausted, and cannot be played until readied.", "exhausted-ally")
    if not allies.timing_allows(position, holder, ally):
        when = "in an action step"
        if ally.timing == "mission-roll":
            when = "after a roll, when its holder stands on that mission planet"
        return IllegalMove(f"{ally.name} can be played only {when}.", "ally-timing")
    if state.jedi[holder].seat != seat and (
        Use(holder, "ally") in state.refused or seat != state.stack[-1].chooser
    ):
        return IllegalMove(f"{ally.name} is {position.jedi_name(holder)}'s to play.", "consent")
    if state.request or not STEPS.questions[state.stack[-1].kind].open_to_allies:
        return IllegalMove("An Ally must wait until the choice under way is made.", "ally-timing")
    return IllegalMove(f"{ally.name} would do nothing now.", "allies")
