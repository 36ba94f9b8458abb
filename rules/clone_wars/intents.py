"""The kinds of action that `/why` knows, and the reason against each."""

from rules.clone_wars import refusals
from rules.clone_wars.phases.turn import missions_here
from rules.clone_wars.position import Position
from rules.core.decisions import Decision
from rules.core.errors import IllegalMove
from rules.core.intents import Intent, NamedAction
from rules.core.text import listed


def _hitting(target: str) -> str:
    verbs = ("attack", "fight", "hit", "kill", "shoot", "remove", "clear", "destroy", "break", "defeat")
    return ", ".join(f"{verb} {target}" for verb in verbs)


_TARGETS = ("droid", "blockade", "villain")
ACTIONS = (
    NamedAction("fly", "Fly", "fly, move, travel, jump, go, leave planet, fly planet", ("planet",)),
    NamedAction(
        "attack",
        "Attack",
        "fight, hit, kill, shoot, attack enemy",
        ("planet", "villain"),
    ),
    NamedAction("droid", "Attack droids", _hitting("droid"), ("planet",)),
    NamedAction("blockade", "Attack a blockade", _hitting("blockade"), ("planet",)),
    NamedAction("villain", "Attack the villain", f"{_hitting('villain')}, {_hitting('boss')}", ("planet",)),
    NamedAction(
        "attempt",
        "Attempt a mission",
        "attempt, mission, quest, complete mission, start mission, finish mission, attempt finale",
        ("mission", "finale", "planet"),
    ),
    NamedAction("reinforce", "Reinforce", "draw, heal, draw squad, recruit, get card"),
    NamedAction("ability", "Use my ability", "ability, power, special, jedi ability, free action", ("jedi",)),
    NamedAction("ally", "Play an Ally", "ally, allies, use ally, ally card", ("ally",)),
    NamedAction(
        "give",
        "Give or trade a card",
        "give, trade, swap, hand over, give teammate",
        ("squad", "ally", "jedi"),
    ),
    NamedAction("reroll", "Roll again", "reroll, re roll, roll die again, roll dice again"),
    NamedAction("end", "End my turn", "end, pass, finish, done, skip"),
)


def why_cannot(
    position: Position, seat: int, decision: Decision | None, intent: Intent
) -> IllegalMove | None:
    state, action = position.state, "attack" if intent.action in _TARGETS else intent.action
    named = intent.components[-1] if intent.components else ""
    if position.over:
        return IllegalMove("The game is over.")
    if state.phase == "setup":
        return IllegalMove("Play begins once everyone has chosen a Jedi.", "choosing-jedi")
    if action == "ally":
        return _ally(position, seat, decision, named)
    if action == "reroll":
        return IllegalMove("A roll stands. You may add cards to it, or spend another action.", "no-rerolls")
    if action == "give":
        reason = "Cards cannot be traded at will. A teammate on your planet can use yours where they lie."
        return None if decision and decision.kind == "give" else IllegalMove(reason, "trading")
    if position.active.seat != seat:
        return IllegalMove(f"It is {position.jedi_name(state.active)}'s turn.", "turn")
    if state.request:
        return IllegalMove("A request for consent must be answered or withdrawn first.", "consent")
    if state.phase != "actions":
        return IllegalMove("Your actions are over for this turn.", "turn")
    if decision is None or decision.kind not in ("action", "fly" if action == "fly" else ""):
        return IllegalMove("What is under way must be finished first.", "actions")
    if action == "attempt":
        return _attempt(position, named)
    if action == "attack" and named in position.catalog.planets and named != position.active.planet:
        here = position.planet_name(position.active.planet)
        return IllegalMove(f"You attack only on your own planet, which is {here}.", "attack")
    if intent.action in _TARGETS and (no_target := _no_target(position, seat, decision, intent.action)):
        return no_target
    if spent := refusals.against_action(position, action, ""):
        return spent
    if action == "fly" and named:
        return refusals.against_flight(position, named)
    return (
        refusals.why_not(position, seat, decision, named)
        if named and named not in position.catalog.planets
        else None
    )


def _no_target(position: Position, seat: int, decision: Decision, target: str) -> IllegalMove | None:
    """Another kind of enemy may be there, so that Attack is on offer all the same."""
    state, here = position.state, position.active.planet
    if target == "villain":
        return refusals.why_not(position, seat, decision, state.villain)
    is_there = here in state.blockades if target == "blockade" else state.droids.get(here)
    return (
        None if is_there else IllegalMove(f"There is no {target} on {position.planet_name(here)}.", "attack")
    )


def _ally(position: Position, seat: int, decision: Decision | None, card: str) -> IllegalMove | None:
    if not card and decision and any(option.startswith("play:") for option in decision.ids):
        return None
    own = (each for jedi in position.state.jedi if jedi.seat == seat for each in jedi.hand)
    cards = [card] if card else [each for each in own if each in position.catalog.allies]
    against = [refusals.why_not(position, seat, decision, each) for each in cards]
    if not against:
        return IllegalMove("You hold no Ally.", "allies")
    found = [each for each in against if each]
    if len(found) < len(against):
        return None
    return IllegalMove(" ".join(dict.fromkeys(each.reason for each in found)), found[0].rule)


def _attempt(position: Position, named: str) -> IllegalMove | None:
    missions, is_planet = position.catalog.missions, named in position.catalog.planets
    if named and not is_planet:
        meant = [
            name for name in position.open_missions() if missions[name].name == missions[named].name
        ] or [named]
    elif is_planet:
        meant = [name for name in position.open_missions() if missions[name].planet == named]
    else:
        meant = missions_here(position)
    if meant:
        return refusals.against_action(position, "attempt", meant[0])
    places = listed(
        f"{missions[name].name} is on {position.planet_name(missions[name].planet)}"
        for name in position.open_missions()
    )
    reason = f"There is no mission on {position.planet_name(named or position.active.planet)}."
    return IllegalMove(f"{reason} {places}." if places else reason, "attempt")
