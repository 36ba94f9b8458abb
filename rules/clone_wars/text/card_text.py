"""Each component's text, generated from its effects."""

from itertools import groupby

from rules.clone_wars.pack.catalog import MARKERS, MISSION_CARDS, Catalog
from rules.clone_wars.pack.checks import FOLDER
from rules.clone_wars.pack.schema import KINDS, Ally, Effect, Effects, JediCard, Marked, Mission, Side
from rules.clone_wars.text.phrases import face_text, sentence, successes, up_to_links
from rules.core.text import counted, listed
from rules.core.views import Component

BASIC_TEXT = {
    "assault": "Exhaust: +1 hit to an attack on your planet. Never with Stealth.",
    "stealth": "Exhaust: +1 hit to an attack on your planet. Never with Assault.",
    "armor": "Exhaust: A Jedi on your planet takes 1 less damage.",
    "transport": "Exhaust: A Fly from your planet goes 2 links. One per Fly.",
}
TIMING_TEXT = {
    "any": "At any time",
    "action-step": "In any Jedi's action step",
    "mission-roll": "During an attack or attempt on your mission planet",
}
_SPOTS = {
    "here": "this planet",
    "top": "the top planet",
    "orange": "the orange marker's planet",
    "white": "the white marker's planet",
    "villain": "the villain's planet",
}
_VICTIMS = {
    "near": "each Jedi on or next to a villain's planet",
    "villain": "each Jedi on a villain's planet",
    "enemy": "each Jedi on a planet with an enemy",
    "each-enemy": "each Jedi",
}
_WHEN = {
    "on": "if {} is on the board",
    "off": "if {} is off the board",
    "on-mission": "if {} is on a mission planet",
    "with-jedi": "if a Jedi is on a villain's planet",
    "before-finale": "before the finale",
}


def _effect_text(catalog: Catalog, effect: Effect, villain: str) -> str:
    n, anyone = effect.n, effect.who == "any"
    spot = catalog.planets[effect.where].name if effect.where in catalog.planets else _SPOTS.get(effect.where)
    figure = catalog.villains[effect.who].short if effect.who in catalog.villains else villain
    figure = "each villain" if effect.who == "all" else figure
    victims = _VICTIMS.get(effect.where)
    per = " per enemy on their planet" if effect.where == "each-enemy" else ""
    escape = f", then may move {counted(effect.escape, 'link')}" if effect.escape else ""
    links = up_to_links(n)
    return {
        "threat": f"{'raise' if n > 0 else 'lower'} threat by {abs(n)}",
        "power": f"{'gain' if n > 0 else 'lose'} {abs(n)} power",
        "siege": "advance the invasion marker, or raise threat by 1 if it is at the end. "
        "Bring the bottom invasion card's planet up to 3 droids. "
        "Shuffle that card and the invasion discards onto the deck",
        "invade": f"resolve {counted(n, 'extra invasion card')}",
        "droid": f"add {counted(n, 'droid')} to {spot}",
        "fill": f"bring {spot} up to {counted(n, 'droid')}",
        "blockade": f"add {counted(n, 'blockade')} to {spot}",
        "place": f"place {figure} on {spot}",
        "enter": f"{figure} enters on the top planet" + ("" if effect.when == "off" else " if off the board"),
        "withdraw": f"take {figure} off the board",
        "hunt": f"move {figure} {n} toward the closest {'Jedi' if effect.where == 'jedi' else 'mission'}",
        "damage": f"{victims} suffers {n} damage{per}{escape}",
        "exhaust": f"{victims} exhausts {counted(n, 'card')}{per}",
        "draw": f"{'one Jedi draws' if anyone else 'draw'} {counted(n, 'card')}",
        "discard": f"discard {counted(n, 'card')}",
        "ready": "ready all of one Jedi's cards" if anyone else "every Jedi here readies all their cards",
        "gain": f"take {catalog.card_name(effect.card)}, unless a Jedi holds that card",
        "recover": "take a non-Ally card from the discard pile",
        "give": "you may give a card to a Jedi on your planet",
        "move": f"move any one Jedi {links}" if anyone else f"move {links}",
        "carry": "place one Jedi on any planet (after the action, if one is under way)",
        "remove": f"remove up to {counted(n, 'droid')} from any one planet",
        "sweep": f"remove up to {counted(n, 'droid')} from this and linked planets",
        "pull": f"pull up to {counted(n, 'droid')} to your planet from linked ones",
        "hits": f"deal {counted(n, 'hit')} on any planet; they add to an attack there",
        "strike": f"exhaust up to {counted(n, 'card')} for 1 hit each on linked planets",
        "attack": "attack, and your Stealth may count as Assault",
        "successes": f"add {successes(n)}",
        "actions": f"the active Jedi gets {counted(n, 'more action')}",
    }[effect.do]


