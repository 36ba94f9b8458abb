"""The words, tasks and questions that belong to no module."""

from rules.imperium.base import (
    access,
    agents,
    combat,
    decks,
    influence,
    intrigue,
    market,
    resolving,
    resources,
    reward_order,
    rounds,
    setup,
    spies,
    turns,
    units,
)
from rules.imperium.draft import picking

CORE_WORDS = (
    access.WORDS,
    agents.WORDS,
    combat.WORDS,
    decks.WORDS,
    influence.WORDS,
    intrigue.WORDS,
    market.WORDS,
    picking.WORDS,
    resolving.WORDS,
    resources.WORDS,
    reward_order.WORDS,
    rounds.WORDS,
    setup.WORDS,
    spies.WORDS,
    turns.WORDS,
    units.WORDS,
)
