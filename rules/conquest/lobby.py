"""The options that a lobby offers. Any combination of them can be played."""

from rules.core.setup import ON_OFF, CommandOption, LobbyOption, Value

COMMAND_OPTIONS = (CommandOption("alliance", "Conquest's two-player alliance game", on_off=True),)

FACTIONS = LobbyOption(
    "factions",
    "Factions",
    "Deal the factions, or agree on them.",
    (Value("random", "Dealt at random"), Value("pick", "Picked by the players", "In seat order")),
    "random",
)
TOGETHER = LobbyOption(
    "together",
    "Buy and revive at once",
    "Ask everyone at the same time, not in turn order. Quicker by post.",
    ON_OFF,
    "off",
)
ALLIANCE = LobbyOption(
    "alliance", "Alliance game", "Atreides with Fremen against Harkonnen with Imperium.", ON_OFF, "off"
)


def options(players: int) -> list[LobbyOption]:
    return [FACTIONS, TOGETHER, ALLIANCE] if players == 2 else [FACTIONS, TOGETHER]