def _power(effect: Effect) -> str:
    if effect.min_power and effect.max_power < 99:
        return f"at power {effect.min_power} to {effect.max_power}"
    if effect.min_power:
        return f"at power {effect.min_power}+"
    return f"below power {effect.max_power + 1}" if effect.max_power < 99 else ""


def effects_text(catalog: Catalog, effects: Effects, villain: str = "the villain", gap: str = " ") -> str:
    sentences = []
    for when, group in groupby(effects, key=lambda effect: effect.when):
        phrases = []
        for power, alike in groupby(group, key=_power):
            done = (", then " if power else "; ").join(
                _effect_text(catalog, effect, villain) for effect in alike
            )
            phrases.append(f"{power}, {done}" if power else done)
        condition = f"{_WHEN[when].format(villain)}: " if when else ""
        sentences.append(sentence(condition + "; ".join(phrases)))
    return gap.join(sentences)


def basic_text(kind: str) -> str:
    return f"{BASIC_TEXT[kind]} Or +1 success to a mission there that shows {kind.title()}."


def jedi_text(catalog: Catalog, jedi: JediCard) -> str:
    return f"Free, once a turn: {effects_text(catalog, jedi.ability)}"


def ally_text(catalog: Catalog, ally: Ally) -> str:
    return f"{TIMING_TEXT[ally.timing]}, discard: {effects_text(catalog, ally.effects)}"


def mission_reminder(catalog: Catalog, mission: Mission, lone: bool) -> str:
    """The words beside a mission's present need, which already has every rise in it."""
    lines = [f"Includes {mission.per_droid} for each droid here."] if mission.per_droid else []
    lines += [f"Includes {mission.per_threat} for each point of threat."] if mission.per_threat else []
    lines += [f"Includes {mission.alone} until 2 Jedi are here."] if mission.alone and lone else []
    lines += [f"{mission.alone} more if a Jedi is left alone."] if mission.alone and not lone else []
    lines += [f"Reward: {effects_text(catalog, mission.completed)}"] if mission.completed else []
    return " ".join(lines)


def mission_effects(catalog: Catalog, mission: Mission) -> list[str]:
    lines = [f"When drawn: {effects_text(catalog, mission.drawn)}"] if mission.drawn else []
    lines += [f"Needs {mission.per_droid} more for each droid here."] if mission.per_droid else []
    lines += [f"Needs {mission.per_threat} more for each point of threat."] if mission.per_threat else []
    lines += [f"Needs {mission.alone} more unless 2 or more Jedi are here."] if mission.alone else []
    lines += [f"When completed: {effects_text(catalog, mission.completed)}"] if mission.completed else []
    return lines


def mission_text(catalog: Catalog, mission: Mission) -> str:
    kinds = listed(kind.title() for kind in mission.types)
    damage_note = f" {mission.damage} damage on success." if mission.damage else ""
    head = f"On {catalog.planets[mission.planet].name}. Needs {mission.need}, with {kinds}.{damage_note}"
    return " ".join([head, *mission_effects(catalog, mission)])


