from io import BytesIO
from random import Random

import pytest
from PIL import Image

import render
import rules
from render.kit import proofread
from render.painter import Asked
from tests.rules.clone_wars.table import NAMES, Table, alone

PLAYERS = [render.Name(name) for name in NAMES]


def question(game):
    decision = game.decision(game.waiting()[0])
    return game.view(decision.seat), Asked(decision.kind, tuple(decision.ids))


def drawn(game):
    with proofread() as proof:
        picture = render.draw_question(*question(game), PLAYERS)
    width, height = Image.open(BytesIO(picture.png)).size
    assert proof.faults == proof.shortened == []
    assert min(line.size for line in proof.written) * 300 / width >= 11
    assert height * 300 / width <= 270
    assert len(picture.png) < 60 * 1024
    return picture, " ".join(proof.texts)


def test_a_short_flight_names_its_origin_its_options_and_the_missions():
    table = alone("yoda naboo", actions=1, droids={"umbara": 2}).does("fly")
    picture, words = drawn(table.game)

    assert all(option.label in words for option in table.asked.options if option.id != "back")
    assert all(part in words for part in ("Naboo", "Nal Hutta", "2"))
    assert "Mygeeto" not in words
    assert "from Naboo" in picture.alt
    assert "Nal Hutta, out of reach: Bargain for Safe Lanes." in picture.alt


def test_the_widest_flight_keeps_every_count_and_the_names_that_matter():
    hand = "transport transport transport transport"
    droids = {"umbara": 3, "ilum": 3, "felucia": 3, "naboo": 3}
    table = Table(f"yoda kashyyyk {hand}", "mace kashyyyk", "anakin kashyyyk", droids=droids).does("fly")
    _, words = drawn(table.game)

    assert len(table.asked.ids) == 30
    assert words.split().count("3") == 4
    assert all(name in words for name in ("Kashyyyk", "Nal Hutta", "Umbara", "Ilum", "Naboo"))


def test_a_flight_from_any_planet_names_that_planet_and_the_missions():
    for planet in alone("yoda naboo").play.catalog.planets:
        table = Table(f"yoda {planet} transport transport", f"mace {planet}", blockades={planet: 1}).does(
            "fly"
        )
        words = drawn(table.game)[1]

        assert all(table.play.planet_name(one) in words for one in (planet, *table.state.markers))


def test_an_ability_that_moves_has_a_map_and_the_choice_of_action_has_none():
    table = alone("aayla naboo")
    assert render.question_subject(*question(table.game)) == ""
    with pytest.raises(ValueError, match="no picture"):
        render.draw_question(*question(table.game), PLAYERS)

    assert "Umbara" in drawn(table.does("ability").game)[1]


@pytest.mark.parametrize(("players", "villain"), [(1, "maul"), (5, "dooku")])
def test_every_map_of_a_seeded_game_reads_on_a_phone(players, villain):
    game, rng, maps = rules.new_game("clone-wars", players, "maps", {"villain": villain}), Random(1), 0
    while game.decisions():
        if render.question_subject(*question(game)):
            drawn(game)
            maps += 1
        seat = game.waiting()[0]
        ids = game.decision(seat).ids
        game.apply(seat, rng.choice([one for one in ids if not one.startswith(("end", "stops"))] or ids))
    assert maps >= 5
