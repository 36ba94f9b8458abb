"""Family Atomics: once in the game, in their own turn, a player replaces the whole Imperium Row.

It is legal at any point of the turn. It is among a panel's answers only where the new Row could be of use in
this turn; elsewhere it is a rare option, which only denies cards to others.
"""

from collections.abc import Sequence

from rules.core.errors import IllegalMove
from rules.imperium.base import market
from rules.imperium.base.decks import card_names
from rules.imperium.base.setup import ROW_SIZE
from rules.imperium.play import Play
from rules.imperium.sets.immortality import usurp
from rules.imperium.state import Player
from rules.imperium.steps import OptionText
from rules.imperium.turn_hooks import TurnAction

VERB = "atomics"


def _could_use_a_new_row(g: Play, p: Player, ids: Sequence[str]) -> bool:
    state, catalog = g.state, g.catalog
    if not state.imperium_deck:
        return False
    subjects = [each.partition(":") for each in ids]
    plots = [line for verb, _, key in subjects if verb == "intrigue" for line in catalog.plot_lines[key]]
    if g.is_pending(market.TAKE_FROM_ROW, plots):
        return True
    if state.turn.stage == "open":
        return any("grafts_from_row" in catalog.cards[key].traits for key in p.hand)
    # An effect that must be resolved first is not held up for it.
    if state.turn.stage != "reveal" or (len(ids) == 1 and ids[0] != "end"):
        return False
    return any((catalog.cards[key].cost or 0) <= state.turn.persuasion for key in state.imperium_deck)


def _is_legal(g: Play, p: Player) -> bool:
    return p.atomics and bool(g.state.row)


def _options(g: Play, p: Player, ids: Sequence[str]) -> list[str]:
    return [VERB] if _is_legal(g, p) and _could_use_a_new_row(g, p, ids) else []


def _detonate(g: Play, p: Player, choice: str) -> None:
    state = g.state
    p.atomics, state.turn.acted = False, True
    usurp.lose_with_the_row(g)
    g.say(p, "atomics", f"uses Family Atomics on {card_names(g, state.row)}")
    state.removed += tuple(f"card.{key}" for key in state.row)
    state.row = [state.imperium_deck.pop() for _ in range(min(ROW_SIZE, len(state.imperium_deck)))]
    if state.row:
        g.say(p, "new_row", f"deals a new Row: {card_names(g, state.row)}", uncovers=True)


def _describe(g: Play, p: Player, choice: str) -> OptionText:
    return "Family Atomics", "Replace the Row"


def _why_not(g: Play, p: Player) -> IllegalMove | None:
    if not p.atomics:
        return IllegalMove("You have already used your Family Atomics.", "family-atomics")
    if g.state.turn.seat != p.seat:
        return IllegalMove("Family Atomics can be used only in your own turn.", "family-atomics")
    return None if g.state.row else IllegalMove("The Imperium Row is empty.", "family-atomics")


ACTION = TurnAction(
    VERB,
    _options,
    _detonate,
    _describe,
    _why_not,
    rare=lambda g, p: [VERB] if _is_legal(g, p) else [],
    warning="You can use it only once in the game.",
)
