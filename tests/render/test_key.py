"""Every symbol that a painter draws is explained, and a key draws it as the painter does."""

import ast
import inspect
from importlib import resources
from random import Random

import pytest

import render
import rules
from render import key
from render.clone_wars import symbols as clone_wars_symbols
from render.conquest import symbols as conquest_symbols
from render.imperium.cards import illustration
from render.imperium.icons import emblems, immortality, ix, pieces
from render.kit import TILES, Canvas, Pen, icons, proofread
from render.kit.palette import GOLD
from render.recap import summary
from render.standings import StandingsRow, draw_standings
from rules import reference, registry
from rules.reference.symbols import symbols_of
from tests.conformance.pictures import LEAST_TYPE, PHONE_WIDTH, check_picture
from tests.rules.reference.test_entries import sources

FAMILIES = {"uprising": "imperium", "conquest": "conquest", "clone-wars": "clone_wars"}
EVERY_BOX = dict.fromkeys(["bloodlines", "tech", "ix", "immortality"], "on")


def picture_of(*drawn):
    canvas = Canvas(100, 100)
    for icon, ramp in drawn:
        canvas.icon(icon, (50, 50), 20, ramp)
    return canvas.picture("test.png", "A test")


def component(game, name):
    card = next(card for card in reference.for_game(game).cards if card.title == name)
    return render.component(card.setup, card.id)


@pytest.mark.parametrize("game", FAMILIES)
def test_each_meaning_has_a_sample_that_a_key_would_take_for_that_symbol(game):
    samples = key.samples_of(game)
    assert set(samples) == set(symbols_of(game))
    tiles = {name: sample.tile().picture("sample.png", name) for name, sample in samples.items()}
    assert [name for name, tile in tiles.items() if name not in key.symbols_on(game, tile)] == []
    claimed = [name for sample in samples.values() for name in {icon.name for icon in sample.icons}]
    assert len(claimed) == len(set(claimed))


@pytest.mark.parametrize("game", FAMILIES)
def test_a_key_reads_on_a_phone(game):
    ids = list(symbols_of(game))
    for start in range(0, len(ids), 6):
        with proofread() as proof:
            width, height = check_picture(key.draw_key(game, ids[start : start + 6]))
        assert proof.faults == proof.shortened == []
        assert min(line.size for line in proof.written) * PHONE_WIDTH / width >= LEAST_TYPE
        assert height <= width


def test_an_icon_with_no_meaning_is_reported():
    def new_icon(pen):
        pen.circle((50, 50), 40, GOLD[9])

    (name,) = key.unexplained("uprising", picture_of((new_icon, None), (icons.water, None)))
    assert name.endswith("new_icon")


@pytest.mark.parametrize(
    ("game", "modules"),
    [
        ("uprising", [pieces, emblems, ix, immortality]),
        ("conquest", [conquest_symbols]),
        ("clone-wars", [clone_wars_symbols]),
    ],
)
def test_every_icon_of_a_game_is_explained(game, modules):
    found = [
        (function, GOLD if "ramp" in function.__annotations__ else None)
        for module in modules
        for name, function in inspect.getmembers(module, inspect.isfunction)
        if function.__annotations__.get("pen") is Pen and not name.startswith("_")
    ]
    assert len(found) > 8
    assert key.unexplained(game, picture_of(*found)) == []


@pytest.mark.parametrize(("game", "family"), FAMILIES.items())
def test_every_symbol_that_a_painter_names_is_explained(game, family):
    nodes = [node for tree in sources(resources.files("render") / family) for node in ast.walk(tree)]
    calls = [
        node for node in nodes if isinstance(node, ast.Call) and ast.unparse(node.func).endswith(".shows")
    ]
    named = {part.value for call in calls for part in ast.walk(call) if isinstance(part, ast.Constant)}
    assert len(named) > 8
    assert named - set(symbols_of(game)) == set()


def test_a_cards_key_has_its_own_symbols_whether_or_not_it_was_cached():
    # Dagger: the Landsraad icon, no Agent effect, and one sword.
    for _ in range(2):
        found = key.symbols_on("imperium", component("imperium", "Dagger"))
        assert set(found) == {"landsraad", "agent-box", "reveal-box", "sword"}


def test_one_icon_can_stand_for_different_things_by_its_colour_and_its_game():
    assert key.symbols_on("uprising", picture_of((icons.card, GOLD))) == ["intrigue"]
    assert key.symbols_on("uprising", picture_of((icons.card, None))) == ["card"]
    assert key.symbols_on("conquest", picture_of((icons.skull, None))) == ["dead-leaders"]
    assert key.symbols_on("clone-wars", picture_of((icons.skull, None))) == ["defeat"]


