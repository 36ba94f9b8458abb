"""Exact odds of an attack or an attempt, with the cards on hand."""

from functools import partial
from typing import NamedTuple

from rules.clone_wars.pack import Mission
from rules.clone_wars.position import Position, Removal
from rules.clone_wars.state import Use
from rules.clone_wars.words import counted, listed

ATTACK_KINDS = ("assault", "stealth")


class Support(NamedTuple):
    """The most that can be added to a roll: by the Jedi alone, with teammates, and with Allies too."""

    own: int
    team: int
    allies: int


def attack_pool(position: Position, kind: str, wild: bool) -> list[Use]:
    """The cards that can join an attack of this kind, the attacker's first."""
    active = position.state.active
    pool = position.at_hand(active, [kind])
    if wild and kind == "assault":
        pool += [Use(active, "stealth")] * position.active.ready.count("stealth")
    return sorted(pool, key=lambda use: use.jedi != active)


def mission_pool(position: Position, mission: Mission) -> list[Use]:
    """The cards that count, in the order to spend them: Armor last, as it is wanted for the damage."""
    kinds = sorted(mission.types, key=("assault", "stealth", "transport", "armor").index)
    return position.at_hand(position.state.active, kinds)


def ally_bonus(position: Position, attack: bool, planet: str = "") -> int:
    """What the ready Allies could add to the active Jedi's roll, here or on another planet."""
    state, here, bonus = position.state, planet or position.active.planet, 0
    for index, holder in enumerate(state.jedi):
        for card in holder.ready:
            ally = position.cards.allies.get(card)
            if ally is None or Use(index, "ally") in state.refused:
                continue
            present = index == state.active or holder.planet == here
            if ally.timing != "mission-roll" or (present and here in state.markers):
                verbs = ("successes", "hits") if attack else ("successes",)
                bonus += sum(effect.n for effect in ally.effects if effect.do in verbs)
    return bonus


def attack_support(position: Position, wild: bool = False) -> Support:
    pools = [attack_pool(position, kind, wild) for kind in ATTACK_KINDS]
    own = max(sum(use.jedi == position.state.active for use in pool) for pool in pools)
    team = max(map(len, pools))
    return Support(own, team, team + ally_bonus(position, attack=True))


def mission_support(position: Position, mission: Mission) -> Support:
    pool = mission_pool(position, mission)
    own = sum(use.jedi == position.state.active for use in pool)
    return Support(own, len(pool), len(pool) + ally_bonus(position, attack=False))


def faces_reaching(position: Position, shortfall: int) -> int:
    return sum(rolled >= shortfall for rolled, _ in position.cards.board.die.faces)


def tell_chance(position: Position, shortfall: int, brief: bool) -> str:
    good, faces = faces_reaching(position, shortfall), len(position.cards.board.die.faces)
    if good == faces:
        return "certain"
    return f"{good}/{faces}" if brief else f"{good}/{faces} ({good / faces:.0%})"


def tell_ladder(position: Position, need: int, support: Support, brief: bool = False) -> str:
    """The chance at each level of help that improves it. `brief` gives bare fractions, to fit a menu."""
    rungs = [
        (0, "on the die"),
        (support.own, f"with your {counted(support.own, 'card')}"),
        (support.team, "with teammates'" if brief else f"with {support.team - support.own} of teammates'"),
        (support.allies, "with Allies"),
    ]
    told, best = [], 0
    for added, how in rungs:
        if (good := faces_reaching(position, need - added)) > best:
            told.append(f"{tell_chance(position, need - added, brief)} {how}")
            best = good
    return ", ".join(told) or f"no chance with {counted(support.team, 'card')} on hand"


def tell_attempt(position: Position, mission: Mission, brief: bool = False) -> str:
    need = position.need(mission)
    return f"Needs {need}: {tell_ladder(position, need, mission_support(position, mission), brief)}"


def attack_goals(position: Position) -> list[tuple[str, int]]:
    """What an attack here could achieve, with the hits that each takes; the most comes first."""
    planet = position.active.planet
    most = position.most_removable(planet)
    if not most.size:
        return []
    whole = most == position.everything_on(planet)
    goals = {position.hits_for(most): "Clear all" if whole else "Clear the rest"}
    if most.figures:
        hits = position.hits_for(most._replace(droids=0))
        goals.setdefault(hits, f"Remove {listed(map(position.figure_name, most.figures))}")
    if most.blockades:
        goals.setdefault(position.hits_for(Removal(most.blockades)), "Break the blockade")
    return [(goal, hits) for hits, goal in goals.items()]


def tell_attack(position: Position, wild: bool = False, brief: bool = False) -> list[str]:
    ladder = partial(tell_ladder, position, support=attack_support(position, wild), brief=brief)
    return [f"{goal} ({counted(hits, 'hit')}): {ladder(hits)}" for goal, hits in attack_goals(position)] or [
        "Nothing here can be removed"
    ]


def tell_die_damage(position: Position) -> str:
    faces = position.cards.board.die.faces
    harm = [damage for _, damage in faces]
    parts = [f"{amount} damage on {harm.count(amount)}/{len(faces)}" for amount in sorted(set(harm) - {0})]
    return f"The die deals {listed(parts) or 'no damage'}"
