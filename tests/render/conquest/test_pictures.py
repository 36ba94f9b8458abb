import math
from functools import cache
from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops

import render
import rules
from render.conquest import outlines, planet
from render.conquest.board import HEIGHT, background
from render.conquest.map_geometry import geometry_for, pixel
from render.conquest.pieces import draw_pieces
from render.conquest.placing import placing_for
from render.conquest.planet import SIZE
from render.kit import Canvas, proofread
from tests.rules.conquest.table import ENGINE, EVERYONE, Table, duel

NAMES = [render.Name(name) for name in ("Ana", "Ben", "Cy", "Dee")]
CATALOG = Table().catalog
LANDS = CATALOG.board.territories.values()
SPICE_SITES = [land.spice_cell for land in LANDS if land.spice_cell]
PRIZES = SPICE_SITES + [land.cells[0] for land in LANDS if land.kind == "stronghold"]


def drawn(view, subject, names=NAMES, before=None):
    with proofread() as proof:
        picture = render.draw(view, subject, names, before)
    assert proof.faults == []
    return picture, proof


def test_the_drawn_borders_are_the_borders_of_the_rules():
    board = CATALOG.board
    traced = outlines.borders(outlines.owners(CATALOG.outlines, board.polar_sink))
    assert {frozenset((one.left, one.right)) for one in traced if one.left and one.right} == {
        frozenset((key, other)) for key in board.territories for other in board.borders(key)
    }
    assert sorted(key for key, _ in geometry_for(CATALOG).shapes) == sorted(board.territories)


def test_stacks_stand_apart_and_each_in_its_own_cell_or_tied_to_it():
    geometry, placing = geometry_for(CATALOG), placing_for(CATALOG)
    for key, cell in CATALOG.board.cells.items():
        spots = placing.stack_spots(key, 4, [])
        for spot in spots:
            assert geometry.owner(spot.pin or spot.centre) == (cell.territory, cell.sector), key
        for a, b in combinations(spots, 2):
            assert math.dist(a.centre, b.centre) >= (a.size + b.size) / 2, key
    assert not any(placing.stack_spots(cell, 1, [])[0].pin for cell in PRIZES)


@cache
def letter_mask():
    letters = Canvas(SIZE, HEIGHT)
    for runs in geometry_for(CATALOG).names.values():
        planet._write(letters, runs, (255, 0, 255), (0, 0, 0))
    mask = letters.image.getchannel("R").point(lambda red: 255 if red == 255 else 0)
    assert mask.histogram()[255] > 5000
    return mask


def covered_letters(canvas):
    """The box round every pixel of a name that differs from the bare map; None if there is none."""
    changed = ImageChops.difference(canvas.image, background(CATALOG).image).convert("L")
    assert changed.getbbox()
    return ImageChops.multiply(changed, letter_mask()).getbbox()


def test_the_storm_covers_no_letter_of_a_name():
    for sector in range(1, 19):
        canvas = background(CATALOG)
        planet.paint_storm(canvas, CATALOG, sector, True)
        assert covered_letters(canvas) is None, sector


@pytest.mark.parametrize("faction", EVERYONE)
def test_no_piece_covers_a_letter_of_a_name(faction):
    cells = list(CATALOG.board.cells)
    for share in range(3):
        table, empty = Table(), Table().view().position
        table[faction].forces = dict.fromkeys(cells[share::3], 12)
        table["imperium" if faction == "fremen" else "fremen"].forces = dict.fromkeys(PRIZES, 1)
        table.state.spice, table.state.last_blow = dict.fromkeys(SPICE_SITES, 12), "blow-12"
        canvas = background(CATALOG)
        draw_pieces(canvas, table.view().position, empty)
        assert covered_letters(canvas) is None


def test_a_seat_that_has_yet_to_pick_is_drawn_with_no_faction():
    game = rules.new_game("conquest", 3, "pick", {"factions": "pick"})
    game.apply(0, "lead:imperium")
    picture, proof = drawn(game.view(1), "board", NAMES[:3])
    assert proof.texts.count("Yet to pick") == 2
    assert {"Atreides", "Harkonnen", "Fremen", "Imperium"} & set(proof.texts) == {"Imperium"}
    assert "Ben has yet to pick" in picture.alt
    assert {"Atreides", "Stilgar"} <= set(drawn(game.view(1), "leaders", NAMES[:3])[1].texts)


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


@pytest.mark.parametrize(("round", "arrows"), [(4, True), (5, False)])
def test_the_rim_shows_the_storms_reach_only_while_it_can_move_again(round, arrows):
    board = Image.open(BytesIO(render.draw(Table(round=round).run("movement").view(), "board", NAMES).png))
    x, y = pixel(5, planet.RING)
    assert (board.convert("L").crop((x - 12, y - 12, x + 12, y + 12)).getextrema()[1] > 150) == arrows
