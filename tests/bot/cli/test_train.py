import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from rules.computer.imperium.hard import training


def test_it_writes_lessons_after_each_batch_and_says_how_they_were_made(turnpost, monkeypatch):
    monkeypatch.setattr(training, "BATCH", 2)

    ran = turnpost("train imperium --games 3 --out lessons.toml --seed", "a b")

    text = Path("lessons.toml").read_text(encoding="utf-8")
    assert (ran.code, [line.split()[0] for line in ran.out.splitlines()]) == (0, ["2", "3"])
    assert text.startswith("# Made by `turnpost train imperium --games 3 --seed 'a b'`, after 3 games.\n")
    assert any(tomllib.loads(text)["space arrakeen"])


def test_it_continues_from_a_file_and_keeps_what_the_new_games_do_not_touch(turnpost):
    Path("old.toml").write_text('"buy no-such-card" = [1.5]\n"holds swordmaster" = [9, 0, 0, 0, 0]\n')

    ran = turnpost("train uprising --games 1 --expansions --from old.toml --out new.toml")

    text = Path("new.toml").read_text(encoding="utf-8")
    rows = tomllib.loads(text)
    assert ran.code == 0 and "--expansions --from old.toml`" in text
    assert rows["buy no-such-card"] == [1.5] and rows["holds swordmaster"][0] == pytest.approx(9, abs=0.5)
    assert any(rows["holds specimens"])


def test_it_learns_the_team_game_only_in_the_edition_that_has_one(turnpost):
    ran = turnpost("train uprising --games 1 --teams --out teams.toml")

    text = Path("teams.toml").read_text(encoding="utf-8")
    assert ran.code == 0 and "--teams`" in text and any(tomllib.loads(text)["commander_holds solari"])
    assert "Only uprising has a game for teams" in turnpost("train imperium --teams --out other.toml").err


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[", "old.toml is not a file of lessons"),
        ("row = 1", "'row' is not a list of numbers"),
        ('"holds swordmaster" = [1]', "'holds swordmaster' should have 5 weights, not 1"),
    ],
)
def test_a_file_that_is_not_lessons_is_refused(turnpost, text, cause):
    Path("old.toml").write_text(text)

    ran = turnpost("train imperium --games 1 --from old.toml --out new.toml")

    assert ran.code and cause in ran.err


def test_a_file_that_cannot_be_written_is_refused_before_any_game(turnpost):
    ran = turnpost("train uprising --out nowhere/lessons.toml")

    assert (ran.code, ran.err) == (1, "turnpost: nowhere/lessons.toml: No such file or directory.\n")


def test_without_numpy_hard_still_plays_and_training_names_its_extra(tmp_path):
    script = (
        "import sys; sys.modules['numpy'] = None; import random, rules, bot.cli.main as m;"
        "g = rules.new_game('imperium', 3, 's'); from rules import computer;"
        "print(computer.pick(g, g.waiting()[0], 'hard', random.Random(0)));"
        "m.main(['train', 'imperium', '--out', sys.argv[1]])"
    )

    ran = subprocess.run([sys.executable, "-c", script, tmp_path / "out"], capture_output=True, text=True)

    assert ran.stdout.startswith(("agent:", "faction"))
    assert "Training needs the 'train' extra" in ran.stderr
