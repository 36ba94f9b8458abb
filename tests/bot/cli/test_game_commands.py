"""`simulate`, `render` and `components`."""

import pytest
from PIL import Image

import rules
from bot.cli import computer_games

each_game = pytest.mark.parametrize("game", rules.GAMES)


@each_game
def test_simulate_prints_the_fixed_fields_and_repeats_with_its_seed(turnpost, game):
    first, again, other = (
        turnpost(f"simulate {game} --players 3 --games 2 --json --seed", seed).json
        for seed in ("7", "7", "é 8")
    )
    assert list(first) == ["games", "finished", "steps", "seconds", "wins"]
    assert (first["games"], first["finished"], len(first["wins"])) == (2, 2, 3)
    assert (first["steps"], first["wins"]) == (again["steps"], again["wins"])
    assert first["steps"] != other["steps"]


def test_simulate_seats_each_level_where_it_is_named(turnpost):
    wins = turnpost("simulate imperium --players 3 --games 3 --seats random,Normal,random --json").json[
        "wins"
    ]
    assert wins == [0, 3, 0]


def test_simulate_fails_when_a_game_does_not_end(turnpost, monkeypatch):
    play = computer_games.play
    monkeypatch.setattr(computer_games, "play", lambda game, levels, rng: play(game, levels, rng, limit=5))
    ran = turnpost("simulate conquest --games 2")
    assert ran.code == 1
    assert ran.out.startswith("0 of 2 games finished: 10 picks")


def test_simulate_logs_a_game_with_names_filled_in(turnpost):
    log = turnpost("simulate Clone_Wars --games 1 --log").out
    assert log.count("Player 1") > 3
    assert "{p" not in log


@each_game
def test_render_writes_the_board_and_a_hand(turnpost, tmp_path, game):
    assert turnpost(f"render {game} --players 4 --seed 1 --steps 40 --out", "new folder/é").code == 0
    with Image.open(tmp_path / "new folder/é/board.png") as board:
        assert board.width >= 1600
    assert (tmp_path / "new folder/é/hand.png").exists()


def test_render_writes_the_picture_of_the_open_question(turnpost, tmp_path):
    assert turnpost("render uprising --players 4 --option leaders=picked --steps 0 --out draft").code == 0
    with Image.open(tmp_path / "draft/question.png") as question:
        assert question.width == 900


def test_render_says_when_the_folder_is_a_file(turnpost, tmp_path):
    (tmp_path / "taken").write_text("mine")
    ran = turnpost("render clone-wars --steps 0 --out taken")
    assert (ran.code, ran.err) == (1, "turnpost: taken: File exists.\n")


@each_game
def test_components_have_the_fixed_fields(turnpost, game):
    listed = turnpost(f"components {game} --json").json
    assert {tuple(each) for each in listed} == {("id", "kind", "name", "copies", "cost", "mark", "text")}
    assert len(turnpost(f"components {game}").out.splitlines()) == len(listed) + 1


def test_components_follow_the_options(turnpost):
    def names(choam):
        return {each["name"] for each in turnpost(f"components uprising --option choam={choam} --json").json}

    assert any("Shaddam" in name for name in names("on") - names("off"))
