"""`EMOJIS`: the icons in the text of The Clone Wars. None is the printed one, so the words all stay."""

from render.clone_wars import symbols
from render.emojis import AMOUNT, Emoji


def _squad_cards(title: str) -> Emoji:
    kind = title.lower()
    return Emoji(kind, symbols.BADGES[kind], f"{title} cards", beside=title, labels=f"Discard {title}")


EMOJIS = (
    *map(_squad_cards, ("Assault", "Stealth", "Armor", "Transport")),
    Emoji("ally", symbols.BADGES["ally"], "Ally cards", beside="(?<!non-)All(?:y|ies)"),
    Emoji("droid", symbols.droid, "Battle droids", beside=f"{AMOUNT}droids?"),
    Emoji("blockade", symbols.blockade, "Blockades", beside=f"{AMOUNT}blockades?"),
    Emoji("hit", symbols.success, "Hits and successes", beside=f"{AMOUNT}(?:hits?|success(?:es)?)"),
    Emoji("damage", symbols.damage, "Damage", beside=f"{AMOUNT}damage"),
    Emoji("threat", symbols.threat, "The threat level", beside="[Tt]hreat(?= rises| falls| by| is| \\d)"),
)
