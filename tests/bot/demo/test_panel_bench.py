"""`turnpost bench panels`, on the first few panels of a game."""

import json

import pytest

from bot.cli.main import main
from rules.clone_wars.game import CloneWarsGame
from tests.bot.demo import browser

BENCH = ["bench", "panels", "clone-wars", "--players", "2", "--option", "jedi=dealt", "--panels", "3"]


@pytest.mark.slow
def test_short_panels_fit_and_each_kind_is_saved(capsys, tmp_path, quick_pictures):
    browser.chromium()

    assert main([*BENCH, "--json", "--screenshots", str(tmp_path / "shots")]) == 0

    (report,) = json.loads(capsys.readouterr().out)
    assert (report["panels"], report["fit"], report["met"], report["misses"]) == (3, 1, True, {})
    assert 100 < report["median_px"] <= report["p90_px"] <= 640
    assert (tmp_path / "shots" / "clone-wars-action.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.slow
def test_tall_panels_and_cut_labels_are_reported(capsys, monkeypatch, quick_pictures):
    browser.chromium()
    layout = CloneWarsGame.layout

    def tall(game, decision):
        usual = layout(game, decision)
        wide = [option._replace(label=f"{n:W<36}", text="") for n, option in enumerate(usual.options)]
        return usual._replace(facts=["A fact."] * 35, beside_picture=None, options=wide)

    monkeypatch.setattr(CloneWarsGame, "layout", tall)

    assert main([*BENCH, "--json"]) == 0

    (report,) = json.loads(capsys.readouterr().out)
    assert (report["fit"], report["whole_fit"], report["met"]) == (0, 0, False)
    assert report["misses"]["action"]["tallest_px"] > 35 * 19 and report["cut"]


@pytest.mark.parametrize(
    ("name", "stand_in", "said"),
    [
        ("bot.devtools.demo.chromium.executable", lambda: None, "Chromium is not on the PATH"),
        ("bot.devtools.benches.panels.find_spec", lambda name: name != "playwright", "the 'bench' extra"),
    ],
)
def test_it_says_what_is_missing(capsys, monkeypatch, name, stand_in, said):
    monkeypatch.setattr(name, stand_in)

    assert main(BENCH) != 0
    assert said in capsys.readouterr().err
