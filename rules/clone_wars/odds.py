"""Exact odds of an attack or an attempt, with the cards on hand."""

from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from rules.clone_wars.pack.schema import Effect, Mission
from rules.clone_wars.position import Position, Removal
from rules.clone_wars.state import Jedi, Use
from rules.core.text import counted, listed

ATTACK_KINDS = ("assault", "stealth")


class Support(NamedTuple):
    """The most that can be added to a roll: by the Jedi alone, with teammates, and with Allies too."""

    own: int
    team: int
    allies: int
    lent: int
    """How many of the team's cards are not the Jedi's own."""


def attack_pool(position: Position, kind: str, wild: bool) -> list[Use]:
    """The cards that can join an attack of this kind, the attacker's first."""
    active = position.state.active
    pool = position.usable_cards(active, [kind])
    if wild and kind == "assault":
        pool += [Use(active, "stealth")] * position.active.ready.count("stealth")
    return sorted(pool, key=lambda use: use.jedi != active)


def mission_pool(position: Position, mission: Mission) -> list[Use]:
    """The cards that count, in the order to spend them: Armor last, as it is wanted for the damage."""
    kinds = sorted(mission.types, key=("assault", "stealth", "transport", "armor").index)
    return position.usable_cards(position.state.active, kinds)


def _effects(position: Position, holder: int, cards: list[str], here: str) -> list[Effect]:
    """Those of the Allies among these cards that could be played during a roll there."""
    state = position.state
    if Use(holder, "ally") in state.refused:
        return []
    present = here in state.markers and (holder == state.active or state.jedi[holder].planet == here)
    held = (position.catalog.allies[card] for card in cards if card in position.catalog.allies)
    return [effect for ally in held if present or ally.timing != "mission-roll" for effect in ally.effects]


def _ready_effects(position: Position, here: str) -> list[Effect]:
    team = enumerate(position.state.jedi)
    return [effect for index, jedi in team for effect in _effects(position, index, jedi.ready, here)]


def _added(effects: list[Effect], attack: bool) -> int:
    return sum(effect.n for effect in effects if effect.do == "successes" or (attack and effect.do == "hits"))


def ally_bonus(position: Position, attack: bool, planet: str = "") -> int:
    """What the ready Allies themselves could add to the active Jedi's roll, here or on another planet."""
    return _added(_ready_effects(position, planet or position.active.planet), attack)


def _readied_bonus(position: Position, kinds: Collection[str], attack: bool, wild: bool = False) -> int:
    """What an Ally that readies one hand could add: spent cards count again, and so do exhausted Allies."""
    state, here = position.state, position.active.planet
    if not any(effect.do == "ready" and effect.who == "any" for effect in _ready_effects(position, here)):
        return 0

    def gain(index: int, jedi: Jedi) -> int:
        counting = {*kinds, "stealth"} if wild and index == state.active else kinds
        cards = sum(card in counting and Use(index, card) not in state.refused for card in jedi.hand)
        allies = _added(_effects(position, index, jedi.exhausted, here), attack)
        return cards + allies if jedi.planet == here else allies

    willing = [(i, jedi) for i, jedi in enumerate(state.jedi) if Use(i, "help") not in state.refused]
    return max((gain(index, jedi) for index, jedi in willing), default=0)


def _support(position: Position, pool: list[Use], bonus: int) -> Support:
    own = sum(use.jedi == position.state.active for use in pool)
    return Support(own, len(pool), len(pool) + bonus, len(pool) - own)


def attack_support(position: Position, wild: bool = False) -> Support:
    """Assault and Stealth never mix, so each level of help takes whichever serves it better."""
    bonus = ally_bonus(position, attack=True)
    ways = [
        _support(
            position,
            attack_pool(position, kind, wild),
            bonus + _readied_bonus(position, [kind], attack=True, wild=wild),
        )
        for kind in ATTACK_KINDS
    ]
    together = max(ways, key=lambda way: (way.team, way.own))
    return together._replace(own=max(way.own for way in ways), allies=max(way.allies for way in ways))


def mission_support(position: Position, mission: Mission) -> Support:
    bonus = ally_bonus(position, attack=False) + _readied_bonus(position, mission.types, attack=False)
    return _support(position, mission_pool(position, mission), bonus)


def faces_reaching(position: Position, shortfall: int) -> int:
    return sum(rolled >= shortfall for rolled, _ in position.catalog.board.die.faces)


def is_hopeless(position: Position, mission: Mission) -> bool:
    return not faces_reaching(position, position.need(mission) - mission_support(position, mission).allies)


def chance_text(position: Position, shortfall: int, brief: bool) -> str:
    good, faces = faces_reaching(position, shortfall), len(position.catalog.board.die.faces)
    if good == faces:
        return "certain"
    return f"{good}/{faces}" if brief else f"{good}/{faces} ({good / faces:.0%})"


def chances_text(position: Position, need: int, support: Support, brief: bool = False) -> str:
    """The chance at each level of help that improves it. `brief` gives bare fractions, to fit a menu."""
    levels = [
        (0, "on the die"),
        (support.own, f"with your {counted(support.own, 'card')}"),
        (support.team, "with teammates'" if brief else f"with {support.lent} of teammates'"),
        (support.allies, "with Allies"),
    ]
    phrases, best = [], 0
    for added, how in levels:
        if (good := faces_reaching(position, need - added)) > best:
            phrases.append(f"{chance_text(position, need - added, brief)} {how}")
            best = good
    return ", ".join(phrases) or f"no chance with {counted(support.team, 'card')} on hand"


def attempt_text(position: Position, mission: Mission, brief: bool = False) -> str:
    need = position.need(mission)
    return f"Needs {need}: {chances_text(position, need, mission_support(position, mission), brief)}"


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


def attack_lines(position: Position, wild: bool = False, brief: bool = False) -> list[str]:
    """A line for each goal. `brief` leaves out the goals beyond reach, unless all of them are."""
    support, goals = attack_support(position, wild), attack_goals(position)
    if brief:
        goals = [goal for goal in goals if faces_reaching(position, goal[1] - support.allies)] or goals
    chances = partial(chances_text, position, support=support, brief=brief)
    return [f"{goal} ({counted(hits, 'hit')}): {chances(hits)}" for goal, hits in goals] or [
        "Nothing here can be removed"
    ]


def die_damage_text(position: Position) -> str:
    faces = position.catalog.board.die.faces
    damages = [damage for _, damage in faces]
    parts = [
        f"{amount} damage on {damages.count(amount)}/{len(faces)}" for amount in sorted(set(damages) - {0})
    ]
    return f"The die deals {listed(parts) or 'no damage'}"
