from dataclasses import replace

import pytest

import render
import rules
from render.imperium.board.layout import CONFLICT_CARD
from render.imperium.cards import card_image, illustration, motifs, sheets
from render.imperium.cards.contents import face_of
from render.imperium.icons import effect_icons, emblems, pieces
from render.imperium.players import mats
from render.imperium.scene import Scene
from render.kit import Box, Canvas, icons, proofread
from render.kit.flow import ARROW, Symbol, Word
from render.kit.palette import CHANGED, SAND
from rules.imperium.effects import Effect, gaining
from tests.render.imperium.positions import SETUPS, game_at, opened, pixels_of


def distinct_components():
    """One for each face, of all that any set-up lists."""
    found = {}
    for name in SETUPS:
        game = game_at(name, 0)
        for component in rules.engine(game.setup.game).components(game.setup):
            found.setdefault((component.id, component.text), (game, component))
    return list(found.values())


def test_every_component_fits_its_smallest_card(no_illustrations):
    faults = {}
    for game, component in distinct_components():
        height = card_image.least_height(game.catalog, component.id, card_image.CARD_WIDTH)
        size = CONFLICT_CARD[2:] if component.kind == "conflict" else (card_image.CARD_WIDTH, height)
        with proofread() as proof:
            card_image.card(game.catalog, component.id, *size).picture("card.png", "")
        if proof.faults or proof.shortened or not proof.texts:
            faults[component.id] = proof.faults + proof.shortened
    assert faults == {}


def test_each_kind_of_component_has_a_picture_of_its_own():
    wordiest = {
        entry[1].kind: entry for entry in sorted(distinct_components(), key=lambda it: len(it[1].text))
    }
    assert {"imperium", "intrigue", "conflict", "leader", "space", "contract", "tech", "rival"} <= set(
        wordiest
    )
    for game, component in wordiest.values():
        with proofread() as proof:
            picture = render.component(game.setup, component.id)
        assert proof.faults + proof.shortened == [], component.id
        assert picture.alt.startswith(component.name)
        assert component.text[:200] in picture.alt


def test_every_motif_paints_its_own_illustration():
    subjects = [
        motif for name, motif in vars(motifs).items() if getattr(motif, "__module__", "") == motifs.__name__
    ]
    scenes = set()
    for subject in subjects:
        canvas = Canvas(120, 60)
        illustration.paint_illustration(canvas, "Any name", SAND, subject)
        scenes.add(canvas.image.tobytes())
    assert len(scenes) == len(subjects) > 20


def test_every_leader_and_rival_fits_beside_a_mat():
    for setup in ("original", "uprising-modules", "uprising-solo"):
        game = game_at(setup, 1)
        scene = Scene(game.view(None), [render.Name("Ana")] * 4, None)
        sides = [(key, "") for key in game.catalog.leaders] + [("", key) for key in game.catalog.rivals]
        for leader, rival in sides:
            canvas = Canvas(924, 240)
            mats.draw_leader(
                canvas, scene, replace(scene.state.players[0], leader=leader, rival=rival), canvas.bounds
            )
            texts = [line.text for line in canvas.written]
            assert len(texts) > 3 and "…" not in texts, leader or rival


def test_a_cards_icons_come_from_its_effects():
    face = face_of(game_at("original", 0).catalog, "card.duncan-idaho")
    agent, reveal = face.bands
    assert face.badge == Symbol(icons.persuasion, "4")
    assert agent.runs == ((Symbol(icons.water, "1"), ARROW, Symbol(icons.troop), Symbol(icons.draw_card)),)
    assert set(reveal.runs[0]) == {Symbol(icons.water, "1"), Symbol(icons.sword, "2")}


def test_influence_lost_differs_from_influence_gained():
    effect = Effect.model_validate({"pay": {"any_influence": 1}, "gain": {"any_influence": 2}})
    ((lost, _, gained),) = effect_icons.runs(game_at("original", 0).catalog, (effect,))
    assert lost == Symbol(emblems.influence(emblems.any_faction, gained=False))
    assert gained == Symbol(emblems.influence(emblems.any_faction), "2")


def test_a_contract_is_two_solari_without_the_module():
    contract = (gaining(contract=1),)
    assert effect_icons.runs(game_at("uprising", 0).catalog, contract) == ((Symbol(icons.solari, "2"),),)
    assert effect_icons.runs(game_at("uprising-modules", 0).catalog, contract) == (
        (Symbol(pieces.contract),),
    )


def test_a_word_with_no_icon_is_spelt_out():
    (run,) = effect_icons.runs(game_at("original", 0).catalog, (gaining(pass_turn=1),))
    assert run == (Word("Pass"), Word("this"), Word("turn"))


def test_only_a_seat_has_a_hand():
    game = game_at("original", 1)
    game.state.players[1].hand = ["dagger", "dagger", "stilgar"]
    game.state.players[1].intrigue = ["ambush"]
    assert [subject.name for subject in render.subjects(game.view(None))] == ["board", "row", "players"]
    with pytest.raises(ValueError, match="no picture called 'hand'"):
        render.draw(game.view(None), "hand")
    with proofread() as proof:
        picture = render.draw(game.view(1), "hand")
    assert {"Dagger", "×2", "Stilgar", "Ambush"} <= set(proof.texts)
    assert picture.alt == "Hand and Intrigue: Dagger (×2), Stilgar (cost 5), Ambush."


def test_a_new_card_in_the_row_is_highlighted():
    game = game_at("original", 1)
    before = game.view(None)
    game.state.row[0] = next(key for key in game.state.imperium_deck if key not in game.state.row)
    picture = render.draw(game.view(None), "row", before=before)
    first, *others = Box(0, 0, *opened(picture).size).columns(3)
    assert pixels_of(CHANGED, picture, first) > 10_000
    assert pixels_of(CHANGED, picture, others[-1]) < 300


def test_a_huge_hand_widens_the_picture(no_illustrations):
    game = game_at("uprising", 1)
    game.state.players[0].hand = list(game.catalog.cards)[:24]
    image = opened(render.draw(game.view(0), "hand"))
    assert image.width > 4 * sheets.CARD_WIDTH
    assert image.height < 4200
