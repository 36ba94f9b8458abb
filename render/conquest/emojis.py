"""`EMOJIS`: the icons in the text of Conquest and Diplomacy."""

from render.conquest import symbols
from render.emojis import AMOUNT, Emoji
from render.kit import Icon, icons


def _faction(title: str) -> Emoji:
    """An alliance, such as "Atreides & Fremen", has its first member's pieces."""
    faction = title.lower()
    return Emoji(
        f"{faction}_forces", symbols.look(faction).token, f"{title} forces", beside=rf"{title}(?: & \w+)?"
    )


def _battle_cards(kind: str, icon: Icon, cards: str) -> Emoji:
    either_case = f"[{kind[0].upper()}{kind[0]}]{kind[1:]}"
    return Emoji(kind.replace(" ", "_"), icon, f"A {kind}", beside=either_case, labels=cards)


EMOJIS = (
    Emoji("spice", icons.spice, "Spice", instead_of=f"{AMOUNT}spice(?! blow| card)"),
    Emoji("troop", icons.troop, "Forces", beside=f"{AMOUNT}forces?"),
    Emoji("stronghold", symbols.stronghold, "Strongholds", beside=f"{AMOUNT}strongholds?|Stronghold"),
    Emoji("storm", symbols.storm, "The storm", beside="(?<=The )storm(?= moves)|storm of"),
    Emoji("worm", symbols.worm, "A sandworm", beside="worm risk"),
    Emoji("traitor", symbols.mask, "Traitors", beside=f"{AMOUNT}(?:Traitor cards?|traitors?)"),
    _battle_cards("projectile weapon", symbols.knife, "Crysknife|Maula Pistol"),
    _battle_cards("poison weapon", symbols.vial, "Chaumas|Gom Jabbar"),
    _battle_cards("special weapon", symbols.beam, "Lasgun"),
    _battle_cards("projectile defence", icons.shield, "Shield"),
    _battle_cards("poison defence", symbols.snooper, "Snooper"),
    *map(_faction, ("Atreides", "Harkonnen", "Fremen", "Imperium")),
)
