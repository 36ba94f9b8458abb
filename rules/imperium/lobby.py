"""The options that each edition offers, and which of them go together."""

from rules.core.errors import SetupError
from rules.core.setup import ON_OFF, LobbyOption, Setup, Value


def _switch(name: str, label: str, detail: str) -> LobbyOption:
    return LobbyOption(name, label, detail, ON_OFF, "off")


LEADERS = LobbyOption(
    "leaders",
    "Leaders",
    "How each player gets a Leader",
    (
        Value("dealt", "Dealt", "At random, so play starts at once"),
        Value("picked", "Picked", "In reverse turn order"),
    ),
    "dealt",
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
CHOAM = _switch("choam", "CHOAM module", "Contracts, their cards, and Shaddam")
CHOAM_ALWAYS = LobbyOption("choam", CHOAM.label, "Always on with six players", ON_OFF, "on")
MIXING = (
    _switch("promos", "Promotional cards", "Cards that are not in the box"),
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


def rival_option(name: str, label: str, rivals: dict[str, str], default: str) -> LobbyOption:
    values = (Value(RANDOM, "At random"), *(Value(key, *text.split("|")) for key, text in rivals.items()))
    return LobbyOption(name, label, "An automated opponent", values, default)


def check(setup: Setup) -> None:
    if setup.on("tech") and not setup.on("bloodlines"):
        raise SetupError("The Tech module is part of Bloodlines: turn Bloodlines on, or Tech off.")
    if setup.players == 6 and not setup.on("choam"):
        raise SetupError("The six-player game always uses the CHOAM module.")
