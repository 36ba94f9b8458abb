"""The options that each edition offers, and which of them go together."""

from rules.core.errors import SetupError
from rules.core.packs import BUILT_IN
from rules.core.setup import ON_OFF, CommandOption, LobbyOption, Setup, Value
from rules.imperium.draft import pool
from rules.imperium.pack.catalog import catalog_for, pack_files
from rules.imperium.sets.teams import COMMANDERS

COMMAND_OPTIONS = (
    CommandOption("choam", "Uprising's CHOAM module", on_off=True),
    CommandOption("bloodlines", "The Bloodlines expansion", on_off=True),
    CommandOption("tech", "Bloodlines' Tech module", on_off=True),
    CommandOption("ix", "The Rise of Ix expansion", on_off=True),
    CommandOption("immortality", "The Immortality expansion", on_off=True),
    CommandOption("epic", "Rise of Ix's Epic Game Mode", on_off=True),
    CommandOption("go_to_11", "Immortality's Go to 11 variant", on_off=True),
    CommandOption("difficulty", "Against Rivals"),
    CommandOption("leaders", "How each player gets a Leader"),
    CommandOption("leader_pool", "How many Leaders a draft has, or each player is dealt"),
)


def _switch(name: str, label: str, detail: str) -> LobbyOption:
    return LobbyOption(name, label, detail, ON_OFF, "off")


LEADERS = LobbyOption(
    "leaders",
    "Leaders",
    "How each player gets a Leader",
    (
        Value(pool.DEALT, "Dealt", "At random, so play starts at once"),
        Value(pool.PICKED, "Picked", "Openly, in reverse turn order"),
        Value(pool.CHOOSE, "Choose from a few", "Each is dealt a few, and all pick at once"),
        Value(pool.HIDDEN_DRAFT, "Hidden draft", "In secret from a random pool, in reverse turn order"),
    ),
    pool.DEALT,
)
LEADER_POOL = LobbyOption(
    "leader_pool",
    "Leader pool",
    "In the pool, or for each player if all pick at once",
    (
        Value(
            pool.AUTO,
            "Usual",
            f"Picked: all. Hidden: {pool.USUAL_SPARE} more than there are picks. "
            f"Choose: up to {pool.USUAL_HAND} each",
        ),
        *(Value(str(size), str(size)) for size in range(pool.LEAST_HAND, 21)),
        Value(pool.ALL, "All", "Every Leader in the game"),
    ),
    pool.AUTO,
    refines=LEADERS.name,
)
DISCARDS = LobbyOption(
    "discards",
    "Opponents' discards",
    "When a card makes every opponent discard",
    (Value("in-order", "In turn order", "As the rules say"), Value("together", "All at once", "Fewer waits")),
    "in-order",
)
DIFFICULTY = LobbyOption(
    "difficulty",
    "Difficulty",
    "How hard the two Rivals are",
    (
        Value("mercenary", "Mercenary", "Novice"),
        Value("sardaukar", "Sardaukar", "Veteran"),
        Value("mentat", "Mentat", "Expert"),
        Value("kwisatz-haderach", "Kwisatz Haderach", "Expert, and you can never gain a Swordmaster"),
    ),
    "mercenary",
)
BLOODLINES = _switch("bloodlines", "Bloodlines", "Sardaukar Commanders, and more cards and Leaders")
TECH = _switch("tech", "Tech module", "The Ixian Embassy and its tiles; needs Bloodlines")
IX = (
    _switch("ix", "Rise of Ix", "Shipping, Tech tiles, dreadnoughts, and more cards and Leaders"),
    _switch("epic", "Epic Game Mode", "To 12 VP, with greater Conflicts; needs Rise of Ix"),
)
IX_CONFLICTS = _switch("ix_conflicts", "Rise of Ix's Conflict cards", "They have no battle icon")
IX_TILES = _switch("ix_tiles", "Rise of Ix's tiles alone", "Add 16 of them to the Tech module's stacks")
RIVAL_SHIPPING = _switch(
    "rival_shipping", "Rivals ship more", "Keep Rise of Ix's Foldspace card, for Deliver Supplies"
)
IMMORTALITY = (
    _switch("immortality", "Immortality", "Research, the Tleilaxu, Graft, and more cards"),
    _switch("go_to_11", "Go to 11", "Everyone needs one more VP; needs Immortality"),
)
PROMOS = _switch("promos", "Promotional cards", "Those of each box in play")
CHOAM = _switch("choam", "CHOAM module", "Contracts, their cards, and Shaddam")
CHOAM_ALWAYS = LobbyOption("choam", CHOAM.label, "Always on with six players", ON_OFF, "on")
MIXING = (
    PROMOS,
    _switch("original_cards", "The original's cards", "Shuffle in its Imperium and Intrigue cards"),
    _switch("original_leaders", "The original's Leaders", "Add its eight Leaders"),
)
SMART_POLITICS = _switch(
    "smart_politics", "Smart Politics", "Rivals skip useless influence; on from Mentat up"
)
BRUTAL_ESCALATION = _switch(
    "brutal_escalation", "Brutal Escalation", "Two sword cards at level III; on from Mentat up"
)
EXPERT_DEPLOYMENT = _switch("expert_deployment", "Expert Deployment", "Rivals save troops; on from Mentat up")
ROW_CHURN = _switch(
    "row_churn", "Row churn", "Dice remove cards from the Row after each of your Reveal turns"
)
RANDOM = "random"
RIVAL_OPTIONS = ("rival", "second_rival")


