"""Where a word may stand. `pack/places.py` gives each place its facts, and a `Where` asks for one of them."""

from typing import NamedTuple

Moments = frozenset[str]
"""The times at which something can happen. `open` is its owner's turn before they send an Agent or reveal."""

SET_UP = frozenset({"set-up"})
OPEN = frozenset({"open"})
AGENT = frozenset({"agent"})
REVEAL = frozenset({"reveal"})
COMBAT = frozenset({"combat"})
REWARDS = frozenset({"rewards"})
ENDGAME = frozenset({"endgame"})
WAITING = frozenset({"waiting"})
"""The start of a round, and other players' turns."""
TURN = OPEN | AGENT | REVEAL
ROUND = TURN | COMBAT | REWARDS | WAITING


class Where(NamedTuple):
    text: str
    """It completes "this can stand only ..."."""
    facts: frozenset[str]
    """The place must have at least one of these."""


def _where(text: str, *facts: str) -> Where:
    return Where(text, frozenset(facts))


def under(condition: str) -> Where:
    return _where(f"under the condition '{condition}'", f"if {condition}")


def with_module(module: str) -> Where:
    return _where(f'on a component with needs = ["{module}"]', f"module {module}")


# When it happens.
AT_SET_UP = _where("in on.set_up or on.before_play", *SET_UP)
IN_ROUND = _where("where it happens during a round", *ROUND)
IN_TURN = _where("where it can happen in its owner's turn", *TURN)
BEFORE_AGENT = _where("where it can happen before an Agent is sent, as on a Plot", *OPEN)
WITH_AGENT = _where("where it can happen in an Agent turn", *AGENT, "on.other_sends")
AFTER_AGENT = _where(
    "where an Agent has always been sent, as in a card's agent, or under the condition 'sent'",
    "always agent",
    "if sent",
    "if at_faction",
)
IN_REVEAL = _where("where it can happen in a Reveal turn", *REVEAL)
BEFORE_REWARDS = _where("where it happens before the Conflict is decided", *TURN, *COMBAT, *WAITING)
AFTER_EFFECT = _where("in the 'then' of the effect that it asks about", "then")
AFTER_REACHING_TWO = _where("in on.reach_two, or on a Navigation card", "on.reach_two", "navigation")
OWN_TURN_ONLY = frozenset({IN_TURN, BEFORE_AGENT, IN_REVEAL})
"""A gain with one of these changes the turn in progress."""

# Whose it is.
FOR_PERSON = _where("on what a person uses, not a Rival", "person")
FOR_AUTOMA = _where("on what a Rival uses", "automa")
FOR_UPRISING_RIVAL = _where("on what only Uprising's Rivals use", "uprising rival", "if rival_out_of_spies")
FOR_COMMANDER = _where("on a card of a Commander's deck", "commander")

# What it is written on.
ON_CARD = _where("on a card", "card")
ON_PLAYED_CARD = _where("in a card's agent or opening", "card.agent", "card.opening")
ON_PLAY = _where("in a card's agent or opening, or on a Plot", "card.agent", "card.opening", "intrigue.plot")
ON_TRASHABLE = _where(
    "on a card in play, a Skill or a Tech tile", "card.agent", "card.opening", "card.reveal", "skill", "tech"
)
ON_TILE = _where("in what a Tech tile does", "tech")
ON_RULE = _where("on a rule", "rule")
ON_LEADER = _where("on a Leader", "leader")
ON_TRAINING_LEADER = _where("on a Leader with a training track", "trains")
ON_FLIPPING_LEADER = _where("on a Leader with flips_to", "flips")
ON_TUEK = _where("on the Leader who opens Tuek's Sietch at set-up", "opens sietch")
ON_NAVIGATION = _where("on a Navigation card", "navigation")
ON_NAVIGATION_PLAYED = _where("in a Navigation card's effects", "navigation.effects")
ON_CONTRACT = _where("on a contract", "contract")
ON_LOCATION = _where("in the rewards of a Conflict with a location", "location")
ON_WINNING = _where("in on.win", "on.win")

# Who can have a trigger or a trait.
_KEEPERS = "a Leader, a rule, a Skill, a Tech tile, a Navigation card that is kept"
KEPT = _where(f"on {_KEEPERS}, a Plot or a Rival", "kept", "face up", "rival")
KEPT_BY_PERSON = _where(f"on {_KEEPERS} or a Plot", "kept", "face up")
KEPT_PAST_REVEAL = _where(f"on {_KEEPERS} or a Rival", "kept", "rival")
KEPT_FROM_START = _where("on a Leader, a rule or a Rival", "leader", "rule", "rival")
KEPT_FROM_START_BY_PERSON = _where("on a Leader or a rule", "leader", "rule")
