"""The modules that exist."""

from rules.imperium.automata import common, rivals
from rules.imperium.base.core import CORE_WORDS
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


def install() -> None:
    files = (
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
        common,
        rivals,
    )
    for words in (*CORE_WORDS, *(file.WORDS for file in files)):
        words.install()
