"""Which Leaders can be drafted, how many a draft takes, and whether there are enough."""

from rules.core.errors import SetupError
from rules.core.setup import Setup
from rules.core.text import counted
from rules.imperium.pack.catalog import Catalog
from rules.imperium.state import Player, State

DEALT, PICKED, HIDDEN_DRAFT, CHOOSE = "dealt", "picked", "hidden", "choose"
AUTO, ALL = "auto", "all"

USUAL_HAND = 3
"""With `choose`: how many each player is dealt, if there are enough."""
LEAST_HAND = 2
USUAL_SPARE = 3
"""With `hidden`: how many of the pool nobody takes. They keep the next picker from knowing what has gone."""


def method(setup: Setup) -> str:
    return setup.options["leaders"]


def _asked_for(setup: Setup) -> str:
    # A released save has no such option.
    return setup.options.get("leader_pool", AUTO)


def free_leaders(catalog: Catalog, state: State) -> list[str]:
    """Those not openly taken. One with a Rival's name is left out, so that no two sides share a name."""
    taken = {player.leader or player.rival for player in state.players}
    return [key for key, leader in catalog.leaders.items() if leader.dealt and key not in taken]


def is_picking(p: Player) -> bool:
    """Whether the player has still to pick."""
    return not (p.leader or p.secret_leader or p.automated)


def within_reach(catalog: Catalog, state: State, p: Player) -> list[str]:
    """The Leaders that the player may get, as far as they know, with the simplest first."""
    known = p.dealt_leaders or state.leader_pool
    keys = [key for key in free_leaders(catalog, state) if not known or key in known]
    return sorted(keys, key=lambda key: catalog.leaders[key].complexity)


def size(setup: Setup, free: int, pickers: int) -> int:
    """Of the pool, or with `choose` of each player's hand."""
    asked = _asked_for(setup)
    if asked not in (AUTO, ALL):
        return int(asked)
    if method(setup) == CHOOSE:
        return free // pickers if asked == ALL else min(USUAL_HAND, free // pickers)
    return min(pickers + USUAL_SPARE, free) if (method(setup), asked) == (HIDDEN_DRAFT, AUTO) else free


def check(setup: Setup, free: int, pickers: int) -> None:
    """`free` is how many Leaders are sure to be left for the `pickers`, after the Commanders and Rivals."""
    who = counted(pickers, "Ally", "Allies") if setup.players == 6 else counted(pickers, "player")
    has = f"this game has {counted(free, 'Leader')} for {who}"
    more = "add Leaders with another box"
    if free < pickers:
        raise SetupError(f"There are too few Leaders: {has}. Ban fewer, or {more}.")
    if method(setup) == DEALT:
        if _asked_for(setup) != AUTO:
            raise SetupError(
                "A Leader pool is for a draft: set leaders to picked, hidden or choose, "
                "or leader_pool to auto."
            )
        return
    wanted = size(setup, free, pickers)
    if method(setup) == CHOOSE:
        hand, most = max(wanted, LEAST_HAND), free // pickers
        if hand > most:
            way = f"Set leader_pool to {most}" if most >= LEAST_HAND else "Set leaders to hidden or picked"
            raise SetupError(
                f"Dealing {hand} Leaders to each takes {hand * pickers}, but {has}. {way}, or {more}."
            )
    elif wanted > free:
        raise SetupError(
            f"A pool of {wanted} Leaders is too large: {has}. Set leader_pool to {free} or less, or {more}."
        )
    elif wanted < pickers:
        raise SetupError(
            f"A pool of {wanted} Leaders is too small for {who}. Set leader_pool to {pickers} or more."
        )
