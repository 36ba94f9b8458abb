import io
import math
from itertools import combinations

import pytest
from PIL import Image

import render
import rules
from render.clone_wars import board, map_layout, symbols
from render.kit import Box, palette, proofread, sprites
from tests.rules.clone_wars.table import ENGINE, NAMES, Table, finale_alone

PLAYERS = [render.Name(name) for name in NAMES]


def drawn(view, subject="board", names=PLAYERS, before=None):
    with proofread() as proof:
        picture = render.draw(view, subject, names[: view.setup.players], before)
    assert proof.faults == []
    return picture, proof


def colours_near(picture, table, planet):
    box = Box.around(map_layout.places(table.play.catalog, board.MAP)[planet], 130)
    image = Image.open(io.BytesIO(picture.png)).convert("RGB").crop((box.x, box.y, box.right, box.bottom))
    return {colour for count, colour in image.getcolors() if count > 150}


def crowded(planet):
    hand = "assault -stealth armor"
    return Table(
        f"luminara {planet} {hand} transport captain-rex c-3po-and-r2-d2 the-bad-batch",
        *(f"{jedi} {planet} {hand}" for jedi in ("yoda", "obi-wan", "mace", "anakin")),
        villain="dooku",
        figures=dict.fromkeys(("dooku", "ventress", "grievous"), planet),
        droids={planet: 3},
        blockades={planet: 3},
        missions=("lift-the-occupation", "foil-the-coup"),
    )


def test_the_board_shows_the_turn_the_missions_and_the_open_hands():
    table = Table("yoda naboo captain-rex", "mace ilum bail-organa", threat=3, droids={"umbara": 3})
    picture, proof = drawn(table.game.view(None))

    assert {"Ana", "Ben", "Rex", "Bail", "Guard the Relief Convoy", "Missions 0/3"} <= set(proof.texts)
    assert {planet.name for planet in table.play.catalog.planets.values()} <= set(proof.texts)
    assert {"Ana", "3", "5"} <= {line.text for line in proof.written if line.size >= 60}
    assert Image.open(io.BytesIO(picture.png)).width >= 1600
    assert len(picture.png) < 600 * 1024
    assert "One droid from occupation: Umbara." in picture.alt


def test_only_a_planet_with_three_droids_is_marked_and_only_a_change_is_ringed():
    table = Table(
        "yoda naboo", "mace kamino", droids={"umbara": 3, "raxus": 2}, villain_cards=["strike-from-hiding"]
    )
    before = table.game.view(None)
    picture, _ = drawn(table.ends().game.view(None), before=before)

    assert palette.RED[8] in colours_near(picture, table, "umbara") - colours_near(picture, table, "raxus")
    assert palette.CHANGED in colours_near(picture, table, "ilum") - colours_near(picture, table, "umbara")


@pytest.mark.parametrize("planet", ["ilum", "serenno", "geonosis", "ryloth", "anaxes", "utapau"])
def test_a_crowded_planet_hides_no_text(planet):
    before = crowded("naboo").game.view(None)

    assert drawn(crowded(planet).game.view(None), before=before)[1].shortened == []


@pytest.mark.parametrize("villain", ["ventress", "grievous", "maul", "dooku"])
def test_every_picture_of_each_finale(villain):
    view = finale_alone("ahsoka naboo armor armor -stealth hondo-ohnaka", villain=villain).game.view(0)

    for subject in render.subjects(view):
        assert drawn(view, subject.name)[1].shortened == []


def test_the_start_and_the_end_with_awkward_names():
    names = [render.Name("W" * 32), render.Name("😀" * 32, "smiler")]
    lost = Table("yoda naboo", "mace ilum", threat=6, droids={"ilum": 3}, villain_cards=["close-in"]).ends()

    assert "smiler" in drawn(rules.new_game("clone-wars", 2, "new").view(None), names=names)[1].texts
    assert "The Republic falls" in drawn(lost.game.view(None), names=names)[1].texts


def test_the_hand_counts_like_cards_and_marks_exhausted_ones():
    table = Table("yoda naboo assault assault -armor c-3po-and-r2-d2", "mace ilum")
    _, proof = drawn(table.game.view(0), "hand")

    assert (proof.texts.count("×2"), proof.texts.count("EXHAUSTED"), proof.shortened) == (1, 1, [])
    assert "hand" not in [subject.name for subject in render.subjects(table.game.view(None))]


