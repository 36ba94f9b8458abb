"""Rise of Ix. Its tiles are bought, stacked and hidden by `sets/tech.py`, which Bloodlines shares."""

from rules.imperium.module import Module, Status
from rules.imperium.play import Play
from rules.imperium.sets.ix import contracts, dreadnoughts, epic, infiltration, negotiators, shipping, tiles
from rules.imperium.state import Player


def _set_up(g: Play) -> None:
    for p in g.state.players:
        if not p.commander:
            p.dreadnought_supply = dreadnoughts.DREADNOUGHTS
    epic.set_up(g)


def _tokens(g: Play, p: Player) -> list[str]:
    return [*shipping.track_lines(g, p), *negotiators.negotiator_lines(g, p), *dreadnoughts.flag_lines(g, p)]


IX = Module(
    name="ix",
    words=(
        contracts.WORDS,
        dreadnoughts.WORDS,
        infiltration.WORDS,
        negotiators.WORDS,
        shipping.WORDS,
        tiles.WORDS,
    ),
    state=(
        *("occupied", "players.dreadnoughts", "players.dreadnought_garrison", "players.dreadnought_supply"),
        *("players.freighter", "players.negotiators", "players.dealt_contracts"),
        *("turn.fresh_dreadnoughts", "turn.transported"),
    ),
    switches=("ix", "epic", "ix_conflicts"),
    conflict_levels=epic.conflict_levels,
    winning_score=epic.winning_score,
    set_up=_set_up,
    after_leaders=contracts.deal_to_players,
    combat_ends=dreadnoughts.leave_flags,
    troops_wait=negotiators.troops_should_wait,
    units=(dreadnoughts.DREADNOUGHT,),
    card_rules=(*infiltration.CARD_RULES, tiles.SPACEPORT),
    hide=contracts.hide,
    deal=contracts.deal,
    status=Status(tokens=_tokens, secrets=contracts.secret_lines),
)
