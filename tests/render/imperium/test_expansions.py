"""The pictures of Rise of Ix and Immortality."""

from dataclasses import replace
from itertools import combinations

import pytest

import render
import rules
from render.imperium.board import bene_tleilax, imperium_row, ix_boards
from render.imperium.board import layout as places
from render.imperium.cards import card_image
from render.imperium.icons import effect_icons, immortality
from render.imperium.players import mats
from render.imperium.scene import Scene
from render.kit import PLAYERS, Box, Canvas, icons, proofread
from render.kit.flow import ARROW, Symbol
from render.kit.palette import CHANGED
from render.painter import Asked
from rules.imperium.state import Agent, Occupier
from tests.render.imperium.positions import EXPANDED, game_at, opened, pixels_of
from tests.render.imperium.test_board import HOSTILE, NAMES, board, layout_of
from tests.render.imperium.test_questions import LONG_NAMES, asked_of, drawn, questions, shown, subject
from tests.rules.imperium.table import Table

SLOW = [pytest.param(name, marks=pytest.mark.slow) for name in EXPANDED if name != "original-boxes"]


def texts_in(box, proof):
    return [line.text for line in proof.written if box.contains(line.box)]


@pytest.mark.parametrize("setup", ["original-boxes", *SLOW])
def test_every_picture_reads_cleanly(setup, no_illustrations):
    before, view = game_at(setup, 5).view(0), game_at(setup, 6).view(0)
    for each in render.subjects(view):
        with proofread() as proof:
            picture = render.draw(view, each.name, HOSTILE[: view.setup.players], before)
        assert proof.faults == []
        assert [text for text in proof.shortened if not text.startswith(("WW", "@e"))] == []
        assert picture.alt.endswith(".")
        assert len(picture.png) < 600 * 1024


@pytest.mark.parametrize("setup", ["original-boxes", "uprising-boxes", "six-boxes"])
def test_no_two_places_collide(setup):
    layout = layout_of(game_at(setup, 0))
    posts = [Box.around(centre, 54) for centre in layout.posts.values()]
    cells = [bene_tleilax.cell_box(layout, layout.bene_tleilax, key) for key in layout.research]
    fixed = [layout.shipping_track, Box(*layout.file.council_seats), layout.row, layout.tleilaxu_row]
    boxes = [*layout.spaces.values(), *posts, *cells, *fixed, places.COMBAT_AREA, places.CONFLICT_CARD]
    assert [pair for pair in combinations(boxes, 2) if pair[0].overlaps(pair[1])] == []


@pytest.mark.slow
@pytest.mark.parametrize("cell", ["start", "7b"])
def test_a_crowded_table_still_reads(cell):
    game = game_at("six-boxes", 2)
    for player in game.state.players:
        if not player.commander:
            player.troops, player.sardaukar, player.sandworms, player.fighters = 10, 3, 2, 1
            player.garrison, player.sardaukar_garrison, player.hooks = 12, 2, True
            player.dreadnoughts = player.dreadnought_garrison = 2
            player.specimens, player.negotiators = 12, 10
            player.research, player.tleilaxu, player.freighter = cell, 4, 3
    game.state.agents = {key: (Agent(1, "agent"),) for key in layout_of(game).spaces}
    with proofread() as proof:
        picture = render.draw(game.view(None), "board", LONG_NAMES, game_at("six-boxes", 1).view(None))

    assert proof.faults == []
    assert [text for text in proof.shortened if not text.startswith("Wolf")] == []
    assert picture.alt.endswith("/status has the rest.")
    drawn(game.view(1), Asked("defend", ("accept", "skip")), LONG_NAMES)


CHANGES = {
    "freighter": (2, lambda at: at.shipping_track),
    "research": ("4b", lambda at: bene_tleilax.cell_box(at, at.bene_tleilax, "4b")),
    "tleilaxu": (3, lambda at: at.bene_tleilax.split_top(100)[0]),
    "negotiators": (2, lambda at: at.ix_board),
    "specimens": (2, lambda at: at.bene_tleilax),
    "dreadnought_garrison": (1, lambda at: places.COMBAT_AREA),
}


