"""Finding a pack's flaws: effects that can be loaded and are printed, but would never happen."""

from collections.abc import Iterator

from rules.clone_wars.pack.catalog import Catalog
from rules.clone_wars.pack.checks import FOLDER
from rules.clone_wars.pack.schema import Effects, Villain

_SHEET_PARTS = ("setup", "each_turn", "removed")


def flaws(catalog: Catalog) -> Iterator[str]:
    """Each as "file: entry: cause"."""
    power = max(villain.power_limit for villain in catalog.villains.values())
    for name, ally in catalog.allies.items():
        yield from _effects(f"{FOLDER}/squad.toml: allies.{name}.effects", ally.effects, power)
    for name, jedi in catalog.jedi.items():
        yield from _effects(f"{FOLDER}/jedi.toml: jedi.{name}.ability", jedi.ability, power)
    for name in catalog.mission_deck:
        for part in ("drawn", "completed"):
            effects = getattr(catalog.missions[name], part)
            yield from _effects(f"{FOLDER}/missions.toml: missions.{name}.{part}", effects, power)
    for name, villain in catalog.villains.items():
        yield from _villain(f"{FOLDER}/villains.toml: villains.{name}", name, villain)


def _villain(entry: str, name: str, villain: Villain) -> Iterator[str]:
    finale, power = villain.finale, villain.power_limit
    for part in _SHEET_PARTS:
        yield from _effects(f"{entry}.{part}", getattr(villain, part), power)
        yield from _effects(f"{entry}.finale.{part}", getattr(finale, part), power, in_finale=True)
    for key, card in villain.cards.items():
        yield from _effects(f"{entry}.cards.{key}.effects", card.effects, power)
    for number, (key, mission) in enumerate(finale.missions.items(), 1):
        at = f"{entry}.finale.missions.{key}"
        yield from _effects(f"{at}.drawn", mission.drawn, power, in_finale=True)
        yield from _effects(f"{at}.completed", mission.completed, power, in_finale=True)
        if number == len(finale.missions) and (mission.completed or mission.damage):
            yield f"{at}: the last mission wins the game at once, so it can have no damage or 'completed'"
    if finale.removed and not finale.missions:
        yield f"{entry}.finale.removed: it never happens, since removing '{name}' wins the game"
    elif finale.removed and name not in finale.health:
        yield f"{entry}.finale.removed: it never happens, since '{name}' has no health in the finale"


def _effects(entry: str, effects: Effects, power_limit: int, in_finale: bool = False) -> Iterator[str]:
    for index, effect in enumerate(effects):
        if effect.min_power > min(effect.max_power, power_limit):
            yield f"{entry}.{index}: it never happens, since its min_power is over max_power or power_limit"
        if effect.do == "power" and not power_limit:
            yield f"{entry}.{index}: 'power' can stand only where the villain has a power_limit"
        if effect.when == "before-finale" and in_finale:
            yield f"{entry}.{index}: 'before-finale' cannot stand in the finale"
