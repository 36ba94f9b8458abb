"""The rules, one subject a module. Importing them registers their tasks and questions in `STEPS`."""

from rules.clone_wars.phases import (
    allies,
    flight,
    gaining_cards,
    losing_cards,
    missions,
    moves,
    removing_enemies,
    rolls,
    setup,
    turn,
    villain,
)

__all__ = [
    "allies",
    "flight",
    "gaining_cards",
    "losing_cards",
    "missions",
    "moves",
    "removing_enemies",
    "rolls",
    "setup",
    "turn",
    "villain",
]
