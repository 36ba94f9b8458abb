from itertools import combinations

import pytest

import render
import rules
from render import Name
from render.imperium.board import imperium_row
from render.imperium.board import layout as places
from render.kit import PLAYERS, Box, proofread
from render.kit.palette import CHANGED
from rules.core.packs import BUILT_IN, Packs
from rules.imperium.state import Agent
from tests.render.imperium.positions import SETUPS, game_at, opened, pixels_of

NAMES = [Name("Ana"), Name("Ben"), Name("Cy"), Name("Dee"), Name("Eli"), Name("Fay")]
HOSTILE = [
    Name("🐛" * 32, "wormfan"),
    Name("W" * 32),
    Name("砂の惑星の支配者", "suna"),
    Name("@everyone {p1} **x**"),
    Name("Z\u0351\u036b\u0343algo\n\u202e"),
    Name("", ""),
]


def layout_of(game):
    return places.layout_for(game.catalog, BUILT_IN, places.TUEKS_SIETCH in game.state.bonus_spice)


def board(game, before=None):
    return render.draw(game.view(None), "board", NAMES, before)


@pytest.mark.parametrize("setup", SETUPS)
def test_every_picture_reads_cleanly_whatever_the_names(setup, no_illustrations):
    before = game_at(setup, 5).view(0)
    view = game_at(setup, 6).view(0)
    names = HOSTILE[: view.setup.players]
    for subject in render.subjects(view):
        with proofread() as proof:
            picture = render.draw(view, subject.name, names, before)
        assert proof.faults == []
        assert [text for text in proof.shortened if not text.startswith(("WW", "@e"))] == []
        assert 0 < len(picture.alt) <= 1024
        assert len(picture.png) < 600 * 1024
        if subject.name == "board":
            assert opened(picture).width >= 1600
            assert "wormfan" in proof.texts


@pytest.mark.parametrize(
    ("setup", "rounds", "words"),
    [
        ("six", 0, "Set-up"),
        ("original", 99, "GAME OVER"),
        ("uprising-solo", 99, "GAME OVER"),
        ("six", 99, "GAME OVER"),
    ],
)
def test_the_first_and_last_boards_draw(setup, rounds, words):
    with proofread() as proof:
        render.draw(game_at(setup, rounds).view(None))
    assert proof.faults == []
    assert words in proof.texts


def test_a_crowded_table_still_reads():
    game = game_at("six", 2)
    for player in game.state.players:
        player.solari = player.spice = player.water = 48
        player.vp, player.garrison, player.sardaukar_garrison, player.hooks = 14, 12, 2, True
        player.influence = dict.fromkeys(player.influence, 6)
        if not player.commander:
            player.troops, player.sardaukar, player.sandworms, player.fighters = 12, 3, 2, 1
    game.state.agents = {key: (Agent(1, "agent"), Agent(2, "agent")) for key in layout_of(game).spaces}
    game.state.spies = dict.fromkeys(game.catalog.posts, (0, 1, 2))
    game.state.bonus_spice = dict.fromkeys(game.state.bonus_spice, 10)
    with proofread() as proof:
        render.draw(game.view(None), before=game_at("six", 1).view(None))
    assert proof.faults == []
    assert proof.shortened == []


@pytest.mark.parametrize("setup", ["original", "uprising-modules", "six"])
def test_no_two_places_on_the_board_collide(setup):
    layout = layout_of(game_at(setup, 0))
    posts = [Box.around(centre, 54) for centre in layout.posts.values()]
    boxes = [*layout.spaces.values(), *posts, places.COMBAT_AREA, places.CONFLICT_CARD, places.SCORE_TRACK]
    assert [pair for pair in combinations(boxes, 2) if pair[0].overlaps(pair[1])] == []


def test_what_a_phone_must_show_is_large():
    game = game_at("original", 3)
    for player, points in zip(game.state.players, (17, 18, 19, 21), strict=True):
        player.vp = points
    game.state.players[0].troops = 11
    with proofread() as proof:
        board(game)
    large = {line.text for line in proof.written if line.size >= 60}
    assert {"17", "18", "19", "21", "22", "Round 3", f"{NAMES[game.waiting()[0]].shown} to move"} <= large


def test_a_taken_space_wears_its_visitors_colour():
    game = game_at("original", 1)
    carthag = layout_of(game).spaces["carthag"]
    assert pixels_of(PLAYERS[2].colour, board(game), carthag) == 0
    game.state.agents["carthag"] = (Agent(2, "agent"),)
    assert pixels_of(PLAYERS[2].colour, board(game), carthag) > carthag.width * carthag.height / 4


