"""The research track, its genetic markers, and the Tleilaxu track."""

import pytest

from tests.rules.imperium.cases import net
from tests.rules.imperium.immortality.tables import BEFORE_SECOND, SECOND_MARKER, both_editions, start

PATHS = {
    "start": "1a",
    "1a": "2a 2b",
    "2a": "3a 3b",
    "2b": "3b 3c",
    "3a": "4a",
    "3b": "4a 4b",
    "3c": "4b 4c",
    "4a": "5a 5b",
    "4b": "5b 5c",
    "4c": "5c",
    "5a": "6a",
    "5b": "6a 6b",
    "5c": "6b 6c",
    "6a": "7a 7b",
    "6b": "7b 7c",
    "6c": "7c",
    "7a": "8a",
    "7b": "8a 8b",
    "7c": "8b 8c",
}
# For each cell: what entering it gives, the picks that it takes, and where the token stops.
BONUSES = {
    "1a": ("+1 specimens", "", "1a"),
    "2a": ("+1 specimens", "", "2a"),
    "2b": ("+1 tleilaxu", "", "2b"),
    "3a": ("+1 tleilaxu", "", "4a"),
    "3b": ("+1 specimens, -1 cards", "trash:hand:dagger", "3b"),
    "3c": ("+1 tleilaxu, +1 specimens", "", "3c"),
    "4a": ("+1 tleilaxu", "", "4a"),
    "4b": ("+1 specimens", "", "4b"),
    "4c": ("+1 solari", "", "5c"),
    "5a": ("+1 spice", "", "6a"),
    "5b": ("+1 specimens", "", "5b"),
    "5c": ("+1 solari", "", "5c"),
    "6a": ("+1 spice", "", "6a"),
    "6b": ("+1 tleilaxu", "", "6b"),
    "6c": ("+1 guild", "guild", "6c"),
    "7a": ("+1 tleilaxu", "", "7a"),
    "7b": ("+1 cards", "accept", "7b"),
    "7c": ("+1 specimens, -1 cards", "trash:hand:dagger", "7c"),
    "8a": ("+2 spice", "", "8a"),
    "8b": ("+1 tleilaxu", "", "8b"),
    "8c": ("-7 solari, +2 tleilaxu, +1 intrigue", "accept", "8c"),
}
LINKS = [(origin, cell) for origin, ahead in PATHS.items() for cell in ahead.split()]


def researching(origin, **has):
    _, ana, *_ = start(**{"hand": ["Dagger"], "intrigue": ["Breakthrough"], "research": origin} | has)
    return ana.plays("Breakthrough")


def test_the_track_has_21_cells_and_32_links():
    table, *_ = start()
    cells = table.game.catalog.rules["research-track"].steps

    assert [(key, cell) for key in cells for cell in cells[key].next] == LINKS
    assert (set(cells), len(BONUSES), len(LINKS)) == ({"start", *BONUSES}, 21, 32)


@pytest.mark.parametrize(("origin", "cell"), LINKS)
def test_each_path_gives_the_bonus_of_its_cell(origin, cell):
    gives, picks, stops_at = BONUSES[cell]
    ana = researching(origin, intrigue=["Breakthrough", "Vicious Talents"], solari=7)

    if len(ahead := PATHS[origin].split()) > 1:
        assert ana.options == [f"cell:{each}" for each in ahead]
        ana.picks(f"cell:{cell}")
    ana.picks(*picks.split())

    assert (ana.asked, ana.research, ana.gained) == ("turn", stops_at, net(gives))
    assert ("Vicious Talents" in ana.names("intrigue") and not ana.table.intrigue_discard[1:]) == (
        cell != "7b"
    )


@pytest.mark.parametrize("cell", ["start", *BONUSES])
def test_column_4_gives_the_first_marker_and_column_8_the_second(cell):
    column = 0 if cell == "start" else int(cell[0])
    _, ana, *_ = start(hand=["Bene Tleilax Researcher"], research=cell)
    assert ana.reveals().persuasion == 1 + (column >= 4) + (column == 8)


