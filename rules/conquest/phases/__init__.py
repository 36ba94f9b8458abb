"""The rules, one subject a module. Importing them registers their tasks and questions in `STEPS`."""

from rules.conquest.phases import (
    battle_aftermath,
    battle_plans,
    battle_reveal,
    battle_start,
    gaining_cards,
    market_cards,
    movement,
    revival,
    rounds,
    setup,
    spice_blow,
    storm,
)

__all__ = [
    "battle_aftermath",
    "battle_plans",
    "battle_reveal",
    "battle_start",
    "gaining_cards",
    "market_cards",
    "movement",
    "revival",
    "rounds",
    "setup",
    "spice_blow",
    "storm",
]