@pytest.mark.parametrize("villain", ["ventress", "grievous", "maul", "dooku"])
def test_every_component_fits_its_card(villain):
    setup = ENGINE.settle(2, {"villain": villain})
    own = ("villain", "villain-card", "finale")
    chosen = [one for one in ENGINE.components(setup) if villain == "ventress" or one.kind in own]
    for component in (one for one in chosen if one.kind != "planet" or one.id in ("naboo", "coruscant")):
        with proofread() as proof:
            picture = render.component(setup, component.id)
        assert (proof.faults, proof.shortened) == ([], []), component.id
        assert ("stand-in" in proof.texts) == (component.mark == "stand-in"), component.id
        assert picture.alt.startswith(component.name)


@pytest.mark.parametrize(
    ("partner", "need", "words"),
    [
        ("ilum", "8", "Includes 2 until 2 Jedi are here."),
        ("mandalore", "6", "2 more if a Jedi is left alone."),
    ],
)
def test_the_board_says_that_a_rise_is_already_in_the_need(partner, need, words):
    missions = ("lift-the-occupation", "foil-the-coup")
    table = Table("yoda mandalore", f"mace {partner}", missions=missions, droids={"ryloth": 2})
    proof = drawn(table.game.view(None))[1]

    assert {"9", need} <= {line.text for line in proof.written if line.size >= 60}
    assert "Includes 1 for each droid here." in " ".join(proof.texts)
    assert words in " ".join(proof.texts)


def test_the_board_tells_of_dookus_guard_only_while_it_stands():
    table = finale_alone("yoda naboo", villain="dooku")
    assert "Grievous" in " ".join(drawn(table.game.view(None))[1].texts)

    del table.state.figures["grievous"]
    assert "Grievous" not in " ".join(drawn(table.game.view(None))[1].texts)


def pixels(picture):
    return Image.open(io.BytesIO(picture.png)).convert("RGB")


def test_no_piece_or_name_covers_a_link_or_another_name_however_crowded_the_planet():
    catalog = crowded("naboo").play.catalog
    layout = map_layout.layout_for(catalog, board.MAP)
    along_links = [
        (round(start[0] + (end[0] - start[0]) * step / 80), round(start[1] + (end[1] - start[1]) * step / 80))
        for start, end in layout.links
        for step in range(80)
    ]
    # A mission's marker is the widest thing on a planet itself.
    in_the_open = [at for at in along_links if all(math.dist(at, to) > 80 for to in layout.at.values())]
    assert len(in_the_open) > 10 * len(layout.links)
    before = crowded("naboo").game.view(None)
    for planet in catalog.planets:
        image = pixels(drawn(crowded(planet).game.view(None), before=before)[0])
        assert [at for at in in_the_open if image.getpixel(at) != palette.WATER[8]] == [], planet


def test_every_planet_has_room_for_every_piece_clear_of_the_names():
    layout = map_layout.layout_for(crowded("naboo").play.catalog, board.MAP)
    for planet, centre in layout.at.items():
        placed = layout.arrange(planet, [44] * 3 + [40] + [33] * 4, map_layout.RING, [])
        assert len(placed) == 8
        for one, other in combinations(placed, 2):
            assert math.dist(one.at, other.at) >= one.radius + other.radius, planet
        for piece in placed:
            core = Box.around(piece.at, round(1.4 * piece.radius))
            assert not any(core.overlaps(plate) for plate in layout.plates.values()), planet
            assert min(layout.at.values(), key=lambda at: math.dist(at, piece.at)) == centre


@pytest.mark.parametrize("marks", [symbols.JEDI_TOKENS, symbols.JEDI_OUTLINES])
def test_no_seats_mark_has_the_outline_of_a_warning_sign(marks):
    def has_a_neck(icon):
        alpha = sprites.sprite(icon, 100, rim=False).getchannel("A")
        rows = filter(None, (alpha.crop((0, y, alpha.width, y + 1)).getbbox() for y in range(60)))
        widths = [right - left for left, _, right, _ in rows]
        return any(max(widths[:row]) - 1 > widths[row] < widths[-1] for row in range(1, len(widths)))

    assert not has_a_neck(symbols.warning)
    assert all(map(has_a_neck, marks))