@pytest.mark.parametrize("field", CHANGES)
def test_a_change_is_highlighted_where_it_happened_and_nowhere_else(field):
    game = game_at("original-boxes", 1)
    before, (value, where) = game.view(None), CHANGES[field]
    unchanged = board(game)
    setattr(game.state.players[1], field, value)
    place, picture = where(layout_of(game)).inset(-12), board(game, before)

    inside, in_all = (
        pixels_of(CHANGED, picture, box) - pixels_of(CHANGED, unchanged, box)
        for box in (place, Box(0, 0, *opened(picture).size))
    )
    assert inside > 300
    assert in_all - inside < 100


def test_a_dreadnought_covers_a_control_marker():
    game = game_at("original-boxes", 1)
    space = layout_of(game).spaces["carthag"]
    flag = Box(space.x, space.bottom, 140, 60)
    game.state.control["carthag"] = 0
    marker = pixels_of(PLAYERS[0].colour, board(game), flag)

    game.state.occupied["carthag"] = Occupier(1, 1)
    picture = board(game)

    assert pixels_of(PLAYERS[1].colour, picture, flag) > marker / 2
    assert 0 < pixels_of(PLAYERS[0].colour, picture, flag) < marker / 2
    assert "Dreadnoughts in control: Carthag (Ben)." in picture.alt


def test_the_board_and_its_alt_text_have_the_tech_tiles_and_the_tleilaxu_row():
    game = game_at("original-boxes", 1)
    game.state.tech_stacks = (("artillery", "flagship"), (), ("windtraps",))
    game.state.tleilaxu_row = ("usurp",)
    layout = layout_of(game)
    with proofread() as proof:
        picture = board(game)

    assert "|".join(texts_in(layout.tleilaxu_row, proof)) == "4|Usurp|Empty|3|Reclaimed Forces"
    assert {"8", "Flagship", "Sold out", "Windtraps"} <= set(texts_in(layout.ix_board, proof))
    assert "Artillery" not in proof.texts
    assert "Tiles left in those stacks: 2, 1" in rules.engine("imperium").status(game.view(None))[-1].lines
    assert "Tleilaxu Row: Usurp (4 specimens). Tech: Flagship (cost 8), Windtraps (cost 2)." in picture.alt


def test_every_tile_and_card_fits_its_place_on_the_board():
    game = game_at("uprising-boxes", 0)
    catalog, layout = game.catalog, layout_of(game)
    row, tleilaxu = imperium_row.slots(layout)[0], imperium_row.tleilaxu_slots(layout.tleilaxu_row)[0]
    tiles = [(ix_boards.tech_tile, key, ix_boards.tile_boxes(layout.ix_board)[0]) for key in catalog.tech]
    tiles += [(imperium_row.card_tile, key, row) for key in set(catalog.pile("imperium"))]
    tiles += [(imperium_row.card_tile, key, tleilaxu) for key in set(catalog.pile("tleilaxu"))]
    for draw, key, box in tiles:
        with proofread() as proof:
            draw(catalog, key, box.width, box.height).picture("tile.png", "")
        assert (proof.faults, proof.shortened) == ([], []), key


@pytest.mark.slow
def test_every_component_fits_its_smallest_card(no_illustrations):
    faults, seen = {}, set()
    for setup in EXPANDED:
        game = game_at(setup, 0)
        for each in rules.engine(game.setup.game).components(game.setup):
            if game.catalog.pack_of[each.id] not in ("ix", "immortality") or (each.id, each.text) in seen:
                continue
            seen.add((each.id, each.text))
            height = card_image.least_height(game.catalog, each.id, card_image.CARD_WIDTH)
            size = places.CONFLICT_CARD[2:] if each.kind == "conflict" else (card_image.CARD_WIDTH, height)
            with proofread() as proof:
                card_image.card(game.catalog, each.id, *size).picture("card.png", "")
            if proof.faults or proof.shortened or not proof.texts:
                faults[each.id] = proof.faults + proof.shortened
    assert len(seen) > 150
    assert faults == {}


def test_every_leader_fits_beside_a_mat():
    scene = Scene(game_at("original-boxes", 1).view(None), NAMES, None)
    for leader in scene.catalog.leaders:
        canvas = Canvas(924, 240)
        mats.draw_leader(canvas, scene, replace(scene.state.players[0], leader=leader), canvas.bounds)
        assert not any(line.text.endswith("…") for line in canvas.written), leader


def test_a_cost_that_buys_nothing_has_no_arrow():
    catalog = game_at("original-boxes", 0).catalog
    (run,) = effect_icons.runs(catalog, catalog.intrigue["cull"].plot)

    assert ARROW not in run
    assert " ".join(word.text for word in run) == "Pay 1 Solari and trash a card"


