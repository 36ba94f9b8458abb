"""`EMOJIS`: the icons in the text of Conquest and Diplomacy."""

from render.conquest import symbols
from render.emojis import AMOUNT, Emoji
from render.kit import Icon, icons


def _faction(title: str) -> Emoji:
    faction = title.lower()
    return Emoji(f"{faction}_forces", symbols.look(faction).token, f"{title} forces", beside=title)


def _battle_cards(kind: str, icon: Icon) -> Emoji:
    either_case = f"[{kind[0].upper()}{kind[0]}]{kind[1:]}"
    return Emoji(kind.replace(" ", "_"), icon, f"A {kind}", beside=either_case)


EMOJIS = (
    Emoji("spice", icons.spice, "Spice", instead_of=f"{AMOUNT}spice(?! blow| card)"),
    Emoji("troop", icons.troop, "Forces", beside=f"{AMOUNT}forces?"),
    Emoji("stronghold", symbols.stronghold, "Strongholds", beside=f"{AMOUNT}strongholds?|Stronghold"),
    Emoji("storm", symbols.storm, "The storm", beside="(?<=The )storm(?= moves)|storm of"),
    Emoji("worm", symbols.worm, "A sandworm", beside="worm risk"),
    Emoji("traitor", symbols.mask, "Traitors", beside=f"{AMOUNT}(?:Traitor cards?|traitors?)"),
    _battle_cards("projectile weapon", symbols.knife),
    _battle_cards("poison weapon", symbols.vial),
    _battle_cards("special weapon", symbols.beam),
    _battle_cards("projectile defence", icons.shield),
    _battle_cards("poison defence", symbols.snooper),
    *map(_faction, ("Atreides", "Harkonnen", "Fremen", "Imperium")),
)
