import math
from itertools import combinations

import pytest

import render
from render.conquest import outlines
from render.conquest.atlas import atlas
from render.kit import proofread
from tests.rules.conquest.table import ENGINE, EVERYONE, Table, duel

NAMES = [render.Name(name) for name in ("Ana", "Ben", "Cy", "Dee")]
CATALOGUE = Table().catalogue


def drawn(view, subject, names=NAMES, before=None):
    with proofread() as proof:
        picture = render.draw(view, subject, names, before)
    assert proof.faults == []
    return picture, proof


def test_the_drawn_borders_are_the_borders_of_the_rules():
    board = CATALOGUE.board
    traced = outlines.borders(outlines.owners(CATALOGUE.outlines, board.pole))
    assert {frozenset((one.left, one.right)) for one in traced if one.left and one.right} == {
        frozenset((key, other)) for key in board.territories for other in board.borders(key)
    }
    assert sorted(key for key, _ in atlas(CATALOGUE).shapes) == sorted(board.territories)


def test_a_piece_stands_in_its_own_cell():
    chart = atlas(CATALOGUE)
    for key, cell in CATALOGUE.board.cells.items():
        assert chart.owner(chart.home(key)) == (cell.territory, cell.sector), key


def test_four_stacks_in_any_cell_do_not_cover_each_other():
    chart = atlas(CATALOGUE)
    for key in CATALOGUE.board.cells:
        places = [point for point, _ in chart.muster(key, 4, [])]
        assert min(math.dist(a, b) for a, b in combinations(places, 2)) >= 60, key


def test_a_crowded_board_reads_cleanly_and_shows_what_changed():
    table = duel(forces=(10, 10)).bury("imperium", 8, ["imperial-herald"])
    earlier = table.view()
    for faction in EVERYONE:
        table.put(faction, {"sihaya-ridge-8": 1, "polar-sink": 1})
    table.state.spice, table.state.last_blow = {"sihaya-ridge-8": 12}, "blow-12"
    view = table.run("battles").view()
    names = [render.Name("W" * 32), render.Name("山田", "yamada"), *NAMES[2:]]
    picture, proof = drawn(view, "board", names, earlier)
    assert {"Turn 2", "Battle", "yamada", "TO PLAY"} <= set(proof.texts)
    assert "10 in Carthag" in picture.alt
    assert picture.png != render.draw(view, "board", names).png


def test_a_hand_shows_its_owners_cards_and_the_public_pictures_do_not():
    table = Table().give("harkonnen", "lasgun", "double-agent", "reverend-mother-mohiam", "beast-rabban")
    picture, proof = drawn(table.view("harkonnen"), "hand")
    assert {"Lasgun", "Double Agent", "Your traitors", "Safe"} <= set(proof.texts)
    assert "Reverend Mother Mohiam" in picture.alt
    assert proof.shortened == []
    assert "Safe" not in drawn(table.view("harkonnen"), "leaders")[1].texts
    with pytest.raises(ValueError, match="no picture"):
        render.draw(table.view(), "hand")


def test_the_battle_picture_comes_with_the_reveal_and_keeps_market_picks_secret():
    table = (
        duel().give("atreides", "crysknife", "ghola").give("harkonnen", "snooper", "counter-attack").battle()
    )
    table.plans("atreides", "duke-leto", 2, "crysknife")
    assert "battle" not in [subject.name for subject in render.subjects(table.view("atreides"))]
    table.plans("harkonnen", "piter-de-vries", 4, defence="snooper").picks("harkonnen", "play:counter-attack")
    texts = set(drawn(table.view(), "battle")[1].texts)
    assert {"Crysknife", "Snooper", "Not yet decided"} <= texts
    assert "Counter-Attack" not in texts
    picture, proof = drawn(table.picks("atreides", "pass").view(), "battle")
    assert {"Counter-Attack", "Killed", "Victory", "7", "6"} <= set(proof.texts)
    assert "Ben wins in Carthag, 7 to 6." in picture.alt


def test_the_wordiest_component_of_each_kind_fits_its_card():
    setup = ENGINE.settle(4, {})
    wordiest = {one.kind: one for one in sorted(ENGINE.components(setup), key=lambda one: len(one.text))}
    for component in wordiest.values():
        with proofread() as proof:
            picture = render.component(setup, component.id)
        assert (proof.faults, proof.shortened) == ([], []), component.id
        assert component.text in picture.alt
