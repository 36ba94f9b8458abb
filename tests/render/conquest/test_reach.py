from io import BytesIO
from random import Random

import pytest
from PIL import Image

import render
import rules
from render.conquest import small_map
from render.conquest.map_geometry import geometry_for, pixel
from render.kit import proofread
from render.painter import Asked
from tests.rules.conquest.table import Table, duel

NAMES = [render.Name(name) for name in ("Ana", "Ben", "Cy", "Dee")]
STRONGHOLDS = ("Arrakeen", "Carthag", "Sietch Tabr", "Habbanya Sietch", "Tuek's Sietch")


def question(game, seat):
    decision = game.decision(seat)
    return game.view(seat), Asked(decision.kind, tuple(decision.ids))


def drawn(game, seat=0):
    with proofread() as proof:
        picture = render.draw_question(*question(game, seat), NAMES)
    width, height = Image.open(BytesIO(picture.png)).size
    assert proof.faults == proof.shortened == []
    assert min(line.size for line in proof.written) * 300 / width >= 11
    assert height * 300 / width <= 270
    assert len(picture.png) < 60 * 1024
    return picture, " ".join(proof.texts)


def test_a_move_shows_its_origin_and_what_is_in_reach_and_names_nothing_beyond():
    table = Table().put("atreides", {"arrakeen-9": 7}).put("harkonnen", {"carthag-10": 4})
    table.state.spice["old-gap-9"] = 6
    table.run("movement").picks("atreides", "move:arrakeen-9")
    picture, words = drawn(table.game)

    assert all(part in words for part in ("Arrakeen", "Carthag", "Old Gap", "7", "4", "6"))
    assert "to:habbanya-sietch" not in table.options("atreides")
    assert "Habbanya" not in words
    assert "Your forces can leave Arrakeen." in picture.alt
    assert "Carthag: Harkonnen 4." in picture.alt


@pytest.mark.parametrize("dimmed", ["habbanya-ridge-flat", "habbanya-sietch", "polar-sink"])
def test_only_a_territory_out_of_reach_is_dimmed(dimmed):
    catalog = Table().catalog
    lands = catalog.board.territories
    geometry = geometry_for(catalog)
    bright, crop = small_map.draw_ground(geometry, lands)
    canvas, _ = small_map.draw_ground(geometry, lands.keys() - {dimmed})

    spots = {key: crop.point(pixel(*catalog.outlines.labels[key].at)) for key in lands}
    changed = [key for key, at in spots.items() if canvas.image.getpixel(at) != bright.image.getpixel(at)]
    assert changed == [dimmed]


def test_a_crowded_map_keeps_every_piece_and_the_strongholds_names():
    table = Table(storm=3)
    lands = table.catalog.board.territories
    table.state.spice = {land.spice_cell: 23 for land in list(lands.values()) if land.spice_cell}
    for faction, land in zip(table.seats, table.catalog.board.strongholds, strict=False):
        table.put(faction, {lands[land].cells[0]: 2, "polar-sink": 2})
    table.run("movement").picks("atreides", "ship")
    _, words = drawn(table.game)

    assert words.split().count("23") == len(table.state.spice)
    assert words.split().count("2") == 8
    assert all(name in words for name in STRONGHOLDS)


def test_a_battle_and_a_count_of_forces_have_no_picture():
    shipping = Table().run("movement").picks("atreides", "ship", "to:arrakeen")
    for table in (duel().battle(), shipping):
        assert render.question_subject(*question(table.game, 0)) == ""
        with pytest.raises(ValueError, match="no picture"):
            render.draw_question(*question(table.game, 0), NAMES)


@pytest.mark.parametrize("players", [pytest.param(2, marks=pytest.mark.slow), 4])
def test_every_map_of_a_seeded_game_reads_on_a_phone(players):
    game, rng, maps = rules.new_game("conquest", players, "maps"), Random(players), 0
    while game.decisions():
        seat = game.waiting()[0]
        if render.question_subject(*question(game, seat)):
            drawn(game, seat)
            maps += 1
        ids = game.decision(seat).ids
        game.apply(seat, "commit" if "commit" in ids else rng.choice(ids))
    assert maps >= 5 * players
