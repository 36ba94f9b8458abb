"""What each set adds: the one-of-a-kind words and steps of its components. Importing registers them."""

from rules.imperium.sets import (
    battle_icons,
    bloodlines,
    bloodlines_leaders,
    choam,
    original,
    sandworms,
    sardaukar,
    teams,
    tech,
    uprising,
)

__all__ = [
    "battle_icons",
    "bloodlines",
    "bloodlines_leaders",
    "choam",
    "original",
    "sandworms",
    "sardaukar",
    "teams",
    "tech",
    "uprising",
]