def side_lines(catalog: Catalog, villain_id: str, finale: bool, setup: bool = True) -> list[str]:
    """One face of a villain's sheet."""
    villain = catalog.villains[villain_id]
    side: Side = villain.finale if finale else villain
    health = listed(f"{catalog.villains[figure].short} {value}" for figure, value in side.health.items())
    lines = [f"Health: {health}." if health else f"No health: {villain.short} cannot be removed."]
    parts = (
        ("Set-up", side.setup if setup else ()),
        ("Each turn", side.each_turn),
        ("When removed", side.removed),
    )
    lines += [f"{title}: {effects_text(catalog, part, villain.short)}" for title, part in parts if part]
    if finale:
        if guard := villain.finale.guard:
            lines.append(f"{villain.short} cannot be hit until {catalog.villains[guard].short} is removed.")
        missions = ", then ".join(mission.name for mission in villain.finale.missions.values())
        lines.append(f"To win: complete {missions}." if missions else f"To win: remove {villain.short}.")
    return lines


def villain_text(catalog: Catalog, villain_id: str) -> str:
    planet = catalog.planets[catalog.villains[villain_id].finale.planet].name
    front, back = (" ".join(side_lines(catalog, villain_id, finale)) for finale in (False, True))
    return f"{front}\nFinale, on {planet}. {back}"


def _facts(catalog: Catalog, kind: str, name: str) -> str:
    """What a look-up adds to a component's text."""
    if kind in ("mission", "finale"):
        mission = catalog.missions[name]
        useless = listed((each.title() for each in KINDS if each not in mission.types), "or")
        facts = [f"No {useless} adds to it." if useless else ""]
        facts.append("" if mission.damage else "Only the die deals damage.")
    elif kind == "planet":
        missions = (catalog.missions[key] for key in catalog.mission_deck)
        here = listed(mission.name for mission in missions if mission.planet == name)
        facts = ["" if name in catalog.board.starts else "Not a starting planet."]
        facts.append(f"Missions that can come here: {here}." if here else "No mission of the deck is here.")
    else:
        facts = []
    return " ".join(filter(None, facts))


def components(catalog: Catalog, villain_id: str) -> list[Component]:
    """A planet stands for its invasion card too."""
    villain = catalog.villains[villain_id]
    found: list[Component] = []

    def add(name: str, kind: str, title: str, entry: Marked, text: str, copies: int = 1) -> None:
        note = f"\nAs printed: {entry.printed}." if entry.printed else ""
        facts = "\n".join(filter(None, [text, _facts(catalog, kind, name)]))
        found.append(
            Component(name, kind, title, copies, None, entry.mark, text + note, FOLDER, facts + note)
        )

    for name, jedi in catalog.jedi.items():
        add(name, "jedi", jedi.name, jedi, jedi_text(catalog, jedi))
    for kind, basic in catalog.basic.items():
        add(kind, "squad", kind.title(), basic, basic_text(kind), basic.copies)
    for name, ally in catalog.allies.items():
        add(name, "ally", ally.name, ally, ally_text(catalog, ally), ally.copies)
    for kind_name, names in (("mission", catalog.mission_deck), ("finale", villain.finale.missions)):
        for name in names:
            mission = catalog.missions[name]
            add(name, kind_name, mission.name, mission, mission_text(catalog, mission))
    add(villain_id, "villain", villain.name, villain, villain_text(catalog, villain_id))
    for name, card in villain.cards.items():
        add(
            name,
            "villain-card",
            card.name,
            card,
            effects_text(catalog, card.effects, villain.short),
            card.copies,
        )
    for name, planet in catalog.planets.items():
        text = f"Linked to {listed(catalog.planets[link].name for link in planet.links)}."
        if name in catalog.board.starts:
            text += " A starting planet."
        add(name, "planet", planet.name, planet, text)
    for name, marker in zip(MISSION_CARDS, MARKERS, strict=True):
        text = f"Stands for the planet that has the {marker} mission marker. Starts in the discard pile."
        add(name, "invasion", catalog.invasion_name(name), Marked(mark="confirmed"), text)
    die = catalog.board.die
    faces = (
        f"{len(list(alike))} with {face_text(rolled, damage)}"
        for (rolled, damage), alike in groupby(sorted(die.faces))
    )
    add("die", "die", "The Die", die, f"Faces: {'; '.join(faces)}.")
    return found