def test_an_emblem_within_another_icon_is_explained_too():
    losing = picture_of((emblems.influence(emblems.guild, gained=False), None))
    assert key.symbols_on("uprising", losing) == ["guild", "lose-influence"]


def test_the_standings_need_no_game():
    rows = [StandingsRow(n, render.Name("Ana"), "1", 1, 1, dropped=n == 3) for n in (1, 2, 3)]
    picture = draw_standings("Cup", "", rows, cut=2, champion=True)
    assert key.symbols_on("", picture) == ["winner", "in-the-cut", "dropped-out"]


def pictures_of_a_game(game, players, options):
    """Each kind of picture now and then, and the closing charts."""
    played, rng, seen = rules.new_game(game, players, "key", options), Random(1), set()
    names, before, picks = [render.Name("Ana")] * players, played.view(None), 0
    first = before
    while played.waiting():
        decision, picks = played.decision(played.waiting()[0]), picks + 1
        view, asked = played.view(decision.seat), render.Asked(decision.kind, tuple(decision.ids))
        if (subject := render.question_subject(view, asked)) and (subject, picks // 100) not in seen:
            seen.add((subject, picks // 100))
            yield render.draw_question(view, asked, names)
        if picks % 200 == 30:
            yield from (render.draw(view, each.name, names, before) for each in render.subjects(view))
            before = view
        played.apply(decision.seat, rng.choice(decision.ids))
    yield render.draw(played.view(None))
    yield from summary.pictures([(0, first), (1, played.view(None))], played.result(), names)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "players", "options"),
    [
        ("imperium", 2, EVERY_BOX),
        ("uprising", 6, EVERY_BOX),
        ("conquest", 4, {}),
        ("clone-wars", 5, {"villain": "maul"}),
    ],
)
def test_everything_drawn_in_a_game_is_explained_at_its_table(game, players, options):
    pictures = list(pictures_of_a_game(game, players, options))
    assert {name for picture in pictures for name in key.unexplained(game, picture)} == set()
    book = reference.for_table(rules.engine(game).settle(players, options))
    drawn = {symbol for picture in pictures for symbol in key.symbols_on(game, picture)}
    assert len(drawn) > 20
    assert drawn - {entry.symbol for entry in book.entries} == set()


@pytest.mark.slow
@pytest.mark.parametrize("game", rules.GAMES)
def test_everything_on_a_component_is_explained(game, monkeypatch):
    # Illustrations hold no symbol, and take most of the time.
    monkeypatch.setattr(illustration, "paint_illustration", lambda *arguments: None)
    cards = [card for card in reference.for_game(game).cards if card.drawn]
    # Territories and planets differ only in their ground, and are slow to draw.
    places = [card for card in cards if card.kind in ("territory", "planet")]
    cards = [card for card in cards if card not in places[1:]]
    try:
        found = {
            name for card in cards for name in key.unexplained(game, render.component(card.setup, card.id))
        }
    finally:
        TILES.clear()
    assert cards
    assert found == set()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "players", "options", "subject", "wanted"),
    [
        ("uprising", 4, EVERY_BOX, "board", "shipping-track tleilaxu-track control-tab row-card card-colour"),
        ("uprising", 4, EVERY_BOX, "players", "card-colour"),
        ("uprising", 6, {}, "board", "commander-track team-score"),
        ("conquest", 4, {}, "board", "dead-forces"),
        ("clone-wars", 2, {}, "board", "siege-odds"),
    ],
)
def test_tracks_and_plates_with_no_icon_are_explained(game, players, options, subject, wanted):
    view = rules.new_game(game, players, "key", options).view(None)
    assert set(wanted.split()) - set(key.symbols_on(game, render.draw(view, subject))) == set()


def test_a_game_with_no_key_of_its_own_has_the_shared_symbols(monkeypatch):
    monkeypatch.setitem(registry.GAMES, "keyless", registry.Listing("keyless", "KeylessEngine"))
    shared = next(iter(symbols_of("")))
    picture = render.Picture("board.png", b"", "A board.", drawn=frozenset({shared, "its.own.icon"}))
    assert key.symbols_on("keyless", picture) == [shared]
    assert symbols_of("")[shared].name in key.draw_key("keyless", [shared]).alt
