"""A quick run of `order_search`, and the faults that it must find when they are put in."""

from collections import Counter
from dataclasses import replace

import pytest

from rules.imperium.base import pool, reward_order
from rules.imperium.vocabulary import COUNTS
from tests.rules.imperium.order_search import SETUPS, TooLargeError, search_game, search_pick, search_reward
from tests.rules.imperium.table import Table
from tests.rules.imperium.test_choices import trader

QUICK = 150


@pytest.mark.parametrize("setup", SETUPS, ids=lambda setup: f"{setup[0]} {setup[1]} {' '.join(setup[2])}")
@pytest.mark.slow
def test_no_order_that_the_engine_takes_away_ends_better(setup):
    tally = Counter()

    assert list(search_game(setup, "quick", QUICK, tally)) == []
    assert tally["searched"] > 3 * tally["too large"]


def test_seeded_games_show_up_an_engine_that_never_waits(monkeypatch):
    monkeypatch.setattr(pool, "_needs_no_ordering", lambda g, p, effect: True)

    findings = (finding for setup in SETUPS[::-1] for finding in search_game(setup, "quick", QUICK))

    assert next(findings).culprit == "by itself"


def losses(findings):
    return [(finding.culprit, finding.lost) for finding in findings]


def test_it_finds_a_count_that_is_made_too_soon(monkeypatch):
    game = trader(hand=["Interstellar Trade", "Rebel Supplier"], intrigue=["Leverage"]).table.begins().game
    assert search_pick(game, 0, "reveal") == []

    monkeypatch.setitem(COUNTS, "completed", replace(COUNTS["completed"], waits_for_plots=None))

    assert losses(search_pick(game, 0, "reveal")) == [("by itself", {"persuasion": 1})]


def test_it_finds_a_usual_order_that_loses_an_effect(monkeypatch):
    ana = Table("uprising").players[0]
    ana.has(hand=["Long Live the Fighters"], deck=["Dagger", "Diplomacy", "Reconnaissance"])
    game = ana.sends("Long Live the Fighters").table.game
    assert search_pick(game, 0, "space:arrakeen") == []

    def draw_first(g, p, ways):
        return min(ways, key=lambda way: "draw" not in way.branch.words, default=None)

    monkeypatch.setattr(pool, "usual_next", draw_first)

    assert losses(search_pick(game, 0, "space:arrakeen")) == [
        ("Resolve the rest", {"cards": 2, "trashed": 1})
    ]


def test_it_finds_a_reward_that_is_taken_in_its_printed_order(monkeypatch):
    table = Table("uprising", choam="on", bloodlines="on")
    table.has(conflict="CHOAM Security", contracts=["Earn Any Alliance", "Espionage"]).players[0].has(guild=3)
    game = table.begins().game
    assert search_reward(game, 0, 0) == []

    monkeypatch.setattr(reward_order, "parts_worth_taking_next", lambda g, p, parts: parts[:1])

    assert losses(search_reward(game, 0, 0)) == [("by itself", {"solari": 2, "troops": 2, "completed": 1})]


def test_it_gives_up_on_an_intrigue_card_that_keeps_drawing_itself():
    table = Table("uprising").has(intrigue_top=["Mercenaries"])
    game = table.players[0].has(hand=["Dagger"], solari=3000).sends("Dagger").table.game
    game.state.intrigue_deck = ["mercenaries"]

    with pytest.raises(TooLargeError):
        search_pick(game, 0, "space:assembly-hall", positions=10**6)
