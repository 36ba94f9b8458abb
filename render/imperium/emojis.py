"""`EMOJIS`: the icons in the text of Dune: Imperium and Uprising."""

from render.emojis import AMOUNT, Emoji
from render.imperium.icons import emblems, immortality, ix, pieces
from render.kit import Icon, icons

_SPICE_TRADE = r"Trade(?!: (?:give|ask|offer|you owe|you and a teammate)\b)"
"""Not the trade between teammates in a game of six."""


def _agent_icon(word: str) -> str:
    """In a card's short list of them, as in "Fremen/City/Trade: …" and "City: …"."""
    return rf"(?<=/){word}|{word}(?=/)|(?:^|(?<=· )|(?<=card\. )|(?<=Graft\. )|(?<=brings )){word}(?=[:.] )"


def _faction(name: str, icon: Icon, title: str, short: str = "") -> Emoji:
    return Emoji(
        name,
        icon,
        f"The {title}: its influence, and the Agent icon of its spaces",
        instead_of=_agent_icon(short or title),
        beside=f"{title} (?:influence|Alliance)",
        labels=title,
    )


def _battle_icon(name: str, icon: Icon, words: str) -> Emoji:
    return Emoji(
        name, icon, f"The {words} battle icon", beside=f"(?<=icon: ){words}|{words}(?= (?:battle )?icon)"
    )


EMOJIS = (
    Emoji("spice", icons.spice, "Spice", instead_of=rf"{AMOUNT}spice|(?<=\d bonus )spice"),
    Emoji("water", icons.water, "Water", instead_of=f"{AMOUNT}water"),
    Emoji("solari", icons.solari, "Solari", instead_of=f"{AMOUNT}Solari"),
    Emoji("troop", icons.troop, "Troops", instead_of=f"{AMOUNT}troops?"),
    Emoji("persuasion", icons.persuasion, "Persuasion, to buy cards", instead_of=f"{AMOUNT}persuasion"),
    Emoji("sword", icons.sword, "Swords: 1 strength each in the Conflict", instead_of=f"{AMOUNT}swords?"),
    Emoji("vp", icons.victory_point, "Victory Points", instead_of=f"{AMOUNT}VP"),
    Emoji("draw", icons.draw_card, "Draw cards from your deck", beside=r"(?<=[Dd]raw \d )cards?"),
    Emoji("intrigue", pieces.intrigue, "Intrigue cards", beside=f"{AMOUNT}Intrigue"),
    Emoji("trash", pieces.trash, "Trash a card", beside="[Tt]rash (?:a card|this)"),
    Emoji("spy", pieces.spy, "Spies", beside=f"(?:{AMOUNT}|(?<=lace a )|(?<=ecall a ))sp(?:y|ies)"),
    Emoji("sandworm", pieces.worm, "Sandworms", beside=f"{AMOUNT}sandworms?"),
    Emoji(
        "hooks",
        pieces.hooks,
        "Maker Hooks, to summon sandworms",
        beside="Maker Hooks",
        labels="Gain Maker Hooks.*",
    ),
    Emoji("contract", pieces.contract, "CHOAM contracts", beside=f"(?:{AMOUNT}|(?<=ake a ))contracts?"),
    Emoji("sardaukar", pieces.sardaukar, "Sardaukar Commanders", beside=f"{AMOUNT}Sardaukar Commanders?"),
    Emoji("tech", pieces.tech, "Tech tiles", beside="Tech tiles?"),
    Emoji("dreadnought", ix.dreadnought, "Dreadnoughts: 3 strength each", beside=f"{AMOUNT}dreadnoughts?"),
    Emoji(
        "freighter",
        ix.freighter,
        "Your Freighter on the Shipping track",
        beside="(?<=your )Freighter",
        labels=r"(?:Advance to|Recall from) space \d.*",
    ),
    Emoji(
        "negotiator",
        ix.negotiator,
        "Negotiators: 1 spice off a Tech tile each",
        beside=f"{AMOUNT}Negotiators?",
    ),
    Emoji("specimen", immortality.specimen, "Specimens, to buy Tleilaxu cards", beside=f"{AMOUNT}specimens?"),
    Emoji(
        "research",
        immortality.research,
        "Research: a step along the research track",
        beside="research(?! track)",
        labels=r"(?:Up|Down) to \d[A-Z].*",
    ),
    Emoji("tleilaxu", immortality.tleilaxu, "Steps on the Tleilaxu track", beside=f"{AMOUNT}Tleilaxu steps?"),
    Emoji(
        "first_marker", immortality.first_marker, "The first genetic marker", beside="first genetic marker"
    ),
    Emoji(
        "second_marker",
        immortality.second_marker,
        "The second genetic marker",
        beside="second genetic marker",
    ),
    Emoji("graft", immortality.graft, "Graft: two cards send one Agent", beside="Graft(?=[.,:])"),
    Emoji(
        "atomics", immortality.atomics, "Family Atomics: a new Imperium Row, once", beside="Family Atomics"
    ),
    _faction("emperor", emblems.emperor, "Emperor"),
    _faction("guild", emblems.guild, "Spacing Guild", "Guild"),
    _faction("bene_gesserit", emblems.bene_gesserit, "Bene Gesserit", "BG"),
    _faction("fremen", emblems.fremen, "Fremen"),
    Emoji(
        "great_houses",
        emblems.great_houses,
        "The Great Houses, with six players",
        beside="Great Houses (?:influence|Alliance)",
        labels="Great Houses",
    ),
    Emoji(
        "fringe_worlds",
        emblems.fringe_worlds,
        "The Fringe Worlds, with six players",
        beside="Fringe Worlds (?:influence|Alliance)",
        labels="Fringe Worlds",
    ),
    Emoji("any_faction", emblems.any_faction, "Influence with any Faction", beside="influence with any"),
    Emoji("landsraad", emblems.landsraad, "The Landsraad Agent icon", instead_of=_agent_icon("Landsraad")),
    Emoji("city", emblems.city, "The City Agent icon", instead_of=_agent_icon("City")),
    Emoji(
        "spice_trade", emblems.spice_trade, "The Spice Trade Agent icon", instead_of=_agent_icon(_SPICE_TRADE)
    ),
    Emoji("spy_icon", emblems.spy_icon, "The Spy Agent icon", instead_of=_agent_icon("Spy")),
    _battle_icon("crysknife", pieces.crysknife, "Crysknife"),
    _battle_icon("desert_mouse", pieces.desert_mouse, "Desert Mouse"),
    _battle_icon("ornithopter", pieces.ornithopter, "Ornithopter"),
    _battle_icon("wild", pieces.wild, "wild"),
)
