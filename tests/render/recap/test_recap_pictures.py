import io
from random import Random

import pytest
from PIL import Image

import render
import rules
import rules.computer
from render.kit import proofread
from render.kit.encode import png
from render.kit.palette import BLUE, GREY, RED
from render.recap import summary
from render.recap.animation import Animation, evenly
from render.recap.places import placed
from render.recap.points import Row, draw_points
from rules.core.views import Standing

NAMES = [render.Name(name, "handle") for name in ("W" * 32, "沙丘", "{p0}", "Di", "Eli", "Fay")]


@pytest.mark.parametrize(
    ("name", "players"),
    [("imperium", 1), ("uprising", 4), ("uprising", 6), ("conquest", 4), ("clone-wars", 5)],
)
def test_a_recap_is_legible_and_accounts_for_every_point(name, players):
    game, rng = rules.new_game(name, players, "recap"), Random(1)
    rounds = {0: game.view(None)}
    while game.waiting():
        seat = game.waiting()[0]
        game.apply(seat, rng.choice(game.decision(seat).ids))
        if not rng.randrange(20) or not game.waiting():
            view = game.view(None)
            rounds[view.round] = view
    with proofread() as proof:
        summary.pictures(list(rounds.items()), game.result(), NAMES)

    assert proof.faults == []
    for side in rules.engine(name).standings(game.view(None)):
        for source, amount in side.sources.items():
            assert not amount or f"{source} {amount}".replace(" -", " −") in proof.texts


def test_a_mission_that_lowers_the_threat_still_counts_for_its_jedi():
    look = summary.THREAT
    rows = [
        Row("Ana", "", look, 1, {"Raid": 1}, True),
        Row("Threat", "", look, 1, {"Raid": -1, "Maul": 2}, False),
    ]

    assert "Ana, 1: Raid 1. Threat, 1: Maul 2, Raid −1." in draw_points("Missions", rows).alt


def places(scores, ranking, winners, reason=""):
    standings = [Standing(0 if n == "You" else None, n, score) for n, score in scores.items()]
    found = placed(standings, rules.Result(ranking, winners, reason), cooperative=False)
    return [(side.standing.role, side.won) for side in found]


def test_rivals_are_placed_by_score_and_a_tiebreaker_by_the_result():
    level = {"You": 10, "Ilban": 10, "Rabban": 10}
    assert places(level, ((0,),), (0,)) == [("You", True), ("Ilban", False), ("Rabban", False)]
    assert places(level, ((0,),), (), "Rabban wins")[0] == ("Rabban", True)
    behind = places({"You": 5, "Ilban": 7, "Rabban": 11}, ((0,),), ())
    assert behind == [("Rabban", True), ("Ilban", False), ("You", False)]


def test_every_frame_of_a_film_reads_back_as_it_was_drawn():
    animation, marks = Animation(), (RED[7], BLUE[7], GREY[0], RED[7])
    for step, colour in enumerate(marks):
        board = Image.new("RGB", (2000, 1000), GREY[9])
        board.paste(colour, (0, 0, 400, 400))
        animation.add(png(board), 500 + 100 * step, step / 3)
    gif = Image.open(io.BytesIO(animation.gif()))

    assert (gif.n_frames, gif.info["loop"], animation.size) == (4, 0, len(animation.gif()))
    for step, colour in enumerate((RED[7], BLUE[7], GREY[1], RED[7])):
        gif.seek(step)
        frame = gif.convert("RGB")
        assert (frame.getpixel((50, 50)), frame.getpixel((900, 400))) == (colour, GREY[9])
        assert gif.info["duration"] == 500 + 100 * step


def test_a_long_game_is_thinned_evenly_and_keeps_both_ends():
    assert evenly(3, 5) == [0, 1, 2]
    assert evenly(101, 5) == [0, 25, 50, 75, 100]
