import pytest

import render
import rules
from render import Name
from render.kit import Box, Canvas, icons, name_of, palette, proofread, text
from render.kit.flow import Symbol, flow, words


def proof_of(canvas):
    with proofread() as proof:
        canvas.picture("test.png", "")
    return proof


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        (Name("Zoë Łoś", "zoe"), "Zoë Łoś"),
        (Name("Ana 🐛", "ana_b"), "Ana"),
        (Name("Çağla", "cagla"), "Çağla"),
        (Name("Αλέξανδρος", "alex"), "Αλέξανδρος"),
        (Name("Дмитрий Їжак 🐛", "dima"), "Дмитрий Їжак"),
        (Name("∆има", "dima"), "Δима"),
        (Name("Nguyễn Thị Hằng", "hang"), "Nguyễn Thị Hằng"),
        (Name("Nguye\u0302\u0303n", "nguyen"), "Nguyễn"),
        (Name("𝓐𝓷𝓪", "ana_b"), "Ana"),
        (Name("🐛" * 32, "wormfan"), "wormfan"),
        (Name("(🐛)", "wormfan"), "wormfan"),
        (Name("田中 A", "tanaka"), "tanaka"),
        (Name("田中", "太郎"), "Player 3"),
        (Name("a\nb\u202e\x00c"), "a bc"),
        (Name("\u200b \u200b"), "Player 3"),
        (Name("**@everyone**"), "**@everyone**"),
    ],
)
def test_a_name_is_drawn_only_as_the_font_can_spell_it(name, drawn):
    assert name_of(name, 2) == drawn


def test_a_line_shrinks_before_it_is_cut_short():
    assert text.fit("Research Station", 2000, 60) == ("Research Station", 60)
    line, size = text.fit("Research Station", 250, 60)
    assert line == "Research Station"
    assert 24 < size < 60
    line, size = text.fit("W" * 5000, 250, 60)
    assert line.endswith("W…")
    assert size == 24
    assert text.measure(line, size) <= 250


@pytest.mark.parametrize("prose", ["spice " * 200, "W" * 200, "one\ntwo\nthree\nfour\nfive\nsix"])
def test_a_paragraph_stays_in_its_box(prose):
    canvas, box = Canvas(400, 300), Box(50, 50, 300, 100)
    canvas.paragraph(prose, box, 46)
    proof = proof_of(canvas)
    assert proof.faults == []
    assert len(proof.shortened) == 1
    assert all(box.inset(-3).contains(line.box) for line in proof.written)


def test_icons_and_words_wrap_and_shrink_together():
    canvas, box = Canvas(400, 300), Box(50, 50, 300, 100)
    flow(canvas, [(Symbol(icons.spice, "3"), *words("for each other card that you have in play"))], box, 80)
    proof = proof_of(canvas)
    assert " ".join(proof.texts) == "3 for each other card that you have in play"
    assert proof.faults == []
    assert all(box.contains(line.box) for line in proof.written)


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda canvas: canvas.text("tiny", (10, 150), 22), "only 22 px"),
        (lambda canvas: canvas.text("overboard", (350, 150)), "runs off"),
        (lambda canvas: canvas.text("again", (40, 55)), "overlaps"),
        (lambda canvas: canvas.fill(Box(30, 30, 30, 40), palette.RED[5]), "painted over"),
        (lambda canvas: canvas.text("田 field", (10, 150)), "font lacks"),
    ],
)
def test_the_proof_reader_finds_each_fault(spoil, fault):
    canvas = Canvas(400, 200)
    canvas.text("Arrakeen", (10, 50), 36)
    assert proof_of(canvas).faults == []
    spoil(canvas)
    assert any(fault in found for found in proof_of(canvas).faults)


def test_text_cut_off_by_its_tile_is_found_on_the_picture():
    tile, canvas = Canvas(60, 60, None), Canvas(400, 200)
    tile.text("Arrakeen", (5, 30), 36)
    canvas.place(tile, (100, 100))
    assert any("cut off" in fault for fault in proof_of(canvas).faults)


@pytest.mark.parametrize("weight", ["regular", "bold", "black", "italic"])
def test_greek_cyrillic_and_vietnamese_letters_each_have_their_own_shape(weight):
    letters = "ΔΞΣΩάλξςБДЖЯїґђўẤẪỆỞằễịựđ"
    masks = {text.lettering(letter, 36, weight).image.tobytes() for letter in letters}
    assert len(masks) == len(letters)


@pytest.mark.parametrize("game", ["imperium", "uprising", "conquest", "clone-wars"])
def test_greek_cyrillic_and_vietnamese_names_fit_on_the_board(game):
    names = ["Αλέξανδρος", "Дмитрий Їжак", "Nguyễn Hằng", "ẪỆ Đặng"]
    with proofread() as proof:
        render.draw(rules.new_game(game, 4, "a").view(None), "board", [Name(name) for name in names])
    assert proof.faults == []
    assert set(names) <= set(proof.texts)