def test_a_condition_is_written_once_for_the_gains_that_share_it():
    catalog = game_at("original-boxes", 0).catalog
    draw, (*condition, research, specimen) = effect_icons.runs(
        catalog, catalog.cards["industrial-espionage"].agent
    )

    assert draw == (Symbol(icons.draw_card),)
    assert [word.text for word in condition] == ["If", "grafted:"]
    assert (research, specimen) == (Symbol(immortality.research), Symbol(immortality.specimen))


def test_the_players_picture_has_each_track_in_its_chips_and_its_alt_text():
    game = game_at("original-boxes", 1)
    ana = game.state.players[0]
    ana.freighter, ana.negotiators, ana.research, ana.tleilaxu, ana.specimens = 2, 1, "4b", 3, 2
    with proofread() as proof:
        picture = render.draw(game.view(None), "players", NAMES)

    assert (
        "IX|Freighter on 2|1 Negotiator|"
        "BENE TLEILAX|Research 4B|First genetic marker|Tleilaxu track 3|2 specimens"
    ) in "|".join(proof.texts)
    assert "Freighter on 2, 1 Negotiator, research 4B, Tleilaxu track 3, 2 specimens" in picture.alt


def test_research_shows_the_cells_that_can_still_be_reached():
    table = Table("imperium", immortality="on")
    ana = table.players[0].has(hand=["Experimentation"], garrison=0)
    table.state.players[ana.seat].research = "3c"

    picture, texts = shown(ana.sends("Experimentation", "Imperial Basin"))

    assert subject(ana) == "research"
    assert {"3C", "4B", "4C", "5B", "5C"} <= set(texts)
    assert not {"4A", "5A", "3B"} & set(texts)
    assert "4B: +1 specimen, then 5B or 5C. 4C: research, then 5C. These reach the first" in picture.alt


def test_the_research_picture_reads_from_every_cell_with_a_choice():
    game = game_at("original-boxes", 1)
    for key, cell in bene_tleilax.research_cells(game.catalog).items():
        if len(cell.next) > 1:
            game.state.players[0].research = key
            _, texts = drawn(game.view(0), Asked("research", tuple(f"cell:{each}" for each in cell.next)))
            assert {each.upper() for each in cell.next} <= set(texts)


def test_the_leaders_of_every_box_can_be_on_offer_together():
    boxes = dict(EXPANDED["uprising-boxes"][2], original_leaders="on")
    game = rules.new_game("uprising", 4, "1", {**boxes, "leaders": "picked", "leader_pool": "all"})
    decision = game.decision(game.waiting()[0])

    _, texts = drawn(game.view(decision.seat), asked_of(decision))

    assert len(decision.ids) > 25
    assert {game.catalog.leaders[each.removeprefix("leader:")].name for each in decision.ids} <= set(texts)


def test_a_graft_reaches_the_spaces_of_both_cards():
    table = Table("imperium", immortality="on")
    ana = table.players[0].has(hand=["Unnatural Reflexes", "Dagger", "Diplomacy"])

    picture, texts = shown(ana.grafts("Unnatural Reflexes", "Dagger"))

    assert {"Imperial Basin", "Hall of Oratory"} <= set(texts)
    assert "Wealth" not in texts
    assert picture.alt.startswith("The spaces that Unnatural Reflexes + Dagger can reach")


def test_the_conflict_counts_dreadnoughts_apart_from_troops():
    game = game_at("original-boxes", 1)
    ben = game.state.players[1]
    ben.troops, ben.dreadnoughts, ben.garrison, ben.dreadnought_garrison = 2, 1, 4, 1

    picture, texts = drawn(game.view(0), Asked("defend", ("accept", "skip")))

    assert texts[texts.index("Ben") :][:7] == ["Ben", "7", "1st", "Units", "2", "1", "Garrison"]
    assert "Ben: strength 7, 3 units (1 dreadnought), garrison 4 and 1 dreadnought" in picture.alt


@pytest.mark.slow
@pytest.mark.parametrize("setup", ["original-boxes", "six-boxes"])
def test_every_question_picture_of_a_game_reads(setup):
    game, seen = game_at(setup, 0), set()
    for decision in questions(game, "normal", setup):
        view, asked = game.view(decision.seat), asked_of(decision)
        if name := render.question_subject(view, asked):
            drawn(view, asked, LONG_NAMES)
            seen.add(name)
    assert seen == {"spaces", "conflict", "research"}
