"""What `bench draws` counts."""

import json

import pytest

from bot.cli.main import main
from bot.devtools.benches.draws import _fairness
from bot.tables.tournaments.draws import Round


def test_an_unfair_draw_is_counted_as_one():
    figures = _fairness(6, 3, [Round(((0, 1, 2), (3, 4)), (5,))] * 4)

    assert figures == {"repeats": 12, "forced": 1, "seat_spread": 4, "short_spread": 4, "bye_spread": 4}


@pytest.mark.slow
def test_the_bench_reports_a_league_and_a_swiss_event(capsys):
    main(["bench", "draws", "--entrants", "16", "--rounds", "2", "--seeds", "1", "--json"])

    reports = json.loads(capsys.readouterr().out)
    assert [(report["kind"], report["repeats"]) for report in reports] == [("league", 0), ("swiss", 0)]
