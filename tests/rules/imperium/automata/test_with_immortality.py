"""House Hagal and the Rivals with Immortality."""

import pytest

from tests.rules.imperium.automata.rival_tables import rivals_turn, solo, space_of, stack_hagal
from tests.rules.imperium.table import Table

STATION = "Research Station (Tleilaxu)"


def original(*cards, **options):
    return rivals_turn("imperium", *cards, immortality="on", **options)


@pytest.mark.parametrize(
    ("game", "ix", "size"),
    [("imperium", "off", 28), ("imperium", "on", 31), ("uprising", "off", 40), ("uprising", "on", 41)],
)
def test_the_solo_deck_has_its_printed_size(game, ix, size):
    assert len(Table(game, 1, immortality="on", ix=ix).state.hagal_deck) == size


@pytest.mark.parametrize("game", ["imperium", "uprising"])
def test_nothing_changes_for_the_automated_side_of_two_players(game):
    table = Table(game, 2, immortality="on")

    assert table.game.catalog.hagal == Table(game, 2).game.catalog.hagal
    assert [player.atomics for player in table.state.players] == [True, True, False]


@pytest.mark.parametrize(
    ("card", "replaced"), [("Carthag", []), ("Carthag (left)", [0]), ("Carthag (right)", [1])]
)
def test_a_carthag_card_gives_a_troop_and_a_step_and_replaces_the_card_that_it_shows(card, replaced):
    table, _, rival = original(card)
    before, top = table.state.tleilaxu_row, table.state.tleilaxu_deck[-1]

    assert (space_of(table, rival), rival.deployed, rival.tleilaxu) == ("carthag", 1, 1)
    assert list(table.tleilaxu_row) == [top if place in replaced else before[place] for place in (0, 1)]
    assert list(table.removed) == [f"card.{before[place]}" for place in replaced]


def test_a_skipped_card_does_neither():
    table, ana, rival = original("Carthag (left)", "Wealth")
    ana.has(agents_at=["Carthag"])

    assert (rival.tleilaxu, table.removed) == (0, ())


def test_a_card_turned_up_for_its_swords_does_neither():
    table = stack_hagal(Table("uprising", 1, at="combat", immortality="on"), "Carthag (left)")
    rival = table.has(last_round=True).players[2].has(deployed=1)

    assert (rival.tleilaxu, table.removed) == (0, ())


@pytest.mark.parametrize(
    ("start", "spice_lies", "gains"),
    [
        (0, 2, {"tleilaxu": 2, "intrigue": 1}),
        (2, 2, {"tleilaxu": 2, "vp": 1, "spice": 2}),
        (2, 0, {"tleilaxu": 2, "vp": 1}),
        (5, 0, {"tleilaxu": 2, "intrigue": 1, "vp": 1}),
        (7, 0, {}),
    ],
)
def test_research_station_moves_two_spaces_with_their_bonuses(start, spice_lies, gains):
    table, _, rival = original(STATION)
    table.has(tleilaxu_spice=spice_lies)

    assert rival.has(tleilaxu=start).gained == gains
    assert (rival.research, rival.specimens) == ("start", 0)


def test_the_tracks_intrigue_card_goes_toward_its_trade():
    _, _, rival = original(STATION)
    rival.has(intrigue=["Ambush", "Windfall"])

    assert (rival.vp, rival.intrigue) == (1, [])


def test_it_deploys_from_its_garrison_at_research_station():
    _, _, rival = original(STATION)

    assert rival.has(garrison=3).deployed == 2


def test_in_uprising_a_carthag_card_sends_no_agent_but_its_tleilaxu_icons_happen():
    table, _, rival = solo("Carthag (right)", "Secrets", immortality="on")
    right = table.state.tleilaxu_row[1]

    assert (space_of(table, rival), rival.garrison, rival.tleilaxu) == ("secrets", 0, 1)
    assert table.removed == (f"card.{right}",)


def test_uprisings_own_research_station_card_still_gives_two_troops():
    _, _, rival = solo("Research Station", immortality="on")

    assert (rival.deployed, rival.tleilaxu) == (2, 0)


@pytest.mark.parametrize(("vp", "phase"), [(10, "turns"), (11, "over")])
def test_go_to_11_holds_for_a_rival_too(vp, phase):
    table = Table("imperium", 1, at="recall", immortality="on", go_to_11="on").has(first=2)
    table.players[2].has(vp=vp)

    assert table.phase == phase
