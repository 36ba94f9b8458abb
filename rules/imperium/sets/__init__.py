"""The one-of-a-kind words and steps that each set adds. Importing this package registers them."""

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
