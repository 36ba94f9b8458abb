"""Rise of Ix. Its tiles are bought, stacked and hidden by `sets/tech.py`, which Bloodlines shares."""

from random import Random

from rules.imperium.module import Module, Status
from rules.imperium.pack.catalog import Catalog
from rules.imperium.play import Play
from rules.imperium.sets.ix import (
    cards,
    contracts,
    dreadnoughts,
    epic,
    infiltration,
    intrigue,
    leaders,
    negotiators,
    shipping,
    tiles,
)
from rules.imperium.state import Player, State
from rules.imperium.view import Unseen


def _set_up(g: Play) -> None:
    for p in g.state.players:
        if "ix" in g.catalog.modules and not p.commander:
            p.dreadnought_supply = dreadnoughts.DREADNOUGHTS
    epic.set_up(g)


def _tokens(g: Play, p: Player) -> list[str]:
    return [
        *shipping.track_lines(g, p),
        *negotiators.negotiator_lines(g, p),
        *dreadnoughts.flag_lines(g, p),
        *leaders.tokens(g, p),
    ]


def _after_leaders(g: Play) -> None:
    leaders.remove_unused_foldspace(g)
    contracts.deal_to_players(g)


def _hide(seen: State, seat: int | None, unseen: Unseen) -> None:
    contracts.hide(seen, seat, unseen)
    leaders.hide(seen, seat, unseen)


def _deal(state: State, unseen: Unseen, catalog: Catalog, rng: Random) -> None:
    contracts.deal(state, unseen, catalog, rng)
    leaders.deal(state, unseen, catalog, rng)


def _secrets(g: Play, p: Player) -> list[str]:
    return [*contracts.secret_lines(g, p), *leaders.secret_lines(g, p)]


IX = Module(
    name="ix",
    words=(
        cards.WORDS,
        contracts.WORDS,
        dreadnoughts.WORDS,
        infiltration.WORDS,
        intrigue.WORDS,
        leaders.WORDS,
        negotiators.WORDS,
        shipping.WORDS,
        tiles.WORDS,
    ),
    state=(
        *("occupied", "players.dreadnoughts", "players.dreadnought_garrison", "players.dreadnought_supply"),
        *("players.freighter", "players.negotiators", "players.dealt_contracts"),
        *("players.spoils", "players.snoopers", "players.planned", "players.plan_is_due"),
        *("turn.fresh_dreadnoughts", "turn.transported"),
    ),
    switches=("ix", "epic", "ix_conflicts", "ix_tiles", "rival_shipping"),
    is_used=lambda catalog: not catalog.modules.isdisjoint(("ix", "ix_tiles")),
    conflict_levels=epic.conflict_levels,
    winning_score=epic.winning_score,
    set_up=_set_up,
    after_leaders=_after_leaders,
    combat_ends=dreadnoughts.leave_flags,
    draw_waits=tiles.could_stack_deck_first,
    troops_wait=negotiators.troops_should_wait,
    influence_waits=leaders.reaches_snooper,
    round_state=("spoils",),
    winner=intrigue.pay_spoils,
    units=(dreadnoughts.DREADNOUGHT,),
    card_rules=(*infiltration.CARD_RULES, tiles.SPACEPORT, cards.GUILD_ACCORD),
    hide=_hide,
    deal=_deal,
    status=Status(
        resources=negotiators.negotiator_lines,
        tokens=_tokens,
        conflict=intrigue.spoils_lines,
        secrets=_secrets,
    ),
)