CHANGES = {
    "agent": (lambda t: t.agents.update(arrakeen=(Agent(0, "agent"),)), lambda at: at.spaces["arrakeen"]),
    "spy": (lambda t: t.spies.update(choam=(1,)), lambda at: Box.around(at.posts["choam"], 70)),
    "wall": (lambda t: setattr(t, "shield_wall", False), lambda at: Box.around(at.file.wall_token, 170)),
    "influence": (
        lambda t: t.players[1].influence.update(guild=3),
        lambda at: places.FACTION_PANELS["guild"],
    ),
    "troops": (lambda t: setattr(t.players[2], "troops", 2), lambda at: places.COMBAT_AREA),
    "spice": (lambda t: setattr(t.players[0], "spice", 7), lambda at: at.players.columns(3)[0]),
    "seat": (lambda t: setattr(t.players[0], "seated", True), lambda at: Box(*at.file.council_seats)),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_change_is_highlighted_where_it_happened_and_nowhere_else(change):
    game = game_at("uprising", 1)
    before, (make, where) = game.view(None), CHANGES[change]
    make(game.state)
    place, picture = where(layout_of(game)).inset(-12), board(game, before)
    whole = Box(0, 0, *opened(picture).size)
    inside = pixels_of(CHANGED, picture, place)
    assert inside > 300 + pixels_of(CHANGED, board(game), place)
    # A few smoothed edges of icons happen to share the colour.
    assert pixels_of(CHANGED, picture, whole) - inside < 300


def test_the_swordmaster_shows_its_lower_price_once_anyone_has_one():
    def price(game):
        with proofread() as proof:
            board(game)
        space = layout_of(game).spaces["swordmaster"]
        return [line.text for line in proof.written if space.contains(line.box) and line.text.isdigit()]

    game = game_at("uprising", 1)
    assert price(game) == ["8"]
    game.state.players[2].swordmaster = True
    assert price(game) == ["6"]


def test_alt_text_tells_the_position():
    game = game_at("original", 1)
    game.state.conflict = "siege-of-arrakeen"
    game.state.agents["carthag"] = (Agent(1, "agent"),)
    game.state.players[1].troops = 3
    game.state.players[0].vp = 4
    alt = board(game).alt
    for words in ("round 1", "Ana (red circle) 4", "Siege of Arrakeen", "Strength: Ben 6", "Carthag (Ben)"):
        assert words in alt


def test_a_layout_that_lacks_a_space_is_refused_by_name():
    path = "imperium/layout.toml"
    packs = Packs(owned=((path, BUILT_IN.text(path).replace("carthag =", "kartag =")),))
    with pytest.raises(rules.PackError, match=r"imperium/layout\.toml: spaces\.carthag"):
        render.draw(rules.new_game("imperium", 4, "a", packs=packs).view(None))
    packs = Packs(owned=((path, BUILT_IN.text(path).replace("council_seats", "seats")),))
    with pytest.raises(rules.PackError, match="council_seats"):
        render.draw(rules.new_game("imperium", 4, "a", packs=packs).view(None))


def row_texts(game):
    with proofread() as proof:
        board(game)
    assert (proof.faults, proof.shortened) == ([], [])
    places = imperium_row.slots(layout_of(game))
    return [" ".join(line.text for line in proof.written if slot.contains(line.box)) for slot in places]


@pytest.mark.parametrize("setup", SETUPS)
def test_the_board_shows_each_card_of_the_row_with_its_cost(setup):
    game = game_at(setup, 1)
    cards = [game.catalog.cards[key] for key in game.state.row]
    assert row_texts(game) == [f"{card.cost} {card.name}" for card in cards]
    assert f"Imperium Row: {cards[0].name} (cost {cards[0].cost}), {cards[1].name}" in board(game).alt


@pytest.mark.parametrize("setup", ["original-solo", "uprising-modules"])
def test_every_card_fits_its_place_in_the_row(setup):
    game = game_at(setup, 1)
    slot = imperium_row.slots(layout_of(game))[0]
    for key in set(game.catalog.pile("imperium")):
        with proofread() as proof:
            imperium_row.card_tile(game.catalog, key, slot.width, slot.height).picture("card.png", "")
        assert (proof.faults, proof.shortened) == ([], []), key
        assert min(line.size for line in proof.written) >= 48, f"{key} cannot be read on a phone"


def test_a_row_that_cannot_be_refilled_has_empty_places():
    game = game_at("original", 1)
    game.state.row = game.state.row[:1]
    assert row_texts(game)[1:] == ["Empty"] * 4


def test_only_the_new_card_of_the_row_is_ringed_though_it_is_a_second_copy():
    game = game_at("uprising", 1)
    game.state.row = list(dict.fromkeys(game.catalog.pile("imperium")))[:5]
    before = game.view(None)
    game.state.row[1] = game.state.row[3]
    picture = board(game, before)
    ringed = [pixels_of(CHANGED, picture, slot) > 1000 for slot in imperium_row.slots(layout_of(game))]
    assert ringed == [False, True, False, False, False]


@pytest.mark.parametrize(
    ("players", "places", "order"),
    [
        (4, ["4th", "1st", "2nd", "3rd"], "Ben (First Player), Cy, Dee, Ana"),
        (2, ["3rd", "1st", "2nd"], "Ben (First Player), House Hagal, Ana"),
    ],
)
def test_the_draft_shows_the_turn_order_and_the_first_player(players, places, order):
    game = rules.new_game("imperium", players, "a", {"leaders": "picked"})
    game.state.first = 1
    with proofread() as proof:
        picture = board(game)
    assert proof.faults == []
    mats = layout_of(game).players
    assert [line.text for line in proof.written if mats.contains(line.box) and line.text in places] == places
    assert f"Turn order: {order}." in picture.alt
