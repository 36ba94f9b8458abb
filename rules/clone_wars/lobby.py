"""The options that a lobby offers, and which of them go together."""

from rules.core.errors import SetupError
from rules.core.setup import CommandOption, LobbyOption, Setup, Value

MISSIONS = {"padawan": 3, "knight": 4, "master": 5, "grandmaster": 6}

COMMAND_OPTIONS = (
    CommandOption("difficulty", "For The Clone Wars"),
    CommandOption("villain", "The Clone Wars' villain"),
)
OPTIONS = (
    LobbyOption(
        "villain",
        "Villain",
        "The rules are the printed ones; the map and most cards are stand-ins.",
        (
            Value("ventress", "Asajj Ventress", "Heads for your missions. Best for a first game"),
            Value("grievous", "General Grievous", "Adds invasions, and turns every droid against you"),
            Value("maul", "Maul", "Gathers power until you remove him"),
            Value("dooku", "Count Dooku", "Three villains hunt the Jedi"),
        ),
        "ventress",
    ),
    LobbyOption(
        "difficulty",
        "Difficulty",
        "How many missions come before the finale.",
        (
            Value("padawan", "Padawan", "3 missions"),
            Value("knight", "Jedi Knight", "4 missions"),
            Value("master", "Jedi Master", "5 missions"),
            Value("grandmaster", "Jedi Grandmaster", "6 missions or more"),
        ),
        "padawan",
    ),
    LobbyOption(
        "missions",
        "Missions",
        "A Jedi Grandmaster game may have more than 6.",
        (Value("standard", "By difficulty"), *(Value(str(n), f"{n} missions") for n in range(6, 13))),
        "standard",
    ),
    LobbyOption(
        "jedi",
        "Jedi",
        "How each player gets a Jedi.",
        (Value("pick", "Picked", "Everyone chooses at once"), Value("dealt", "Dealt", "At random")),
        "pick",
    ),
)


def check(setup: Setup) -> None:
    if setup.options["missions"] != "standard" and setup.options["difficulty"] != "grandmaster":
        raise SetupError("The number of missions can be chosen only with difficulty 'grandmaster'.")


def mission_count(setup: Setup) -> int:
    """How many missions come before the finale."""
    chosen = setup.options["missions"]
    return MISSIONS[setup.options["difficulty"]] if chosen == "standard" else int(chosen)