def _rival_options(values: list[Value], defaults: tuple[str, ...]) -> list[LobbyOption]:
    choices = (Value(RANDOM, "At random"), *values)
    return [
        LobbyOption(name, label, "An automated opponent", choices, default)
        for name, label, default in zip(RIVAL_OPTIONS, ("Rival", "Second Rival"), defaults, strict=False)
    ]


def original_options(players: int) -> list[LobbyOption]:
    options = [BLOODLINES, TECH, *IX, IX_TILES, *IMMORTALITY, LEADERS, LEADER_POOL, PROMOS]
    if players > 1:
        return [*options, DISCARDS] if players > 2 else options
    files = pack_files(BUILT_IN).values()
    leaders = [Value(key, card.name) for file in files for key, card in file.leaders.items() if card.rival]
    rivals = _rival_options(leaders, ("earl-memnon-thorvald", "glossu-rabban"))
    escalation = _switch(BRUTAL_ESCALATION.name, BRUTAL_ESCALATION.label, "Two sword cards at level III")
    return [DIFFICULTY, *rivals, *options, escalation, ROW_CHURN]


def uprising_options(players: int) -> list[LobbyOption]:
    choam = CHOAM_ALWAYS if players == 6 else CHOAM
    options = [
        choam,
        BLOODLINES,
        TECH,
        *IX,
        *IMMORTALITY,
        LEADERS,
        LEADER_POOL,
        *MIXING,
        IX_CONFLICTS,
        IX_TILES,
    ]
    if players > 2:
        return [*options, DISCARDS]
    rivals = [
        Value(
            key,
            card.name,
            "Streamlined: it never scores"
            if card.streamlined
            else f"Swordmaster value {card.swordmaster}; lower is harder",
        )
        for file in pack_files(BUILT_IN).values()
        for key, card in file.rivals.items()
        if (not card.streamlined if players == 1 else "solo" not in card.needs)
    ]
    variants = [SMART_POLITICS, BRUTAL_ESCALATION, EXPERT_DEPLOYMENT, RIVAL_SHIPPING]
    if players == 2:
        return [*_rival_options(rivals, ("lady-amber-metulli",)), *options, *variants]
    return [
        DIFFICULTY,
        *_rival_options(rivals, ("gurney-halleck", "staban-tuek")),
        *options,
        *variants,
        ROW_CHURN,
    ]


def check(setup: Setup) -> None:
    if setup.on("tech") and not setup.on("bloodlines"):
        raise SetupError("The Tech module is part of Bloodlines: turn Bloodlines on, or Tech off.")
    if setup.on("epic") and not setup.on("ix"):
        raise SetupError("Epic Game Mode is part of Rise of Ix: turn Rise of Ix on, or Epic off.")
    if setup.on("ix_conflicts") and not setup.on("ix"):
        raise SetupError("Rise of Ix's Conflict cards need Rise of Ix: turn it on, or them off.")
    if setup.on("ix_tiles") and setup.on("ix"):
        raise SetupError("Rise of Ix already has all its tiles: turn it off, or its tiles alone off.")
    if setup.on("ix_tiles") and not setup.on("tech"):
        raise SetupError("Rise of Ix's tiles alone need the Tech module: turn it on, or them off.")
    if setup.on("rival_shipping") and not setup.on("ix"):
        raise SetupError("Rivals can ship only with Rise of Ix: turn it on, or Rivals ship more off.")
    if setup.on("go_to_11") and not setup.on("immortality"):
        raise SetupError("Go to 11 is part of Immortality: turn Immortality on, or Go to 11 off.")
    if setup.players == 6 and not setup.on("choam"):
        raise SetupError("The six-player game always uses the CHOAM module.")
    named = [key for name in RIVAL_OPTIONS if (key := setup.options.get(name, RANDOM)) != RANDOM]
    if len(set(named)) < len(named):
        raise SetupError("The two Rivals must be different.")
    for key in named:
        catalog = catalog_for(setup)
        if key not in (catalog.rivals or catalog.leaders):
            needs = _missing_for_rival(setup, key)
            raise SetupError(f"The Rival '{key}' needs {needs}: turn it on, or choose another Rival.")
    commanders = list(COMMANDERS.values()) if setup.players == 6 else []
    pool.check(setup, _leaders_left(setup, [*commanders, *named]), setup.players - len(commanders))


def _leaders_left(setup: Setup, taken: list[str]) -> int:
    """At the least, since a Rival drawn at random may have a Leader's name."""
    catalog = catalog_for(setup)
    free = [key for key, leader in catalog.leaders.items() if leader.dealt and key not in taken]
    may_be_rivals = [
        key for key in free if (key in catalog.rivals if catalog.rivals else catalog.leaders[key].rival)
    ]
    at_random = sum(setup.options.get(name) == RANDOM for name in RIVAL_OPTIONS)
    return len(free) - min(at_random, len(may_be_rivals))


def _missing_for_rival(setup: Setup, key: str) -> str:
    if any(key in file.leaders for path, file in pack_files(BUILT_IN).items() if path.startswith("ix/")):
        return "Rise of Ix"
    return "the Tech module" if setup.on("bloodlines") else "Bloodlines"