@pytest.mark.parametrize(("origin", "cell", "has"), [("6a", "7b", {}), ("7c", "8c", {"solari": 6})])
def test_an_arrow_that_cannot_be_paid_on_entering_is_lost(origin, cell, has):
    ana = researching(origin, **has).picks(f"cell:{cell}")
    assert (ana.research, ana.gained, ana.options) == (cell, {}, ["agent:dagger", "reveal"])


@pytest.mark.parametrize(
    ("origin", "cell", "gives"),
    [("2a", "3b", "+1 specimens"), ("6b", "7c", "+1 specimens"), ("6a", "7b", ""), ("7c", "8c", "")],
)
def test_a_trash_or_an_arrow_may_be_declined(origin, cell, gives):
    ana = researching(origin, intrigue=["Breakthrough", "Vicious Talents"], solari=7)
    assert ana.picks(f"cell:{cell}").declines().gained == net(gives)


def test_a_cell_gives_its_bonus_to_everyone_who_enters():
    _, ana, ben, _ = start(intrigue=["Breakthrough"], research="7a")
    ben.has(research="8a")
    assert ana.plays("Breakthrough").spice == 2


def test_the_influence_of_6c_is_never_a_tleilaxu_step():
    ana = researching("5c").picks("cell:6c")
    assert ana.offered("influence") == ["emperor", "guild", "bene_gesserit", "fremen"]


@pytest.mark.parametrize(("origin", "gives"), [(BEFORE_SECOND, "+2 spice"), (SECOND_MARKER, "+1 cards")])
def test_research_draws_only_once_the_second_marker_is_reached(origin, gives):
    ana = researching(origin)
    assert (ana.research, ana.gained) == (SECOND_MARKER, net(gives))


def test_two_research_icons_with_an_empty_deck_reshuffle_once():
    _, ana, *_ = start(
        hand=["Tleilaxu Master"], research=SECOND_MARKER, deck=[], discard=["Dagger", "Diplomacy"]
    )
    assert ana.reveals().resolves().names("revealed") == ["Dagger", "Diplomacy", "Tleilaxu Master"]


def test_a_path_names_its_bonus_its_marker_and_what_lies_beyond():
    ana = researching("3b")
    assert [(option.label, option.detail) for option in ana.decision.options] == [
        ("Up to 4A", "+1 Tleilaxu step; the first genetic marker. Next: research / +1 specimen"),
        ("Down to 4B", "+1 specimen; the first genetic marker. Next: +1 specimen / +1 Solari"),
    ]


@both_editions
@pytest.mark.parametrize(
    ("origin", "gives"),
    list(enumerate(["", "+1 intrigue", "", "+1 vp, +2 spice", "", "+1 intrigue", "+1 vp"])),
)
def test_each_tleilaxu_space_gives_its_bonus(edition, origin, gives):
    ana = edition.table().players[0].has(intrigue=["Illicit Dealings"], tleilaxu=origin)
    assert ana.plays("Illicit Dealings").gained == net("+1 tleilaxu", gives)


def test_nothing_lies_beyond_the_last_tleilaxu_space():
    _, ana, *_ = start(intrigue=["Illicit Dealings"], tleilaxu=7)
    assert ana.plays("Illicit Dealings").gained == {}


def test_only_the_first_to_reach_space_4_takes_the_spice():
    _, ana, ben, _ = start(intrigue=["Illicit Dealings"], tleilaxu=3)
    ben.has(intrigue=["Illicit Dealings"], tleilaxu=3)

    ana.plays("Illicit Dealings").reveals().ends_turn()

    assert (ana.spice, ben.plays("Illicit Dealings").gained) == (2, net("+1 tleilaxu, +1 vp"))


@pytest.mark.parametrize(
    ("origin", "gives"),
    [(3, "+2 tleilaxu, +1 vp, +2 spice"), (5, "+2 tleilaxu, +1 intrigue, +1 vp"), (6, "+1 tleilaxu, +1 vp")],
)
def test_two_steps_skip_no_bonus(origin, gives):
    ana = researching("7c", solari=7, tleilaxu=origin).picks("cell:8c").accepts()
    assert ana.gained == net("-7 solari", gives)
