"""Immortality: the Bene Tleilax board, specimens, the Tleilaxu Row, Graft and Family Atomics."""

from rules.core.setup import Setup
from rules.core.text import counted
from rules.imperium.module import Module, Status
from rules.imperium.pack.catalog import Catalog
from rules.imperium.play import Play
from rules.imperium.sets.immortality import (
    atomics,
    cards,
    graft,
    intrigue,
    pairs,
    specimens,
    tleilaxu_cards,
    tleilaxu_row,
    tracks,
    usurp,
)
from rules.imperium.state import Player
from rules.imperium.text.lines import labelled, names_with_copies


def _variants(setup: Setup) -> tuple[str, ...]:
    """With four or more players, Go to 11 takes away the starting point instead of adding one to the end."""
    return ("ends_at_11",) if setup.on("go_to_11") and setup.players < 4 else ()


def _set_up(g: Play) -> None:
    tracks.lay_spice(g)
    tleilaxu_row.deal(g)
    for p in g.state.players:
        p.atomics = not p.automated
        if "go_to_11" in g.catalog.modules and not (p.commander or p.automated):
            p.vp, p.points = 0, {}


def _winning_score(catalog: Catalog, usual: int) -> int:
    return max(usual, 11) if "ends_at_11" in catalog.modules else usual


def _specimens(g: Play, p: Player) -> list[str]:
    return [specimens.amount_text(p.specimens)] if p.specimens else []


def _tokens(g: Play, p: Player) -> list[str]:
    return [*_specimens(g, p), "Family Atomics" if p.atomics else ""]


def _player_lines(g: Play, p: Player) -> list[str]:
    if p.commander:
        return [labelled("From an Ally", filter(None, [tracks.MARKERS.get(tracks.genes(g, p))]))]
    returning = [key for key in p.returning if key in p.played]
    return [
        tracks.progress_text(g, p) if tracks.has_tokens(g, p) and (p.tleilaxu or not p.automated) else "",
        labelled("Returns to hand at the Reveal turn", names_with_copies(g, "card", returning)),
        f"May return {specimens.amount_text(len(p.owed))} for troops in their next turn" if p.owed else "",
    ]


def _board_lines(g: Play) -> list[str]:
    spice = g.state.tleilaxu_spice
    return [f"{spice} spice lies on the Tleilaxu track" if spice else ""]


def _row_lines(g: Play) -> list[str]:
    if "immortality" not in g.catalog.modules:
        return []
    offers = [f"{g.catalog.cards[key].name} ({price})" for key, price in tleilaxu_row.prices(g).items()]
    return [
        labelled("Tleilaxu Row, in specimens", offers),
        f"Tleilaxu deck: {counted(len(g.state.tleilaxu_deck), 'card')}",
    ]


IMMORTALITY = Module(
    name="immortality",
    words=(
        *(tracks.WORDS, specimens.WORDS, tleilaxu_row.WORDS),
        *(pairs.WORDS, graft.WORDS, usurp.WORDS, tleilaxu_cards.WORDS),
        *(cards.WORDS, intrigue.WORDS),
    ),
    state=(
        *("tleilaxu_row", "tleilaxu_deck", "tleilaxu_spice", "turn.partners"),
        *("players.research", "players.tleilaxu", "players.specimens", "players.owed"),
        *("players.atomics", "players.returning"),
    ),
    switches=("immortality", "go_to_11"),
    variants=("ends_at_11",),
    turns_on=_variants,
    set_up=_set_up,
    winning_score=_winning_score,
    markets=(tleilaxu_row.MARKET,),
    pairing=graft.PAIRING,
    turn_actions=(specimens.RETURN_FOR_OWED, atomics.ACTION),
    turn_ends=(specimens.forget_owed, usurp.trash_row_partner),
    troops_wait=specimens.troops_should_wait,
    spare_troops=specimens.SPARE_TROOPS,
    units_leave=intrigue.ask_about_casualties,
    endgame_starts=specimens.settle_owed,
    endgame_in_order=True,
    round_state=("returning",),
    card_rules=(
        *(pairs.GREY_ICONS, tleilaxu_row.FIRST_MARKER, usurp.RULE),
        *(tleilaxu_cards.CHAIRDOG, tleilaxu_cards.INFILTRATOR),
    ),
    piles=("tleilaxu_deck",),
    status=Status(
        tokens=_tokens,
        resources=_specimens,
        player=_player_lines,
        board=_board_lines,
        cards_on_offer=_row_lines,
    ),
)
