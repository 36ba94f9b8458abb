"""The few lines that a panel shows beside a question. They hold only what the asked seat may know."""

from collections.abc import Callable, Iterable

from rules.core.text import capitalised, counted, listed
from rules.imperium.base import combat, spies, units
from rules.imperium.pack.schema import BATTLE_ICON_NAMES
from rules.imperium.play import Play
from rules.imperium.state import Player
from rules.imperium.steps import Fact
from rules.imperium.text.card_text import PLACES, effects_text


def _resources(g: Play, p: Player, prompt: str = "") -> list[str]:
    line, host = f"You have {p.solari} Solari, {p.spice} spice, {p.water} water", g.host(p)
    others = [item for each in g.catalog.hooks.status if each.resources for item in each.resources(g, host)]
    others = [item for item in others if f" {item} " not in prompt]
    if not others:
        return [line]
    return [f"{line}{', ' if host is p else f'; {host.name} has '}{', '.join(others)}"]


def _garrison(g: Play, p: Player) -> list[str]:
    host = g.host(p)
    whose = "" if host is p else f"{host.name}: "
    fighting = f", strength {units.strength(g, host)}" if host.units else ""
    return [] if host.commander else [f"{whose}garrison {_garrison_text(host)}{fighting}"]


def _garrison_text(p: Player) -> str:
    ships = p.dreadnought_garrison
    return f"{p.garrisoned - ships} + {counted(ships, 'dreadnought')}" if ships else str(p.garrisoned)


def _conflict(g: Play, p: Player) -> list[str]:
    state = g.state
    if not state.conflict:
        return []
    conflict = g.catalog.conflicts[state.conflict]
    rewards = [effects_text(reward) for reward in conflict.rewards]
    if state.extra_rewards:
        rewards[0] += f"; +{state.extra_rewards} influence"
    if conflict.icon:
        rewards[0] += f"; {BATTLE_ICON_NAMES[conflict.icon]} icon"
    if conflict.location:
        place = g.catalog.spaces[conflict.location].name
        rewards[0] = rewards[0].replace("control of the place", f"control of {place}")
    placed = combat.reward_places(g) if state.phase == "combat" else []
    lines = []
    for place_number, reward in enumerate(rewards):
        takers = listed(_name(side, p) for side, at in placed if at == place_number)
        lines.append(f"{PLACES[place_number]}{f' (now {takers})' if takers else ''}: {reward}")
    sides = sorted(
        (side for side in g.turn_order() if not side.commander), key=lambda s: -units.strength(g, s)
    )
    lines.append("Strength (garrison): " + " · ".join(_side_text(g, side, p) for side in sides))
    if state.phase == "combat":
        holders = [s for s in g.turn_order() if s is not p and s.intrigue and combat.combatants_of(g, s)]
        held = " · ".join(f"{side.name} {len(side.intrigue)}" for side in holders if not side.automated)
        lines += [f"Intrigue cards held: {held}"] if held else []
    return lines


def _name(side: Player, p: Player) -> str:
    return "you" if side is p and not p.automated else side.name


def _side_text(g: Play, side: Player, p: Player) -> str:
    kinds = {"sandworm": side.sandworms, "dreadnought": side.dreadnoughts}
    special = listed(counted(n, noun) for noun, n in kinds.items() if n)
    strength = f"{units.strength(g, side)} with {special}" if special else units.strength(g, side)
    return f"{_name(side, p)} {strength} ({_garrison_text(side)})"


def _spies(g: Play, p: Player) -> list[str]:
    placed = ", ".join(g.catalog.posts[post].name for post in spies.posts_of(g, p))
    return [f"Your spies: {p.spies} in supply" + (f"; on {placed}" if placed else "")]


def _scores(g: Play, p: Player) -> list[str]:
    scoring = sorted((side for side in g.turn_order() if side.scores), key=lambda side: -side.vp)
    return ["Victory points: " + " · ".join(f"{_name(side, p)} {side.vp}" for side in scoring)]


def turn_order_text(g: Play) -> str:
    first, *others = (p.name for p in g.turn_order())
    return "Turn order: " + ", ".join([f"{first} (First Player)", *others])


_LINES: dict[Fact, Callable[[Play, Player], list[str]]] = {
    Fact.CONFLICT: _conflict,
    Fact.SPIES: _spies,
    Fact.SCORES: _scores,
    Fact.TURN_ORDER: lambda g, p: [turn_order_text(g)],
}


def lines(g: Play, p: Player, facts: Iterable[Fact | str], prompt: str = "") -> list[str]:
    """Each fact in words. The garrison shares the line before it, and is left out beside the Conflict.

    A module's resource is left out if the prompt gives it.
    """
    wanted = list(dict.fromkeys(filter(None, facts)))
    found: list[str] = []
    for fact in wanted:
        if isinstance(fact, str):
            found.append(fact)
        elif fact is Fact.RESOURCES:
            found += _resources(g, p, prompt)
        elif fact is not Fact.GARRISON:
            found += _LINES[fact](g, p)
        elif Fact.CONFLICT not in wanted:
            found[-1:] = [capitalised(" · ".join([*found[-1:], *_garrison(g, p)]))]
    if p.automated:
        return [line.replace("You have", f"{p.name} has").replace("Your ", "Its ") for line in found]
    return found
